package dev.gridsolve.path;

/** How a {@link PathGrid} searches. Every method finds a shortest path; they differ in speed. */
public enum PathMethod {
    /** {@link #SUBGOAL} or {@link #OVERLAY} if the queries prepared for will repay that index, else {@link #JPS}. */
    AUTO,
    /** Cell by cell, in order of cost. */
    DIJKSTRA,
    /** Cell by cell, towards the goal. */
    ASTAR,
    /**
     * Jump point search, 64 cells at a time. Where weights, links or cut corners rule it out, this is {@link #ASTAR}.
     */
    JPS,
    /**
     * Indexes the walls' corners of a fixed, unweighted grid. On any other it is {@link #OVERLAY}, and {@link #JPS}
     * while the grid is not prepared.
     */
    SUBGOAL,
    /** Indexes nested regions, which changes repair locally. It is {@link #JPS} while the grid is not prepared. */
    OVERLAY
}
