package dev.gridsolve.tomb.solve;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.reduce.Reduction;
import dev.gridsolve.task.solve.TourBound;
import dev.gridsolve.task.solve.WalkSpace;
import dev.gridsolve.tomb.compile.Detail;
import dev.gridsolve.tomb.compile.MazeTask;
import dev.gridsolve.tomb.compile.TombTask;
import dev.gridsolve.tomb.guard.PatrolSpace;
import dev.gridsolve.tomb.model.Dungeon;
import java.util.List;
import java.util.function.ToLongFunction;

/** The ways to solve a tomb. */
public final class Solvers {
    /** The default comes first. */
    public static final List<Solver<Dungeon>> ALL = List.of(
            new Solver<>("auto", "picks its methods by the level; the fastest", AutoSolver::solve),
            plain("bfs", "breadth-first search, cell by cell; every move must cost 1", Search.BREADTH_FIRST),
            plain("dijkstra", "Dijkstra's algorithm, junction by junction", Search.DIJKSTRA),
            plain("astar", "A*, junction by junction", Search.A_STAR),
            plain("idastar", "IDA*, junction by junction", Search.IDA_STAR));

    private Solvers() {}

    private static Solver<Dungeon> plain(String name, String summary, Search search) {
        return new Solver<>(name, summary, (dungeon, budget) -> {
            try {
                return solve(dungeon, search, budget);
            } catch (Budget.Spent spent) {
                return new Answer.Unknown(spent.reason());
            } catch (OutOfMemoryError tablesFilledTheHeap) {
                return new Answer.Unknown(Stop.MEMORY);
            }
        });
    }

    private static Answer solve(Dungeon dungeon, Search search, Budget budget) {
        boolean byCells = search == Search.BREADTH_FIRST;
        if (byCells
                && dungeon.behaviours().stream()
                        .anyMatch(thing -> thing.cost() != 1
                                || thing.has(Clause.Slides.class)
                                || thing.has(Clause.Carries.class))) {
            throw new LevelException(
                    "bfs needs every move to cost the same, and here they do not; use dijkstra or astar");
        }
        TombTask tomb = TombTask.exactly(dungeon, byCells ? Detail.MOVES : Detail.COSTS, budget);
        Task task = tomb.task();
        boolean guided = search == Search.A_STAR || search == Search.IDA_STAR;
        ToLongFunction<long[]> estimate = guided ? new TourBound(task, budget)::of : state -> 0;
        WalkSpace space =
                tomb instanceof MazeTask maze && !maze.dungeon().guards().isEmpty()
                        ? new PatrolSpace(maze, estimate)
                        : new WalkSpace(Reduction.none(task), estimate);
        return Answer.of(
                search.run(space, budget).map(path -> tomb.moves(space.walk(path))),
                () -> TombChecker.cause(dungeon, budget));
    }
}
