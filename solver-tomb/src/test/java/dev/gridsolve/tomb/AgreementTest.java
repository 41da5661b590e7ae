package dev.gridsolve.tomb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.rules.RulesSpace;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.Search;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.tomb.cells.CellSearch;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.plugin.TombGame;
import dev.gridsolve.tomb.solve.AutoSolver;
import dev.gridsolve.tomb.subgoal.Route;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds each method against an exhaustive search, on random tombs. */
class AgreementTest {
    private static final TombGame GAME = new TombGame();
    private static final long NO_WIN = Long.MAX_VALUE;

    @Property(seed = "1", tries = 30)
    void everySolverAgreesWithTheRules(@ForAll long seed) {
        String text = RandomTombs.of(seed);
        Maze maze = Maze.read(text);
        long best = cost(maze, new RulesSpace<>(GAME.rules(maze)).solve(Search.DIJKSTRA, Budget.unlimited()));
        for (Solver<Dungeon> solver : GAME.solvers()) {
            if (!solver.name().equals("bfs") || !maze.hasAny(code -> maze.costOfCode(code) > 1)) {
                Answer answer =
                        solver.solve(maze, Limits.NONE.withStates(100_000).start());
                if (solver.name().equals("auto") || !(answer instanceof Answer.Unknown)) {
                    assertThat(cost(maze, answer))
                            .as("%s on%n%s", solver.name(), text)
                            .isEqualTo(best);
                }
            }
        }
    }

    @Property(seed = "2", tries = 300)
    void autoIsExact(@ForAll long seed) {
        String text = RandomTombs.of(seed);
        Maze maze = Maze.read(text);
        assertThat(cost(maze, AutoSolver.solve(maze, Budget.unlimited())))
                .as(text)
                .isEqualTo(best(maze));
    }

    @Property(seed = "4", tries = 60)
    void followingAPlanMissesNoWin(@ForAll long seed) {
        String text = RandomTombs.of(seed);
        Maze maze = Maze.read(text);
        if (AutoSolver.solve(maze.withoutGuards(), Budget.unlimited()) instanceof Answer.Win plan) {
            Outcome<String> outcome = CellSearch.along(maze, plan.moves()).run(Search.A_STAR, Budget.unlimited());
            if (outcome instanceof Outcome.Found<String> found) {
                assertWins(maze, new Route(found.cost(), found.path()));
            } else {
                assertThat(best(maze)).as(text).isEqualTo(NO_WIN);
            }
        }
    }

    private static long best(Maze maze) {
        return cost(maze, Answer.of(CellSearch.blind(maze).run(Search.DIJKSTRA, Budget.unlimited()), () -> ""));
    }

    /** The cost of a proof, whose moves are replayed. */
    private static long cost(Maze maze, Answer answer) {
        if (answer instanceof Answer.Optimal win) {
            assertWins(maze, new Route(win.cost(), win.moves()));
            return win.cost();
        }
        assertThat(answer).isInstanceOf(Answer.Unsolvable.class);
        return NO_WIN;
    }

    private static void assertWins(Maze maze, Route route) {
        assertThat(Replay.of(GAME.play(maze), route.moves())).isEqualTo(new Replay.Won(route.cost()));
    }
}
