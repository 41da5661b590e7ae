package dev.gridsolve.snowbros;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.RulesSpace;
import dev.gridsolve.rules.Step;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.StateGraph;
import dev.gridsolve.snowbros.plugin.SnowBrosGame;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Holds the solvers and the check against the full state graph of the plain rules, on random small levels. */
class AgainstTheRulesTest {
    private final SnowBrosGame game = new SnowBrosGame();

    @Property(seed = "31", tries = 300, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void everySolverFindsTheCheapestWin(@ForAll long seed) {
        String text = RandomLevels.of(seed);
        Stage level = game.read(text);
        Answer truth = new RulesSpace<>(game.rules(level)).solve(Search.DIJKSTRA, Budget.unlimited());
        for (Solver<Stage> solver : game.solvers()) {
            String description = solver.name() + " on\n" + text;
            try {
                Answer answer = solver.solve(level, Budget.unlimited());
                assertThat(answer).as(description).hasSameClassAs(truth);
                assertConsistent(answer, truth, level, description);
                Budget tight = Limits.NONE.withStates(Math.floorMod(seed, 60)).start();
                assertConsistent(solver.solve(level, tight), truth, level, description);
            } catch (LevelException refusal) {
                assertThat(solver.name()).as(description).isEqualTo("bfs");
            }
        }
    }

    @Property(seed = "32", tries = 400, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void theCheckGivesTheVerdictOfTheStateGraph(@ForAll long seed) {
        String text = RandomLevels.of(seed);
        Stage level = game.read(text);
        assertVerdict(game.check(level, Budget.unlimited()), game.rules(level), text);
    }

    private void assertConsistent(Answer answer, Answer truth, Stage level, String description) {
        if (answer instanceof Answer.Win win) {
            long cheapest = truth.orElseThrow().cost();
            long bound = win instanceof Answer.Feasible feasible
                    ? feasible.lowerBound().orElseThrow()
                    : win.cost();
            assertThat(win.fault(game.play(level))).as(description).isEmpty();
            assertThat(cheapest).as(description).isBetween(bound, win.cost());
        } else if (answer instanceof Answer.Unsolvable) {
            assertThat(truth).as(description).isInstanceOf(Answer.Unsolvable.class);
        }
    }

    private static <S> void assertVerdict(Verdict verdict, Rules<S> rules, String text) {
        RulesSpace<S> space = new RulesSpace<>(rules);
        StateGraph graph = new StateGraph(space);
        assertThat(graph.explore(Budget.unlimited())).isEmpty();
        BitSet doomed = graph.doomed();
        Map<S, Boolean> stuck = new HashMap<>();
        for (int node = 0; node < graph.size(); node++) {
            S state = space.decode(graph.state(node));
            stuck.put(state, doomed.get(node) && rules.settled(state));
            for (Unreachable thing : verdict.unreachable()) {
                assertThat(rules.position(state, 0)).as(text).isNotEqualTo(thing.at());
            }
        }
        Class<?> expected = !graph.hasGoal()
                ? Verdict.Unsolvable.class
                : stuck.containsValue(true) ? Verdict.SoftLock.class : Verdict.Sound.class;
        assertThat(verdict).as(text).isInstanceOf(expected);
        if (verdict instanceof Verdict.SoftLock lock) {
            S state = rules.start();
            for (Move move : rules.schedule(Move.parse(lock.stuckMoves()))) {
                assertThat(rules.won(state)).as(text).isFalse();
                Step<S> step = rules.step(state, move);
                assertThat(step).as(text).isInstanceOf(Step.Legal.class);
                state = ((Step.Legal<S>) step).state();
            }
            assertThat(stuck.get(state)).as(text).isTrue();
        }
    }
}
