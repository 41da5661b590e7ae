package dev.gridsolve.order.cut;

import org.jspecify.annotations.Nullable;

/** Those of its parent's walks in which a quantity lies in a range. The most hopeful branch sorts first. */
final class Branch implements Comparable<Branch> {
    final @Nullable Branch parent;
    final int depth;
    final Quantity quantity;
    final long least;
    final long most;

    /** Proven for every tour of the branch. */
    final long bound;

    private final double estimate;

    private Branch(@Nullable Branch parent, Quantity quantity, long least, long most, long bound, double estimate) {
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.quantity = quantity;
        this.least = least;
        this.most = most;
        this.bound = bound;
        this.estimate = estimate;
    }

    /** All walks: each leaves the start as often as it enters it. */
    static Branch root(long bound) {
        return new Branch(null, new Quantity.Surplus(0), 0, 0, bound, 0);
    }

    Branch atMost(Quantity quantity, long most, long bound, double estimate) {
        return new Branch(this, quantity, -Constraint.UNBOUNDED, most, bound, estimate);
    }

    Branch atLeast(Quantity quantity, long least, long bound, double estimate) {
        return new Branch(this, quantity, least, Constraint.UNBOUNDED, bound, estimate);
    }

    @Override
    public int compareTo(Branch other) {
        return bound != other.bound ? Long.compare(bound, other.bound) : Double.compare(estimate, other.estimate);
    }
}
