package dev.gridsolve.snowbros.tour;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.order.OrderProblem;
import dev.gridsolve.order.OrderResult;
import dev.gridsolve.order.Orders;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.model.Waypoints;
import dev.gridsolve.snowbros.model.World;
import java.util.ArrayList;
import java.util.List;

/**
 * A set of {@link ActionLandmarks} as a visiting order: a group for each landmark, with a node for each of its spots.
 *
 * <p>For one player, with no sweeps and no snowballs, that is all there is to the level. Otherwise it gives a lower
 * bound. The ways of several players are joined end to end, with a node that hands over to each next start.
 */
public final class LandmarkTour {
    private final Waypoints waypoints;
    private final Model model;
    private final ActionLandmarks landmarks;
    // By node; the first are the starts.
    private final IntList spots = new IntList();
    private final IntList groups = new IntList();
    private final IntList weights = new IntList();
    /** What is done at each node after the starts. */
    private final List<Action> actions = new ArrayList<>();

    public LandmarkTour(Waypoints waypoints, ActionLandmarks landmarks) {
        this.waypoints = waypoints;
        this.model = waypoints.model;
        this.landmarks = landmarks;
        for (int player = 0; player < model.players; player++) {
            addNode(player, player, 0);
        }
        for (ActionLandmarks.Landmark landmark : landmarks.all()) {
            int group = groups.last() + 1;
            for (Action action : landmark.actions()) {
                if (groups.last() != group || spots.last() != action.spot) {
                    actions.add(action);
                    addNode(action.spot, group, landmark.threat());
                }
            }
        }
    }

    /** Whether the best order is the best route. */
    public static boolean isExact(Model model) {
        return model.players == 1 && model.snowballs == 0 && !model.hasSweeps();
    }

    int size() {
        return spots.size();
    }

    public OrderResult solve(OrderMethod method, Budget budget) {
        return size() > OrderProblem.MAX_NODES
                ? new OrderResult.Unknown(0, Stop.MEMORY)
                : Orders.solve(problem(), method, budget);
    }

    /** What a result proves of the level's cost. */
    public long bound(OrderResult result) {
        return result instanceof OrderResult.Impossible
                ? Incumbent.INFINITE
                : (result.lowerBound() + model.players - 1) / model.players + landmarks.otherThreats();
    }

    /** The order as a route, which needs repair unless the tour {@linkplain #isExact is exact}. */
    public List<Subgoal> route(OrderResult.Found found) {
        List<Subgoal> route = new ArrayList<>();
        int player = 0;
        for (int node : found.order()) {
            if (node < model.players) {
                player = node;
            } else {
                route.add(new Subgoal(player, actions.get(node - model.players)));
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
        model.budget().reserve(4L * Integer.BYTES * size * size);
        int[][] costs = new int[size][size];

        for (int from = 0; from < size; from++) {
            int[] distances = waypoints.from(spots.get(from));

            for (int to = 0; to < size; to++) {
                costs[from][to] = to < model.players
                        ? arc(distances[model.exitColumn()], 0)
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
