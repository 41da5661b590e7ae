package dev.gridsolve.task.reduce;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.Capacity;
import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Adjacency;
import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.task.Successors;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.ObjIntConsumer;

/** The states of a task that is small enough to list, as nodes from 0, and the moves between them as edges. */
public final class MoveGraph implements Digraph {
    private final IntList firstEdges = new IntList();
    private final IntList sources = new IntList();
    private final IntList targets = new IntList();
    private final IntList arcs = new IntList();
    private long[] costs = new long[64];

    /**
     * Explores from the states in the table, whose numbers are the nodes. It charges the budget for each.
     *
     * @param visitor told each state with its node; it may add states to the table, but not change this one
     */
    public MoveGraph(Task task, WideStates states, Budget budget, ObjIntConsumer<long[]> visitor) {
        long[] state = task.start();
        Successors successors = new Successors(task, state.length);
        Successors.Visitor recorder = (next, cost, player, arc) -> add(states.intern(next), cost, arc);
        for (int node = 0; node < states.size(); node++) {
            budget.charge();
            if (node % 1024 == 0) {
                budget.reserve(2 * states.bytes());
            }
            states.read(node, state);
            visitor.accept(state, node);
            firstEdges.add(targets.size());
            successors.of(state, recorder);
        }
        firstEdges.add(targets.size());
    }

    public int size() {
        return firstEdges.size() - 1;
    }

    @Override
    public int degree(int node) {
        return firstEdges.get(node + 1) - firstEdges.get(node);
    }

    @Override
    public int successor(int node, int way) {
        return targets.get(firstEdges.get(node) + way);
    }

    /** The task's arc that the move begins with. */
    int arc(int node, int way) {
        return arcs.get(firstEdges.get(node) + way);
    }

    /** Lets a search go on from a node that it has just taken. Its entries are edges. */
    void expand(Dijkstra search, int node) {
        for (int edge = firstEdges.get(node); edge < firstEdges.get(node + 1); edge++) {
            search.reach(targets.get(edge), search.cost(node) + costs[edge], edge);
        }
    }

    /** Puts the task's arcs on the way that such a search took into a lone player's walk. Returns the node that it left. */
    int retrace(Dijkstra search, int node, Walk walk) {
        IntList way = new IntList();
        for (int edge = search.entry(node); edge != NONE; edge = search.entry(node)) {
            way.add(arcs.get(edge));
            node = sources.get(edge);
        }
        way.reverse();
        walk.addAll(0, way);
        return node;
    }

    /** The cost from every node to the nearest goal. */
    public Dijkstra costsTo(BitSet goals) {
        Adjacency entering = Adjacency.byKey(targets.toArray(), size());
        Dijkstra search = new Dijkstra(size()).startAt(goals.stream().toArray());
        for (int node = search.next(); node != NONE; node = search.next()) {
            for (int way = 0; way < entering.degree(node); way++) {
                int edge = entering.successor(node, way);
                search.reach(sources.get(edge), search.cost(node) + costs[edge], edge);
            }
        }
        return search;
    }

    private void add(int target, long cost, int arc) {
        if (targets.size() == costs.length) {
            costs = Arrays.copyOf(costs, Capacity.doubled(costs.length));
        }
        costs[targets.size()] = cost;
        sources.add(firstEdges.size() - 1);
        targets.add(target);
        arcs.add(arc);
    }
}
