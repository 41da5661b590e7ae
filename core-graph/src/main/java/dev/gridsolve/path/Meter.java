package dev.gridsolve.path;

import dev.gridsolve.search.Budget;
import org.jspecify.annotations.Nullable;

/** Charges work to a budget, and unwinds the search when it runs out. */
final class Meter {
    /** Costs nothing, where even an unlimited budget would read the clock more often than a short query can afford. */
    static final Meter FREE = new Meter(null);

    private final @Nullable Budget budget;

    Meter(@Nullable Budget budget) {
        this.budget = budget;
    }

    void tick() {
        if (budget != null && !budget.spend()) {
            throw new Spent();
        }
    }

    /** The budget has run out. */
    static final class Spent extends RuntimeException {
        Spent() {
            super(null, null, false, false);
        }
    }
}
