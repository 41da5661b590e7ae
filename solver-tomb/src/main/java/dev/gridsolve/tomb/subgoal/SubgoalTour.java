package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.order.OrderProblem;
import dev.gridsolve.order.OrderResult;
import dev.gridsolve.order.Orders;
import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.network.Subgoal;
import dev.gridsolve.tomb.network.Subgoal.Kind;
import dev.gridsolve.tomb.network.SubgoalProblem;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The required subgoals as a visiting order, with distances that do not change on the way. That is exact where there is
 * no door, and a lower bound if all doors count as open. The explorers' walks make one tour: going to the next
 * explorer's start stands for ending the walk.
 */
final class SubgoalTour {
    private static final int MAX_STOPS = 1100;

    private final SubgoalProblem problem;
    private final boolean keysFirst;
    private final Budget budget;
    private final int explorers;
    private final IntList nodes = new IntList();
    private final IntList groups = new IntList();

    /** Added to each ending, as endings can save steps and no arc may cost less than nothing. */
    private long surcharge;

    private int[][] costs = new int[0][];

    private SubgoalTour(SubgoalProblem problem, boolean keysFirst, Budget budget) {
        this.problem = problem;
        this.keysFirst = keysFirst;
        this.budget = budget;
        explorers = problem.network().maze().explorers();
    }

    /**
     * Measures the ways. Empty if there are too many, or they are too dear.
     *
     * @param keysFirst whether to tour only what is left after fetching the keys, nearest first, which bounds nothing.
     *     Otherwise all doors and locks count as open
     */
    static Optional<SubgoalTour> of(SubgoalProblem problem, boolean keysFirst, Budget budget) {
        return Optional.of(new SubgoalTour(problem, keysFirst, budget)).filter(SubgoalTour::measure);
    }

    /** Offers the best order's route and bound. Returns whether that order can be walked for what it seems to cost. */
    boolean solve(OrderMethod method, Budget share, Incumbent<String> best) {
        OrderResult result = Orders.solve(OrderProblem.closed(costs).withGroups(groups.toArray()), method, share);
        long offset = problem.fixedCost() - explorers * surcharge;
        if (!keysFirst) {
            best.raiseBound(
                    result instanceof OrderResult.Impossible ? Incumbent.INFINITE : result.lowerBound() + offset);
        }
        if (!(result instanceof OrderResult.Found found)) {
            return false;
        }
        GreedyWalk walk = setOut();
        int explorer = 0;
        for (int stop : found.order()) {
            if (stop < explorers) {
                explorer = stop;
            } else if (!walk.visit(explorer, nodes.get(stop))) {
                return false;
            }
        }
        return walk.finish(best) <= found.cost() + offset;
    }

    private GreedyWalk setOut() {
        GreedyWalk walk = new GreedyWalk(problem, budget);
        for (boolean more = keysFirst; more; ) {
            more = walk.doNearest(subgoal -> subgoal.gives() != 0 || subgoal.kind() == Kind.SMALL_KEY)
                    || walk.doNearest(subgoal -> subgoal.kind() == Kind.LOCK);
        }
        return walk;
    }

    private boolean measure() {
        GreedyWalk walk = setOut();
        listStops(walk);
        if (nodes.size() > MAX_STOPS) {
            return false;
        }
        for (int rank = 0; rank < problem.bridges().size(); rank++) {
            surcharge = Math.max(surcharge, -problem.ending(0, problem.bridges().node(rank)));
        }
        Distances distances = keysFirst ? walk.distances : new Distances(problem, node -> true, budget);
        costs = new int[nodes.size()][nodes.size()];
        for (int from = 0; from < costs.length; from++) {
            budget.check();
            long ending = cheapestEnding(nodes.get(from), distances);
            for (int to = 0; to < costs.length; to++) {
                long cost = to < explorers ? ending : distances.cost(nodes.get(to));
                if (cost >= OrderProblem.FORBIDDEN && cost != Dijkstra.UNREACHED) {
                    return false;
                }
                costs[from][to] = (int) Math.min(cost, OrderProblem.FORBIDDEN);
            }
        }
        return true;
    }

    /** The explorers, then the subgoals. The copies of a key are one group; so are the other subgoals of a node. */
    private void listStops(GreedyWalk walk) {
        for (int explorer = 0; explorer < explorers; explorer++) {
            nodes.add(walk.positions[explorer]);
            groups.add(explorer);
        }
        Map<Integer, Integer> groupOf = new HashMap<>();
        for (int i = 0; i < problem.subgoals().size() && nodes.size() <= MAX_STOPS; i++) {
            Subgoal subgoal = problem.subgoals().get(i);
            boolean isCopy = subgoal.kind() == Kind.COPY;
            int identity = isCopy ? -subgoal.gives() : subgoal.node();
            if (subgoal.required() && walk.isLeft(subgoal) && (isCopy || !groupOf.containsKey(identity))) {
                groupOf.putIfAbsent(identity, explorers + groupOf.size());
                nodes.add(subgoal.node());
                groups.add(groupOf.get(identity));
            }
        }
    }

    /** For any explorer. It leaves the distances from the source. */
    private long cheapestEnding(int source, Distances distances) {
        distances.spreadFrom(source);
        long least = Dijkstra.UNREACHED;
        for (int explorer = 0; explorer < explorers; explorer++) {
            int end = distances.bestEnding(explorer);
            if (end != NONE) {
                least = Math.min(least, distances.cost(end) + problem.ending(explorer, end) + surcharge);
            }
        }
        return least;
    }
}
