package dev.gridsolve.tomb.network;

import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.Moves;
import java.util.function.IntPredicate;

/** The cost from every cell to the best of some goals, each of which has a cost of its own. Guards are left out. */
public final class Field {
    /** The cost of a cell from which no goal can be reached. */
    public static final long UNREACHED = Dijkstra.UNREACHED;

    private final Maze maze;
    private final Dijkstra search;
    /** Whether only walls stop a move, and only four moves go anywhere. */
    private final boolean plain;

    public Field(Maze maze) {
        this.maze = maze;
        search = new Dijkstra(maze.size());
        plain = maze.isFlatAndTwoWay();
    }

    /** Forgets all goals and costs. */
    void clear() {
        search.startAt();
    }

    /** Standing on the cell is a goal. */
    public void seedAt(int cell, long cost) {
        search.reach(cell, cost, Moves.WAIT);
    }

    /** A step onto the cell is a goal. */
    public void seedEntry(int cell, long cost) {
        long fromNextDoor = cost + maze.cost(cell);
        for (int move = 0; move < (plain ? Moves.DESCEND : Moves.WAIT); move++) {
            int from = plain ? cell - maze.offset(move) : maze.stepBack(cell, move);
            if (from != Maze.NOWHERE && maze.code(from) != Code.WALL) {
                search.reach(from, fromNextDoor, move);
            }
        }
    }

    /** Works out all costs. A cell that cannot be entered still has one, for whoever stands there. */
    public Field spread(IntPredicate canEnter) {
        for (int cell = search.next(); cell != Network.NONE; cell = search.next()) {
            if (canEnter.test(cell)) {
                seedEntry(cell, cost(cell));
            }
        }
        return this;
    }

    public long cost(int cell) {
        return search.cost(cell);
    }

    public long bytes() {
        return 2L * Long.BYTES * maze.size();
    }

    /** The first move of a cheapest way from the cell. */
    int move(int cell) {
        return search.entry(cell);
    }
}
