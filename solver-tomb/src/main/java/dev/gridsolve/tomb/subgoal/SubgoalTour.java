package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.order.OrderProblem;
import dev.gridsolve.order.OrderResult;
import dev.gridsolve.order.Orders;
import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.network.Distances;
import dev.gridsolve.tomb.network.Network;
import dev.gridsolve.tomb.network.Subgoal;
import dev.gridsolve.tomb.network.SubgoalProblem;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * The required subgoals as a visiting order, with distances that do not change on the way. That is exact where there is
 * no door, and a lower bound if all doors count as open. The explorers' walks make one tour: going to the next
 * explorer's start stands for ending the walk.
 */
final class SubgoalTour {
    private static final int MAX_STOPS = 1100;

    private final SubgoalProblem problem;
    private final Network network;
    private final int explorers;
    private final boolean keysFirst;
    private final IntList nodes = new IntList();
    private final IntList groups = new IntList();
    /** Added to each ending, as endings can save steps and no arc may cost less than nothing. */
    private long surcharge;

    private int[][] costs = new int[0][];

    private SubgoalTour(SubgoalProblem problem, boolean keysFirst) {
        this.problem = problem;
        this.keysFirst = keysFirst;
        network = problem.network();
        explorers = network.maze().explorers();
    }

    /** With all doors and locks open. Empty if it is too large, or the budget ran out. */
    static Optional<SubgoalTour> throughDoors(SubgoalProblem problem, Budget budget) {
        SubgoalTour tour = new SubgoalTour(problem, false);
        return tour.measure(tour.greedy(budget), node -> true, budget);
    }

    /** What is left after fetching the keys, nearest first. Its costs say nothing about other routes. */
    static Optional<SubgoalTour> afterKeys(SubgoalProblem problem, Budget budget) {
        SubgoalTour tour = new SubgoalTour(problem, true);
        GreedyWalk greedy = tour.greedy(budget);
        return tour.measure(greedy, greedy::isOpen, budget);
    }

    OrderResult solve(OrderMethod method, Budget budget) {
        return Orders.solve(OrderProblem.closed(costs).withGroups(groups.toArray()), method, budget);
    }

    /** What an order's cost, or a bound on it, means for the whole route. */
    long routeCost(long orderCost) {
        return orderCost + problem.fixedCost() - explorers * surcharge;
    }

    /** Empty if the order leads up to a closed door. */
    Optional<Route> follow(List<Integer> stops, Budget budget) {
        GreedyWalk greedy = greedy(budget);
        int explorer = 0;
        for (int stop : stops) {
            if (stop < explorers) {
                explorer = stop;
            } else if (!greedy.visit(explorer, nodes.get(stop))) {
                return Optional.empty();
            }
        }
        return greedy.nearestFirst();
    }

    private GreedyWalk greedy(Budget budget) {
        GreedyWalk greedy = new GreedyWalk(problem, budget);
        for (boolean more = keysFirst; more; ) {
            more = greedy.doNearest(subgoal -> subgoal.gives() != 0 || subgoal.kind() == Subgoal.Kind.SMALL_KEY)
                    || greedy.doNearest(subgoal -> subgoal.kind() == Subgoal.Kind.LOCK);
        }
        return greedy;
    }

    private Optional<SubgoalTour> measure(GreedyWalk greedy, IntPredicate isOpen, Budget budget) {
        listStops(greedy);
        if (nodes.size() > MAX_STOPS) {
            return Optional.empty();
        }
        for (int rank = 0; rank < problem.bridges().size(); rank++) {
            surcharge = Math.max(surcharge, -problem.ending(0, problem.bridges().node(rank)));
        }
        Distances distances = new Distances(network);
        costs = new int[nodes.size()][];
        for (int from = 0; from < costs.length; from++) {
            long[] row = costsFrom(nodes.get(from), distances, isOpen);
            if (budget.exhausted() || Arrays.stream(row).anyMatch(SubgoalTour::overflows)) {
                return Optional.empty();
            }
            costs[from] = Arrays.stream(row)
                    .mapToInt(cost -> (int) Math.min(cost, OrderProblem.FORBIDDEN))
                    .toArray();
        }
        return Optional.of(this);
    }

    /** The explorers, then the subgoals. The copies of a key are one group; so are the other subgoals of a node. */
    private void listStops(GreedyWalk greedy) {
        for (int explorer = 0; explorer < explorers; explorer++) {
            nodes.add(greedy.position(explorer));
            groups.add(explorer);
        }
        Map<Integer, Integer> groupOf = new HashMap<>();
        for (int i = 0; i < problem.subgoals().size() && nodes.size() <= MAX_STOPS; i++) {
            Subgoal subgoal = problem.subgoals().get(i);
            boolean isCopy = subgoal.kind() == Subgoal.Kind.COPY;
            int identity = isCopy ? -subgoal.gives() : subgoal.node();
            if (subgoal.required() && !greedy.isDone(i) && (isCopy || !groupOf.containsKey(identity))) {
                groupOf.putIfAbsent(identity, explorers + groupOf.size());
                nodes.add(subgoal.node());
                groups.add(groupOf.get(identity));
            }
        }
    }

    private long[] costsFrom(int source, Distances distances, IntPredicate isOpen) {
        long ending = Long.MAX_VALUE;
        distances.startAt(source);
        for (int node = distances.next(); node != NONE; node = distances.next()) {
            if (isOpen.test(node)) {
                distances.passThrough(node);
                for (int explorer = 0; explorer < explorers; explorer++) {
                    if (problem.ending(explorer, node) != SubgoalProblem.NO_ENDING) {
                        ending = Math.min(ending, distances.cost(node) + problem.ending(explorer, node) + surcharge);
                    }
                }
            }
        }
        long[] row = new long[nodes.size()];
        for (int to = 0; to < row.length; to++) {
            row[to] = to < explorers ? ending : distances.cost(nodes.get(to));
        }
        return row;
    }

    private static boolean overflows(long cost) {
        return cost >= OrderProblem.FORBIDDEN && cost != Long.MAX_VALUE;
    }
}
