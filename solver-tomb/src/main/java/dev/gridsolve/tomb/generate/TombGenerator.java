package dev.gridsolve.tomb.generate;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Generator;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.solve.TombChecker;
import java.util.List;
import java.util.Optional;

/** Makes tombs that are proven sound. They are built to be, so a draft is turned down only in a crowded maze. */
public final class TombGenerator implements Generator {
    /** Drafts are tried until they add up to this many cells, within the bounds below. */
    private static final int MAX_CELLS_DRAFTED = 4_000_000;

    private static final int MIN_DRAFTS = 3;
    private static final int MAX_DRAFTS = 2000;
    /** A draft whose proof takes more is not worth waiting for. */
    private static final long MAX_PROOF_STATES = 20_000_000;

    @Override
    public List<Option<?>> options() {
        return Recipe.OPTIONS;
    }

    @Override
    public Optional<String> generate(long seed, Options options, Budget budget) {
        try {
            return Optional.of(generate(new Recipe(options), new SplitMix(seed), budget));
        } catch (Budget.Spent spent) {
            return Optional.empty();
        }
    }

    private String generate(Recipe recipe, SplitMix random, Budget budget) {
        int cells = recipe.size.width() * recipe.size.height() * recipe.floors;
        int drafts = Math.max(MIN_DRAFTS, Math.min(MAX_CELLS_DRAFTED / cells, MAX_DRAFTS));
        for (int draft = 0; draft < drafts; draft++) {
            Optional<String> text = new Draft(recipe, random).write(budget);
            if (text.isPresent()) {
                Verdict verdict = new TombChecker().check(Maze.read(text.get()), budget.share(MAX_PROOF_STATES));
                if (verdict instanceof Verdict.Sound && verdict.unreachable().isEmpty()) {
                    return text.get();
                }
                if (verdict instanceof Verdict.Unknown unknown && unknown.reason() == Stop.MEMORY) {
                    throw new Budget.Spent(Stop.MEMORY);
                }
            }
            budget.check();
        }
        throw new LevelException(recipe.describe() + " is too crowded: none of " + drafts
                + " mazes had a place for everything; give a larger size, or fewer " + recipe.crowd());
    }
}
