package dev.gridsolve.snake.streets;

/** A route's own moves, and the {@link ValueFunction}'s three prices for the snake at its end. */
record RouteScore(int moves, float head, float body, float tail) {
    static final RouteScore WORST = new RouteScore(0, Float.POSITIVE_INFINITY, 0, 0);

    float total() {
        return moves + head + body + tail;
    }
}
