package dev.gridsolve.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gridsolve.fix.Fix;
import dev.gridsolve.fix.FixSearch;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.rules.RuleBasedGame;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.RulesSpace;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.StateGraph;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Verdict;
import java.util.List;
import java.util.function.Supplier;

/** Holds a game's suggested fixes against the whole state graph of its rules. For small levels. */
public final class FixAudit {
    private FixAudit() {}

    /**
     * Asks for fixes, and fails unless each makes the level sound.
     *
     * @param level with one start for each player
     * @param rivals changed levels: if one of them is sound, a fix must be found
     * @return the fixes; none for a level that has no fault
     */
    public static <L> List<Fix> confirm(RuleBasedGame<L> game, Blueprint level, Supplier<List<Blueprint>> rivals) {
        Budget budget = Budget.unlimited();
        Verdict verdict = game.checker().orElseThrow().check(game.level(level), level, budget);
        if (verdict instanceof Verdict.Sound) {
            return List.of();
        }
        List<Fix> fixes = FixSearch.suggest(game, level, verdict, budget).fixes();
        assertTrue(fixes.size() <= 3);
        assertEquals(fixes.size(), fixes.stream().map(Fix::edit).distinct().count());
        for (Fix fix : fixes) {
            assertTrue(isSound(game, fix.level()), () -> fix.edit().describe(level) + " is no fix of\n" + level.text());
        }
        for (Blueprint rival : fixes.isEmpty() ? rivals.get() : List.<Blueprint>of()) {
            assertFalse(isSound(game, rival), () -> "no fix was found for\n" + level.text() + "like\n" + rival.text());
        }
        return fixes;
    }

    private static <L> boolean isSound(RuleBasedGame<L> game, Blueprint blueprint) {
        try {
            Checker<L> checker = game.checker().orElseThrow();
            L level = game.level(blueprint);
            return isSound(game.rules(checker.judged(level)), true) && isSound(game.rules(level), false);
        } catch (LevelException noLevel) {
            return false;
        }
    }

    private static <S> boolean isSound(Rules<S> rules, boolean fromEveryState) {
        RulesSpace<S> space = new RulesSpace<>(rules);
        StateGraph graph = new StateGraph(space);
        assertTrue(graph.explore(Budget.unlimited()).isEmpty(), "the level has too many states");
        return graph.hasGoal()
                && !(fromEveryState
                        && graph.doomed().stream().anyMatch(node -> rules.settled(space.decode(graph.state(node)))));
    }
}
