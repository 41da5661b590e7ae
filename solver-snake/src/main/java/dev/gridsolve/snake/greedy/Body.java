package dev.gridsolve.snake.greedy;

import dev.gridsolve.snake.Position;
import java.util.BitSet;

/** Where the snake would lie after some moves. */
record Body(int head, int tail, int length, BitSet cells) {
    /** Simulates a path of cells, of which only the last may hold the food. */
    static Body after(Position position, int[] path) {
        int head = path[path.length - 1];
        int length = position.length() + (head == position.food() ? 1 : 0);
        BitSet cells = new BitSet(position.board().limit());
        int cell = head;
        for (int behindHead = 0; behindHead < length; behindHead++) {
            cell = behindHead < path.length
                    ? path[path.length - 1 - behindHead]
                    : position.segment(behindHead - path.length);
            cells.set(cell);
        }
        return new Body(head, cell, length, cells);
    }

    boolean covers(int cell) {
        return cells.get(cell);
    }
}
