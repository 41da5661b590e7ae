package dev.gridsolve.tomb.check;

import static dev.gridsolve.tomb.check.RegionGraph.NONE;

import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * A part of the goal that not even a {@link Flood} reaches.
 *
 * @param cell where it lies; the first such cell if any of several would do
 * @param explorer who cannot finish there; {@link RegionGraph#NONE} for something to collect
 */
record Shortfall(int cell, int explorer) {
    static Optional<Shortfall> find(RegionGraph graph, Flood flood, Situation from, IntPredicate usableArc) {
        Maze maze = graph.maze;
        flood.run(from, usableArc);
        int keys = flood.keys();
        int missingKeys = graph.wantedKeys & ~keys;
        if (missingKeys != 0) {
            int key = graph.firstWith(Integer.lowestOneBit(missingKeys), from);
            return Optional.of(new Shortfall(graph.cell(key), NONE));
        }
        for (int node = graph.wanted.nextSetBit(0); node >= 0; node = graph.wanted.nextSetBit(node + 1)) {
            if (!flood.reached(node) && !from.taken.get(node)) {
                return Optional.of(new Shortfall(graph.cell(node), NONE));
            }
        }
        for (int explorer = 0; explorer < maze.explorers(); explorer++) {
            if (maze.explorers() > 1) {
                flood.run(new int[] {from.anchors[explorer]}, keys, from.taken, usableArc);
            }
            if (!flood.reachedFinish(explorer)) {
                int finish = maze.finish() == Finish.EXIT ? maze.exits()[0] : maze.start(explorer);
                return Optional.of(new Shortfall(finish, explorer));
            }
        }
        return Optional.empty();
    }
}
