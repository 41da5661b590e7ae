package dev.gridsolve.tomb.network;

import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import java.util.BitSet;
import java.util.Optional;

/** The short proof for a plain maze in which nothing can go wrong, since every step can be undone and no key is spent. */
public final class Reversible {
    private Reversible() {}

    /** True if a lone explorer can get to everything, and past no exit. False proves nothing. */
    public static boolean isSound(Maze maze, Budget budget) {
        if (!maze.isPlain()
                || maze.has(Code.LOCK)
                || maze.explorers() > 1
                || maze.finish() != Finish.EXIT
                || !maze.guards().isEmpty()) {
            return false;
        }
        budget.charge();
        Optional<Network> traced = CorridorTracer.corridors(
                maze, new int[0], new BitSet(), maze.size() > CorridorTracer.SMALL_GRID, budget);
        return traced.isPresent() && isSound(maze, traced.get());
    }

    private static boolean isSound(Maze maze, Network network) {
        KeyLandmarks landmarks = new KeyLandmarks(network);
        int things = 0;
        for (int node = 0; node < network.nodes(); node++) {
            things += network.code(node) > Code.FLOOR ? 1 : 0;
            if (!landmarks.isReachable(node)) {
                return false;
            }
        }
        for (int arc = 0; arc < network.arcs(); arc++) {
            if (network.isBarred(arc)) {
                return false;
            }
        }
        for (int exit : maze.exits()) {
            int node = network.node(exit);
            if (node == Network.NONE
                    || node == network.start(0)
                    || network.nextArc(network.firstArc(node)) != Network.NONE) {
                return false;
            }
        }
        return landmarks.atTheEnd() >= 0 && things == maze.things();
    }
}
