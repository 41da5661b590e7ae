package dev.gridsolve.order;

import dev.gridsolve.order.ParityCuts.Cut;
import dev.gridsolve.order.lp.DualSimplex.Status;
import java.util.BitSet;
import java.util.List;

/** Solves a relaxation, and tightens it with cuts for as long as that pays. */
final class Cutting {
    /** A round of parity cuts is slow if it closes less than this share of the gap. */
    private static final double LEAST_PROGRESS = 0.01;

    private static final int SLOW_ROUNDS = 2;

    private final OrderProblem problem;
    private final Relaxation relaxation;
    private final CutPool pool = new CutPool();

    Cutting(OrderProblem problem, Relaxation relaxation) {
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

    /** Likewise, with up to so many rounds of parity cuts. From then on the relaxation may lose arcs but not gain any. */
    Status tighten(long wanted, int rounds) {
        Status status = connect(wanted);
        for (int round = 0, slow = 0; round < rounds && slow < SLOW_ROUNDS && status == Status.OPTIMAL; round++) {
            double before = relaxation.objective();
            if (!addAll(ParityCuts.find(relaxation))) {
                break;
            }
            status = connect(wanted);
            slow = relaxation.objective() - before < LEAST_PROGRESS * ((double) wanted + 1 - before) ? slow + 1 : 0;
        }
        return status;
    }

    /** Drops idle cuts and adds violated ones. Tells whether the last solution needed any. */
    private boolean renewCuts() {
        for (Constraint dropped : relaxation.dropIdleCuts()) {
            if (dropped.quantity instanceof Quantity.Sum sum) {
                pool.add(new Cut(sum, dropped.least));
            }
        }
        double[] flows = relaxation.flows();
        List<BitSet> subtours = SubtourCuts.find(problem, relaxation.network(), flows);
        for (BitSet nodes : subtours) {
            // A walk leaves a set as often as it leaves the rest, and the smaller is the quicker to go through.
            if (2 * nodes.cardinality() > problem.size()) {
                nodes.flip(0, problem.size());
            }
            relaxation.add(new Quantity.Departures(nodes), 1, Constraint.UNBOUNDED, Constraint.Role.CUT);
        }
        return !subtours.isEmpty() || addAll(pool.takeViolated(relaxation.network(), flows));
    }

    private boolean addAll(List<Cut> cuts) {
        for (Cut cut : cuts) {
            relaxation.add(cut.quantity(), cut.least(), Constraint.UNBOUNDED, Constraint.Role.CUT);
        }
        return !cuts.isEmpty();
    }
}
