package dev.gridsolve.order;

import dev.gridsolve.order.lp.DualSimplex.Status;
import dev.gridsolve.order.lp.Tableau;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Proves an unweighted tour optimal: a linear relaxation, tightened by cuts, and split where it is fractional. */
final class BranchAndCut {
    /** A part of the search: its parent's walks in which a quantity lies in a range. */
    private static final class Branch implements Comparable<Branch> {
        final @Nullable Branch parent;
        final Quantity quantity;
        final long least;
        final long most;
        final long bound;
        final double estimate;

        Branch(@Nullable Branch parent, Quantity quantity, long least, long most, long bound, double estimate) {
            this.parent = parent;
            this.quantity = quantity;
            this.least = least;
            this.most = most;
            this.bound = bound;
            this.estimate = estimate;
        }

        @Override
        public int compareTo(Branch other) {
            return bound != other.bound ? Long.compare(bound, other.bound) : Double.compare(estimate, other.estimate);
        }
    }

    private static final double LOCAL_SEARCH_SHARE = 0.2;

    private final OrderProblem problem;
    private final Incumbent best;
    private final TourSearch localSearch;
    private final Budget budget;
    private final Network allArcs;
    private final long toll;
    private final long longestTour;
    private final Pricing pricing;
    private final Relaxation relaxation;
    private final Branching branching;
    private final PriorityQueue<Branch> open = new PriorityQueue<>();

    /** The decisions now in force, from the root down, and their constraints. */
    private final List<Branch> path = new ArrayList<>();

    private final List<Constraint> decisions = new ArrayList<>();

    /** The least bound of any branch that could be neither closed nor split. */
    private long abandonedBound = Incumbent.NONE;

    private long narrowedFor = Incumbent.NONE;

    private BranchAndCut(
            OrderProblem problem, Passages passages, Incumbent best, TourSearch localSearch, Budget budget) {
        this.problem = problem;
        this.best = best;
        this.localSearch = localSearch;
        this.budget = budget;
        allArcs = passages.network();
        toll = passages.totalToll();
        longestTour = problem.longestTour();
        pricing = new Pricing(allArcs);
        relaxation = new Relaxation(problem, passages, pricing.first(problem), budget);
        branching = new Branching(relaxation);
    }

    /** Returns why it ended, which matters only if it has no proof. */
    static Stop solve(OrderProblem problem, Incumbent best, TourSearch localSearch, Budget budget) {
        long size = problem.size();
        if (!budget.fits(Tableau.bytes(3 * size, 4 * size * size))) {
            return Stop.MEMORY;
        }
        // Nothing better than the first tour turns up during the set-up, which is cubic.
        localSearch.catchUp(size * size * size / 8);
        Passages passages = new Passages(problem, budget);
        if (!budget.exhausted()) {
            new BranchAndCut(problem, passages, best, localSearch, budget).solve();
        }
        return budget.stop();
    }

    private void solve() {
        Certificate root = solveRoot();
        if (best.isClosed() || budget.exhausted()) {
            return;
        }
        localSearch.improve(Walks.follow(problem, relaxation.network(), relaxation.flows()));
        localSearch.kick(problem.targets());
        Branch next = new Branch(null, new Quantity.Surplus(0), 0, 0, best.bound(), 0);
        while (next != null && !best.isClosed() && !budget.exhausted()) {
            narrow(root);
            next = explore(next);
            next = next == null ? open.poll() : next;
            long bound = Math.min(abandonedBound, next == null ? Incumbent.NONE : next.bound);
            best.raiseBound(open.isEmpty() ? bound : Math.min(bound, open.element().bound));
            localSearch.catchUp((long) (LOCAL_SEARCH_SHARE * relaxation.work()));
        }
    }

