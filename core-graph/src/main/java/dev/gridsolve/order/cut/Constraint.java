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
    private ArcSet network;

    Constraint(Quantity quantity, long least, long most, Role role, ArcSet network) {
        this.role = role;
        this.quantity = quantity;
        this.least = least;
        this.most = most;
        this.network = network;
        row = quantity.over(network);
    }

    /** Its sum over the arcs of any network. */
    SparseRow over(ArcSet other) {
        return other == network ? row : quantity.over(other);
    }

    void moveTo(ArcSet other) {
        row = over(other);
        network = other;
    }

    /** A finite lower bound: the stated one, or else what the limits of the arcs imply. */
    long finiteLeast() {
        return least == -UNBOUNDED ? Math.min(extreme(-1), most) : least;
    }

    long finiteMost() {
        return most == UNBOUNDED ? Math.max(extreme(1), least) : most;
    }

    /** The sum if every arc whose coefficient has this sign is taken to its limit. */
    private long extreme(int sign) {
        long sum = 0;
        for (int term = 0; term < row.length(); term++) {
            sum += (long) Math.max(sign * row.coefficient(term), 0) * network.limits[row.column(term)];
        }
        return sign * sum;
    }
}
