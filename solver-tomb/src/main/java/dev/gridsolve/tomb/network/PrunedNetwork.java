package dev.gridsolve.tomb.network;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;

/**
 * A network cut down to what a cheapest win can use, and what is known about its keys. Gone are the places that no play
 * reaches, the doors whose key is always in hand, and blind branches with nothing wanted and no key to a door that is
 * left.
 */
final class PrunedNetwork {
    final Network network;
    final KeyLandmarks landmarks;
    /** The keys that every win holds. */
    final int requiredKeys;

    /** The key that each node needs, as a set. */
    final int[] gates;

    /** By node: whether it is a start, or an exit that counts. */
    final boolean[] anchored;

    /** The letters of the doors that are left. */
    int doorKeys;

    /** The letters that have more than one copy worth taking. */
    int repeatedKeys;

    private final Maze maze;
    /** The key that can be new at each node, as a set. */
    private final int[] keys;

    private final int[] doorCounts = new int[Code.LETTERS];

    PrunedNetwork(Network network, KeyLandmarks landmarks, int requiredKeys) {
        this.network = network;
        this.landmarks = landmarks;
        this.requiredKeys = requiredKeys;
        maze = network.maze();
        gates = new int[network.nodes()];
        keys = new int[network.nodes()];
        anchored = new boolean[network.nodes()];
        for (int explorer = 0; explorer < maze.explorers(); explorer++) {
            anchored[network.start(explorer)] = true;
        }
        for (int node = 0; node < network.nodes(); node++) {
            classify(node);
        }
        pruneBlindBranches();
        network.assignOwners();
    }

    /** The key on the node, if it is wanted or opens a door. */
    int key(int node) {
        return keys[node] & (doorKeys | maze.wantedKeys());
    }

    /** Whether every win comes to the node for its own sake. */
    boolean isRequired(int node) {
        return network.isWanted(node) || (key(node) & requiredKeys & ~repeatedKeys) != 0;
    }

    boolean isLock(int node) {
        return maze.isLocked(network.cell(node));
    }

    boolean isSmallKey(int node) {
        return network.code(node) == Code.SMALL_KEY && maze.has(Code.LOCK);
    }

    private void classify(int node) {
        if (!landmarks.isReachable(node)) {
            while (network.firstArc(node) != NONE) {
                network.removeEdge(network.firstArc(node));
            }
            return;
        }
        int cell = network.cell(node);
        anchored[node] |= maze.finish() == Finish.EXIT && maze.isExit(cell);
        keys[node] = maze.keyAt(cell) & ~landmarks.onArrival(node);
        gates[node] = maze.keyNeededAt(cell) & ~landmarks.onArrival(node);
        if (gates[node] != 0) {
            doorKeys |= gates[node];
            doorCounts[Code.letter(maze.code(cell))]++;
        }
    }

    /** Losing a door can make its key pointless, and then the way to that key. */
    private void pruneBlindBranches() {
        IntList keyNodes = new IntList(2 * Code.LETTERS);
        for (int node = 0; node < network.nodes(); node++) {
            pruneFrom(node);
            if (keys[node] != 0) {
                keyNodes.add(node);
            }
        }
        for (int doorsBefore = NONE; doorsBefore != doorKeys; ) {
            doorsBefore = doorKeys;
            for (int i = 0; i < keyNodes.size(); i++) {
                pruneFrom(keyNodes.get(i));
            }
        }
        int seen = 0;
        for (int i = 0; i < keyNodes.size(); i++) {
            repeatedKeys |= seen & key(keyNodes.get(i));
            seen |= key(keyNodes.get(i));
        }
    }

    private void pruneFrom(int node) {
        while (isPointless(node) && network.degree(node) == 1) {
            int arc = network.firstArc(node);
            if (gates[node] != 0 && --doorCounts[Integer.numberOfTrailingZeros(gates[node])] == 0) {
                doorKeys &= ~gates[node];
            }
            network.removeEdge(arc);
            node = network.head(arc);
        }
    }

    private boolean isPointless(int node) {
        return key(node) == 0 && !anchored[node] && !network.isWanted(node) && !isSmallKey(node);
    }

    /** The letters of which only one door is left. */
    int singleDoors() {
        int letters = 0;
        for (int letter = 0; letter < Code.LETTERS; letter++) {
            letters |= doorCounts[letter] == 1 ? 1 << letter : 0;
        }
        return letters;
    }
}
