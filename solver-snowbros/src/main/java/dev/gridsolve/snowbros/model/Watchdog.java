package dev.gridsolve.snowbros.model;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;

/** Ends the work from however deep a loop when the budget runs out, so that no half-filled table is ever read. */
public final class Watchdog {
    /** Caught where the best answer so far is kept. */
    public static final class Expired extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final Stop reason;

        public Expired(Stop reason) {
            super(reason.name(), null, false, false);
            this.reason = reason;
        }

        public Stop reason() {
            return reason;
        }
    }

    private Budget budget;
    private boolean armed = true;

    public Watchdog(Budget budget) {
        this.budget = budget;
    }

    public Budget budget() {
        return budget;
    }

    /** From now on, holds the work to this budget. */
    public void watch(Budget budget) {
        this.budget = budget;
    }

    /** Lets an answer that has been found be written out. */
    public void disarm() {
        armed = false;
    }

    /** Counts one expanded state. */
    public void spend() {
        if (armed && !budget.spend()) {
            throw new Expired(budget.stop());
        }
    }

    /** Looks at the clock. */
    public void check() {
        if (armed && budget.exhausted()) {
            throw new Expired(budget.stop());
        }
    }

    /** Asks before a large table is made. */
    public void require(long bytes) {
        if (armed && !budget.fits(bytes)) {
            throw new Expired(Stop.MEMORY);
        }
    }
}
