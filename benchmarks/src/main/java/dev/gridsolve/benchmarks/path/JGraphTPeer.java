package dev.gridsolve.benchmarks.path;

import dev.gridsolve.grid.Cell;
import org.jgrapht.Graph;
import org.jgrapht.GraphPath;
import org.jgrapht.Graphs;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/** JGraphT's A* on a graph built in advance. */
final class JGraphTPeer {
    /** √2 to 32 binary places. Sums of it are exact, where rounded ones would break the order of JGraphT's heap. */
    private static final double DIAGONAL = Math.rint(Math.sqrt(2) * 0x1p32) / 0x1p32;

    private final AStarShortestPath<Cell, DefaultWeightedEdge> finder;

    JGraphTPeer(MovingAi map) {
        Graph<Cell, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        for (Cell cell : map.openCells()) {
            graph.addVertex(cell);
            for (Cell neighbour : map.neighbours(cell)) {
                if (neighbour.compareTo(cell) < 0) {
                    Graphs.addEdge(graph, cell, neighbour, MovingAi.octile(cell, neighbour, DIAGONAL));
                }
            }
        }
        finder = new AStarShortestPath<>(graph, (from, to) -> MovingAi.octile(from, to, DIAGONAL));
    }

    /** The cost of a shortest path, or 0. */
    double cost(Cell from, Cell to) {
        GraphPath<Cell, DefaultWeightedEdge> path = finder.getPath(from, to);
        return path == null ? 0 : path.getWeight();
    }
}
