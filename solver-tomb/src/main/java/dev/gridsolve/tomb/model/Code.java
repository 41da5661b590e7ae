package dev.gridsolve.tomb.model;

/** The role of a cell of a {@link Maze}, as a number from 0 to 255. Starts and exits are kept apart from these. */
public final class Code {
    public static final int WALL = 0;
    public static final int FLOOR = 1;
    public static final int SMALL_KEY = 2;
    public static final int LOCK = 3;
    /** Plus the {@link MoveCodes move} that it allows. */
    public static final int ONE_WAY = 4;

    public static final int STAIRS_DOWN = ONE_WAY + MoveCodes.DESCEND;
    public static final int STAIRS_UP = ONE_WAY + MoveCodes.CLIMB;
    public static final int LETTERS = 26;
    /** Plus the letter, counted from 0. */
    public static final int KEY = STAIRS_UP + 1;
    /** Plus the letter, counted from 0. */
    public static final int DOOR = KEY + LETTERS;
    /**
     * This and every later code has a cost of its own. It is open ground if the maze is plain, and may else be any
     * mechanism.
     */
    public static final int ROUGH = DOOR + LETTERS;

    public static final int COUNT = 256;

    private Code() {}

    public static boolean isKey(int code) {
        return code >= KEY && code < DOOR;
    }

    public static boolean isDoor(int code) {
        return code >= DOOR && code < ROUGH;
    }

    public static boolean isOneWay(int code) {
        return code >= ONE_WAY && code < STAIRS_DOWN;
    }

    public static boolean isStairs(int code) {
        return code == STAIRS_DOWN || code == STAIRS_UP;
    }

    /** The letter of a key or door, counted from 0. */
    public static int letter(int code) {
        return isKey(code) ? code - KEY : code - DOOR;
    }
}
