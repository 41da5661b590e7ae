package dev.gridsolve.tomb.model;

/** The moves as small numbers. The first four are the ordinals of {@link dev.gridsolve.grid.Direction}. */
public final class MoveCodes {
    public static final int UP = 0;
    public static final int DOWN = 1;
    public static final int LEFT = 2;
    public static final int RIGHT = 3;
    public static final int DESCEND = 4;
    public static final int CLIMB = 5;
    /** Also the number of moves that go somewhere. */
    public static final int WAIT = 6;

    /** Each move's symbol, by its number. */
    public static final String SYMBOLS = "UDLR><W";

    private MoveCodes() {}

    /** The move that undoes another, which must not be {@link #WAIT}. */
    public static int opposite(int move) {
        return move ^ 1;
    }

    public static char symbol(int move) {
        return SYMBOLS.charAt(move);
    }
}
