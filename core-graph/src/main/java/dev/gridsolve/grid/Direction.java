package dev.gridsolve.grid;

import java.util.List;

/** One step along a row or a column. Rows grow downwards. */
public enum Direction {
    UP('U', -1, 0),
    DOWN('D', 1, 0),
    LEFT('L', 0, -1),
    RIGHT('R', 0, 1);

    /** The four directions, without the copy that {@code values()} makes. */
    public static final List<Direction> ALL = List.of(values());

    private final char symbol;
    private final int rowStep;
    private final int columnStep;

    Direction(char symbol, int rowStep, int columnStep) {
        this.symbol = symbol;
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    /** The direction written {@code U}, {@code D}, {@code L} or {@code R}. */
    public static Direction of(char symbol) {
        return switch (symbol) {
            case 'U' -> UP;
            case 'D' -> DOWN;
            case 'L' -> LEFT;
            case 'R' -> RIGHT;
            default -> throw new IllegalArgumentException("not a direction: " + symbol);
        };
    }

    public char symbol() {
        return symbol;
    }

    public int rowStep() {
        return rowStep;
    }

    public int columnStep() {
        return columnStep;
    }

    public Direction opposite() {
        return ALL.get(ordinal() ^ 1);
    }
}
