package dev.gridsolve.tomb.check;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import java.util.function.Predicate;

/** Ends a check from however deep in its nested searches. It never leaves this package. */
final class OutOfBudget extends RuntimeException {
    final Stop reason;

    private OutOfBudget(Stop reason) {
        super(null, null, false, false);
        this.reason = reason;
    }

    /** Whether the proof succeeds within a share of so many steps. */
    static boolean proves(Budget budget, long steps, Predicate<Budget> proof) {
        try {
            return proof.test(budget.share(steps));
        } catch (OutOfBudget undecided) {
            if (budget.exhausted()) {
                throw undecided;
            }
            return false;
        }
    }

    /** Counts one step of a search. */
    static void charge(Budget budget) {
        if (!budget.spend()) {
            throw new OutOfBudget(budget.stop());
        }
    }

    /** Counts one step of a search whose tables hold so many bytes. */
    static void charge(Budget budget, long bytes) {
        charge(budget);
        if (!budget.fits(bytes)) {
            throw new OutOfBudget(Stop.MEMORY);
        }
    }
}
