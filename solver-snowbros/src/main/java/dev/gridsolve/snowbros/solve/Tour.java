package dev.gridsolve.snowbros.solve;

import java.util.Optional;
import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.order.OrderProblem;
import dev.gridsolve.order.OrderResult;
import dev.gridsolve.order.Orders;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Errand;
import dev.gridsolve.snowbros.model.IntList;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * The level as a visiting order: a node for each stop, and a group for each target.
 *
 * <p>For one player, with no sweeps and no snowballs, that is all there is to the level. Otherwise it gives a lower
 * bound: only targets that have no stop in common are kept, and the players' ways are joined end to end, with a node
 * that hands over to each next start.
 */
final class Tour {
    private final Stops stops;
    private final Model model;
    // By node; the first are the starts.
    private final IntList spots = new IntList();
    private final IntList groups = new IntList();
    private final IntList weights = new IntList();
    /** What is done at each node after the starts. */
    private final List<Action> actions = new ArrayList<>();
    /** The least that the threats cost which the order does not weigh. */
    private long otherThreats;

    Tour(Stops stops) {
        this.stops = stops;
        this.model = stops.model;
        for (int player = 0; player < model.players; player++) {
            addNode(player, player, 0);
        }
        BitSet taken = new BitSet();
        for (int target : hardestFirst()) {
            boolean apart = true;
            for (Action action : stops.removers(target)) {
                apart &= !taken.get(action.spot);
            }
            boolean weighed = apart && model.players == 1;
            if (apart) {
                addGroup(target, weighed ? model.threats[target] : 0, taken);
            }
            otherThreats += weighed ? 0 : model.threats[target] * QuickBound.earliestRemoval(model, target);
        }
    }

    /** Whether the best order is the best route. */
    static boolean isExact(Model model) {
        return model.players == 1 && model.snowballs == 0 && !model.hasSweeps();
    }

    int size() { return spots.size(); }

boolean fits() {
        return spots.size() <= OrderProblem.MAX_NODES;
    }

    /** Raises the lower bound, and offers the route if the order is exact. */
    Attempt solve(OrderMethod method, Budget budget, Best best) {
        OrderResult result = Orders.solve(problem(), method, budget);
        if (result instanceof OrderResult.Impossible) {
            best.raiseBound(Best.NO_WIN);
            return Attempt.finished(List.of());
        }
        best.raiseBound((result.lowerBound() + model.players - 1) / model.players + otherThreats);
        List<Errand> route = new ArrayList<>();
        if (result instanceof OrderResult.Found found) {
            int player = 0;
            for (int node : found.order()) {
                if (node < model.players) {
                    player = node;
                } else {
                    route.add(new Errand(player, actions.get(node - model.players)));
                }
            }
            if (isExact(model)) {
                best.offer(route, found.cost());
            }
        }
        if (result instanceof OrderResult.Feasible feasible) { return new Attempt(route, Optional.of(feasible.stop())); }
return result instanceof OrderResult.Unknown unknown ? new Attempt(route, Optional.of(unknown.stop())) : Attempt.finished(route);
    }

    private List<Integer> hardestFirst() {
        List<Integer> targets = new ArrayList<>();
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            targets.add(target);
        }
        if (model.hasSweeps()) {
            targets.sort(
                    Comparator.comparingInt(target -> stops.removers(target).size()));
        }
        return targets;
    }

    private void addGroup(int target, int weight, BitSet taken) {
        int group = groups.last() + 1;
        for (Action action : stops.removers(target)) {
            if (!taken.get(action.spot)) {
                taken.set(action.spot);
                actions.add(action);
                addNode(action.spot, group, weight);
            }
        }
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
