package dev.gridsolve.path.search;

import dev.gridsolve.path.map.BitLines;
import dev.gridsolve.path.map.Points;
import org.jspecify.annotations.Nullable;

/**
 * The best cost and parent that a search has found for each cell. Storage comes in square tiles when first touched and
 * is stamped instead of cleared, so a short search on a huge grid pays only for where it goes.
 */
final class CellLabels {
    private static final int TILE_SHIFT = 4;
    private static final int TILE_MASK = (1 << TILE_SHIFT) - 1;
    private static final int TILE_CELLS = 1 << (2 * TILE_SHIFT);
    private static final long STAMP_STEP = 1L << Points.BITS;

    /** Two longs a cell: its cost, then the stamp plus its parent. */
    private final long[] @Nullable [] tiles;

    private final int tilesInRow;
    private long stamp;

    CellLabels(BitLines shape) {
        tilesInRow = (shape.length() >> TILE_SHIFT) + 1;
        tiles = new long[tilesInRow * ((shape.count() >> TILE_SHIFT) + 1)][];
    }

    void clear() {
        stamp += STAMP_STEP;
    }

    /** Records a way to a point, unless one as cheap is known. */
    boolean improve(int point, long cost, int parent) {
        long[] tile = tile(point);
        int slot = slot(point);
        if (tile[slot + 1] >= stamp && tile[slot] <= cost) {
            return false;
        }
        tile[slot] = cost;
        tile[slot + 1] = stamp + parent;
        return true;
    }

    /** The cost of a point that has been reached. */
    long cost(int point) {
        return tile(point)[slot(point)];
    }

    /** The parent of a point that has been reached. */
    int parent(int point) {
        return (int) (tile(point)[slot(point) + 1] - stamp);
    }

    private long[] tile(int point) {
        int index = (Points.y(point) >> TILE_SHIFT) * tilesInRow + (Points.x(point) >> TILE_SHIFT);
        long[] tile = tiles[index];
        if (tile == null) {
            tile = new long[2 * TILE_CELLS];
            tiles[index] = tile;
        }
        return tile;
    }

    private static int slot(int point) {
        return 2 * ((Points.y(point) & TILE_MASK) << TILE_SHIFT | (Points.x(point) & TILE_MASK));
    }
}
