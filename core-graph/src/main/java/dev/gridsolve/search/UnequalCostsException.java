package dev.gridsolve.search;

/** Breadth-first search met edges of two costs, on which the fewest moves need not be the cheapest. */
public final class UnequalCostsException extends IllegalArgumentException {
    UnequalCostsException(long one, long other) {
        super("breadth-first search needs every move to cost the same, but there are costs of " + one + " and "
                + other);
    }
}
