package dev.gridsolve.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VertexCutTest {
    /** Two triangles, 0 1 2 and 5 6 7, joined by the path 2 3 4 5. */
    private static VertexCut dumbbell(IntPredicate cuttable) {
        VertexCut cuts = new VertexCut(8, cuttable);
        int[] ends = {0, 1, 0, 2, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 5, 7, 6, 7};
        for (int i = 0; i < ends.length; i += 2) {
            cuts.addEdge(ends[i], ends[i + 1]);
        }
        return cuts;
    }

    private static BitSet nodes(int... nodes) {
        return IntStream.of(nodes).collect(BitSet::new, BitSet::set, BitSet::or);
    }

    @Test
    void takesTheSmallestCutThatIsNearestToTheSources() {
        assertThat(dumbbell(node -> true).nearSide(nodes(0, 1), nodes(6, 7), 1)).contains(nodes(0, 1));
        assertThat(dumbbell(node -> node != 2 && node != 3).nearSide(nodes(0, 1), nodes(6, 7), 1))
                .contains(nodes(0, 1, 2, 3));
    }

    @Test
    void givesUpPastItsLimit() {
        assertThat(dumbbell(node -> node < 2 || node > 5).nearSide(nodes(0, 1), nodes(6, 7), 1))
                .isEmpty();
    }
}
