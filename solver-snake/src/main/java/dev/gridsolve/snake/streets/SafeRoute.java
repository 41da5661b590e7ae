package dev.gridsolve.snake.streets;

/**
 * Moves that are safe to make.
 *
 * @param stops those after the head
 * @param eats whether the last of them is the food
 * @param escape why the snake is safe at the end
 */
@SuppressWarnings("ArrayRecordComponent") // Routes are never compared, and their stops never change.
record SafeRoute(int[] stops, boolean eats, Escape escape) {
    int end() {
        return stops[stops.length - 1];
    }
}
