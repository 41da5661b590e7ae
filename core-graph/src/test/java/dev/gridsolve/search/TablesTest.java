package dev.gridsolve.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.collect.MinHeap;
import dev.gridsolve.collect.StateTable;
import dev.gridsolve.random.SplitMix;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TablesTest {
    @Property(seed = "1", tries = 60)
    void aStateTableNumbersKeysAsAMapWould(@ForAll long seed) {
        SplitMix random = new SplitMix(seed);
        StateTable table = new StateTable();
        Map<Long, Integer> numbers = new HashMap<>();
        int widening = 1 + random.nextInt(400);
        for (int i = 0; i < 3000; i++) {
            // Keys widen as they come, so the table goes back and forth between its two forms.
            long key = random.nextLong() >>> Math.max(0, 60 - i / widening);
            assertThat(table.find(key)).isEqualTo(numbers.getOrDefault(key, -1));
            numbers.putIfAbsent(key, numbers.size());
            assertThat(table.intern(key)).isEqualTo(numbers.get(key));
            assertThat(table.state(numbers.get(key))).isEqualTo(key);
        }
    }

    @Property(seed = "5", tries = 60)
    void aBatchIsNumberedAsItsKeysWouldBeOneByOne(@ForAll long seed) {
        SplitMix random = new SplitMix(seed);
        StateTable batched = new StateTable();
        StateTable single = new StateTable();
        for (int round = 0; round < 60; round++) {
            long[] keys = new long[random.nextInt(150)];
            int shift = Math.max(0, 60 - round / 3 - (round > 50 ? 60 : 0));
            Arrays.setAll(keys, i -> random.nextLong() >>> (random.nextInt(2) == 0 ? shift : 58));
            int[] numbers = new int[keys.length];
            batched.internAll(keys, keys.length, numbers);
            assertThat(numbers)
                    .isEqualTo(Arrays.stream(keys).mapToInt(single::intern).toArray());
        }
    }

    /** {@code Long.hashCode} gives these 262,144 keys only 512 values. */
    @Test
    void packedKeysWithEqualHalvesStayApart() {
        StateTable table = new StateTable();
        for (long i = 0; i < 1 << 18; i++) {
            assertThat(table.intern(((i >> 9) << 32) | (i & 511))).isEqualTo((int) i);
        }
    }

    @Property(seed = "2", tries = 30)
    void wideStatesAreNumberedOnce(@ForAll long seed) {
        SplitMix random = new SplitMix(seed);
        WideStates states = new WideStates(3);
        Map<List<Long>, Integer> numbers = new HashMap<>();
        long[] read = new long[3];
        for (int i = 0; i < 1000; i++) {
            long[] state = {random.nextInt(8), random.nextInt(8), random.nextInt(8)};
            List<Long> key = Arrays.stream(state).boxed().toList();
            numbers.putIfAbsent(key, numbers.size());
            assertThat(states.intern(state)).isEqualTo(numbers.get(key));
            states.read(numbers.get(key), read);
            assertThat(read).isEqualTo(state);
        }
    }

    @Property(seed = "3", tries = 60)
    void theHeapGivesEntriesInOrder(@ForAll long seed) {
        SplitMix random = new SplitMix(seed);
        MinHeap heap = new MinHeap();
        Queue<Long> sorted = new PriorityQueue<>();
        for (int i = 0; i < 1000; i++) {
            if (sorted.isEmpty() || random.nextInt(5) < 3) {
                long entry = random.nextInt(500);
                heap.push(entry / 10, entry % 10);
                sorted.add(entry);
            } else {
                assertThat(10 * heap.minKey() + heap.pop()).isEqualTo(sorted.remove());
            }
        }
    }

    @Property(seed = "4", tries = 200)
    void theOpenListKeepsTheOrderOfAHeap(@ForAll long seed) {
        SplitMix random = new SplitMix(seed);
        MinHeap heap = new MinHeap();
        OpenList open = new OpenList();
        int spread = 1 + random.nextInt(150);
        long last = 0;
        for (int i = 0; i < 1000; i++) {
            assertThat(open.advance()).isEqualTo(!heap.isEmpty());
            if (heap.isEmpty() || random.nextInt(2) == 0) {
                long key = Math.max(0, last + random.nextInt(spread) - random.nextInt(2));
                long value = ((long) random.nextInt(3) << 32) | random.nextInt(20);
                heap.push(key, value);
                open.push(key, value);
            } else {
                last = heap.minKey();
                assertThat(open.firstKey()).isEqualTo(last);
                assertThat(open.pop()).isEqualTo(heap.pop());
            }
        }
    }

    private record Square(int row, int column) {}

    /** Its {@code equals} is final, as the one that the compiler writes is, but ignores a component. */
    private record Visit(Square at, String note) {
        @Override
        public final boolean equals(Object other) {
            return other instanceof Visit visit && at.equals(visit.at);
        }

        @Override
        public int hashCode() {
            return at.hashCode();
        }
    }

    @Test
    void recordsWhoseHashesClashKeepTheirNumbers() {
        Interner<Square> squares = new Interner<>();
        Interner<Visit> visits = new Interner<>();
        for (String note : List.of("first", "again")) {
            for (int i = 0; i < 1000; i++) {
                // All of these have the hash 0.
                Square square = new Square(i, -31 * i);
                assertThat(squares.encode(square)).isEqualTo(i);
                assertThat(visits.encode(new Visit(square, note))).isEqualTo(i);
            }
        }
    }

    @Test
    void aLayoutRefusesWhatDoesNotFit() {
        BitLayout layout = new BitLayout();
        BitLayout.Field wide = layout.field(1L << 62);
        BitLayout.Field last = layout.field(4);
        assertThat(last.get(last.set(wide.pack(5), 3))).isEqualTo(3);
        assertThatThrownBy(() -> last.pack(4)).hasMessageContaining("outside");
        assertThatThrownBy(() -> layout.field(2)).hasMessageContaining("65 bits");
    }
}
