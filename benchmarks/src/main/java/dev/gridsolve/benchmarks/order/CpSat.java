package dev.gridsolve.benchmarks.order;

import com.google.ortools.Loader;
import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CircuitConstraint;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import dev.gridsolve.order.OrderProblem;

/** The peer: a circuit model, solved by one worker at linearization level 2. */
final class CpSat {
    private final CpModel model;

    /** Builds the model, which is thus left out of the peer's time. */
    CpSat(int[][] costs) {
        Loader.loadNativeLibraries();
        model = new CpModel();
        CircuitConstraint circuit = model.addCircuit();
        LinearExprBuilder length = LinearExpr.newBuilder();
        for (int from = 0; from < costs.length; from++) {
            for (int to = 0; to < costs.length; to++) {
                if (from != to && costs[from][to] != OrderProblem.FORBIDDEN) {
                    BoolVar taken = model.newBoolVar("");
                    circuit.addArc(from, to, taken);
                    length.addTerm(taken, costs[from][to]);
                }
            }
        }
        model.minimize(length);
    }

    /** The cost of the best closed tour. */
    long prove() {
        CpSolver solver = new CpSolver();
        solver.getParameters().setNumWorkers(1).setLinearizationLevel(2);
        if (solver.solve(model) != CpSolverStatus.OPTIMAL) {
            throw new IllegalStateException("CP-SAT gave no proof");
        }
        return Math.round(solver.objectiveValue());
    }
}
