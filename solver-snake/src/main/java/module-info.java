/** Snake: fill the board, never die, in the fewest moves. */
module dev.gridsolve.snake {
    requires transitive dev.gridsolve.core;
    requires static org.jspecify;

    exports dev.gridsolve.snake;

    uses dev.gridsolve.snake.SnakeAgent;

    provides dev.gridsolve.spi.Game with
            dev.gridsolve.snake.plugin.SnakeGame;
}
