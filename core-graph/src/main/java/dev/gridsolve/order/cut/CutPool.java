package dev.gridsolve.order.cut;

import java.util.ArrayList;
import java.util.List;

/** Zero-half cuts that fell out of use in one branch, and that are cheaper to check than to find again in another. */
final class CutPool {
    private static final int CAPACITY = 300;
    private static final int MOST_RECALLED = 10;
    private static final double LEAST_VIOLATION = 0.1;

    private record Cut(Quantity.Sum sum, long least) {}

    private final List<Cut> cuts = new ArrayList<>();

    /** Makes room, if need be, by forgetting the oldest. */
    void add(Quantity.Sum sum, long least) {
        if (cuts.size() == CAPACITY) {
            cuts.remove(0);
        }
        cuts.add(new Cut(sum, least));
    }

    /** Puts back some cuts that the present solution violates, and tells whether there were any. */
    boolean recall(LinearRelaxation relaxation, double[] flows) {
        ArcSet network = relaxation.network();
        int recalled = 0;
        for (int i = cuts.size() - 1; i >= 0 && recalled < MOST_RECALLED; i--) {
            Cut cut = cuts.get(i);
            if (cut.sum().origin() != network) {
                cut = new Cut(new Quantity.Sum(network, cut.sum().over(network)), cut.least());
                cuts.set(i, cut);
            }
            if (cut.sum().row().sum(flows) < (double) cut.least() - LEAST_VIOLATION) {
                relaxation.addCut(cuts.remove(i).sum(), cut.least());
                recalled++;
            }
        }
        return recalled > 0;
    }
}
