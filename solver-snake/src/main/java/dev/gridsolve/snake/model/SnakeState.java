package dev.gridsolve.snake.model;

import dev.gridsolve.grid.Direction;
import java.util.Objects;

/** The body and the present food, and nothing from which a later food could be told. */
public final class SnakeState {
    /** The food's cell between a meal and the next food, and once the board is full. */
    public static final int NO_FOOD = 0;

    private final Arena board;
    /** The body, as a ring that the head moves through. */
    private final int[] ring;
    /** One bit for each open cell that the body does not cover. */
    private final long[] free;

    private int headSlot;
    private int length;
    private int food = NO_FOOD;

    /** A snake on these cells, head first, with no food yet. */
    public SnakeState(Arena board, int... body) {
        this.board = board;
        ring = new int[board.area()];
        free = new long[Math.floorDiv(board.limit() - 1, Long.SIZE) + 1];
        for (int cell = 0; cell < board.limit(); cell++) {
            if (board.isOpen(cell)) {
                flip(cell);
            }
        }
        length = body.length;
        headSlot = length - 1;
        for (int behindHead = 0; behindHead < length; behindHead++) {
            ring[headSlot - behindHead] = body[behindHead];
            flip(body[behindHead]);
        }
    }

    /** The cells of the snake, head first. */
    public int[] body() {
        int[] body = new int[length];
        for (int behindHead = 0; behindHead < length; behindHead++) {
            body[behindHead] = segment(behindHead);
        }
        return body;
    }

    public Arena board() {
        return board;
    }

    public int length() {
        return length;
    }

    public int food() {
        return food;
    }

    public int head() {
        return ring[headSlot];
    }

    public int tail() {
        return segment(length - 1);
    }

    /** A cell of the body: 0 is the head and {@code length() - 1} the tail. */
    public int segment(int behindHead) {
        int slot = headSlot - Objects.checkIndex(behindHead, length);
        return ring[slot < 0 ? slot + ring.length : slot];
    }

    /** Whether the cell is neither wall nor body. The food's cell is free. */
    public boolean isFree(int cell) {
        return (free[cell / Long.SIZE] & (1L << cell)) != 0;
    }

    /** Whether the snake survives this move. */
    public boolean allows(Direction direction) {
        int next = board.step(head(), direction);
        return isFree(next) || (length > 2 && next == tail());
    }

    /** Makes a move that is {@linkplain #allows allowed}, and tells whether it ate the food. */
    public boolean advance(Direction direction) {
        int next = board.step(head(), direction);
        boolean eats = next == food;
        if (eats) {
            length++;
            food = NO_FOOD;
        } else {
            flip(tail());
        }
        headSlot = headSlot + 1 == ring.length ? 0 : headSlot + 1;
        ring[headSlot] = next;
        flip(next);
        return eats;
    }

    public int freeCount() {
        return board.area() - length;
    }

    public void placeFoodAt(int cell) {
        food = cell;
    }

    /** Puts the food on the free cell with this rank in reading order. */
    public void placeFood(int rank) {
        int word = 0;
        int toSkip = rank;
        while (Long.bitCount(free[word]) <= toSkip) {
            toSkip -= Long.bitCount(free[word++]);
        }
        long bits = free[word];
        for (; toSkip > 0; toSkip--) {
            bits &= bits - 1;
        }
        food = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }

    private void flip(int cell) {
        free[cell / Long.SIZE] ^= 1L << cell;
    }
}
