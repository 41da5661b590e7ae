package dev.gridsolve.path;

import org.jspecify.annotations.Nullable;

/** The tables that one search at a time writes to. A grid lends them out, so that queries allocate little. */
final class Workspace {
    final BucketQueue queue = new BucketQueue();

    private @Nullable CellLabels cellLabels;
    private @Nullable IndexSearch indexSearch;

    CellLabels cellLabels(Terrain terrain) {
        if (cellLabels == null) {
            cellLabels = new CellLabels(terrain.rows);
        }
        return cellLabels;
    }

    IndexSearch searchOf(PathIndex index) {
        if (indexSearch == null || !indexSearch.uses(index)) {
            indexSearch = new IndexSearch(index, queue);
        }
        return indexSearch;
    }
}
