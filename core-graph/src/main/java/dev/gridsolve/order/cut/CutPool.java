package dev.gridsolve.order.cut;

import java.util.ArrayList;
import java.util.List;

/** Zero-half cuts that fell out of use in one branch, and that are cheaper to check than to find again in another. */
final class CutPool {
    private static final int CAPACITY = 300;
    private static final int MOST_RECALLED = 10;
    private static final double LEAST_VIOLATION = 0.1;

    private final List<Constraint> cuts = new ArrayList<>();

    /** Makes room, if need be, by forgetting the oldest. */
    void add(Constraint cut) {
        if (cuts.size() == CAPACITY) {
            cuts.remove(0);
        }
        cuts.add(cut);
    }

    /** Puts back some cuts that the present solution violates, and tells whether there were any. */
    boolean recall(LinearRelaxation relaxation, double[] flows) {
        int recalled = 0;
        for (int i = cuts.size() - 1; i >= 0 && recalled < MOST_RECALLED; i--) {
            Constraint cut = cuts.get(i);
            cut.moveTo(relaxation.network());
            if (cut.row.sum(flows) < (double) cut.least - LEAST_VIOLATION) {
                relaxation.addCut(cuts.remove(i).quantity, cut.least);
                recalled++;
            }
        }
        return recalled > 0;
    }
}
