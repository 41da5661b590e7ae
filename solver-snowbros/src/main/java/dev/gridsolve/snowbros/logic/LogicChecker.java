package dev.gridsolve.snowbros.logic;

import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.reach.OutOfReach;
import dev.gridsolve.snowbros.rules.StuckPlay;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.check.TaskChecker;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Checks a level by its task. Any of it may throw {@link Budget.Spent}. */
public final class LogicChecker {
    public final List<Unreachable> unreachable;

    private final Budget budget;
    private final StageTask level;
    private final TaskChecker checker;
    private final Explanation explanation;

    public LogicChecker(Stage stage, Budget budget) {
        this.budget = budget;
        level = new StageTask(stage, budget);
        checker = new TaskChecker(level.task, budget);
        explanation = new Explanation(level, budget);
        unreachable = explanation.unreachable(checker);
    }

    /**
     * A sweep that meets only enemies saves kicks and does nothing else. Without sweeps, the engine need not try the
     * enemies in every combination.
     */
    public static Optional<Verdict> soundWithoutChains(Stage stage, Budget budget) {
        if (!stage.physics.chains() || !stage.has(Kind.ENEMY) || stage.has(Kind.SNOWBALL)) {
            return Optional.empty();
        }
        LogicChecker check = new LogicChecker(stage.withoutChains(), budget);
        TaskChecker inPlay = new TaskChecker(DeadlyFalls.removedFrom(check.level, budget), budget);
        return inPlay.win().isPresent() && inPlay.softLock().isEmpty()
                ? Optional.of(new Verdict.Sound(check.unreachable))
                : Optional.empty();
    }

    /** Empty if the task's soft-lock turns out to be none, such as a lost life. */
    public Optional<Verdict> verdict() {
        if (checker.win().isEmpty()) {
            return Optional.of(new Verdict.Unsolvable(cause(), unreachable));
        }
        Task survivable = DeadlyFalls.removedFrom(level, budget);
        TaskChecker inPlay = new TaskChecker(survivable, budget);
        if (inPlay.win().isEmpty()) {
            return Optional.empty();
        }
        Optional<Walk> lost = inPlay.softLock();
        return lost.isEmpty()
                ? Optional.of(new Verdict.Sound(unreachable))
                : softLock(DeadlyFalls.inLevel(survivable, lost.get()));
    }

    /** Of a level that is proven unsolvable. */
    String cause() {
        return OutOfReach.blame(level.stage, unreachable)
                .or(() -> explanation.whyHopeless(level.task.start()))
                .orElse(OutOfReach.NO_SIMPLE_CAUSE);
    }

    private Optional<Verdict> softLock(Walk witness) {
        Task task = level.task;
        if (!PlayOn.until(task, witness, this::everybodyStands, budget)) {
            return Optional.empty();
        }
        long[] end = witness.play(task, witness.length());
        StuckPlay play = new StuckPlay(level.stage, level.moves(witness));
        // What a party's task leaves out may make a difference.
        if (task.players() > 1
                && (play.winsOnTheWay()
                        || new TaskChecker(task.from(end), budget).win().isPresent())) {
            return Optional.empty();
        }
        return Optional.of(play.verdict(
                explanation.whyHopeless(end).orElse("no moves win"), explanation.stranded(end), unreachable));
    }

    private boolean everybodyStands(long[] state) {
        return Arrays.stream(level.task.places(state))
                .allMatch(place -> level.task.counters().holds(state, level.footing(place)));
    }
}
