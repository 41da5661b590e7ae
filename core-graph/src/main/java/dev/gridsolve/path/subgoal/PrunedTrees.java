package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.BucketQueue;
import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.Metric;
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

    // The entries of all trees, each after its parent. Those after the last hub's are samples.
    final IntList nodes = new IntList();
    final IntList parents = new IntList();

    /** The first entry of each hub. */
    final IntList roots = new IntList();

    private final SubgoalGraph graph;
    private final Budget budget;

    /** Two longs for each hub of a node: its {@linkplain #key key}, then the cost. */
    private final long[][] labels;

    private final int[] labelEnds;
    private final long[] rootToHub;
    private final NodeLabels ways;
    private final BucketQueue queue = new BucketQueue();
    private long reads;

    PrunedTrees(SubgoalGraph graph, Budget budget) {
        this.graph = graph;
        this.budget = budget;
        labels = new long[graph.size()][16];
        labelEnds = new int[graph.size()];
        rootToHub = new long[graph.size()];
        Arrays.fill(rootToHub, Metric.UNREACHED);
        ways = new NodeLabels(graph.size());
    }

    int nodeOf(int hub) {
        return nodes.get(roots.get(hub));
    }

    int hubs() {
        return roots.size();
    }

    long[] label(int node) {
        return labels[node];
    }

    int labelEnd(int node) {
        return labelEnds[node];
    }

    /** Names an entry by its hub and its place in that hub's tree. */
    static int key(int hub, int place) {
        return hub << Short.SIZE | place;
    }

    static int hubOf(long key) {
        return (int) key >>> Short.SIZE;
    }

    static int placeOf(long key) {
        return (char) key;
    }

    /** Makes a node the next hub. There must be no samples. */
    void addHub(int root) {
        int first = nodes.size();
        grow(root);
        for (int entry = first; entry < nodes.size(); entry++) {
            int node = nodes.get(entry);
            if (labelEnds[node] == labels[node].length) {
                labels[node] = Arrays.copyOf(labels[node], 2 * labelEnds[node]);
            }
            labels[node][labelEnds[node]++] = key(hubs(), entry - first);
            labels[node][labelEnds[node]++] = ways.cost(node);
        }
        roots.add(first);
    }

    /** Appends the tree of the shortest paths from a node that no hub covers yet. */
    void grow(int root) {
        for (int i = 0; i < labelEnds[root]; i += 2) {
            rootToHub[hubOf(labels[root][i])] = labels[root][i + 1];
        }
        ways.clear();
        queue.clear();
        ways.set(root, 0, NONE, 0);
        queue.push(0, root);
        for (int node = queue.pop(Metric.UNREACHED); node != BucketQueue.NONE; node = queue.pop(Metric.UNREACHED)) {
            if (ways.cost(node) == queue.poppedKey() && !isServed(node, rootToHub, ways.cost(node), labelEnds[node])) {
                expand(node);
            }
        }
        for (int i = 0; i < labelEnds[root]; i += 2) {
            rootToHub[hubOf(labels[root][i])] = Metric.UNREACHED;
        }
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

    private void expand(int node) {
        int entry = nodes.size();
        nodes.add(node);
        parents.add(ways.parent(node));
        long base = ways.cost(node);
        for (int edge = graph.firstEdge(node), end = graph.endEdge(node); edge < end; edge++) {
            long cost = base + graph.cost(edge);
            if (cost < ways.cost(graph.target(edge))) {
                ways.set(graph.target(edge), cost, entry, edge);
                queue.push(cost, graph.target(edge));
            }
        }
        charge(READS_PER_CHARGE + graph.degree(node));
    }

    /** Forgets the samples that begin at an entry. */
    void dropFrom(int entry) {
        nodes.truncate(entry);
        parents.truncate(entry);
    }
}
