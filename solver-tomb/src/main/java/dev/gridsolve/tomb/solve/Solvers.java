package dev.gridsolve.tomb.solve;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.tomb.cells.CellSearch;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Maze;
import java.util.List;

/** The ways to solve a tomb. */
public final class Solvers {
    /** The default comes first. */
    public static final List<Solver<Maze>> ALL = List.of(
            new Solver<>("auto", "searches the order of keys and treasures; the fastest", AutoSolver::solve),
            cellByCell("bfs", "breadth-first search, cell by cell; every tile must cost 1", Search.BREADTH_FIRST),
            cellByCell("dijkstra", "Dijkstra's algorithm, cell by cell", Search.DIJKSTRA),
            cellByCell("astar", "A*, cell by cell", Search.A_STAR),
            cellByCell("idastar", "IDA*, cell by cell", Search.IDA_STAR));

    private Solvers() {}

    private static Solver<Maze> cellByCell(String name, String summary, Search search) {
        return new Solver<>(name, summary, (maze, budget) -> solve(maze, search, budget));
    }

    private static Answer solve(Maze maze, Search search, Budget budget) {
        if (search == Search.BREADTH_FIRST && maze.hasAny(code -> code != Code.WALL && maze.costOfCode(code) != 1)) {
            throw new LevelException(
                    "bfs needs every move to cost the same, and here they do not; use dijkstra or astar");
        }
        try {
            boolean guided = search == Search.A_STAR || search == Search.IDA_STAR;
            CellSearch cells = guided ? CellSearch.guided(maze, budget) : CellSearch.blind(maze);
            return Answer.of(cells.run(search, budget), () -> Causes.of(maze, budget));
        } catch (OutOfMemoryError estimatesFilledTheHeap) {
            return new Answer.Unknown(Stop.MEMORY);
        }
    }
}
