package dev.gridsolve.snowbros.solve;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.order.OrderProblem;
import dev.gridsolve.order.OrderResult;
import dev.gridsolve.order.Orders;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Errand;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A set of {@link Duties} as a visiting order: a group for each duty, with a node for each of its spots.
 *
 * <p>For one player, with no sweeps and no snowballs, that is all there is to the level. Otherwise it gives a lower
 * bound. The ways of several players are joined end to end, with a node that hands over to each next start.
 */
final class Tour {
    private final Stops stops;
    private final Model model;
    private final Duties duties;
    // By node; the first are the starts.
    private final IntList spots = new IntList();
    private final IntList groups = new IntList();
    private final IntList weights = new IntList();
    /** What is done at each node after the starts. */
    private final List<Action> actions = new ArrayList<>();

    Tour(Stops stops, Duties duties) {
        this.stops = stops;
        this.model = stops.model;
        this.duties = duties;
        for (int player = 0; player < model.players; player++) {
            addNode(player, player, 0);
        }
        for (Duties.Duty duty : duties.all()) {
            int group = groups.last() + 1;
            for (Action action : duty.actions()) {
                if (groups.last() != group || spots.last() != action.spot) {
                    actions.add(action);
                    addNode(action.spot, group, duty.threat());
                }
            }
        }
    }

    /** Whether the best order is the best route. */
    static boolean isExact(Model model) {
        return model.players == 1 && model.snowballs == 0 && !model.hasSweeps();
    }

    int size() {
        return spots.size();
    }

    Attempt solve(OrderMethod method, Budget budget) {
        if (size() > OrderProblem.MAX_NODES) {
            return new Attempt(List.of(), Best.NO_WIN, 0, Optional.of(Stop.MEMORY));
        }
        OrderResult result = Orders.solve(problem(), method, budget);
        if (result instanceof OrderResult.Impossible) {
            return Attempt.finished(List.of(), Best.NO_WIN);
        }
        long bound = (result.lowerBound() + model.players - 1) / model.players + duties.otherThreats();
        if (result instanceof OrderResult.Feasible feasible) {
            return new Attempt(route(feasible.order()), feasible.cost(), bound, Optional.of(feasible.stop()));
        }
        return result instanceof OrderResult.Optimal optimal
                ? Attempt.finished(route(optimal.order()), bound)
                : new Attempt(List.of(), Best.NO_WIN, bound, Optional.of(((OrderResult.Unknown) result).stop()));
    }

    private List<Errand> route(List<Integer> order) {
        List<Errand> route = new ArrayList<>();
        int player = 0;
        for (int node : order) {
            if (node < model.players) {
                player = node;
            } else {
                route.add(new Errand(player, actions.get(node - model.players)));
            }
        }
        return route;
    }

    private void addNode(int spot, int group, int weight) {
        spots.add(spot);
        groups.add(group);
        weights.add(weight);
    }

    private OrderProblem problem() {
        int size = spots.size();
        model.watchdog.require(4L * Integer.BYTES * size * size);
        int[][] costs = new int[size][size];
        int[] finishes = new int[size];
        for (int from = 0; from < size; from++) {
            int[] distances = stops.from(spots.get(from));
            finishes[from] = arc(distances[model.exitColumn()], 0);
            for (int to = 0; to < size; to++) {
                costs[from][to] = to < model.players
                        ? finishes[from]
                        : arc(distances[spots.get(to)], actions.get(to - model.players).ticks);
            }
        }
        // The arcs back to node 0 are the ways to the exit.
        return OrderProblem.closed(costs).withGroups(groups.toArray()).withWeights(weights.toArray());
    }

    private static int arc(int distance, int ticks) {
        return distance == World.FAR ? OrderProblem.FORBIDDEN : distance + ticks;
    }
}
