package dev.gridsolve.tomb.network;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.tomb.model.Finish;
import java.util.Arrays;

/**
 * Contracts blind branches into the node that they hang from. A branch is contracted if every win must go into it and
 * one visit is as good as several. Its cost is then known, and all that is left to choose is when to stand at its foot
 * with the keys to its doors.
 *
 * <p>An explorer who may end anywhere saves the way back out of one branch, so each node also knows the best ending
 * among its own.
 */
final class LeafContraction {
    /** By node: the first of the branches that are contracted into it, or {@link Network#NONE}. */
    final int[] firstBranch;

    final int[] nextBranch;

    /** By branch: the arc that leads into it. */
    final int[] entrances;

    /** By node: what ending in its best branch adds to the {@link #cost}, which is zero or less. */
    final long[] endings;

    /** By node: that branch, or {@link Network#NONE}. */
    final int[] lastBranch;

    /** Of walking every branch there and back. */
    long cost;

    private final PrunedNetwork pruned;

    private final Network network;

    private final boolean endsAnywhere;
    private final int singleDoors;
    /** For each explorer, the doors that are passed before something that only they can do. */
    private final int[] prerequisites;

    // Of each node together with all that is contracted into it.
    private final int[] doors;
    private final int[] keys;

    /** Contracts all that can be, and takes it out of the network. */
    LeafContraction(PrunedNetwork pruned) {
        this.pruned = pruned;
        network = pruned.network;

        endsAnywhere = network.maze().finish() == Finish.ANYWHERE;
        singleDoors = pruned.singleDoors();
        prerequisites = new int[network.maze().explorers()];
        doors = new int[network.nodes()];
        keys = new int[network.nodes()];
        endings = new long[network.nodes()];
        firstBranch = new int[network.nodes()];
        Arrays.fill(firstBranch, NONE);
        lastBranch = firstBranch.clone();
        nextBranch = new int[network.nodes()];
        entrances = new int[network.nodes()];
        for (int node = 0; node < network.nodes(); node++) {
            doors[node] = pruned.gates[node];
            keys[node] = pruned.key(node);
            if (pruned.isRequired(node)) {
                prerequisites[network.owner(node)] |= pruned.landmarks.doorsBefore(node);
            }
        }
        // Explorers who share a branch could each end in a part of it.
        for (int leaf = network.nodes() - 1; leaf >= 0 && !(endsAnywhere && network.isShared()); leaf--) {
            for (int node = leaf; canContract(node); ) {
                node = contract(node);
            }
        }
    }

    /** The keys that must be brought to a branch. */
    int needs(int branch) {
        return doors[branch] & ~keys[branch];
    }

    /** The keys in a branch that may open a door outside it. */
    int gives(int branch) {
        return keys[branch] & pruned.doorKeys & ~(doors[branch] & singleDoors);
    }

    private boolean canContract(int node) {
        int exit = network.firstArc(node);
        if (network.degree(node) != 1 || network.isBarred(exit) || network.isBarred(Network.reverse(exit))) {
            return false;
        }
        boolean optionalItem = pruned.isLock(node)
                || pruned.isSmallKey(node)
                || (pruned.key(node) & (pruned.repeatedKeys | ~pruned.requiredKeys)) != 0;
        boolean required = pruned.isRequired(node) || firstBranch[node] != NONE;
        return required && !optionalItem && !pruned.anchored[node] && needsOneVisit(node) && hasKnownEnding(node);
    }

    /** An early visit is for a key. There is no call for one if that key is only had with all that the branch needs. */
    private boolean needsOneVisit(int branch) {
        for (int rest = gives(branch); rest != 0; rest &= rest - 1) {
            if ((needs(branch) & ~pruned.landmarks.with(Integer.lowestOneBit(rest))) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Either the visit can always be put off to the end, or it can never be the last. */
    private boolean hasKnownEnding(int branch) {
        return !endsAnywhere
                || gives(branch) == 0
                || (gives(branch) & ~doors[branch] & prerequisites[network.owner(branch)]) != 0;
    }

    private int contract(int branch) {
        int exit = network.firstArc(branch);
        int entrance = Network.reverse(exit);
        int foot = network.head(exit);
        network.removeEdge(exit);
        cost += network.cost(entrance) + network.cost(exit);
        entrances[branch] = entrance;
        nextBranch[branch] = firstBranch[foot];
        firstBranch[foot] = branch;
        doors[foot] |= doors[branch];
        keys[foot] |= keys[branch];
        long ending = endings[branch] + (gives(branch) == 0 ? -network.cost(exit) : network.cost(entrance));
        if (endsAnywhere && ending < endings[foot]) {
            endings[foot] = ending;
            lastBranch[foot] = branch;
        }
        return foot;
    }
}
