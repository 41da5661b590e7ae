package dev.gridsolve.path;

import org.jspecify.annotations.Nullable;

/** Finds paths on one terrain, one at a time. It keeps its tables between queries, so that they allocate little. */
sealed interface Searcher permits HierarchySearch, JumpSearch, StepSearch {
    /** A shortest path between two open points, or null if there is none. It does not depend on earlier queries. */
    @Nullable
    GridPath find(int start, int goal, Meter meter);
}
