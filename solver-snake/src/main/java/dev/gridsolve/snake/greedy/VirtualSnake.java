package dev.gridsolve.snake.greedy;

import dev.gridsolve.snake.model.SnakeState;
import java.util.BitSet;

/** Where the snake would lie after some moves. */
record VirtualSnake(int head, int tail, int length, BitSet cells) {
    /** Simulates a path of cells, of which only the last may hold the food. */
    static VirtualSnake after(SnakeState state, int[] path) {
        int head = path[path.length - 1];
        int length = state.length() + (head == state.food() ? 1 : 0);
        BitSet cells = new BitSet(state.board().limit());
        int cell = head;
        for (int behindHead = 0; behindHead < length; behindHead++) {
            cell = behindHead < path.length
                    ? path[path.length - 1 - behindHead]
                    : state.segment(behindHead - path.length);
            cells.set(cell);
        }
        return new VirtualSnake(head, cell, length, cells);
    }

    boolean covers(int cell) {
        return cells.get(cell);
    }
}
