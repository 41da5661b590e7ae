package dev.gridsolve.tomb.network;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import java.util.Arrays;

/**
 * The keys that every play holds by the time that it comes to a node: those on every way there, those of the doors on
 * every way there, and those that these need in turn. Locks count as open. They are found by propagating labels
 * (Zhu and Givan 2003).
 *
 * <p>Inside, the low half of a set is keys held, and the high half doors passed.
 */
final class KeyLandmarks {
    /** More keys than there are: what holds at a place that no play reaches. */
    private static final int NEVER = -1;

    private final Network network;
    private final Maze maze;
    private final long[] onArrival;
    private final long[] onLeaving;
    private final long[] withKey = new long[Code.LETTERS];
    /** The doors that have been come to, in a list for each letter. */
    private final int[] firstDoor = new int[Code.LETTERS];

    private final int[] nextDoor;
    private final IntList changed;

    KeyLandmarks(Network network) {
        this.network = network;
        maze = network.maze();
        onArrival = new long[network.nodes()];
        Arrays.fill(onArrival, NEVER);
        onLeaving = onArrival.clone();
        changed = new IntList(2 * network.nodes());
        nextDoor = new int[network.nodes()];
        Arrays.fill(withKey, NEVER);
        Arrays.fill(firstDoor, NONE);
        for (int explorer = 0; explorer < maze.explorers(); explorer++) {
            arrive(network.start(explorer), 0);
        }
        for (int i = 0; i < changed.size(); i++) {
            leave(changed.get(i));
        }
    }

    boolean isReachable(int node) {
        return onLeaving[node] != NEVER;
    }

    /** Held before the node is first entered. */
    int onArrival(int node) {
        return (int) onArrival[node];
    }

    /** Held by whoever stands on the node. */
    int at(int node) {
        return (int) onLeaving[node];
    }

    /** The letters of the doors that have been passed by then, apart from those whose key is always in hand. */
    int doorsBefore(int node) {
        return (int) (onLeaving[node] >>> Integer.SIZE);
    }

    /** These keys, and all that are held with them. */
    int with(int keys) {
        int held = 0;
        for (int rest = keys; rest != 0; rest &= rest - 1) {
            held |= (int) withKey[Integer.numberOfTrailingZeros(rest)];
        }
        return held;
    }

    /** The keys that every win holds; negative if there is no win. */
    int atTheEnd() {
        int held = network.lacksWantedCell ? NEVER : with(maze.wantedKeys());
        int atExits = maze.finish() == Finish.EXIT ? NEVER : 0;
        for (int node = 0; node < network.nodes(); node++) {
            held |= network.isWanted(node) ? at(node) : 0;
            atExits &= atExits != 0 && maze.isExit(network.cell(node)) ? at(node) : NEVER;
        }
        return held | atExits;
    }

    private void arrive(int node, long held) {
        long before = onArrival[node];
        if ((before & held) == before) {
            return;
        }
        onArrival[node] = before & held;
        changed.add(node);
        if (before == NEVER && maze.keyNeededAt(network.cell(node)) != 0) {
            int letter = Code.letter(network.code(node));
            nextDoor[node] = firstDoor[letter];
            firstDoor[letter] = node;
        }
    }

    private void leave(int node) {
        int cell = network.cell(node);
        long held = onArrival[node] | maze.keyAt(cell);
        if ((maze.keyNeededAt(cell) & ~onArrival[node]) != 0) {
            held |= withKey[Code.letter(maze.code(cell))] | (long) maze.keyNeededAt(cell) << Integer.SIZE;
        }
        if (held == onLeaving[node]) {
            return;
        }
        onLeaving[node] = held;
        if (maze.keyAt(cell) != 0) {
            take(Code.letter(maze.code(cell)), held);
        }
        for (int arc = network.firstArc(node); arc != NONE; arc = network.nextArc(arc)) {
            if (!network.isBarred(arc)) {
                arrive(network.head(arc), held);
            }
        }
    }

    private void take(int letter, long held) {
        if ((withKey[letter] & held) != withKey[letter]) {
            withKey[letter] &= held;
            for (int door = firstDoor[letter]; door != NONE; door = nextDoor[door]) {
                changed.add(door);
            }
        }
    }
}
