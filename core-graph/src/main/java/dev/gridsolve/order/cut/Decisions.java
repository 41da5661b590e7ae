package dev.gridsolve.order.cut;

import java.util.ArrayList;
import java.util.List;

/** Keeps a relaxation restricted to one {@link Branch} at a time. */
final class Decisions {
    private final LinearRelaxation relaxation;

    /** The branches now in force, from just below the root down, and their constraints. */
    private final List<Branch> path = new ArrayList<>();

    private final List<Constraint> constraints = new ArrayList<>();

    Decisions(LinearRelaxation relaxation) {
        this.relaxation = relaxation;
    }

    /** Lifts the decisions that the branch does not share, and imposes the rest of its own. */
    void enter(Branch branch) {
        List<Branch> missing = new ArrayList<>();
        Branch shared = branch;
        for (; shared.parent != null && !isInForce(shared); shared = shared.parent) {
            missing.add(shared);
        }
        while (path.size() > shared.depth) {
            path.remove(path.size() - 1);
            relaxation.release(constraints.remove(constraints.size() - 1));
        }
        for (int i = missing.size() - 1; i >= 0; i--) {
            Branch step = missing.get(i);
            path.add(step);
            constraints.add(relaxation.add(step.quantity, step.least, step.most, Constraint.Role.DECISION));
        }
    }

    private boolean isInForce(Branch branch) {
        return branch.depth <= path.size() && path.get(branch.depth - 1) == branch;
    }
}
