package dev.gridsolve.order;

import dev.gridsolve.order.ParityCuts.Cut;
import java.util.ArrayList;
import java.util.List;

/** Parity cuts that fell out of use in one branch, and that are cheaper to check than to find again in another. */
final class CutPool {
    private static final int CAPACITY = 300;
    private static final int MOST_RECALLED = 10;
    private static final double LEAST_VIOLATION = 0.1;

    private final List<Cut> cuts = new ArrayList<>();

    /** Makes room, if need be, by forgetting the oldest. */
    void add(Cut cut) {
        if (cuts.size() == CAPACITY) {
            cuts.remove(0);
        }
        cuts.add(cut);
    }

    /** Removes and returns some cuts that these flows violate. */
    List<Cut> takeViolated(Network network, double[] flows) {
        List<Cut> violated = new ArrayList<>();
        for (int i = cuts.size() - 1; i >= 0 && violated.size() < MOST_RECALLED; i--) {
            Cut cut = cuts.get(i);
            if (cut.quantity().origin() != network) {
                cut = new Cut(new Quantity.Sum(network, cut.quantity().over(network)), cut.least());
                cuts.set(i, cut);
            }
            if (cut.quantity().row().sum(flows) < (double) cut.least() - LEAST_VIOLATION) {
                violated.add(cuts.remove(i));
            }
        }
        return violated;
    }
}
