package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Walk;
import dev.gridsolve.tomb.network.MoveWriter;
import dev.gridsolve.tomb.network.Network;
import dev.gridsolve.tomb.network.Subgoal;
import dev.gridsolve.tomb.network.Subgoal.Kind;
import dev.gridsolve.tomb.network.SubgoalProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Walks explorers through a problem of any length, doing each subgoal as they pass it. It never takes a step back. */
final class GreedyWalk {
    final Distances distances;
    final int[] positions;

    private final SubgoalProblem problem;
    private final Network network;

    /** By node: the subgoals that are not done. A lock comes first. */
    private final List<List<Subgoal>> left;

    private final Walk walk = new Walk();
    private int requiredLeft;
    private int requiredCopies;
    private int keys;
    private int smallKeys;
    private int lastMover;
    private long cost;

    GreedyWalk(SubgoalProblem problem, Budget budget) {
        this.problem = problem;
        network = problem.network();
        distances = new Distances(problem, this::isOpen, budget);
        left = new ArrayList<>(Collections.nCopies(network.nodes(), Collections.emptyList()));
        for (Subgoal subgoal : problem.subgoals()) {
            left.set(subgoal.node(), new ArrayList<>(left.get(subgoal.node())));
            left.get(subgoal.node()).add(subgoal);
            requiredLeft += subgoal.required() && subgoal.kind() != Kind.COPY ? 1 : 0;
            requiredCopies |= subgoal.required() && subgoal.kind() == Kind.COPY ? subgoal.gives() : 0;
        }
        positions = new int[network.maze().explorers()];
        Arrays.setAll(positions, network::start);
        for (int explorer = 0; explorer < positions.length; explorer++) {
            go(explorer, new IntList());
        }
    }

    /**
     * Always does the nearest subgoal, and opens a lock only when there is nothing else. Offers the win and returns its
     * cost, which is {@link Incumbent#INFINITE} if that strands it.
     */
    long finish(Incumbent<String> best) {
        while (requiredLeft > 0 || (requiredCopies & ~keys) != 0 || !canEnd()) {
            if (!(requiredLeft > 0 && doNearest(subgoal -> subgoal.required() || subgoal.gives() != 0))
                    && !doNearest(subgoal -> subgoal.kind() != Kind.LOCK)
                    && !doNearest(subgoal -> true)) {
                return Incumbent.INFINITE;
            }
        }
        cost += problem.fixedCost();
        for (int explorer = 0; explorer < positions.length; explorer++) {
            int end = distances.spreadFrom(positions[explorer]).bestEnding(explorer);
            cost += problem.ending(explorer, end);
            go(explorer, distances.arcsTo(end));
        }
        best.offer(MoveWriter.write(problem, walk, cost), cost);
        return cost;
    }

    /** Has whoever is nearest do a subgoal that passes the test. False if nobody can. */
    boolean doNearest(Predicate<Subgoal> test) {
        IntList way = null;
        int mover = lastMover;
        long least = Dijkstra.UNREACHED;
        for (int turn = 0; turn < positions.length; turn++) {
            int explorer = (lastMover + turn) % positions.length;
            int goal = distances.nearest(positions[explorer], node -> canDo(node, test), least);
            if (goal != NONE) {
                least = distances.cost(goal);
                way = distances.arcsTo(goal);
                mover = explorer;
            }
        }
        if (way != null) {
            go(mover, way);
        }
        return way != null;
    }

    /** Takes the explorer to a node, unless nothing is left to do there. False if the way is shut. */
    boolean visit(int explorer, int goal) {
        if (left.get(goal).stream().noneMatch(this::isLeft)) {
            return true;
        }
        boolean open = canEnter(goal)
                && distances.nearest(positions[explorer], node -> node == goal, Dijkstra.UNREACHED) != NONE;
        if (open) {
            go(explorer, distances.arcsTo(goal));
        }
        return open;
    }

    /** One copy of a key does for all. */
    boolean isLeft(Subgoal subgoal) {
        return subgoal.kind() == Kind.COPY
                ? (subgoal.gives() & keys) == 0
                : left.get(subgoal.node()).contains(subgoal);
    }

    private boolean canEnd() {
        return IntStream.range(0, positions.length)
                .allMatch(explorer -> distances.spreadFrom(positions[explorer]).bestEnding(explorer) != NONE);
    }

    private boolean isOpen(int node) {
        return (problem.gate(node) & ~keys) == 0
                && (left.get(node).isEmpty() || left.get(node).get(0).kind() != Kind.LOCK);
    }

    private boolean canEnter(int node) {
        return isOpen(node) || (smallKeys > 0 && problem.gate(node) == 0);
    }

    private boolean canDo(int node, Predicate<Subgoal> test) {
        for (Subgoal subgoal : left.get(node)) {
            if ((subgoal.needs() & ~keys) == 0 && test.test(subgoal) && isLeft(subgoal)) {
                return canEnter(node);
            }
        }
        return false;
    }

    private void go(int explorer, IntList arcs) {
        lastMover = explorer;
        arrive(NONE);
        for (int i = 0; i < arcs.size(); i++) {
            cost += network.cost(arcs.get(i));
            positions[explorer] = network.head(arcs.get(i));
            arrive(arcs.get(i));
        }
    }

    private void arrive(int arc) {
        walk.add(lastMover, arc);
        while (left.get(positions[lastMover]).removeIf(this::tryToDo)) {
            // One subgoal can bring the key for another at the same node.
        }
    }

    private boolean tryToDo(Subgoal subgoal) {
        if ((subgoal.needs() & ~keys) != 0) {
            return false;
        }
        keys |= subgoal.gives();
        smallKeys += subgoal.kind() == Kind.SMALL_KEY ? 1 : subgoal.kind() == Kind.LOCK ? -1 : 0;
        requiredLeft -= subgoal.required() && subgoal.kind() != Kind.COPY ? 1 : 0;
        return true;
    }
}
