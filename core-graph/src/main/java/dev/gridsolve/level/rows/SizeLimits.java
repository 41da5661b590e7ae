package dev.gridsolve.level.rows;

import dev.gridsolve.grid.Size;
import java.util.Optional;

/** The limits on a level's size, which every reader checks before it spends memory. */
public final class SizeLimits {
    /** The most bytes in a level's file, and in anything that it unpacks to. */
    public static final int MAX_BYTES = 64 << 20;

    /** The most cells, over all floors. */
    public static final int MAX_CELLS = Size.MAX_SIDE * Size.MAX_SIDE;

    /** More lines than the rows, floors and options of any level within the other limits are likely to need. */
    public static final int MAX_LINES = 1 << 18;

    private static final String GRID_LIMIT = "; the limit is " + Size.MAX_SIDE + "x" + Size.MAX_SIDE + " cells";

    public static final String TOO_WIDE = "the row has over " + Size.MAX_SIDE + " cells" + GRID_LIMIT;
    public static final String TOO_TALL = "the grid has over " + Size.MAX_SIDE + " rows" + GRID_LIMIT;

    private SizeLimits() {}

    /** The refusal of a grid, if it is past the limit. */
    public static Optional<String> excess(long width, long height, long floors) {
        if (width <= Size.MAX_SIDE && height <= Size.MAX_SIDE && width * height * floors <= MAX_CELLS) {
            return Optional.empty();
        }
        String storeys = floors > 1 ? " on each of " + floors + " floors" : "";
        return Optional.of("the grid is " + width + "x" + height + storeys + GRID_LIMIT);
    }

    /** The refusal of something, such as "the file", that has more than {@link #MAX_BYTES}. */
    public static String tooLarge(String what) {
        return what + " is larger than the limit of " + (MAX_BYTES >> 20) + " MB a level";
    }
}
