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
import dev.gridsolve.tomb.guard.GuardSearch;
import dev.gridsolve.tomb.guard.Outset;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.RoomGraph;
import java.util.List;

/** Solves a tomb from where some moves lead, on the task in which each move is one arc. */
public final class MidGame {
    private static final long UNGUARDED_STATES = 200_000;

    private final Budget budget;
    private final Incumbent<String> best = new Incumbent<>();
    private String cause = "";

    private MidGame(Budget budget) {
        this.budget = budget;
    }

    public static Answer solve(Dungeon dungeon, List<Move> played, Budget budget) {
        MidGame game = new MidGame(budget);
        Stop stop;
        try {
            stop = game.search(dungeon, played);
        } catch (Budget.Spent spent) {
            stop = spent.reason();
        } catch (OutOfMemoryError tablesFilledTheHeap) {
            stop = Stop.MEMORY;
        }
        Incumbent<String> best = game.best;
        if (best.solution().isPresent()) {
            return Answer.bounded(best.cost(), best.solution().get(), best.bound());
        }
        return best.isClosed() ? new Answer.Unsolvable(game.cause) : new Answer.Unknown(stop);
    }

    /** Returns why there is no proof, if there is none. */
    private Stop search(Dungeon dungeon, List<Move> played) {
        TombTask tomb = dungeon instanceof Maze maze
                ? MazeTask.of(maze, MazeTask.Detail.CELLS, budget)
                : new RoomTask((RoomGraph) dungeon, true);
        if (tomb instanceof MazeTask maze && !maze.hasTrueCosts()) {
            return Stop.MEMORY;
        }
        Task task = tomb.task().from(after(tomb, played));
        Attempts attempts = new Attempts(best, tomb::moves, budget);
        if (tomb instanceof MazeTask maze && !maze.dungeon().guards().isEmpty()) {
            dodge(maze, new Outset(task, played.size() % maze.dungeon().period()), attempts);
        } else {
            new TaskSolver(task, attempts, budget).solve();
        }
        if (isRefuted(best) && cause.isEmpty()) {
            cause = new Defeat(tomb, task.start(), budget).reason();
        }
        return attempts.stop();
    }

    /** The answer without guards is a proof, or a bound and a plan to follow. */
    private void dodge(MazeTask tomb, Outset outset, Attempts attempts) {
        Incumbent<String> unguarded = new Incumbent<>();
        budget.attempt(UNGUARDED_STATES, share -> {
            new TaskSolver(outset.task(), new Attempts(unguarded, tomb::moves, share), share).solve();
            return unguarded;
        });
        if (isRefuted(unguarded)) {
            best.close();
            return;
        }
        cause = "every route runs into a guard";
        best.raiseBound(unguarded.bound());
        GuardSearch search = new GuardSearch(tomb, outset, budget);
        unguarded.solution().ifPresent(plan -> search.follow(plan, attempts));
        search.improve(attempts, true);
    }

    private static boolean isRefuted(Incumbent<String> result) {
        return result.isClosed() && result.solution().isEmpty();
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
