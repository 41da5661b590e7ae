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
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Holds the solvers and the check against the full state graph of the plain rules, on random small levels. */
class AgainstTheRulesTest {
    private static final int MAX_STATES = Integer.getInteger("states", 5000);

    private final SnowBrosGame game = new SnowBrosGame();

    @Property(seed = "31", tries = 300, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void everySolverFindsTheCheapestWin(@ForAll long seed) {
        String text = level(seed);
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
        String text = level(seed);
        Stage level = game.read(text);
        assertVerdict(game.checker().orElseThrow().check(level, Budget.unlimited()), game.rules(level), text);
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

    @Property(seed = "33", tries = 80, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void theLeastJumpWinsAndNoLessDoes(@ForAll long seed) {
        String text = level(seed);
        Stage level = game.read(text).withJump(Math.floorMod(seed, 2), 0);
        if (level.starts.size() == 1
                && Levels.solver("auto").solve(level, Budget.unlimited()) instanceof Answer.Unsolvable lost) {
            String advice = lost.reason().replaceFirst(".*?(the least that|$)", "");
            assertThat(advice.isEmpty()).as(text).isEqualTo(!wins(level, 12, 12));
            for (MatchResult least : Pattern.compile("jump (\\d+) and drift (\\d+)")
                    .matcher(advice)
                    .results()
                    .toList()) {
                int jump = Integer.parseInt(least.group(1));
                int drift = Integer.parseInt(least.group(2));
                assertThat(List.of(
                                wins(level, jump, drift), wins(level, jump - 1, drift), wins(level, jump, drift - 1)))
                        .as(text)
                        .containsExactly(true, false, false);
            }
        }
    }

    /** The first from the seed on whose state graph is small enough. */
    String level(long seed) {
        for (long next = seed; ; next += 3) {
            String text = RandomLevels.any(next);
            StateGraph graph = new StateGraph(new RulesSpace<>(game.rules(game.read(text))));
            if (graph.explore(Limits.NONE.withStates(MAX_STATES).start()).isEmpty()) {
                return text;
            }
        }
    }

    private boolean wins(Stage level, int jump, int drift) {
        return jump >= 0
                && drift >= 0
                && new RulesSpace<>(game.rules(level.withJump(jump, drift))).solve(Search.DIJKSTRA, Budget.unlimited())
                        instanceof Answer.Win;
    }
}
