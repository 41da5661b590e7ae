package dev.gridsolve.tomb.subgoal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.rules.RulesSpace;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.tomb.RandomDungeons;
import dev.gridsolve.tomb.RandomTombs;
import dev.gridsolve.tomb.Tomb;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.network.CorridorTracer;
import dev.gridsolve.tomb.network.SubgoalProblem;
import dev.gridsolve.tomb.plugin.TombGame;
import dev.gridsolve.tomb.rules.TombRules;
import java.util.Locale;
import java.util.Optional;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the stages of the fast path against a search of the rules, on random plain mazes. */
class FastPathTest {
    private static final long MOST_STATES = 10_000;

    static Optional<SubgoalProblem> problem(Maze maze) {
        return SubgoalProblem.of(CorridorTracer.trace(maze, Budget.unlimited()).orElseThrow());
    }

    @Property(seed = "1", tries = 200)
    void isExactWhateverTheTilesAreCalled(@ForAll long seed) {
        Maze maze = ((Maze) RandomDungeons.nearlyPlainGrid(seed)).withoutGuards();
        Assume.that(maze.isPlain());
        Incumbent<String> best = new Incumbent<>();
        new FastPath(maze, best).tryExact(Budget.unlimited());

        assertThat(best.isClosed()).isTrue();
        assertThat(best.cost()).as(maze.blueprint().text()).isEqualTo(cheapest(maze));
        assertWins(maze, best);
    }

    @ParameterizedTest
    @CsvSource({"25, true", "26, false"})
    void hasRoomForTwentySixKeysOfAnyName(int letters, boolean plain) {
        String keys = "abcdefghijklmnopqrstuvwxyz".substring(0, letters);
        String header = "tile: gem gives gem\ntile: gate needs gem\nlegend: %=gem &=gate\n";
        String text = header + "%.@" + keys + keys.toUpperCase(Locale.ROOT) + "&*";

        assertThat(Maze.read(text).isPlain()).isEqualTo(plain);
        assertThat(Tomb.read(text).solve().orElseThrow().cost()).isEqualTo(2 * letters + 6);
    }

    /** These methods serve levels too large to search, so they are called here directly. */
    @Property(seed = "3", tries = 100)
    void quickRoutesWinAndTourBoundsHold(@ForAll long seed) {
        String text = RandomTombs.of(seed);
        Maze maze = Maze.read(text).withoutGuards();
        Budget budget = Budget.unlimited();
        long best = cheapest(maze);
        SubgoalProblem problem = problem(maze).orElse(null);
        if (problem == null) {
            assertThat(best).as(text).isEqualTo(Incumbent.INFINITE);
            return;
        }
        assertThat(problem.entryBound()).as(text).isLessThanOrEqualTo(best);
        Incumbent<String> greedy = new Incumbent<>();
        assertThat(new GreedyWalk(problem, budget).finish(greedy)).isEqualTo(greedy.cost());
        assertWins(maze, greedy);
        for (boolean keysFirst : new boolean[] {false, true}) {
            Incumbent<String> toured = new Incumbent<>();
            SubgoalTour.of(problem, keysFirst, budget).orElseThrow().solve(OrderMethod.AUTO, budget, toured);
            assertThat(toured.bound()).as(text).isLessThanOrEqualTo(best);
            assertWins(maze, toured);
        }
    }

    private static long cheapest(Maze maze) {
        Answer answer = new RulesSpace<>(TombRules.of(maze))
                .solve(Search.DIJKSTRA, Budget.unlimited().share(MOST_STATES));
        Assume.that(!(answer instanceof Answer.Unknown));
        return answer instanceof Answer.Optimal win ? win.cost() : Incumbent.INFINITE;
    }

    private static void assertWins(Maze maze, Incumbent<String> best) {
        best.solution()
                .ifPresent(moves ->
                        assertThat(Replay.of(new TombGame().play(maze), moves)).isEqualTo(new Replay.Won(best.cost())));
    }
}
