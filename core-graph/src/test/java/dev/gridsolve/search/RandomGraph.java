package dev.gridsolve.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.random.SplitMix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A small random digraph with free edges, parallel edges and loops, and an estimate that is true but inconsistent. */
final class RandomGraph {
    static final long UNREACHABLE = Long.MAX_VALUE / 4;

    private record Edge(int from, int to, long cost) {}

    final int size;
    final int goal;
    final long[][] distance;
    private final List<Edge> edges = new ArrayList<>();
    private final double[] optimism;
    /** Small multipliers keep states in a direct table; large ones force hashing. */
    private final long spread;

    RandomGraph(long seed, boolean equalCosts) {
        SplitMix random = new SplitMix(seed);
        size = 1 + random.nextInt(70);
        goal = random.nextInt(size);
        spread = new long[] {1, 37, 1L << 32, -1}[random.nextInt(4)];
        optimism = new double[size];
        Arrays.setAll(optimism, node -> random.nextDouble());
        distance = new long[size][size];
        for (int node = 0; node < size; node++) {
            Arrays.fill(distance[node], UNREACHABLE);
            distance[node][node] = 0;
        }
        for (int i = random.nextInt(4 * size); i > 0; i--) {
            Edge edge = new Edge(random.nextInt(size), random.nextInt(size), equalCosts ? 3 : random.nextInt(10));
            edges.add(edge);
            distance[edge.from][edge.to] = Math.min(distance[edge.from][edge.to], edge.cost);
        }
        for (int via = 0; via < size; via++) {
            for (long[] from : distance) {
                for (int to = 0; to < size; to++) {
                    from[to] = Math.min(from[to], from[via] + distance[via][to]);
                }
            }
        }
    }

    int node(long state) {
        return (int) (state / spread);
    }

    /** The cost of a path, by its labels, which must chain from the start to the goal. */
    long costOf(PackedPath path) {
        long cost = 0;
        int at = 0;
        for (int i = 0; i < path.length(); i++) {
            Edge edge = edges.get(path.move(i));
            assertThat(edge.from).isEqualTo(at).isEqualTo(node(path.state(i)));
            at = edge.to;
            cost += edge.cost;
        }
        assertThat(at).isEqualTo(goal);
        return cost;
    }

    ReversibleSpace space() {
        return new Side(true);
    }

    private final class Side implements ReversibleSpace {
        private final boolean forward;

        Side(boolean forward) {
            this.forward = forward;
        }

        @Override
        public long start() {
            return (forward ? 0 : goal) * spread;
        }

        @Override
        public boolean isGoal(long state) {
            return node(state) == (forward ? goal : 0);
        }

        @Override
        public void expand(long state, Edges out) {
            for (int i = 0; i < edges.size(); i++) {
                Edge edge = edges.get(i);
                if ((forward ? edge.from : edge.to) == node(state)) {
                    out.add((forward ? edge.to : edge.from) * spread, edge.cost, i);
                }
            }
        }

        @Override
        public long estimate(long state) {
            int node = node(state);
            long truth = forward ? distance[node][goal] : distance[0][node];
            if (truth == UNREACHABLE) {
                return optimism[node] < 0.5 ? HOPELESS : 1;
            }
            return Math.round(truth * optimism[node]);
        }

        @Override
        public PackedSpace reversed() {
            return new Side(!forward);
        }
    }
}
