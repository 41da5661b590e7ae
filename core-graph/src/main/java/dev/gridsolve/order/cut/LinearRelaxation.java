package dev.gridsolve.order.cut;

import dev.gridsolve.order.lp.DualSimplex;
import dev.gridsolve.order.lp.DualSimplex.Status;
import dev.gridsolve.order.lp.Tableau;
import dev.gridsolve.order.model.Instance;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The linear program over how often a walk takes each arc. Each node is left as often as it is entered, and each group
 * is left once, or at least once if it is passable. Cuts and branching decisions come and go. Costs here exclude
 * detours.
 */
final class LinearRelaxation {
    /** Ties make the simplex method stall, so each cost is lowered at random, by about this much over a whole tour. */
    private static final double PERTURBATION = 0.004;

    /** The objective must pass a whole number by this much before that is worth trying to prove. */
    private static final double MARGIN = 0.01;

    private static final int MAX_IDLE_ROUNDS = 5;

    private final TransitiveReduction reduction;
    private final Budget budget;
    private final List<Constraint> constraints = new ArrayList<>();
    /** The decisions in force, from the root down. */
    private List<Branch.Decision> decisions = List.of();

    private final List<Constraint> imposed = new ArrayList<>();

    private ArcSet network;
    private int[] costs;
    private Tableau tableau;
    private DualSimplex simplex;
    private Status status = Status.STOPPED;
    private long earlierWork;
    private boolean outgrown;

    LinearRelaxation(Instance problem, TransitiveReduction reduction, ArcSet network, Budget budget) {
        this.reduction = reduction;
        this.network = network;
        this.budget = budget;
        costs = costsOf(network);
        tableau = emptyTableau(problem.size() + problem.members.length);
        simplex = new DualSimplex(tableau, budget);
        for (int node = 1; node < problem.size(); node++) {
            add(new Quantity.Surplus(node), 0, 0, Constraint.Role.RULE);
        }
        for (int group = 0; group < problem.members.length; group++) {
            BitSet nodes = new BitSet();
            for (int node : problem.members[group]) {
                nodes.set(node);
            }
            long most = reduction.isPassable(group) ? Constraint.UNBOUNDED : 1;
            add(new Quantity.Departures(nodes), 1, most, Constraint.Role.RULE);
        }
    }

    ArcSet network() {
        return network;
    }

    List<Constraint> constraints() {
        return constraints;
    }

    /** Lifts the decisions that a branch does not share, and imposes the rest of its own. */
    void restrictTo(Branch branch) {
        int shared = Arrays.mismatch(decisions.toArray(), branch.decisions().toArray());
        while (shared >= 0 && imposed.size() > shared) {
            release(imposed.remove(imposed.size() - 1));
        }
        decisions = branch.decisions();
        for (Branch.Decision decision : decisions.subList(imposed.size(), decisions.size())) {
            imposed.add(add(decision.quantity(), decision.least(), decision.most(), Constraint.Role.DECISION));
        }
    }

    private Constraint add(Quantity quantity, long least, long most, Constraint.Role role) {
        Constraint constraint = new Constraint(quantity, least, most, role, network);
        constraints.add(constraint);
        tableau.add(constraint.row, constraint.finiteLeast(), constraint.finiteMost());
        return constraint;
    }

    /** Lifts a constraint. Its row goes once the basis no longer rests on it. */
    private void release(Constraint constraint) {
        constraint.least = -Constraint.UNBOUNDED;
        constraint.most = Constraint.UNBOUNDED;
        constraint.role = Constraint.Role.CUT;
        constraint.idleRounds = MAX_IDLE_ROUNDS;
        if (tableau.isBinding(constraint.row)) {
            tableau.setBounds(constraint.row, constraint.finiteLeast(), constraint.finiteMost());
        } else {
            tableau.remove(constraint.row);
            constraints.remove(constraints.lastIndexOf(constraint));
        }
    }

    void addCut(Quantity quantity, long least) {
        add(quantity, least, Constraint.UNBOUNDED, Constraint.Role.CUT);
    }

