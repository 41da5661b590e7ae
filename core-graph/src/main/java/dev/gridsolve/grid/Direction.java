package dev.gridsolve.grid;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step along a row or a column. Rows grow downwards. */
public enum Direction {
    UP('U', -1, 0),
    DOWN('D', 1, 0),
    LEFT('L', 0, -1),
    RIGHT('R', 0, 1);

    /** The four directions, without the copy that {@code values()} makes. */
    public static final List<Direction> ALL = List.of(values());

    /** A table, because a switch is mispredicted at every turn of a winding path. */
    private static final @Nullable Direction[] BY_SYMBOL = new Direction['Z'];

    static {
        for (Direction direction : ALL) {
            BY_SYMBOL[direction.symbol()] = direction;
        }
    }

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
        Direction direction = symbol < BY_SYMBOL.length ? BY_SYMBOL[symbol] : null;
        if (direction == null) {
            throw new IllegalArgumentException("not a direction: " + symbol);
        }
        return direction;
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
