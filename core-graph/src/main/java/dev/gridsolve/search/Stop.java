package dev.gridsolve.search;

/** Why a computation ended before it had a proof. */
public enum Stop {
    /** The time limit passed. */
    TIME,
    /** The limit on expanded states was reached. */
    STATES,
    /** The memory limit or the heap ran out. */
    MEMORY,
    /** The caller cancelled, or interrupted the thread. */
    INTERRUPTED,
    /** A method that is not complete had nothing left to try. */
    GAVE_UP
}
