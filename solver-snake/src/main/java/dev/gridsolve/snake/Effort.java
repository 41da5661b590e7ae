package dev.gridsolve.snake;

/** How much work an agent puts into saving moves. It counts trials, not time, so games repeat exactly. */
public enum Effort {
    FAST,
    NORMAL,
    MAX
}
