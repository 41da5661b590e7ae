package dev.gridsolve.snowbros.tour;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.order.OrderResult;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.model.Waypoints;
import dev.gridsolve.snowbros.model.WinningRoute;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/**
 * Bounds a level by {@linkplain LandmarkTour tours}. The best tour is seldom quite a route: it misses a target, or
 * kicks one thing both ways. For one player and no threat, the routes are then split into cases that each rule that
 * tour out, and the case with the lowest bound is taken next.
 */
public final class LandmarkBranching {
    private static final int MAX_CASES = 1 << 16;
    /** What setting a tour up counts as, in the order solver's states. */
    private static final int STATES_PER_TOUR = 200;

    // About how many nanoseconds one of those states takes: a fixed part, and a part for each node.
    private static final long EFFORT_PER_STATE = 400;
    private static final long EFFORT_PER_NODE = 50;

    private record Case(ActionLandmarks landmarks, long bound, int number) {}

    private final Waypoints waypoints;
    private final Model model;
    private final Incumbent<WinningRoute> best;
    private final PriorityQueue<Case> open = new PriorityQueue<>(
            Comparator.comparingLong(Case::bound).thenComparing(Case::number, Comparator.reverseOrder()));
    private final long effortPerState;
    private int cases;
    /** The bound of a case that cannot be split, beyond which nothing can be proven here. */
    private long ceiling = Incumbent.INFINITE;

    public LandmarkBranching(Waypoints waypoints, Incumbent<WinningRoute> best) {
        this.waypoints = waypoints;
        this.model = waypoints.model;
        this.best = best;
        ActionLandmarks landmarks = ActionLandmarks.of(waypoints);
        effortPerState = EFFORT_PER_STATE + EFFORT_PER_NODE * new LandmarkTour(waypoints, landmarks).size();
        add(List.of(landmarks), 0);
    }

    /**
     * Raises the lower bound.
     *
     * @param effort in steps of about a nanosecond
     * @param sketches told each tour as a route
     */
    public void advance(long effort, Consumer<List<Subgoal>> sketches) {
        for (long left = effort / effortPerState;
                left > 0 && !open.isEmpty() && open.element().bound() < cap(); ) {
            model.budget().check();
            Case next = open.remove();
            Budget share = model.budget().share(left);
            LandmarkTour tour = new LandmarkTour(waypoints, next.landmarks());
            OrderResult result = tour.solve(OrderMethod.AUTO, share);
            List<Subgoal> sketch = result instanceof OrderResult.Found found ? tour.route(found) : List.of();
            boolean finished = result instanceof OrderResult.Optimal || result instanceof OrderResult.Impossible;
            left -= share.expanded() + STATES_PER_TOUR;
            long bound = Math.max(next.bound(), tour.bound(result));
            if (!finished && share.exhausted()) {
                add(List.of(next.landmarks()), bound);
                left = 0;
            } else if (bound < cap()) {
                List<ActionLandmarks> parts = finished ? split(next.landmarks(), sketch) : List.of();
                ceiling = parts.isEmpty() ? bound : ceiling;
                add(parts, bound);
            }
            best.raiseBound(
                    open.isEmpty() ? cap() : Math.min(cap(), open.element().bound()));
            if (bound < best.cost()) {
                sketches.accept(sketch);
            }
        }
    }

    private long cap() {
        return Math.min(ceiling, best.cost());
    }

    private void add(List<ActionLandmarks> parts, long bound) {
        for (ActionLandmarks part : parts) {
            if (part.isPossible()) {
                open.add(new Case(part, bound, cases++));
            }
        }
    }

    /** Empty if there is no way to rule the tour out. */
    private List<ActionLandmarks> split(ActionLandmarks landmarks, List<Subgoal> tour) {
        if (model.players > 1 || model.threatOf(model.targets()) > 0 || cases > MAX_CASES) {
            return List.of();
        }
        List<Action> actions = chooseSides(landmarks, tour);
        BitSet missed = model.targets();
        Action[] kickOf = new Action[model.pieces.size()];
        for (Action action : actions) {
            Action other = kickOf[action.piece];
            if (other != null) {
                return List.of(landmarks.without(List.of(other)), landmarks.without(List.of(action)));
            }
            kickOf[action.piece] = action;
            missed = action.appliedTo(missed);
        }
        return missed.isEmpty()
                ? List.of()
                : landmarks.alsoOneOf(waypoints.removers(waypoints.farthest(missed, actions)));
    }

    /** A tour names only spots. Where a landmark allows several actions there, this picks the one that adds most. */
    private List<Action> chooseSides(ActionLandmarks landmarks, List<Subgoal> tour) {
        List<List<Action>> options = new ArrayList<>();
        BitSet missed = model.targets();
        for (Subgoal subgoal : tour) {
            List<Action> here = landmarks.all().stream()
                    .filter(landmark -> landmark.actions().contains(subgoal.action()))
                    .flatMap(landmark -> landmark.actions().stream())
                    .filter(action -> action.spot == subgoal.action().spot)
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
