package dev.gridsolve.benchmarks.path;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.gridsolve.grid.Cell;

/** gdx-ai's A*, with every connection made in advance, and one finder and one path for all queries. */
final class GdxPeer implements IndexedGraph<GdxPeer.Node> {
    private static final double DIAGONAL = Math.sqrt(2);

    private final int width;
    private final Node[] nodes;
    private final IndexedAStarPathFinder<Node> finder;
    private final DefaultGraphPath<Node> path = new DefaultGraphPath<>();

    static final class Node {
        final Cell cell;
        final int index;
        final Array<Connection<Node>> connections = new Array<>(8);

        Node(Cell cell, int index) {
            this.cell = cell;
            this.index = index;
        }

        float distanceTo(Node other) {
            return (float) MovingAi.octile(cell, other.cell, DIAGONAL);
        }
    }

    private record Step(Node getFromNode, Node getToNode, float getCost) implements Connection<Node> {}

    GdxPeer(MovingAi map) {
        width = map.width;
        nodes = new Node[map.width * map.height];
        for (int index = 0; index < nodes.length; index++) {
            nodes[index] = new Node(new Cell(index / width, index % width), index);
        }
        for (Cell cell : map.openCells()) {
            Node from = node(cell);
            for (Cell neighbour : map.neighbours(cell)) {
                from.connections.add(new Step(from, node(neighbour), from.distanceTo(node(neighbour))));
            }
        }
        finder = new IndexedAStarPathFinder<>(this);
    }

    /** The cost of a shortest path, or 0. */
    double cost(Cell from, Cell to) {
        path.clear();
        finder.searchNodePath(node(from), node(to), Node::distanceTo, path);
        double cost = 0;
        for (int i = 1; i < path.getCount(); i++) {
            cost += path.get(i - 1).distanceTo(path.get(i));
        }
        return cost;
    }

    @Override
    public Array<Connection<Node>> getConnections(Node node) {
        return node.connections;
    }

    @Override
    public int getIndex(Node node) {
        return node.index;
    }

    @Override
    public int getNodeCount() {
        return nodes.length;
    }

    private Node node(Cell cell) {
        return nodes[cell.row() * width + cell.column()];
    }
}
