package dev.gridsolve.spi;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.search.Budget;

/**
 * Proves that a level cannot strand the player, or shows how it does.
 *
 * @param <L> a level
 */
@FunctionalInterface
public interface Checker<L> {
    /**
     * Gives the verdict.
     *
     * @throws LevelException for a level that can be solved but leaves open what a check would prove
     */
    Verdict check(L level, Budget budget);

    /** The same check, by a caller who has the level's blueprint, from which what is out of reach can be named. */
    default Verdict check(L level, Blueprint blueprint, Budget budget) {
        return check(level, budget);
    }

    /**
     * Whether the verdict is sound, for a caller who asks about many levels and needs no explanation.
     *
     * @throws Budget.Spent if the verdict is unknown
     */
    default boolean isSound(L level, Budget budget) {
        Verdict verdict = check(level, budget);
        if (verdict instanceof Verdict.Unknown unknown) {
            throw new Budget.Spent(unknown.reason());
        }
        return verdict instanceof Verdict.Sound;
    }

    /** The level on which a soft-lock's moves are replayed, for a game that leaves some rules out of the question. */
    default L judged(L level) {
        return level;
    }
}
