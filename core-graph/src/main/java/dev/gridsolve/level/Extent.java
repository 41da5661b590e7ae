package dev.gridsolve.level;

import dev.gridsolve.grid.Size;
import org.jspecify.annotations.Nullable;

/** The limits on a level's size, which every reader checks before it spends memory. */
public final class Extent {
    /** The most bytes in a level's file, and in anything that it unpacks to. */
    public static final int MAX_BYTES = 64 << 20;

    /** The most cells, over all floors. */
    public static final int MAX_CELLS = Size.MAX_SIDE * Size.MAX_SIDE;

    /** More lines than the rows, floors and options of any level within the other limits are likely to need. */
    static final int MAX_LINES = 1 << 18;

    private static final String GRID_LIMIT = "; the limit is " + Size.MAX_SIDE + "x" + Size.MAX_SIDE + " cells";

    private Extent() {}

    /** Refuses a grid past the limit. */
    public static void check(long width, long height, long floors, @Nullable Location location) {
        if (width > Size.MAX_SIDE || height > Size.MAX_SIDE || width * height * floors > MAX_CELLS) {
            String storeys = floors > 1 ? " on each of " + floors + " floors" : "";
            throw new LevelException("the grid is " + width + "x" + height + storeys + GRID_LIMIT, location);
        }
    }

    /** The refusal of something, such as "the file", that has more than {@link #MAX_BYTES}. */
    public static LevelException tooLarge(String what) {
        return new LevelException(what + " is larger than the limit of " + (MAX_BYTES >> 20) + " MB a level");
    }

    static LevelException tooWide(Location location) {
        return new LevelException("the row has over " + Size.MAX_SIDE + " cells" + GRID_LIMIT, location);
    }

    static LevelException tooManyRows(Location location) {
        return new LevelException("the grid has over " + Size.MAX_SIDE + " rows" + GRID_LIMIT, location);
    }
}
