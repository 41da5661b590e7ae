package dev.gridsolve.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A small directed graph that is written out edge by edge.
 *
 * @param <V> the vertex, with {@code equals} and {@code hashCode}
 */
public final class WeightedGraph<V> {
    private record Edge<V>(V neighbour, long cost) {}

    private final Map<V, List<Edge<V>>> outgoing = new HashMap<>();
    private final Map<V, List<Edge<V>>> incoming = new HashMap<>();

    /** Adds a one-way edge. */
    public WeightedGraph<V> edge(V from, V to, long cost) {
        if (cost < 0) {
            throw new IllegalArgumentException("the edge from " + from + " to " + to + " has a negative cost");
        }
        outgoing.computeIfAbsent(from, vertex -> new ArrayList<>()).add(new Edge<>(to, cost));
        incoming.computeIfAbsent(to, vertex -> new ArrayList<>()).add(new Edge<>(from, cost));
        return this;
    }

    /** Adds an edge in each direction. */
    public WeightedGraph<V> link(V one, V other, long cost) {
        return edge(one, other, cost).edge(other, one, cost);
    }

    /**
     * The way between two vertices, for any {@link Search}.
     *
     * @throws IllegalArgumentException if no edge has one of them as an end
     */
    public Problem<V> route(V from, V to) {
        for (V vertex : List.of(from, to)) {
            if (!outgoing.containsKey(vertex) && !incoming.containsKey(vertex)) {
                throw new IllegalArgumentException("the graph has no vertex " + vertex);
            }
        }
        return Problem.of(from, along(outgoing), to::equals).withReverse(to, along(incoming), vertex -> 0);
    }

    private Problem.Successors<V> along(Map<V, List<Edge<V>>> adjacency) {
        return (vertex, edges) -> {
            for (Edge<V> edge : adjacency.getOrDefault(vertex, List.of())) {
                edges.add(edge.neighbour(), edge.cost());
            }
        };
    }
}
