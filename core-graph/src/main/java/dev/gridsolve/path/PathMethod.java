package dev.gridsolve.path;

/** How a {@link PathGrid} searches. Every method finds a shortest path; they differ in speed. */
public enum PathMethod {
    /** {@link #SUBGOAL} if the queries prepared for will repay its index on these cells, else {@link #JPS}. */
    AUTO,
    /** Cell by cell, in order of cost. */
    DIJKSTRA,
    /** Cell by cell, towards the goal. */
    ASTAR,
    /** Jump point search, 64 cells at a time. Jumps need equal weights, so on a weighted grid this is {@link #ASTAR}. */
    JPS,
    /** Indexes the walls' corners, with shortcuts and landmarks. It is {@link #JPS} while the grid is not prepared. */
    SUBGOAL
}
