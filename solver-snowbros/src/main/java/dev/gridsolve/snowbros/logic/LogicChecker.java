package dev.gridsolve.snowbros.logic;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.check.SnowBrosChecker;
import dev.gridsolve.snowbros.reach.OutOfReach;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.check.TaskChecker;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Checks a level by its task. Where the task's soft-lock turns out to be none, such as a lost life, the rules are
 * explored move by move instead.
 */
public final class LogicChecker {
    private final Stage stage;
    private final Budget budget;
    private final StageTask level;
    private final TaskChecker checker;
    private final List<Unreachable> unreachable;

    private LogicChecker(Stage stage, Budget budget) {
        this.stage = stage;
        this.budget = budget;
        level = new StageTask(stage, budget);
        checker = new TaskChecker(level.task, budget);
        unreachable = new Explanation(level, budget).unreachable(checker);
    }

    public static Verdict check(Stage stage, Supplier<Play> newPlay, Budget budget) {

        List<Unreachable> known = List.of();
        try {
            Optional<Verdict> quick = soundWithoutChains(stage, budget);
            if (quick.isPresent()) {
                return quick.get();
            }
            LogicChecker check = new LogicChecker(stage, budget);
            known = check.unreachable;
            return check.verdict(newPlay);
        } catch (Budget.Spent spent) {
            return new Verdict.Unknown(spent.reason(), known);
        } catch (OutOfMemoryError e) {
            return new Verdict.Unknown(Stop.MEMORY, known);
        }
    }

    /** The cause of a level that is proven unsolvable, as exact as the budget allows. */
    static String cause(Stage stage, Budget budget) {
        try {
            return new LogicChecker(stage, budget).cause();
        } catch (Budget.Spent | OutOfMemoryError e) {
            return OutOfReach.NO_SIMPLE_CAUSE;
        }
    }

    /**
     * A sweep that meets only enemies saves kicks and does nothing else. Without sweeps, the engine need not try the
     * enemies in every combination.
     */
    private static Optional<Verdict> soundWithoutChains(Stage stage, Budget budget) {
        if (!stage.physics.chains()
                || stage.pieces(Kind.ENEMY).count() == 0
                || stage.pieces(Kind.SNOWBALL).count() > 0) {
            return Optional.empty();
        }
        LogicChecker check = new LogicChecker(stage.withoutChains(), budget);
        TaskChecker inPlay = new TaskChecker(DeadlyFalls.removedFrom(check.level, budget), budget);
        return inPlay.win().isPresent() && inPlay.softLock().isEmpty()
                ? Optional.of(new Verdict.Sound(check.unreachable))
                : Optional.empty();
    }

    private String cause() {
        return OutOfReach.blame(stage, unreachable)
                .orElseGet(() -> new Explanation(level, budget)
                        .whyHopeless(level.task.start())
                        .orElse(OutOfReach.NO_SIMPLE_CAUSE));
    }

    private Verdict verdict(Supplier<Play> newPlay) {
        if (checker.win().isEmpty()) {
            return new Verdict.Unsolvable(cause(), unreachable);
        }
        Task survivable = DeadlyFalls.removedFrom(level, budget);
        TaskChecker inPlay = new TaskChecker(survivable, budget);
        if (inPlay.win().isPresent()) {
            Optional<Walk> lost = inPlay.softLock();
            if (lost.isEmpty()) {
                return new Verdict.Sound(unreachable);
            }
            Walk witness = DeadlyFalls.inLevel(survivable, lost.get());
            if (PlayOn.until(level.task, witness, this::everybodyStands, budget) && isSoftLock(witness, newPlay)) {
                return new Explanation(level, budget).softLock(witness, unreachable);
            }
        }
        return SnowBrosChecker.moveByMove(stage, unreachable, budget);
    }

    /** What a party's task leaves out may make a difference. */
    private boolean isSoftLock(Walk witness, Supplier<Play> newPlay) {
        Task task = level.task;
        return task.players() == 1
                || (new TaskChecker(task.from(witness.play(task, witness.length())), budget)
                                .win()
                                .isEmpty()
                        && !SnowBrosChecker.winsOnTheWay(newPlay.get(), level.moves(witness)));
    }

    private boolean everybodyStands(long[] state) {
        return Arrays.stream(level.task.places(state))
                .allMatch(place -> level.task.counters().holds(state, level.footing(place)));
    }
}