    /** Drops the cuts that have long had no effect. */
    void dropIdleCuts(CutPool pool) {
        for (Constraint constraint : constraints) {
            boolean idle = constraint.role == Constraint.Role.CUT && !tableau.isBinding(constraint.row);
            constraint.idleRounds = idle ? constraint.idleRounds + 1 : 0;
            if (constraint.idleRounds > MAX_IDLE_ROUNDS) {
                tableau.remove(constraint.row);
                if (constraint.quantity instanceof Quantity.Sum) {
                    pool.add(constraint);
                }
            }
        }
        constraints.removeIf(constraint -> constraint.idleRounds > MAX_IDLE_ROUNDS);
    }

    /** Changes the arcs, and keeps as much of the basis as is left. It is of no more use if time or memory runs out. */
    boolean moveTo(ArcSet other) {
        BitSet basic = new BitSet();
        for (int arc = 0; arc < network.arcs(); arc++) {
            int same = tableau.isBasic(arc) ? other.find(network.tails[arc], network.heads[arc]) : -1;
            if (same >= 0) {
                basic.set(same);
            }
        }
        Tableau old = tableau;
        earlierWork += simplex.work();
        network = other;
        costs = costsOf(other);
        tableau = emptyTableau(constraints.size());
        simplex = new DualSimplex(tableau, budget);
        for (Constraint constraint : constraints) {
            boolean binding = old.isBinding(constraint.row);
            constraint.moveTo(other);
            tableau.add(constraint.row, constraint.finiteLeast(), constraint.finiteMost());
            basic.set(tableau.variable(constraint.row), !binding);
            outgrown |= !budget.fits(old.bytes() + tableau.bytes());
            if (outgrown || budget.exhausted()) {
                return false;
            }
        }
        tableau.install(basic::get, budget);
        return true;
    }

    /** Works the solution out afresh, to be rid of rounding errors. */
    void refresh() {
        tableau.refresh(budget);
    }

    /** Whether the program has kept within the memory limit. */
    boolean fits() {
        outgrown |= !budget.fits(tableau.bytes());
        return !outgrown;
    }

    /** Solves the program, or stops early once it seems that no walk costs {@code wanted} or less. */
    Status solve(long wanted) {
        status = fits() ? simplex.solve((double) wanted + MARGIN) : Status.STOPPED;
        return status;
    }

    /** Estimates the objective if a quantity is at most, and if it is at least, the whole numbers around its value. */
    double[] probe(Quantity quantity, long floor, long wanted, int pivots) {
        Constraint trial = add(quantity, -Constraint.UNBOUNDED, Constraint.UNBOUNDED, Constraint.Role.DECISION);
        double cutoff = (double) wanted + MARGIN;
        double below = simplex.probe(trial.row, trial.finiteLeast(), floor, cutoff, pivots);
        double above = simplex.probe(trial.row, floor + 1, trial.finiteMost(), cutoff, pivots);
        release(trial);
        return new double[] {below, above};
    }

    /** What the last solution proves about the walks in a network, which may have more arcs than this program. */
    Certificate certify(ArcSet arcs) {
        boolean infeasible = status == Status.INFEASIBLE;
        double[] multipliers = new double[constraints.size()];
        for (int i = 0; i < multipliers.length; i++) {
            multipliers[i] = infeasible ? simplex.ray(constraints.get(i).row) : tableau.dual(constraints.get(i).row);
        }
        int[] prices = infeasible ? new int[arcs.arcs()] : arcs == network ? costs : costsOf(arcs);
        return new Certificate(arcs, prices, infeasible, constraints, multipliers);
    }

    /** How often the solution takes each arc. */
    double[] flows() {
        return tableau.solution();
    }

    double value(Constraint constraint) {
        return tableau.value(constraint.row);
    }

    double objective() {
        return tableau.objective();
    }

    /** The work done since this was last asked. */
    long takeWork() {
        long work = earlierWork + simplex.work();
        earlierWork -= work;
        return work;
    }

    private int[] costsOf(ArcSet arcs) {
        int[] result = new int[arcs.arcs()];
        Arrays.setAll(result, arc -> reduction.cost(arcs.tails[arc], arcs.heads[arc]));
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
