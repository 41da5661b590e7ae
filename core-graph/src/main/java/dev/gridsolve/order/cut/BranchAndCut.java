package dev.gridsolve.order.cut;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.cut.Branch.Decision;
import dev.gridsolve.order.local.IteratedLocalSearch;
import dev.gridsolve.order.lp.DualSimplex.Status;
import dev.gridsolve.order.lp.Tableau;
import dev.gridsolve.order.model.Instance;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Proves an unweighted tour optimal (Padberg and Rinaldi 1991): a linear relaxation, tightened by cuts, and split where
 * it is fractional. Only a {@link Certificate} ever closes a branch or rules out an arc.
 */
public final class BranchAndCut {
    /** Covers a dense network, the costs and reduced costs of its arcs, and a narrowed copy. */
    private static final int BYTES_PER_ARC = 64;

    private static final int ROOT_ZERO_HALF_ROUNDS = 30;
    private static final int ZERO_HALF_ROUNDS = 2;

    /** A change of arcs means a new inverse, so it waits until no more than this share of them is left. */
    private static final double WORTH_NARROWING = 0.9;

    private final Instance problem;
    private final Incumbent<int[]> best;
    private final IteratedLocalSearch localSearch;
    private final Budget budget;
    private final ArcSet allArcs;
    private final long detour;
    private final long longestTour;
    private final Pricing pricing;
    private final LinearRelaxation relaxation;
    private final CuttingPlanes cutting;
    private final StrongBranching branching;
    private final PriorityQueue<Branch> open = new PriorityQueue<>();

    /** The least bound of any branch that rounding errors let be neither closed nor split. */
    private long abandonedBound = Incumbent.INFINITE;

    private BranchAndCut(
            Instance problem,
            TransitiveReduction reduction,
            Incumbent<int[]> best,
            IteratedLocalSearch localSearch,
            Budget budget) {
        this.problem = problem;
        this.best = best;
        this.localSearch = localSearch;
        this.budget = budget;
        allArcs = reduction.network();
        detour = reduction.totalDetour();
        longestTour = problem.longestTour();
        pricing = new Pricing(allArcs);
        relaxation = new LinearRelaxation(problem, reduction, pricing.first(problem), budget);
        cutting = new CuttingPlanes(problem, relaxation);
        branching = new StrongBranching(relaxation);
    }

    /** Returns why it ended, which matters only if it has no proof. */
    public static Stop solve(Instance problem, Incumbent<int[]> best, IteratedLocalSearch localSearch, Budget budget) {
        long size = problem.size();
        if (!budget.fits(Tableau.bytes(2 * size, 0) + BYTES_PER_ARC * size * size)) {
            return Stop.MEMORY;
        }
        // Nothing better than the first tour turns up during the set-up, which is cubic.
        localSearch.keepUpWith(size * size * size / 8);
        TransitiveReduction reduction = new TransitiveReduction(problem, budget);
        if (budget.exhausted()) {
            return budget.stop();
        }
        BranchAndCut search = new BranchAndCut(problem, reduction, best, localSearch, budget);
        search.solve();
        return search.relaxation.fits() ? Stop.GAVE_UP : Stop.MEMORY;
    }

    private void solve() {
        Certificate priced = price();
        if (isOver()) {
            return;
        }
        followSolution();
        localSearch.kick(problem.targets());
        if (isOver()) {
            return;
        }
        // From here on arcs only go, so all that could matter must come in.
        if (relaxation.network() != allArcs && !relaxation.moveTo(priced.arcsWithin(wanted()))) {
            return;
        }
        cutting.tighten(wanted(), ROOT_ZERO_HALF_ROUNDS);
        Certificate tightened = relaxation.certify(relaxation.network());
        best.raiseBound(proven(tightened));
        search(new Branch(List.of(), best.bound(), 0), tightened);
    }

    /** Solves the relaxation over all arcs, bringing in only those that matter. */
    private Certificate price() {
        while (true) {
            cutting.connect(wanted());
            Certificate certificate = relaxation.certify(allArcs);
            best.raiseBound(proven(certificate));
            ArcSet present = relaxation.network();
            ArcSet extended = present == allArcs || isOver() ? present : pricing.extended(certificate);
            if (extended.arcs() == present.arcs() || !relaxation.moveTo(extended)) {
                return certificate;
            }
        }
    }

    /** Goes down into the cheaper child of each split, and from a leaf to the most hopeful open branch. */
    private void search(Branch root, Certificate rootCertificate) {
        long narrowedFor = Incumbent.INFINITE;
        for (Branch next = root; next != null && !isOver(); ) {
            if (wanted() < narrowedFor) {
                narrowedFor = wanted();
                ArcSet narrowed = rootCertificate.arcsWithin(narrowedFor);
                if (narrowed.arcs() <= WORTH_NARROWING * relaxation.network().arcs() && !relaxation.moveTo(narrowed)) {
                    return;
                }
            }
            next = explore(next);
            next = next == null ? open.poll() : next;
            long bound = Math.min(abandonedBound, next == null ? Incumbent.INFINITE : next.bound());
            best.raiseBound(
                    open.isEmpty() ? bound : Math.min(bound, open.element().bound()));
            localSearch.keepUpWith(relaxation.takeWork());
        }
    }

    /** Closes a branch or splits it. Returns the child to go on with, if any. */
    private @Nullable Branch explore(Branch branch) {
        if (branch.bound() >= best.cost()) {
            return null;
        }
        relaxation.restrictTo(branch);
        long bound = branch.bound();
        for (int attempt = 0; attempt < 2 && !isOver(); attempt++) {
            if (attempt > 0) {
                relaxation.refresh();
            }
            // The second attempt does not trust the objective to tell when the branch is closed.
            Status status =
                    attempt == 0 ? cutting.tighten(wanted(), ZERO_HALF_ROUNDS) : cutting.connect(Long.MAX_VALUE);
            bound = Math.max(bound, proven(relaxation.certify(relaxation.network())));
            if (status == Status.OPTIMAL && bound < best.cost()) {
                followSolution();
            }
            if (bound >= best.cost()) {
                return null;
            }
            StrongBranching.Split split = status == Status.OPTIMAL ? branching.choose(wanted()) : null;
            if (split != null) {
                return divide(branch, split, bound);
            }
        }
        abandonedBound = Math.min(abandonedBound, bound);
        return null;
    }

    private Branch divide(Branch branch, StrongBranching.Split split, long bound) {
        Branch below = branch.child(
                new Decision(split.quantity(), -Constraint.UNBOUNDED, split.floor()), bound, split.costBelow());
        Branch above = branch.child(
                new Decision(split.quantity(), split.floor() + 1, Constraint.UNBOUNDED), bound, split.costAbove());
        boolean belowFirst = below.compareTo(above) < 0;
        open.add(belowFirst ? above : below);
        return belowFirst ? below : above;
    }

    private void followSolution() {
        localSearch.improve(EulerTour.follow(problem, relaxation.network(), relaxation.flows()));
    }

    private boolean isOver() {
        return best.isClosed() || budget.exhausted() || !relaxation.fits();
    }

    /** The most that a walk may cost, detours aside, to be of interest. */
    private long wanted() {
        return Math.min(best.cost() - 1, longestTour) - detour;
    }

    private long proven(Certificate certificate) {
        return certificate.bound() > longestTour - detour ? Incumbent.INFINITE : certificate.bound() + detour;
    }
}
