package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.network.Distances;
import dev.gridsolve.tomb.network.MoveWriter;
import dev.gridsolve.tomb.network.Network;
import dev.gridsolve.tomb.network.Subgoal;
import dev.gridsolve.tomb.network.SubgoalProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Walks explorers through a problem of any length, doing each subgoal as they pass it. It never takes a step back. */
final class GreedyWalk {
    /** So little work that it is done even after the budget has run out, for the sake of having a win. */
    private static final int NODES_PER_POLL = 1 << 20;

    private record Stretch(int explorer, IntList arcs) {}

    private final SubgoalProblem problem;
    private final Network network;
    private final List<Subgoal> subgoals;
    private final Budget budget;
    private final Distances distances;
    private final int[] firstSubgoals;
    private final boolean[] done;
    private final int[] positions;
    private final List<Stretch> stretches = new ArrayList<>();
    private int requiredLeft;
    private int keys;
    private int smallKeys;
    private int lastMover;
    private long cost;
    private long nodesListed;
    private boolean stopped;

    GreedyWalk(SubgoalProblem problem, Budget budget) {
        this.problem = problem;
        this.budget = budget;
        network = problem.network();
        subgoals = problem.subgoals();
        distances = new Distances(network);
        done = new boolean[subgoals.size()];
        firstSubgoals = new int[network.nodes()];
        Arrays.fill(firstSubgoals, subgoals.size());
        for (int i = subgoals.size() - 1; i >= 0; i--) {
            firstSubgoals[subgoals.get(i).node()] = i;
            requiredLeft += subgoals.get(i).required() && subgoals.get(i).kind() != Subgoal.Kind.COPY ? 1 : 0;
        }
        positions = new int[network.maze().explorers()];
        Arrays.setAll(positions, network::start);
        for (int explorer = 0; explorer < positions.length; explorer++) {
            walk(new Stretch(explorer, new IntList()));
        }
    }

    /** Always does the nearest subgoal, and opens a lock only when there is nothing else. Empty if that strands it. */
    Optional<Route> nearestFirst() {
        while (true) {
            Optional<Route> route = finish();
            if (route.isPresent()) {
                return route;
            }
            if (!(requiredLeft > 0 && doNearest(subgoal -> subgoal.required() || subgoal.gives() != 0))
                    && !doNearest(subgoal -> subgoal.kind() != Subgoal.Kind.LOCK)
                    && !doNearest(subgoal -> true)) {
                return Optional.empty();
            }
        }
    }

    /** Has whoever is nearest do a subgoal that passes the test. False if nobody can. */
    boolean doNearest(Predicate<Subgoal> test) {
        IntPredicate isGoal = node -> hasReady(node, test);
        Stretch best = null;
        long least = Long.MAX_VALUE;
        for (int turn = 0; turn < positions.length; turn++) {
            int explorer = (lastMover + turn) % positions.length;
            int goal = nearest(explorer, isGoal, least);
            if (goal != NONE) {
                least = distances.cost(goal);
                best = new Stretch(explorer, distances.arcsTo(goal));
            }
        }
        if (best != null) {
            walk(best);
        }
        return best != null;
    }

    /** Takes the explorer to a node, unless nothing is left to do there. False if the way is shut. */
    boolean visit(int explorer, int goal) {
        if (!hasSubgoal(goal, i -> !isDone(i))) {
            return true;
        }
        boolean open = nearest(explorer, node -> node == goal, Long.MAX_VALUE) != NONE;
        if (open) {
            walk(new Stretch(explorer, distances.arcsTo(goal)));
        }
        return open;
    }

    /**
     * The route that goes from here to the best endings; empty if something is left to do, or they are out of reach.
     */
    Optional<Route> finish() {
        if (requiredLeft > 0 || subgoals.stream().anyMatch(subgoal -> subgoal.required() && isMissingCopy(subgoal))) {
            return Optional.empty();
        }
        int[] ends = new int[positions.length];
        List<Stretch> all = new ArrayList<>(stretches);
        long total = cost + problem.fixedCost();
        for (int explorer = 0; explorer < ends.length; explorer++) {
            ends[explorer] = bestEnding(explorer);
            if (ends[explorer] == NONE) {
                return Optional.empty();
            }
            total += distances.cost(ends[explorer]) + problem.ending(explorer, ends[explorer]);
            all.add(new Stretch(explorer, distances.arcsTo(ends[explorer])));
        }
        MoveWriter writer = new MoveWriter(problem, ends, total);
        all.forEach(stretch -> writer.walk(stretch.explorer(), stretch.arcs()));
        return Optional.of(new Route(total, writer.finish()));
    }

