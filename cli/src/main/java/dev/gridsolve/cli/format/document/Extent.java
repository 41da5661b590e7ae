package dev.gridsolve.cli.format.document;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.rows.SizeLimits;
import org.jspecify.annotations.Nullable;

/** Refuses files and maps that are past a level's {@link SizeLimits}. */
public final class Extent {
    public static final int MAX_BYTES = SizeLimits.MAX_BYTES;

    private Extent() {}

    public static void check(long width, long height, long floors, @Nullable Location location) {
        SizeLimits.excess(width, height, floors).ifPresent(problem -> {
            throw new LevelException(problem, location);
        });
    }

    /** The refusal of something, such as "the file", that has more than {@link #MAX_BYTES}. */
    public static LevelException tooLarge(String what) {
        return new LevelException(SizeLimits.tooLarge(what));
    }
}
