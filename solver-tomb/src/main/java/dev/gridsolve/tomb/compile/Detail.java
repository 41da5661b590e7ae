package dev.gridsolve.tomb.compile;

/** How much of a tomb its task keeps. Guards are always left out. */
public enum Detail {
    /** Its wins and its ways to lose. Ways over open ground may be longer than they need be. */
    SHAPE,
    COSTS,
    /** Each cell or room is a place, and each move an arc. */
    MOVES
}