    /** Solves the relaxation over all arcs, bringing in only those that matter. */
    private Certificate solveRoot() {
        while (true) {
            Status status = relaxation.solve(wanted());
            boolean partial = relaxation.network() != allArcs;
            if (status == Status.OPTIMAL && addCuts(relaxation.flows())) {
                continue;
            }
            Certificate certificate = relaxation.certify(allArcs);
            best.raiseBound(proven(certificate));
            if (!partial || best.isClosed() || status == Status.STOPPED || !pricing.extend(certificate)) {
                return certificate;
            }
            relaxation.moveTo(pricing.current());
        }
    }

    /** Keeps exactly the arcs that a walk better than the best tour could take. */
    private void narrow(Certificate root) {
        if (wanted() < narrowedFor) {
            Network narrowed = allArcs.limitedTo(root.limitsWithin(wanted()));
            if (narrowedFor == Incumbent.NONE
                    || narrowed.arcs() < 0.9 * relaxation.network().arcs()) {
                relaxation.moveTo(narrowed);
            }
            narrowedFor = wanted();
        }
    }

    /** Closes a branch or splits it. Returns the child to go on with, if any. */
    private @Nullable Branch explore(Branch branch) {
        if (branch.bound >= best.cost()) {
            return null;
        }
        enter(branch);
        Status status;
        do {
            status = relaxation.solve(wanted());
        } while (status == Status.OPTIMAL && addCuts(relaxation.flows()));
        long bound = Math.max(branch.bound, proven(relaxation.certify(relaxation.network())));
        if (bound >= best.cost()) {
            return null;
        }
        Branching.Split split = null;
        if (status == Status.OPTIMAL) {
            double[] flows = relaxation.flows();
            localSearch.improve(Walks.follow(problem, relaxation.network(), flows));
            split = bound < best.cost() ? branching.choose(flows, wanted()) : null;
        }
        if (split == null) {
            abandonedBound = Math.min(abandonedBound, bound);
            return null;
        }
        Quantity quantity = split.quantity();
        Branch below = new Branch(branch, quantity, -Constraint.UNBOUNDED, split.floor(), bound, split.costBelow());
        Branch above = new Branch(branch, quantity, split.floor() + 1, Constraint.UNBOUNDED, bound, split.costAbove());
        open.add(below.estimate < above.estimate ? above : below);
        return below.estimate < above.estimate ? below : above;
    }

    /** Puts a branch's decisions in force, in place of any others. */
    private void enter(Branch branch) {
        List<Branch> wanted = new ArrayList<>();
        for (Branch step = branch; step.parent != null; step = step.parent) {
            wanted.add(0, step);
        }
        int shared = 0;
        while (shared < Math.min(path.size(), wanted.size()) && path.get(shared) == wanted.get(shared)) {
            shared++;
        }
        while (path.size() > shared) {
            path.remove(path.size() - 1);
            relaxation.release(decisions.remove(decisions.size() - 1));
        }
        for (Branch step : wanted.subList(shared, wanted.size())) {
            Constraint decision = relaxation.add(step.quantity, step.least, step.most);
            decision.pinned = true;
            path.add(step);
            decisions.add(decision);
        }
    }

    private boolean addCuts(double[] flows) {
        relaxation.dropIdleCuts();
        List<BitSet> cuts = SubtourCuts.find(problem, relaxation.network(), flows);
        for (BitSet cut : cuts) {
            // A walk leaves a set as often as it leaves the rest, and the smaller of the two is the quicker to go
            // through.
            if (2 * cut.cardinality() > problem.size()) {
                cut.flip(0, problem.size());
            }
            relaxation.add(new Quantity.Departures(cut), 1, Constraint.UNBOUNDED);
        }
        return !cuts.isEmpty();
    }

    /** The most that a walk may cost, tolls aside, to be of interest. */
    private long wanted() {
        return Math.min(best.cost() - 1, longestTour) - toll;
    }

    private long proven(Certificate certificate) {
        long bound = relaxation.boundFrom(certificate);
        return bound > longestTour - toll ? Incumbent.NONE : bound + toll;
    }
}
