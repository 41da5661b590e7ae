package dev.gridsolve.tomb.solve;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.check.TaskChecker;
import dev.gridsolve.tomb.compile.Detail;
import dev.gridsolve.tomb.compile.MazeTask;
import dev.gridsolve.tomb.compile.TombTask;
import dev.gridsolve.tomb.explain.Defeat;
import dev.gridsolve.tomb.explain.LostPrizes;
import dev.gridsolve.tomb.explain.Mistake;
import dev.gridsolve.tomb.guard.GuardSearch;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.network.Reversible;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Proves that a tomb can be won and cannot strand a player. Guards count for the first question but not the second. */
public final class TombChecker implements Checker<Dungeon> {
    private static final String GUARD_NOTE = "being caught by a guard is a lost life, and was not counted";
    private static final String GUARD_CAUSE = "it could be won without the guards, but there is no way past them";
    private static final long CAUSE_STATES = 20_000;

    @Override
    public Verdict check(Dungeon dungeon, Budget budget) {
        if (dungeon.goalIsAssumed()) {
            throw new LevelException("the level has no exit or treasure, so there is no goal to check; add one,"
                    + " or say collect: keys (--collect keys) if every key is the goal");
        }
        List<Unreachable> unreachable = List.of();
        try {
            if (dungeon instanceof Maze maze && Reversible.isSound(maze, budget)) {
                return new Verdict.Sound(List.of(), Defeat.slips(dungeon));
            }
            TombTask tomb = TombTask.of(dungeon, Detail.SHAPE, budget);
            TaskChecker checker = new TaskChecker(tomb.task(), budget);
            unreachable = LostPrizes.of(tomb, checker);
            return verdict(tomb, checker, unreachable, budget);
        } catch (Budget.Spent spent) {
            return new Verdict.Unknown(spent.reason(), unreachable);
        } catch (OutOfMemoryError tablesFilledTheHeap) {
            return new Verdict.Unknown(Stop.MEMORY, unreachable);
        }
    }

    /** Most of a check's time goes on telling what is wrong. */
    @Override
    public boolean isSound(Dungeon dungeon, Budget budget) {
        TaskChecker checker =
                new TaskChecker(TombTask.of(dungeon, Detail.SHAPE, budget).task(), budget);
        if (checker.win().isEmpty() || checker.softLock().isPresent()) {
            return false;
        }
        return !(isGuarded(dungeon) || dungeon.goalIsAssumed()) || Checker.super.isSound(dungeon, budget);
    }

    @Override
    public Dungeon judged(Dungeon dungeon) {
        return dungeon instanceof Maze maze ? maze.withoutGuards() : dungeon;
    }

    /** Why a tomb that is proven to have no win has none. */
    static String cause(Dungeon dungeon, Budget budget) {
        return told(() -> {
            TombTask tomb = TombTask.of(dungeon, Detail.SHAPE, budget);
            boolean lostAnyhow = !isGuarded(dungeon)
                    || budget.attempt(
                                    CAUSE_STATES,
                                    share -> new TaskChecker(tomb.task(), share)
                                            .win()
                                            .isEmpty())
                            .orElse(false);
            return lostAnyhow ? cause(tomb, budget) : "every route runs into a guard, or leaves something behind";
        });
    }

    /** A proof stands although there is no room left to tell its cause. */
    static String told(Supplier<String> cause) {
        try {
            return cause.get();
        } catch (Budget.Spent | OutOfMemoryError noRoomToTell) {
            return "no one route reaches all of the goal";
        }
    }

    private static boolean isGuarded(Dungeon dungeon) {
        return dungeon instanceof Maze maze && !maze.guards().isEmpty();
    }

    private static String cause(TombTask tomb, Budget budget) {
        return joined(new Defeat(tomb, tomb.task().start(), budget).reason(), Defeat.slips(tomb.dungeon()));
    }

    private static Verdict verdict(TombTask tomb, TaskChecker checker, List<Unreachable> unreachable, Budget budget) {
        Optional<Supplier<Walk>> win = checker.win();
        if (win.isEmpty()) {
            return new Verdict.Unsolvable(cause(tomb, budget), unreachable);
        }
        Optional<GuardSearch> guards = Optional.empty();
        if (tomb instanceof MazeTask maze && !maze.dungeon().guards().isEmpty()) {
            guards = Optional.of(new GuardSearch(maze, budget));
            Answer answer = guards.get().dodging(win.get().get()).isPresent()
                    ? null
                    : AutoSolver.anyWin(maze.dungeon(), budget);
            if (answer instanceof Answer.Unsolvable) {
                return new Verdict.Unsolvable(GUARD_CAUSE, unreachable);
            }
            if (answer instanceof Answer.Unknown unknown) {
                return new Verdict.Unknown(unknown.reason(), unreachable);
            }
        }
        Optional<Walk> lost = checker.softLock();
        if (lost.isEmpty()) {
            return new Verdict.Sound(
                    unreachable, joined(guards.isPresent() ? GUARD_NOTE : "", Defeat.slips(tomb.dungeon())));
        }
        String moves = guards.flatMap(search -> search.dodging(lost.get())).orElseGet(() -> tomb.moves(lost.get()));
        return Mistake.tell(tomb, lost.get(), moves, unreachable, budget);
    }

    private static String joined(String one, String other) {
        return one.isEmpty() || other.isEmpty() ? one + other : one + "; " + other;
    }
}
