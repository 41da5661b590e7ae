package dev.gridsolve.grid;

/** Which edges of a grid are joined, so that leaving by one enters by the opposite one. */
public enum Wrap {
    NONE,
    /** Left and right. */
    SIDES,
    /** Left and right, and top and bottom. */
    BOTH
}
