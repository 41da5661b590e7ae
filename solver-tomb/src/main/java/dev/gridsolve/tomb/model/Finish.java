package dev.gridsolve.tomb.model;

/** Where the explorers must end. */
public enum Finish {
    /** Each on some exit. */
    EXIT,
    /** Each on their own start. */
    START,
    ANYWHERE
}
