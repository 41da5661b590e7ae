package dev.gridsolve.task.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.random.SplitMix;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class KeyMatchingTest {
    private static final int LOCKS = 7;
    private static final int KEYS = 6;

    /** By the defect form of Hall's theorem, as many locks go unmatched as the worst set of them lacks keys. */
    @Property(seed = "1", tries = 300)
    void leavesAsFewUnmatchedAsHallsTheoremSays(@ForAll long seed) {
        SplitMix random = new SplitMix(seed);
        List<BitSet> keys = IntStream.range(0, LOCKS)
                .mapToObj(lock -> bits(random.nextInt(1 << KEYS) & random.nextLong()))
                .toList();
        int chosen = random.nextInt(1 << LOCKS);
        int defect = IntStream.range(0, 1 << LOCKS)
                .map(set -> shortfall(bits(set & chosen), keys))
                .max()
                .orElseThrow();

        assertThat(KeyMatching.unmatched(
                        bits(chosen).stream().mapToObj(keys::get).toList()))
                .isEqualTo(defect);
    }

    private static int shortfall(BitSet locks, List<BitSet> keys) {
        BitSet offered = new BitSet();
        locks.stream().mapToObj(keys::get).forEach(offered::or);
        return locks.cardinality() - offered.cardinality();
    }

    private static BitSet bits(long set) {
        return BitSet.valueOf(new long[] {set});
    }
}
