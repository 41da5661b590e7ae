package dev.gridsolve.order;

import dev.gridsolve.text.Values;

/** How {@link Orders} looks for an order. */
public enum OrderMethod {
    /** The exact method that suits the problem's size and kind. */
    AUTO,
    /** Dynamic programming over sets of targets. Exact; time and memory double with each target. */
    HELD_KARP,
    /** Exact for many more targets: branch and cut, or with weights, dynamic programming under a Lagrangian bound. */
    BRANCH_AND_BOUND,
    /** A fixed amount of local search, and a quick lower bound. */
    LOCAL_SEARCH;

    /** The method with this {@link #id()}. */
    public static OrderMethod named(String id) {
        for (OrderMethod method : values()) {
            if (method.id().equals(id)) {
                return method;
            }
        }
        throw new IllegalArgumentException("no such method: " + id);
    }

    /** The name that users write, such as {@code held-karp}. */
    public String id() {
        return Values.spell(this);
    }
}
