package dev.gridsolve.order.cut;

import dev.gridsolve.order.lp.DualSimplex.Status;
import dev.gridsolve.order.model.Instance;
import java.util.BitSet;
import java.util.List;

/** Solves a relaxation, and tightens it with cuts for as long as that pays. */
final class CuttingPlanes {
    /** A round of zero-half cuts is slow if it closes less than this share of the gap. */
    private static final double LEAST_PROGRESS = 0.01;

    private static final int SLOW_ROUNDS = 2;

    private final Instance problem;
    private final LinearRelaxation relaxation;
    private final CutPool pool = new CutPool();

    CuttingPlanes(Instance problem, LinearRelaxation relaxation) {
        this.problem = problem;
        this.relaxation = relaxation;
    }

    /** Solves until the solution reaches every group from the start, or seems to cost more than is wanted. */
    Status connect(long wanted) {
        Status status;
        do {
            status = relaxation.solve(wanted);
        } while (status == Status.OPTIMAL && renewCuts());
        return status;
    }

    /** Likewise, with up to so many rounds of zero-half cuts. From then on the relaxation may gain no arcs. */
    Status tighten(long wanted, int rounds) {
        Status status = connect(wanted);
        for (int round = 0, slow = 0; round < rounds && slow < SLOW_ROUNDS && status == Status.OPTIMAL; round++) {
            double before = relaxation.objective();
            if (!new ZeroHalfCuts(relaxation).separate()) {
                break;
            }
            status = connect(wanted);
            slow = relaxation.objective() - before < LEAST_PROGRESS * ((double) wanted + 1 - before) ? slow + 1 : 0;
        }
        return status;
    }

    /** Drops idle cuts and adds violated ones. Tells whether the last solution needed any. */
    private boolean renewCuts() {
        relaxation.dropIdleCuts(pool);
        double[] flows = relaxation.flows();
        List<BitSet> subtours = new SubtourCuts(problem, relaxation.network(), flows).find();
        for (BitSet nodes : subtours) {
            // A walk leaves a set as often as it leaves the rest, and the smaller is the quicker to go through.
            if (2 * nodes.cardinality() > problem.size()) {
                nodes.flip(0, problem.size());
            }
            relaxation.addCut(new Quantity.Departures(nodes), 1);
        }
        return !subtours.isEmpty() || pool.recall(relaxation, flows);
    }
}
