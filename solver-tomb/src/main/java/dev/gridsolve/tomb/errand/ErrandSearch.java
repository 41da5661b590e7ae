package dev.gridsolve.tomb.errand;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.Search;
import dev.gridsolve.tomb.network.Agenda;
import java.util.Optional;

/** A* over the orders in which an agenda's errands can be done. */
public final class ErrandSearch {
    final Ledger ledger;
    private final Legs legs;
    private final Bound bound;

    private ErrandSearch(Ledger ledger, Legs legs) {
        this.ledger = ledger;
        this.legs = legs;
        bound = Bounds.choose(ledger, legs);
    }

    /** Empty if the agenda is too large for this method, or the budget ran out. */
    public static Optional<ErrandSearch> of(Agenda agenda, Budget budget) {
        if (!Ledger.fits(agenda)) {
            return Optional.empty();
        }
        Ledger ledger = new Ledger(agenda);
        Legs legs = new Legs(ledger, budget);
        return legs.isComplete() ? Optional.of(new ErrandSearch(ledger, legs)) : Optional.empty();
    }

    /** Finds the cheapest win. */
    public Outcome<String> run(Budget budget) {
        return run(new ErrandSpace(ledger, legs, bound, ledger.startSites, 0), budget);
    }

    /** As much of the cost of a win from a state as the budget can prove; {@link PackedSpace#HOPELESS} if there is none. */
    long leastCost(int[] sites, long done, Budget budget) {
        Outcome<PackedPath> outcome = Search.A_STAR.run(new ErrandSpace(ledger, legs, bound, sites, done), budget);
        if (outcome instanceof Outcome.Stopped<PackedPath> stopped) {
            return stopped.lowerBound();
        }
        return outcome instanceof Outcome.Found<PackedPath> found ? found.cost() : PackedSpace.HOPELESS;
    }

    /**
     * Finds a win sooner, by an estimate that is too high. The outcome proves nothing about cost.
     *
     * @param eighths how much is added to the estimate, in eighths of it
     */
    public Outcome<String> hurry(int eighths, Budget budget) {
        long fixedCost = ledger.agenda.fixedCost();
        Bound inflated = (sites, done) -> {
            long rest = bound.of(sites, done);
            return rest + (rest + fixedCost) / 8 * eighths + (rest + fixedCost) % 8 * eighths / 8;
        };
        return run(new ErrandSpace(ledger, legs, inflated, ledger.startSites, 0), budget);
    }

    private static Outcome<String> run(ErrandSpace space, Budget budget) {
        Outcome<PackedPath> outcome = Search.A_STAR.run(space, budget);
        return outcome.map(path -> space.moves(path, outcome.orElseThrow().cost()));
    }
}
