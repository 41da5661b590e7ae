package dev.gridsolve.tomb.check;

import static dev.gridsolve.tomb.check.RegionGraph.NONE;

import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import java.util.Optional;

/**
 * A part of the goal that not even a {@link Flood} reaches.
 *
 * @param cell where it lies; the first such cell if any of several would do
 * @param explorer who cannot finish there; {@link RegionGraph#NONE} for something to collect
 */
record Shortfall(int cell, int explorer) {
    static Optional<Shortfall> find(RegionGraph graph, Flood flood, Situation from) {
        Maze maze = graph.maze;
        flood.run(from, Flood.EVERY_ARC);
        int keys = flood.keys();
        int missingKeys = graph.wantedKeys & ~keys;
        if (missingKeys != 0) {
            int key = Code.KEY + Integer.numberOfTrailingZeros(missingKeys);
            return Optional.of(new Shortfall(maze.find(code -> code == key)[0], NONE));
        }
        for (int node = graph.wanted.nextSetBit(0); node >= 0; node = graph.wanted.nextSetBit(node + 1)) {
            if (!flood.reached(node) && !from.taken.get(node)) {
                return Optional.of(new Shortfall(graph.cell(node), NONE));
            }
        }
        for (int explorer = 0; explorer < maze.explorers(); explorer++) {
            if (maze.explorers() > 1) {
                flood.run(new int[] {from.anchors[explorer]}, keys, from.taken, Flood.EVERY_ARC);
            }
            if (!flood.reachedFinish(explorer)) {
                int finish = maze.finish() == Finish.EXIT ? maze.exits()[0] : maze.start(explorer);
                return Optional.of(new Shortfall(finish, explorer));
            }
        }
        return Optional.empty();
    }
}
