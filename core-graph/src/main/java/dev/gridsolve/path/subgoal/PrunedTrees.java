package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.search.Fringe;
import dev.gridsolve.search.Budget;
import java.util.Arrays;

/**
 * Labels the nodes of a graph hub by hub, so that any two share a hub on a shortest path between them (Akiba, Iwata and
 * Yoshida 2013). A tree of shortest paths grows from each hub, but not into nodes that earlier hubs already serve.
 */
final class PrunedTrees {
    /** The parent of a root. */
    static final int NONE = -1;

    static final int MAX_NODES = 1 << Short.SIZE;

    /** Reading so many edges or label entries counts as one expansion. */
    private static final int READS_PER_CHARGE = 32;

    // The entries of all trees, each after its parent.
    final IntList nodes = new IntList();
    final IntList parents = new IntList();

    /** The first entry of each hub. */
    final IntList roots = new IntList();

    /** Two longs for each hub of a node: a key, which is the hub above the place in its tree, then the cost. */
    final long[][] labels;

    private final SubgoalGraph graph;
    private final Budget budget;
    private final long[] rootToHub;
    private final Fringe ways;
    private long reads;

    PrunedTrees(SubgoalGraph graph, Budget budget) {
        this.graph = graph;
        this.budget = budget;
        labels = new long[graph.size()][0];
        rootToHub = new long[graph.size()];
        Arrays.fill(rootToHub, Metric.UNREACHED);
        ways = new Fringe(graph.size(), node -> 0);
    }

    int nodeOf(int hub) {
        return nodes.get(roots.get(hub));
    }

    /** A node is its own last hub. */
    boolean isHub(int node) {
        long[] label = labels[node];
        return label.length > 0 && label[label.length - 1] == 0;
    }

    static int hubOf(long key) {
        return (int) key >>> Short.SIZE;
    }

    static int placeOf(long key) {
        return (char) key;
    }

    /** Makes a node the next hub, with the tree of the shortest paths from it that no hub covers yet. */
    void addHub(int root) {
        long[] earlier = labels[root];
        for (int i = 0; i < earlier.length; i += 2) {
            rootToHub[hubOf(earlier[i])] = earlier[i + 1];
        }
        roots.add(nodes.size());
        ways.clear();
        ways.reach(root, 0, NONE);
        for (int node = ways.next(Metric.UNREACHED); node != Fringe.NONE; node = ways.next(Metric.UNREACHED)) {
            if (!isServed(node, rootToHub, ways.cost(node), labels[node].length)) {
                addEntry(node);
            }
        }
        for (int i = 0; i < earlier.length; i += 2) {
            rootToHub[hubOf(earlier[i])] = Metric.UNREACHED;
        }
    }

    private void addEntry(int node) {
        int end = labels[node].length;
        labels[node] = Arrays.copyOf(labels[node], end + 2);
        labels[node][end] = (roots.size() - 1L) << Short.SIZE | (nodes.size() - roots.last());
        labels[node][end + 1] = ways.cost(node);
        graph.expand(node, ways, nodes.size());
        nodes.add(node);
        parents.add(ways.entry(node));
        charge(READS_PER_CHARGE + graph.degree(node));
    }

    /**
     * The best node to be the next hub, or {@link #NONE} if the last tree is only its root. It lies on that tree's
     * busiest path, where most branches leave it (Akiba, Iwata, Kawarabayashi and Kawata 2014). The better the order of
     * the hubs, the shorter the labels.
     */
    int busiestNode() {
        int first = roots.last();
        int[] below = new int[nodes.size() - first];
        int[] busiestChild = new int[below.length];
        for (int place = below.length - 1; place > 0; place--) {
            int parent = parents.get(first + place) - first;
            below[parent] += ++below[place];
            if (busiestChild[parent] == 0 || below[place] > below[busiestChild[parent]]) {
                busiestChild[parent] = place;
            }
        }
        // Place 0 also stands for no child.
        below[0] = 0;
        int busiest = NONE;
        long most = 0;
        for (int place = busiestChild[0]; place != 0; place = busiestChild[place]) {
            int node = nodes.get(first + place);
            long branches = (long) graph.degree(node) * (below[place] - below[busiestChild[place]]);
            // Without a pull towards the middle, a winding corridor would be labelled from one end, bend by bend.
            long paths = branches * below[place] * (below.length - below[place]);
            if (paths > most) {
                most = paths;
                busiest = node;
            }
        }
        return busiest;
    }

    /**
     * Whether one of a node's first hubs gives a way to it within a cost, for somewhere with these costs to the hubs.
     */
    boolean isServed(int node, long[] toHub, long cost, int labelEnd) {
        long[] label = labels[node];
        // Later hubs are nearer, and likelier to serve.
        int i = labelEnd - 2;
        while (i >= 0 && toHub[hubOf(label[i])] + label[i + 1] > cost) {
            i -= 2;
        }
        charge((labelEnd - i) / 2);
        return i >= 0;
    }

    void charge(int moreReads) {
        for (reads += moreReads; reads >= READS_PER_CHARGE; reads -= READS_PER_CHARGE) {
            budget.charge();
        }
    }
}
