package dev.gridsolve.snowbros.solve;

import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Errand;
import dev.gridsolve.snowbros.model.Model;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/**
 * Bounds a level by {@linkplain Tour tours}. The best tour is seldom quite a route: it misses a target, or kicks one
 * thing both ways. For one player and no threat, the routes are then split into cases that each rule that tour out, and
 * the case with the lowest bound is taken next.
 */
final class TourCases {
    private static final int MAX_CASES = 1 << 16;
    /** What setting a tour up counts as, in the order solver's states. */
    private static final int STATES_PER_TOUR = 200;

    private record Case(Duties duties, long bound, int number) {}

    private final Stops stops;
    private final Model model;
    private final Best best;
    private final PriorityQueue<Case> open = new PriorityQueue<>(
            Comparator.comparingLong(Case::bound).thenComparing(Case::number, Comparator.reverseOrder()));
    private final int size;
    private int cases;
    /** The bound of a case that cannot be split, beyond which nothing can be proven here. */
    private long ceiling = Best.NO_WIN;

    TourCases(Stops stops, Best best) {
        this.stops = stops;
        this.model = stops.model;
        this.best = best;
        Duties duties = Duties.of(stops);
        size = new Tour(stops, duties).size();
        add(List.of(duties), 0);
    }

    /** The nodes of the first tour. */
    int size() {
        return size;
    }

    /**
     * Raises the lower bound.
     *
     * @param states how many the order solver may expand
     * @param sketches told each tour as a route
     */
    void advance(long states, Consumer<List<Errand>> sketches) {
        for (long left = states; left > 0 && !open.isEmpty() && open.element().bound() < cap(); ) {
            model.watchdog.check();
            Case next = open.remove();
            Budget share = model.watchdog.budget().share(left);
            Attempt attempt = new Tour(stops, next.duties()).solve(OrderMethod.AUTO, share);
            left -= share.expanded() + STATES_PER_TOUR;
            long bound = Math.max(next.bound(), attempt.lowerBound());
            if (attempt.stop().isPresent() && attempt.stop().get() != Stop.MEMORY) {
                add(List.of(next.duties()), bound);
                left = 0;
            } else if (bound < cap()) {
                List<Duties> parts = attempt.stop().isEmpty() ? split(next.duties(), attempt.sketch()) : List.of();
                ceiling = parts.isEmpty() ? bound : ceiling;
                add(parts, bound);
            }
            best.raiseBound(
                    open.isEmpty() ? cap() : Math.min(cap(), open.element().bound()));
            if (bound < best.cost()) {
                sketches.accept(attempt.sketch());
            }
        }
    }

    private long cap() {
        return Math.min(ceiling, best.cost());
    }

    private void add(List<Duties> parts, long bound) {
        for (Duties part : parts) {
            if (part.isPossible()) {
                open.add(new Case(part, bound, cases++));
            }
        }
    }

    /** Empty if there is no way to rule the tour out. */
    private List<Duties> split(Duties duties, List<Errand> tour) {
        if (model.players > 1 || model.totalThreat() > 0 || cases > MAX_CASES) {
            return List.of();
        }
        List<Action> actions = chooseSides(duties, tour);
        BitSet missed = model.targets();
        Action[] kickOf = new Action[model.pieces.size()];
        for (Action action : actions) {
            Action other = kickOf[action.piece];
            if (other != null) {
                return List.of(duties.without(List.of(other)), duties.without(List.of(action)));
            }
            kickOf[action.piece] = action;
            missed = action.appliedTo(missed);
        }
        return missed.isEmpty() ? List.of() : duties.alsoOneOf(stops.removers(stops.farthest(missed, actions)));
    }

    /** A tour names only spots. Where a duty allows several actions there, this picks the one that adds most. */
    private List<Action> chooseSides(Duties duties, List<Errand> tour) {
        List<List<Action>> options = new ArrayList<>();
        BitSet missed = model.targets();
        for (Errand errand : tour) {
            List<Action> here = duties.all().stream()
                    .filter(duty -> duty.actions().contains(errand.action()))
                    .flatMap(duty -> duty.actions().stream())
                    .filter(action -> action.spot == errand.action().spot)
                    .toList();
            options.add(here);
            missed = here.size() == 1 ? here.get(0).appliedTo(missed) : missed;
        }
        List<Action> chosen = new ArrayList<>();
        for (List<Action> here : options) {
            Action action = here.get(0);
            for (Action other : here) {
                action = other.hits(missed) > action.hits(missed) ? other : action;
            }
            chosen.add(action);
            missed = action.appliedTo(missed);
        }
        return chosen;
    }
}
