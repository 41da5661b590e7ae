package dev.gridsolve.path;

/**
 * All that is worked out ahead for one terrain: its subgoals as a network, contracted to a core that has landmarks.
 * How far each stage goes depends on the terrain and the number of queries expected, and on nothing else. Immutable.
 */
final class PathIndex {
    /** Building takes about as long as this many searches without an index. */
    static final int BREAK_EVEN_QUERIES = 32;

    /** About the most that building needs, with eight edges a subgoal. */
    static final long BYTES_PER_SUBGOAL = 500;

    private static final int LANDMARKS = 12;
    private static final int QUERIES_PER_VISIT = 50;

    final Terrain terrain;
    final Subgoals subgoals;
    final Shortcuts shortcuts = new Shortcuts();

    /** The core's nodes come first, then the others from the last taken out to the first. */
    final Network network;

    final int coreSize;
    final Landmarks landmarks;

    private final int[] nodeOfSubgoal;
    private final int[] roundOfNode;

    PathIndex(Terrain terrain, Subgoals subgoals, int queries, Meter meter) {
        this.terrain = terrain;
        this.subgoals = subgoals;
        Network linked = Network.of(terrain, subgoals, meter);
        int[] rounds = new Contraction(linked, shortcuts, meter).run(LANDMARKS + queries / QUERIES_PER_VISIT);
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
        network = linked.renumbered(nodeOfSubgoal, meter);
        landmarks = new Landmarks(network, coreSize, terrain.regions(), LANDMARKS, meter);
    }

    /** The node at a subgoal's point. */
    int nodeAt(int point) {
        return nodeOfSubgoal[subgoals.numberOf(point)];
    }

    /** When a node outside the core was taken out. Its edges lead to later rounds. */
    int round(int node) {
        return roundOfNode[node];
    }
}
