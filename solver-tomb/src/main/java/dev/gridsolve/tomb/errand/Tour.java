package dev.gridsolve.tomb.errand;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.order.OrderProblem;
import dev.gridsolve.order.OrderResult;
import dev.gridsolve.order.Orders;
import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.network.Agenda;
import dev.gridsolve.tomb.network.Distances;
import dev.gridsolve.tomb.network.Errand;
import dev.gridsolve.tomb.network.Network;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * The required errands as a visiting order, with distances that do not change on the way. That is exact where there is
 * no door, and a lower bound if all doors count as open. The explorers' walks make one tour: going to the next
 * explorer's start stands for ending the walk.
 */
public final class Tour {
    private static final int MAX_STOPS = 1100;

    private final Agenda agenda;
    private final Network network;
    private final int explorers;
    private final boolean keysFirst;
    private final IntList nodes = new IntList();
    private final IntList groups = new IntList();
    /** Added to each ending, as endings can save steps and no arc may cost less than nothing. */
    private long surcharge;

    private Tour(Agenda agenda, boolean keysFirst) {
        this.agenda = agenda;
        this.keysFirst = keysFirst;
        network = agenda.network();
        explorers = network.maze().explorers();
    }

    /** The tour as an order problem, and the way from an order back to moves. */
    public final class Problem {
        private final OrderProblem order;

        private Problem(OrderProblem order) {
            this.order = order;
        }

        public OrderResult solve(OrderMethod method, Budget budget) {
            return Orders.solve(order, method, budget);
        }

        /** What an order's cost, or a bound on it, means for the whole route. */
        public long routeCost(long orderCost) {
            return orderCost + agenda.fixedCost() - explorers * surcharge;
        }

        /** Empty if the order leads up to a closed door. */
        public Optional<Route> follow(List<Integer> stops, Budget budget) {
            Walker walker = walker(budget);
            int explorer = 0;
            for (int stop : stops) {
                if (stop < explorers) {
                    explorer = stop;
                } else if (!walker.visit(explorer, nodes.get(stop))) {
                    return Optional.empty();
                }
            }
            return walker.nearestFirst();
        }
    }

    /** With all doors and locks open. Empty if it is too large, or the budget ran out. */
    public static Optional<Problem> throughDoors(Agenda agenda, Budget budget) {
        Tour tour = new Tour(agenda, false);
        return tour.problem(tour.walker(budget), node -> true, budget);
    }

    /** What is left after fetching the keys, nearest first. Its costs say nothing about other routes. */
    public static Optional<Problem> afterKeys(Agenda agenda, Budget budget) {
        Tour tour = new Tour(agenda, true);
        Walker walker = tour.walker(budget);
        return tour.problem(walker, walker::isOpen, budget);
    }

    private Walker walker(Budget budget) {
        Walker walker = new Walker(agenda, budget);
        for (boolean more = keysFirst; more; ) {
            more = walker.doNearest(errand -> errand.gives() != 0 || errand.kind() == Errand.Kind.SMALL_KEY)
                    || walker.doNearest(errand -> errand.kind() == Errand.Kind.LOCK);
        }
        return walker;
    }

    private Optional<Problem> problem(Walker walker, IntPredicate isOpen, Budget budget) {
        listStops(walker);
        if (nodes.size() > MAX_STOPS) {
            return Optional.empty();
        }
        for (int rank = 0; rank < agenda.bridges().size(); rank++) {
            surcharge = Math.max(surcharge, -agenda.ending(0, agenda.bridges().node(rank)));
        }
        Distances distances = new Distances(network);
        int[][] costs = new int[nodes.size()][];
        for (int from = 0; from < costs.length; from++) {
            long[] row = costsFrom(nodes.get(from), distances, isOpen);
            if (budget.exhausted() || Arrays.stream(row).anyMatch(Tour::overflows)) {
                return Optional.empty();
            }
            costs[from] = Arrays.stream(row)
                    .mapToInt(cost -> (int) Math.min(cost, OrderProblem.FORBIDDEN))
                    .toArray();
        }
        return Optional.of(new Problem(OrderProblem.closed(costs).withGroups(groups.toArray())));
    }

    /** The explorers, then the errands. The copies of a key are one group; so are the other errands of a node. */
    private void listStops(Walker walker) {
        for (int explorer = 0; explorer < explorers; explorer++) {
            nodes.add(walker.position(explorer));
            groups.add(explorer);
        }
        Map<Integer, Integer> groupOf = new HashMap<>();
        for (int i = 0; i < agenda.errands().size() && nodes.size() <= MAX_STOPS; i++) {
            Errand errand = agenda.errands().get(i);
            boolean isCopy = errand.kind() == Errand.Kind.COPY;
            int identity = isCopy ? -errand.gives() : errand.node();
            if (errand.required() && !walker.isDone(i) && (isCopy || !groupOf.containsKey(identity))) {
                groupOf.putIfAbsent(identity, explorers + groupOf.size());
                nodes.add(errand.node());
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
                    if (agenda.ending(explorer, node) != Agenda.NO_ENDING) {
                        ending = Math.min(ending, distances.cost(node) + agenda.ending(explorer, node) + surcharge);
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
