package dev.gridsolve.graph;

import static dev.gridsolve.graph.Digraph.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Each algorithm against a slower one that shares nothing with it. */
class GraphLayerTest {
    private static final int SIZE = 14;
    private static final long FAR = 1L << 40;

    @SuppressWarnings("ArrayRecordComponent")
    private record Matrix(long[][] weights) implements Digraph {
        static Matrix random(long seed) {
            SplitMix random = new SplitMix(seed);
            long[][] weights = new long[SIZE][SIZE];
            for (long[] row : weights) {
                Arrays.setAll(row, to -> random.nextInt(7) == 0 ? random.nextInt(4) : FAR);
            }
            return new Matrix(weights);
        }

        @Override
        public int degree(int node) {
            return SIZE;
        }

        @Override
        public int successor(int node, int way) {
            return weights[node][way] < FAR ? way : NONE;
        }

        long[][] floydWarshall() {
            long[][] costs = Arrays.stream(weights).map(long[]::clone).toArray(long[][]::new);
            for (int via = 0; via < SIZE; via++) {
                costs[via][via] = 0;
                for (long[] row : costs) {
                    for (int to = 0; to < SIZE; to++) {
                        row[to] = Math.min(row[to], row[via] + costs[via][to]);
                    }
                }
            }
            return costs;
        }
    }

    @Property(seed = "1", tries = 200)
    void floodsDistancesAndComponentsAgreeWithFloydWarshall(@ForAll long seed) {
        Matrix graph = Matrix.random(seed);
        long[][] costs = graph.floydWarshall();
        Flood flood = new Flood(SIZE);
        Dijkstra dijkstra = new Dijkstra(SIZE);
        StrongComponents components = new StrongComponents(graph, SIZE, Budget.unlimited());
        for (int from = 0; from < SIZE; from++) {
            flood.startAt(from).spread(graph);
            dijkstra.startAt(from);
            int taken = 0;
            for (int node = dijkstra.next(); node != NONE; node = dijkstra.next(), taken++) {
                for (int to = 0; to < SIZE; to++) {
                    if (graph.successor(node, to) != NONE) {
                        dijkstra.reach(to, dijkstra.cost(node) + graph.weights[node][to], node);
                    }
                }
            }
            assertThat(taken).isEqualTo(flood.size());
            for (int to = 0; to < SIZE; to++) {
                boolean there = costs[from][to] < FAR;
                assertThat(flood.reached(to)).isEqualTo(there);
                assertThat(dijkstra.cost(to)).isEqualTo(there ? costs[from][to] : Dijkstra.UNREACHED);
                assertThat(components.of(from) == components.of(to)).isEqualTo(there && costs[to][from] < FAR);
                assertThat(!there || components.of(to) <= components.of(from)).isTrue();
            }
        }
    }

    @Property(seed = "2", tries = 200)
    void primAgreesWithKruskal(@ForAll long seed) {
        SpanningTree.Weights weights = (one, other) -> SplitMix.mix(seed + (1L << one) + (1L << other)) % 20;
        SpanningTree tree = new SpanningTree(SIZE);
        IntStream.range(0, SIZE).forEach(node -> tree.add(node, weights.between(node, SIZE)));
        int nodes = SIZE + 1;
        UnionFind sets = new UnionFind(nodes);
        long kruskal = 0;
        for (int edge : IntStream.range(0, nodes * nodes)
                .boxed()
                .sorted(Comparator.comparingLong(pair -> weights.between(pair / nodes, pair % nodes)))
                .toList()) {
            kruskal += sets.union(edge / nodes, edge % nodes) ? weights.between(edge / nodes, edge % nodes) : 0;
        }
        assertThat(tree.grow(weights)).isEqualTo(kruskal);
        assertThat(IntStream.range(0, SIZE)
                        .mapToLong(node -> weights.between(node, tree.parent(node)))
                        .sum())
                .isEqualTo(kruskal);
    }

    @Test
    void anIncumbentClosesWhenItsBoundMeetsItsCost() {
        Incumbent<String> best = new Incumbent<>();
        best.offer("dear", 9);
        best.raiseBound(5);
        assertThat(best.offer("dearer", 10)).isFalse();
        assertThat(best.isClosed()).isFalse();
        best.offer("cheap", 5);
        assertThat(best.isClosed()).isTrue();
        assertThat(best.solution()).contains("cheap");
    }
}
