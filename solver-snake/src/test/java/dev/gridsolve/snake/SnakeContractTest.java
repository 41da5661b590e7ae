package dev.gridsolve.snake;

import dev.gridsolve.snake.plugin.SnakeGame;
import dev.gridsolve.spi.Game;
import dev.gridsolve.testkit.GameContract;
import java.util.List;

class SnakeContractTest extends GameContract<Snake> {
    @Override
    protected Game<Snake> game() {
        return new SnakeGame();
    }

    @Override
    protected List<String> levels() {
        return List.of(
                "size: 1x1\n",
                "size: 1x2\n",
                "size: 4x4\nseed: 9\neffort: fast\n",
                "size: 3x5\nstart: 4,2\neffort: fast\n",
                "effort: fast\n@...\n.##.\n....\n",
                "@.#..\n..#..\n");
    }

    @Override
    protected String hardLevel() {
        return "size: 100x100\n";
    }
}
