package dev.gridsolve.tomb.solve;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Move;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.solve.Attempts;
import dev.gridsolve.task.solve.TaskSolver;
import dev.gridsolve.tomb.compile.MazeTask;
import dev.gridsolve.tomb.compile.RoomTask;
import dev.gridsolve.tomb.compile.TombTask;
import dev.gridsolve.tomb.explain.Defeat;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.RoomGraph;
import java.util.List;

/** Solves a tomb without guards from where some moves lead, on the task in which each move is one arc. */
public final class MidGame {
    private MidGame() {}

    public static Answer solve(Dungeon dungeon, List<Move> played, Budget budget) {
        Incumbent<String> best = new Incumbent<>();
        Stop stop;
        try {
            TombTask tomb = dungeon instanceof Maze maze
                    ? MazeTask.of(maze, MazeTask.Detail.CELLS, budget)
                    : new RoomTask((RoomGraph) dungeon, true);
            if (tomb instanceof MazeTask maze && !maze.hasTrueCosts()) {
                return new Answer.Unknown(Stop.MEMORY);
            }
            long[] state = after(tomb, played);
            Attempts attempts = new Attempts(best, tomb::moves, budget);
            new TaskSolver(tomb.task().from(state), attempts, budget).solve();
            if (best.isClosed() && best.solution().isEmpty()) {
                return new Answer.Unsolvable(new Defeat(tomb, state, budget).reason());
            }
            stop = attempts.stop();
        } catch (Budget.Spent spent) {
            stop = spent.reason();
        } catch (OutOfMemoryError tablesFilledTheHeap) {
            stop = Stop.MEMORY;
        }
        if (best.solution().isPresent()) {
            return Answer.bounded(best.cost(), best.solution().get(), best.bound());
        }
        return best.isClosed() ? new Answer.Unsolvable("") : new Answer.Unknown(stop);
    }

    private static long[] after(TombTask tomb, List<Move> played) {
        long[] state = tomb.task().start();
        for (Move move : played) {
            int arc = arcOf(tomb, state, move);
            if (arc != Digraph.NONE) {
                tomb.task().move(state, move.player(), arc);
            }
        }
        return state;
    }

    /** A wait has no arc. */
    private static int arcOf(TombTask tomb, long[] state, Move move) {
        Task task = tomb.task();
        int place = task.counters().place(state, move.player());
        for (int arc = task.firstArc(place); arc < task.firstArc(place + 1); arc++) {
            int code = tomb instanceof MazeTask maze
                    ? maze.moves(arc).charAt(0)
                    : ((RoomTask) tomb)
                            .dungeon()
                            .doors()
                            .get(task.label(arc))
                            .move()
                            .code();
            if (code == move.code() && task.counters().admits(state, task.rule(arc))) {
                return arc;
            }
        }
        if (tomb instanceof MazeTask && move.symbol() == 'W') {
            return Digraph.NONE;
        }
        throw new IllegalArgumentException("not a legal move: " + move);
    }
}
