package dev.gridsolve.snake;

import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.streets.Pace;

/** How much work an agent puts into saving moves. It counts trials, not time, so games repeat exactly. */
public enum Effort {
    FAST(28, 28, 1e8f),
    NORMAL(550, 1100, 1.8e8f),
    MAX(7000, 7000, 7e8f);

    private final int trialsPerFood;
    /** With an odd number of cells, where games are longer than their size suggests. */
    private final int oddTrialsPerFood;
    /** In moves simulated. Only large boards use it all. */
    private final float workPerGame;

    Effort(int trialsPerFood, int oddTrialsPerFood, float workPerGame) {
        this.trialsPerFood = trialsPerFood;
        this.oddTrialsPerFood = oddTrialsPerFood;
        this.workPerGame = workPerGame;
    }

    Pace pace(Arena board, Budget budget) {
        return new Pace(board.area() % 2 == 0 ? trialsPerFood : oddTrialsPerFood, workPerGame / board.area(), budget);
    }
}
