package dev.gridsolve.path;

/**
 * A network after {@link Contraction}. The nodes of the core come first, so that searches across it stay within a small
 * part of each table. Immutable.
 */
final class Hierarchy {
    final Network network;
    final Shortcuts shortcuts = new Shortcuts();
    final int coreSize;

    private final int[] nodeOfSubgoal;
    private final int[] roundOfNode;

    /**
     * Uses up a network of subgoals.
     *
     * @param reads how often each edge of the core is expected to be read
     */
    Hierarchy(Network subgoals, long reads, Meter meter) {
        int[] rounds = new Contraction(subgoals, shortcuts, meter).run(reads);
        nodeOfSubgoal = new int[rounds.length];
        roundOfNode = new int[rounds.length];
        int next = 0;
        for (int subgoal = 0; subgoal < rounds.length; subgoal++) {
            if (rounds[subgoal] == Contraction.CORE) {
                nodeOfSubgoal[subgoal] = next++;
            }
        }
        coreSize = next;
        for (int subgoal = 0; subgoal < rounds.length; subgoal++) {
            if (rounds[subgoal] != Contraction.CORE) {
                roundOfNode[next] = rounds[subgoal];
                nodeOfSubgoal[subgoal] = next++;
            }
        }
        network = subgoals.renumbered(nodeOfSubgoal, meter);
    }

    int nodeOf(int subgoal) {
        return nodeOfSubgoal[subgoal];
    }

    boolean isInCore(int node) {
        return node < coreSize;
    }

    /** When a node outside the core was taken out. Its edges lead to later rounds. */
    int round(int node) {
        return roundOfNode[node];
    }
}
