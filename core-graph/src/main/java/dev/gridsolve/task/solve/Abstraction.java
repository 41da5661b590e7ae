package dev.gridsolve.task.solve;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.collect.StateTable;
import dev.gridsolve.graph.Adjacency;
import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Task;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * A graph whose edges are a task's arcs, and whose nodes are a place with the values of some factors. Every win that
 * costs less than its <em>horizon</em> is a path in it, among others that the remaining factors would refuse.
 */
final class Abstraction {
    /** With its share of the nodes, and of the abstraction before. */
    private static final int BYTES_PER_EDGE = 48;

    private final Task task;
    private final Edges edges;
    private final Adjacency leaving;
    private final BitSet goals;
    private final int start;
    private final long horizon;

    /** Its entries are the first edges of the cheapest ways to a goal. */
    private final Dijkstra toGo;

    private record Edges(IntList tails, IntList heads, IntList arcs) {
        Edges() {
            this(new IntList(), new IntList(), new IntList());
        }

        void add(int tail, int head, int arc) {
            tails.add(tail);
            heads.add(head);
            arcs.add(arc);
        }
    }

    private Abstraction(Task task, int nodes, Edges edges, int start, BitSet goals, long horizon) {
        this.task = task;
        this.edges = edges;
        this.start = start;
        this.goals = goals;
        this.horizon = horizon;
        leaving = Adjacency.byKey(edges.tails().toArray(), nodes);
        Adjacency entering = Adjacency.byKey(edges.heads().toArray(), nodes);
        toGo = new Dijkstra(nodes).startAt(goals.stream().toArray());
        for (int node = toGo.next(); node != NONE; node = toGo.next()) {
            for (int way = 0; way < entering.degree(node); way++) {
                int edge = entering.successor(node, way);
                toGo.reach(edges.tails().get(edge), toGo.cost(node) + cost(edge), edge);
            }
        }
    }

    /** The coarsest one, which knows only the place. */
    static Abstraction ofPlaces(Task task) {
        Edges edges = new Edges();
        IntStream.range(0, task.arcs()).forEach(arc -> edges.add(task.tail(arc), task.head(arc), arc));
        return new Abstraction(
                task, task.places(), edges, task.places(task.start())[0], task.finishes(0), Incumbent.INFINITE);
    }

    long horizon() {
        return horizon;
    }

    /** No win costs less. */
    long bound() {
        return Math.min(toGo.cost(start), horizon);
    }

    /** The arcs of a cheapest path, which costs the bound if that is below the horizon. */
    IntList cheapestPath() {
        IntList path = new IntList();
        for (int edge = toGo.entry(start);
                edge != NONE;
                edge = toGo.entry(edges.heads().get(edge))) {
            path.add(edges.arcs().get(edge));
        }
        return path;
    }

    /** The bound that a refinement by the factor would have, or less if that takes over so many nodes to tell. */
    long boundWith(Factor factor, int width, Budget budget) {
        Product product = new Product(factor, horizon, width, budget);
        product.search(true);
        return product.front;
    }

    /**
     * The abstraction that also follows the factor. Its horizon is as far as so many nodes reach.
     *
     * @param limit no win is wanted that costs this or more
     */
    Abstraction refine(Factor factor, long limit, int width, Budget budget) {
        Product product = new Product(factor, Math.min(horizon, limit), width, budget);
        product.search(false);
        return new Abstraction(task, product.pairs.size(), product.found, 0, product.goals, product.horizon);
    }

    private long cost(int edge) {
        return task.cost(edges.arcs().get(edge));
    }

    /** A* over pairs of a node and a value. The costs to go are its estimate, and are folded into those of the edges. */
    private final class Product {
        final StateTable pairs = new StateTable();
        final Edges found = new Edges();
        final BitSet goals = new BitSet();
        long horizon;

        /** The cost of the cheapest path through the last node taken. */
        long front;

        private final Factor factor;
        private final int width;
        private final Budget budget;
        private final Dijkstra search;
        private long reserved = 1024;

        Product(Factor factor, long horizon, int width, Budget budget) {
            this.factor = factor;
            this.horizon = horizon;
            this.width = width;
            this.budget = budget;
            budget.reserve((long) width * BYTES_PER_EDGE);
            search = new Dijkstra(Math.max(width, 1));
            search.reach(pairs.intern(pair(start, 0)), toGo.cost(start), NONE);
        }

        void search(boolean untilGoal) {
            while (expandNext() && (!untilGoal || goals.isEmpty())) {
                budget.charge();
                if (found.tails().size() >= reserved) {
                    reserved *= 2;
                    budget.reserve(reserved * BYTES_PER_EDGE);
                }
            }
        }

        private boolean expandNext() {
            int number = search.next();
            if (number == NONE) {
                front = horizon;
                return false;
            }
            front = search.cost(number);
            int node = (int) pairs.state(number);
            int value = (int) (pairs.state(number) >>> Integer.SIZE);
            if (pairs.size() + leaving.degree(node) > width) {
                horizon = front;
                return false;
            }
            if (Abstraction.this.goals.get(node) && factor.accepts(value)) {
                goals.set(number);
            }
            long spent = front - toGo.cost(node);
            for (int way = 0; way < leaving.degree(node); way++) {
                int edge = leaving.successor(node, way);
                int head = edges.heads().get(edge);
                long through = spent + cost(edge);
                if (toGo.cost(head) != Dijkstra.UNREACHED && through + toGo.cost(head) < horizon) {
                    int next = factor.next(value, edges.arcs().get(edge));
                    if (next != NONE) {
                        int target = pairs.intern(pair(head, next));
                        search.reach(target, through + toGo.cost(head), NONE);
                        found.add(number, target, edges.arcs().get(edge));
                    }
                }
            }
            return true;
        }

        private static long pair(int node, int value) {
            return (long) value << Integer.SIZE | node;
        }
    }
}
