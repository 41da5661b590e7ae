package dev.gridsolve.order.cut;

import dev.gridsolve.order.lp.SparseRow;

/** A range for a {@link Quantity}, as a row of the {@link LinearRelaxation}. */
final class Constraint {
    /** Stands for no bound, above or, negated, below. */
    static final long UNBOUNDED = Long.MAX_VALUE;

    enum Role {
        /** Says what a walk is, and stays. */
        RULE,
        /** Holds for every walk, and goes when it has long had no effect. */
        CUT,
        /** Holds only in the present branch. */
        DECISION
    }

    final Quantity quantity;
    long least;
    long most;

    Role role;

    /** For how many solutions in a row it has had no effect. */
    int idleRounds;

    SparseRow row;
    private long leastPossible;
    private long mostPossible;

    Constraint(Quantity quantity, long least, long most, Role role, ArcSet network) {
        this.role = role;
        this.quantity = quantity;
        this.least = least;
        this.most = most;
        row = quantity.over(network);
        measure(network);
    }

    void moveTo(ArcSet network, SparseRow rowOverIt) {
        row = rowOverIt;
        measure(network);
    }

    /** A finite lower bound: the stated one, or else what the limits of the arcs imply. */
    long finiteLeast() {
        return least == -UNBOUNDED ? Math.min(leastPossible, most) : least;
    }

    long finiteMost() {
        return most == UNBOUNDED ? Math.max(mostPossible, least) : most;
    }

    private void measure(ArcSet network) {
        leastPossible = 0;
        mostPossible = 0;
        for (int term = 0; term < row.length(); term++) {
            long extreme = (long) row.coefficient(term) * network.limits[row.column(term)];
            leastPossible += Math.min(extreme, 0);
            mostPossible += Math.max(extreme, 0);
        }
    }
}