    int position(int explorer) {
        return positions[explorer];
    }

    boolean isDone(int subgoal) {
        return done[subgoal]
                || (subgoals.get(subgoal).kind() == Subgoal.Kind.COPY && !isMissingCopy(subgoals.get(subgoal)));
    }

    /** Whether the node can be entered without another key. */
    boolean isOpen(int node) {
        return (problem.gate(node) & ~keys) == 0
                && !(network.maze().isLocked(network.cell(node)) && !isDone(firstSubgoals[node]));
    }

    private boolean isMissingCopy(Subgoal subgoal) {
        return subgoal.kind() == Subgoal.Kind.COPY && (subgoal.gives() & keys) == 0;
    }

    private int bestEnding(int explorer) {
        int best = NONE;
        long least = Long.MAX_VALUE;
        distances.startAt(positions[explorer]);
        for (int node = distances.next(); node != NONE; node = distances.next()) {
            if (isOpen(node)) {
                long ending = problem.ending(explorer, node);
                if (ending != SubgoalProblem.NO_ENDING && distances.cost(node) + ending < least) {
                    least = distances.cost(node) + ending;
                    best = node;
                }
                if (best == NONE || network.maze().finish() == Finish.ANYWHERE) {
                    distances.passThrough(node);
                }
            }
        }
        return best;
    }

    /** The nearest goal that the explorer can enter for less than the limit, or none. */
    private int nearest(int explorer, IntPredicate isGoal, long limit) {
        distances.startAt(positions[explorer]);
        for (int node = distances.next(); node != NONE && distances.cost(node) < limit; node = distances.next()) {
            stopped |= ++nodesListed % NODES_PER_POLL == 0 && budget.exhausted();
            if (stopped) {
                return NONE;
            }
            boolean open = isOpen(node);
            if ((open || (smallKeys > 0 && problem.gate(node) == 0)) && isGoal.test(node)) {
                return node;
            }
            if (open) {
                distances.passThrough(node);
            }
        }
        return NONE;
    }

    private void walk(Stretch stretch) {
        if (stretches.isEmpty() || stretch.explorer() != lastMover) {
            stretches.add(new Stretch(stretch.explorer(), new IntList()));
        }
        lastMover = stretch.explorer();
        arrive(positions[lastMover]);
        for (int i = 0; i < stretch.arcs().size(); i++) {
            int arc = stretch.arcs().get(i);
            stretches.get(stretches.size() - 1).arcs().add(arc);
            cost += network.cost(arc);
            positions[lastMover] = network.head(arc);
            arrive(positions[lastMover]);
        }
    }

    private void arrive(int node) {
        while (hasSubgoal(node, i -> isReady(i) && complete(i))) {
            // One subgoal can bring the key for another at the same node.
        }
    }

    private boolean complete(int index) {
        Subgoal subgoal = subgoals.get(index);
        done[index] = true;
        keys |= subgoal.gives();
        smallKeys += subgoal.kind() == Subgoal.Kind.SMALL_KEY ? 1 : subgoal.kind() == Subgoal.Kind.LOCK ? -1 : 0;
        requiredLeft -= subgoal.required() && subgoal.kind() != Subgoal.Kind.COPY ? 1 : 0;
        return true;
    }

    private boolean hasReady(int node, Predicate<Subgoal> test) {
        return hasSubgoal(node, i -> isReady(i) && test.test(subgoals.get(i)));
    }

    private boolean isReady(int subgoal) {
        return !isDone(subgoal) && (subgoals.get(subgoal).needs() & ~keys) == 0;
    }

    private boolean hasSubgoal(int node, IntPredicate test) {
        for (int i = firstSubgoals[node]; i < subgoals.size() && subgoals.get(i).node() == node; i++) {
            if (test.test(i)) {
                return true;
            }
        }
        return false;
    }
}
