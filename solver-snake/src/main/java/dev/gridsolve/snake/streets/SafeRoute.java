package dev.gridsolve.snake.streets;

import dev.gridsolve.snake.cycle.Cycle;

/**
 * Moves that are safe to make.
 *
 * @param stops those after the head
 * @param eats whether the last of them is the food
 * @param escape why the snake is safe at the end
 */
@SuppressWarnings("ArrayRecordComponent") // Routes are never compared, and their stops never change.
record SafeRoute(int[] stops, boolean eats, Escape escape) {
    /** The cell to enter on one of its moves. */
    int cell(int move, Cycle cycle, int food) {
        return eats && move == stops.length - 1 ? food : cycle.bypass(stops[move], food);
    }

    int end() {
        return stops[stops.length - 1];
    }
}
