package dev.gridsolve.spi;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.search.Budget;
import java.util.function.BiFunction;

/**
 * One way to solve a game's levels.
 *
 * @param name what {@code --algorithm} calls it
 * @param summary one line of help
 * @param method called from many threads at once. It gives equal answers for equal levels unless the budget runs out,
 *     and throws {@link LevelException}, with the reason, for a level that it cannot take
 * @param <L> a level
 */
public record Solver<L>(String name, String summary, BiFunction<L, Budget, Answer> method) {
    public Answer solve(L level, Budget budget) {
        return method.apply(level, budget);
    }
}
