package dev.gridsolve.spi;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.search.Budget;
import java.util.List;
import java.util.Optional;

/** Makes levels from seeds. The host adds {@code --seed}, {@code --count} and the output. */
public interface Generator {
    List<Option<?>> options();

    /**
     * The text of a level that is proven solvable. Equal seeds and options give equal text on any machine. Called from
     * many threads at once.
     *
     * @return empty if the budget ran out first
     * @throws LevelException if no level can have these options
     */
    Optional<String> generate(long seed, Options options, Budget budget);
}
