package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.network.Network;
import dev.gridsolve.tomb.network.SubgoalProblem;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Cheapest ways through what is left of a network. Each search replaces the last, and may throw {@link Budget.Spent}. */
final class Distances {
    /** So little work that it is done even after the budget has run out, for the sake of having a win. */
    private static final int NODES_PER_CHECK = 1 << 20;

    private final SubgoalProblem problem;
    private final Network network;
    private final IntPredicate isOpen;
    private final Budget budget;
    private final Dijkstra search;
    private long listed;

    /** Ways go on only through the nodes that are open at the time. */
    Distances(SubgoalProblem problem, IntPredicate isOpen, Budget budget) {
        this.problem = problem;
        this.isOpen = isOpen;
        this.budget = budget;
        network = problem.network();
        search = new Dijkstra(network.nodes());
    }

    /** The nearest goal that costs less than the limit, or none. */
    int nearest(int source, IntPredicate isGoal, long limit) {
        search.startAt(source);
        for (int node = search.next(); node != NONE && cost(node) < limit; node = search.next()) {
            if (++listed % NODES_PER_CHECK == 0) {
                budget.check();
            }
            if (isGoal.test(node)) {
                return node;
            }
            for (int arc = isOpen.test(node) ? network.firstArc(node) : NONE; arc != NONE; arc = network.nextArc(arc)) {
                if (!network.isBarred(arc)) {
                    search.reach(network.head(arc), cost(node) + network.cost(arc), arc);
                }
            }
        }
        return NONE;
    }

    /** Searches all that can be reached. */
    Distances spreadFrom(int source) {
        nearest(source, node -> false, Dijkstra.UNREACHED);
        return this;
    }

    /** The explorer's best ending after that, or none. */
    int bestEnding(int explorer) {
        return IntStream.range(0, problem.bridges().size())
                .mapToObj(problem.bridges()::node)
                .filter(node -> problem.ending(explorer, node) != SubgoalProblem.NO_ENDING)
                .filter(node -> cost(node) != Dijkstra.UNREACHED && isOpen.test(node))
                .min(Comparator.comparingLong(node -> cost(node) + problem.ending(explorer, node)))
                .orElse(NONE);
    }

    /** As {@link Dijkstra#cost}. */
    long cost(int node) {
        return search.cost(node);
    }

    IntList arcsTo(int node) {
        IntList arcs = new IntList();
        for (int arc = search.entry(node); arc != NONE; arc = search.entry(network.tail(arc))) {
            arcs.add(arc);
        }
        arcs.reverse();
        return arcs;
    }
}
