package dev.gridsolve.snake;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.snake.model.SnakeState;

/**
 * All that an agent may see: the board, the body and the present food, as {@link Board} cell numbers. It is a live,
 * read-only view, and holds nothing from which a later food could be told. Every query takes constant time.
 */
public final class Position {
    private final Board board;
    final SnakeState state;

    Position(Board board, SnakeState state) {
        this.board = board;
        this.state = state;
    }

    public Board board() {
        return board;
    }

    public int length() {
        return state.length();
    }

    public int food() {
        return state.food();
    }

    public int head() {
        return state.head();
    }

    public int tail() {
        return state.tail();
    }

    /** A cell of the body: 0 is the head and {@code length() - 1} the tail. */
    public int segment(int behindHead) {
        return state.segment(behindHead);
    }

    /** Whether the cell is neither wall nor body. The food's cell is free. */
    public boolean isFree(int cell) {
        return state.isFree(cell);
    }

    /** Whether the snake survives this move. */
    public boolean allows(Direction direction) {
        return state.allows(direction);
    }
}
