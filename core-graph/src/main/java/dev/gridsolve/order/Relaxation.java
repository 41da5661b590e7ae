package dev.gridsolve.order;

import dev.gridsolve.order.lp.DualSimplex;
import dev.gridsolve.order.lp.DualSimplex.Status;
import dev.gridsolve.order.lp.Row;
import dev.gridsolve.order.lp.Tableau;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.SplitMix;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The linear program over how often a walk takes each arc. Each node is left as often as it is entered, and each group is
 * left once, or at least once if it is passable. Cuts and branching decisions come and go. Costs here exclude tolls.
 */
final class Relaxation {
    /** Ties make the simplex method stall, so each cost is lowered at random, by about this much over a whole tour. */
    private static final double PERTURBATION = 0.004;

    /** The objective must pass a whole number by this much before that is worth trying to prove. */
    private static final double MARGIN = 0.01;

    private static final int MAX_IDLE_ROUNDS = 5;

    private final Passages passages;
    private final Budget budget;
    private final List<Constraint> constraints = new ArrayList<>();
    private Network network;
    private int[] costs;
    private Tableau tableau;
    private DualSimplex simplex;
    private Status status = Status.STOPPED;
    private long earlierWork;

    Relaxation(OrderProblem problem, Passages passages, Network network, Budget budget) {
        this.passages = passages;
        this.network = network;
        this.budget = budget;
        costs = costsOf(network);
        tableau = emptyTableau(problem.size() + problem.members.length);
        simplex = new DualSimplex(tableau, budget);
        for (int node = 1; node < problem.size(); node++) {
            add(new Quantity.Surplus(node), 0, 0).pinned = true;
        }
        for (int group = 0; group < problem.members.length; group++) {
            BitSet nodes = new BitSet();
            for (int node : problem.members[group]) {
                nodes.set(node);
            }
            add(new Quantity.Departures(nodes), 1, passages.isPassable(group) ? Constraint.UNBOUNDED : 1).pinned = true;
        }
    }

    Network network() {
        return network;
    }

    List<Constraint> constraints() {
        return constraints;
    }

    Constraint add(Quantity quantity, long least, long most) {
        Constraint constraint = new Constraint(quantity, least, most, network);
        constraints.add(constraint);
        tableau.add(constraint.row, constraint.finiteLeast(), constraint.finiteMost());
        return constraint;
    }

    /** Lifts a constraint. Its row goes once the basis no longer rests on it. */
    void release(Constraint constraint) {
        constraint.least = -Constraint.UNBOUNDED;
        constraint.most = Constraint.UNBOUNDED;
        constraint.pinned = false;
        constraint.idleRounds = MAX_IDLE_ROUNDS;
        if (tableau.isBinding(constraint.row)) {
            tableau.setBounds(constraint.row, constraint.finiteLeast(), constraint.finiteMost());
        } else {
            tableau.remove(constraint.row);
            constraints.remove(constraints.lastIndexOf(constraint));
        }
    }

    /** Drops the cuts that have long had no effect. */
    void dropIdleCuts() {
        int kept = 0;
        for (int i = 0; i < constraints.size(); i++) {
            Constraint constraint = constraints.get(i);
            boolean idle = !constraint.pinned && !tableau.isBinding(constraint.row);
            constraint.idleRounds = idle ? constraint.idleRounds + 1 : 0;
            if (constraint.idleRounds > MAX_IDLE_ROUNDS) {
                tableau.remove(constraint.row);
            } else {
                constraints.set(kept++, constraint);
            }
        }
        constraints.subList(kept, constraints.size()).clear();
    }

    /** Changes the arcs, and keeps the constraints and as much of the basis as is left. */
    void moveTo(Network other) {
        boolean[] basicArcs = new boolean[other.arcs()];
        for (int arc = 0; arc < network.arcs(); arc++) {
            int same = tableau.isBasic(arc) ? other.find(network.tails[arc], network.heads[arc]) : -1;
            if (same >= 0) {
                basicArcs[same] = true;
            }
        }
        Tableau old = tableau;
        earlierWork += simplex.work();
        network = other;
        costs = costsOf(other);
        tableau = emptyTableau(constraints.size());
        simplex = new DualSimplex(tableau, budget);
        List<Row> bindingRows = new ArrayList<>();
        for (Constraint constraint : constraints) {
            boolean binding = old.isBinding(constraint.row);
            constraint.moveTo(other);
            tableau.add(constraint.row, constraint.finiteLeast(), constraint.finiteMost());
            if (binding) {
                bindingRows.add(constraint.row);
            }
        }
        tableau.install(basicArcs, bindingRows, budget);
    }

    /** Solves the program, or stops early once it seems that no walk costs {@code wanted} or less. */
    Status solve(long wanted) {
        status = simplex.solve((double) wanted + MARGIN);
        return status;
    }

    /** Estimates the objective if a quantity is at most, and if it is at least, the whole numbers around its value. */
    double[] probe(Quantity quantity, long floor, long wanted, int pivots) {
        Constraint trial = add(quantity, -Constraint.UNBOUNDED, Constraint.UNBOUNDED);
        double cutoff = (double) wanted + MARGIN;
        double below = simplex.probe(trial.row, trial.finiteLeast(), floor, cutoff, pivots);
        double above = simplex.probe(trial.row, floor + 1, trial.finiteMost(), cutoff, pivots);
        release(trial);
        return new double[] {below, above};
    }

    /** What the last solution proves about the walks in a network, which may have more arcs than this program. */
    Certificate certify(Network arcs) {
        boolean infeasible = status == Status.INFEASIBLE;
        double[] multipliers = new double[constraints.size()];
        for (int i = 0; i < multipliers.length; i++) {
            Row row = constraints.get(i).row;
            multipliers[i] = infeasible ? simplex.ray(row) : tableau.dual(row);
        }
        boolean own = arcs == network;
        int[] arcCosts = infeasible ? new int[arcs.arcs()] : own ? costs : costsOf(arcs);
        return new Certificate(arcs, arcCosts, constraints, multipliers, own);
    }

    /** The bound that a certificate of the last solution gives on costs; {@link Incumbent#NONE} if there is no walk. */
    long boundFrom(Certificate certificate) {
        if (status == Status.INFEASIBLE) {
            return certificate.bound() > 0 ? Incumbent.NONE : Long.MIN_VALUE / 2;
        }
        return certificate.bound();
    }

    /** How often the solution takes each arc. */
    double[] flows() {
        double[] flows = new double[network.arcs()];
        for (int arc = 0; arc < flows.length; arc++) {
            flows[arc] = tableau.value(arc);
        }
        return flows;
    }

    double value(Constraint constraint) {
        return tableau.value(constraint.row);
    }

    double objective() {
        return tableau.objective();
    }

    long work() {
        return earlierWork + simplex.work();
    }

    private int[] costsOf(Network arcs) {
        int[] result = new int[arcs.arcs()];
        for (int arc = 0; arc < result.length; arc++) {
            result[arc] = passages.cost(arcs.tails[arc], arcs.heads[arc]);
        }
        return result;
    }

    private Tableau emptyTableau(int rows) {
        double[] perturbed = new double[costs.length];
        for (int arc = 0; arc < costs.length; arc++) {
            double noise = new SplitMix((long) network.tails[arc] * network.nodes + network.heads[arc]).nextDouble();
            perturbed[arc] = costs[arc] - PERTURBATION * (0.5 + noise) / network.nodes;
        }
        return new Tableau(perturbed, network.limits, rows + rows / 4);
    }
}
