package dev.gridsolve.path;

/** How a {@link PathGrid} searches. Every method finds a shortest path; they differ in speed. */
public enum PathMethod {
    /** {@link #SUBGOAL} when prepared for enough queries to repay its index, else {@link #JPS}. */
    AUTO,
    /** Cell by cell, in order of cost. */
    DIJKSTRA,
    /** Cell by cell, towards the goal. */
    ASTAR,
    /** Jump point search, 64 cells at a time. Jumps need equal weights, so on a weighted grid this is {@link #ASTAR}. */
    JPS,
    /** A contracted graph of the walls' corners, with landmarks. It is {@link #JPS} while the grid is not prepared. */
    SUBGOAL
}
