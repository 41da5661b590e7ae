package dev.gridsolve.snowbros.logic;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.rules.RulesSpace;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.reach.OutOfReach;
import dev.gridsolve.snowbros.rules.SnowBrosRules;
import dev.gridsolve.snowbros.solve.SnowBrosSolver;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.check.TaskChecker;
import dev.gridsolve.task.solve.Attempts;
import dev.gridsolve.task.solve.TaskSolver;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Solves a level by its task. With threat or several players, the fewest moves are not the least cost: the task then
 * gives only a first win and a bound, and the rules are searched move by move.
 */
public final class LogicSolver {
    private static final long STATES_FOR_A_FIRST_WIN = 200_000;
    private static final long STATES_FOR_AN_OUTLINE = 20_000;

    /** With more, a proof may not come, so it pays to borrow an order from the solver that knows no gates. */
    private static final int FEW_TARGETS = 20;

    private final Stage stage;
    private final Supplier<Play> newPlay;
    private final Budget budget;
    private final Incumbent<String> best = new Incumbent<>();

    private LogicSolver(Stage stage, Supplier<Play> newPlay, Budget budget) {
        this.newPlay = newPlay;
        this.stage = stage;
        this.budget = budget;
    }

    /**
     * Gives the cheapest win, or the best within the budget.
     *
     * @param newPlay starts a game, to find what a first win costs
     * @param moveByMove a search to run on the rules in place of the usual methods
     */
    public static Answer solve(Stage stage, Supplier<Play> newPlay, Optional<Search> moveByMove, Budget budget) {
        LogicSolver solver = new LogicSolver(stage, newPlay, budget);
        Stop stop;
        try {
            stop = moveByMove.isPresent() ? solver.searchRules(moveByMove.get()) : solver.run();
        } catch (Budget.Spent spent) {
            stop = spent.reason();
        } catch (OutOfMemoryError e) {
            stop = Stop.MEMORY;
        }
        Incumbent<String> best = solver.best;
        if (best.solution().isPresent()) {
            return Answer.bounded(best.cost(), best.solution().get(), best.bound());
        }
        return best.isClosed()
                ? new Answer.Unsolvable(OutOfReach.causeIfTime(() -> new LogicChecker(stage, budget).cause()))
                : new Answer.Unknown(stop);
    }

    /** Whether the level can be won at all. May throw {@link Budget.Spent}. */
    public static boolean canBeWon(Stage stage, Budget budget) {
        return new TaskChecker(new StageTask(stage, budget).task, budget).win().isPresent();
    }

    private Stop run() {
        StageTask level = new StageTask(stage, budget);
        int players = stage.starts.size();
        if (players == 1 && !stage.hasThreat()) {
            return searchTask(level, best, budget);
        }
        Incumbent<String> fewestMoves = new Incumbent<>();
        try {
            budget.attempt(2 * STATES_FOR_A_FIRST_WIN, share -> searchTask(level, fewestMoves, share));
        } finally {
            fewestMoves.solution().ifPresent(this::offerIfItWins);
            long moves = fewestMoves.bound();
            best.raiseBound(moves == Incumbent.INFINITE ? moves : (moves + players - 1) / players);
        }
        return best.isClosed() ? Stop.GAVE_UP : searchRules(Search.DIJKSTRA);
    }

    private static Stop searchTask(StageTask level, Incumbent<String> found, Budget budget) {
        Attempts attempts = new Attempts(found, level::moves, budget);
        TaskSolver solver = new TaskSolver(level.task, attempts, budget);
        // With many targets even the first try at a proof is slow, so a win is found before it.
        offerGreedy(level, List.of(), attempts, budget);
        if (level.task.goal().size() > FEW_TARGETS && level.task.players() == 1) {
            budget.attempt(STATES_FOR_AN_OUTLINE, share -> SnowBrosSolver.outline(level.stage, share))
                    .ifPresent(outline -> offerGreedy(
                            level, outline.stream().map(level::goalsOf).toList(), attempts, budget));
        }
        solver.decide();
        solver.solve();
        return attempts.stop();
    }

    private static void offerGreedy(
            StageTask level, List<List<Requirement>> outline, Attempts attempts, Budget budget) {
        budget.attempt(STATES_FOR_A_FIRST_WIN, share -> PlayOn.greedily(level.task, outline, share))
                .flatMap(walk -> walk)
                .ifPresent(walk -> attempts.offer(walk, walk.cost(level.task)));
    }

    private void offerIfItWins(String moves) {
        if (Replay.of(newPlay.get(), moves) instanceof Replay.Won won) {
            best.offer(moves, won.cost());
        }
    }

    private Stop searchRules(Search search) {
        RulesSpace<?> space = new RulesSpace<>(new SnowBrosRules(stage));
        Outcome<PackedPath> outcome = search.run(space, budget);
        if (outcome instanceof Outcome.Stopped<PackedPath> stopped) {
            best.raiseBound(stopped.lowerBound());
            return stopped.reason();
        }
        if (outcome instanceof Outcome.Found<PackedPath> found) {
            best.offer(space.movesOf(found.path()), found.cost());
        }
        best.close();
        return Stop.GAVE_UP;
    }
}
