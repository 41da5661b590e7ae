package dev.gridsolve.tomb.subgoal;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.Search;
import dev.gridsolve.tomb.network.SubgoalProblem;
import java.util.Optional;

/** A* over the orders in which a problem's subgoals can be done. */
final class SubgoalSearch {
    private final SubgoalBits bits;
    private final ParetoLabels labels;
    private final Bound bound;

    private SubgoalSearch(SubgoalBits bits, ParetoLabels labels) {
        this.bits = bits;
        this.labels = labels;
        bound = Bounds.choose(bits, labels);
    }

    /** Empty if the problem is too large for this method, or the budget ran out. */
    static Optional<SubgoalSearch> of(SubgoalProblem problem, Budget budget) {
        if (!SubgoalBits.fits(problem)) {
            return Optional.empty();
        }
        SubgoalBits bits = new SubgoalBits(problem);
        ParetoLabels labels = new ParetoLabels(bits, budget);
        return labels.isComplete() ? Optional.of(new SubgoalSearch(bits, labels)) : Optional.empty();
    }

    /** Finds the cheapest win. */
    Outcome<String> run(Budget budget) {
        return run(new SubgoalSpace(bits, labels, bound, bits.startSites, 0), budget);
    }

    /** Weighted A* (Pohl 1970) finds a win sooner, by an estimate that is too high. It proves nothing about cost. */
    Outcome<String> runWeighted(double weight, Budget budget) {
        long fixedCost = bits.problem.fixedCost();
        Bound inflated = (sites, done) -> {
            long rest = bound.of(sites, done);
            return rest + (long) ((rest + fixedCost) * (weight - 1));
        };
        return run(new SubgoalSpace(bits, labels, inflated, bits.startSites, 0), budget);
    }

    private static Outcome<String> run(SubgoalSpace space, Budget budget) {
        Outcome<PackedPath> outcome = Search.A_STAR.run(space, budget);
        return outcome.map(path -> space.moves(path, outcome.orElseThrow().cost()));
    }
}
