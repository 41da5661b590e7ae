package dev.gridsolve.search;

import dev.gridsolve.collect.HashSlots;
import dev.gridsolve.random.SplitMix;
import java.util.ArrayList;
import java.util.List;

/**
 * The codec for states that have no packed form: numbers each distinct object, by {@code equals}, from 0.
 *
 * @param <S> the state, immutable
 */
public final class Interner<S> implements Codec<S> {
    /** A guess, since an object's size cannot be asked for. Running out of heap is caught as well. */
    private static final int BYTES_PER_STATE = 128;

    private final List<S> states = new ArrayList<>();
    /** Each slot holds a hash above a number plus one, so that most mismatches never touch the object. */
    private long[] slots = new long[64];

    @Override
    public long encode(S state) {
        int hash = (int) SplitMix.mix(state.hashCode());
        int mask = slots.length - 1;
        int at = hash & mask;
        for (long slot = slots[at]; slot != 0; slot = slots[at]) {
            if ((int) (slot >>> 32) == hash && states.get((int) slot - 1).equals(state)) {
                return (int) slot - 1L;
            }
            at = (at + 1) & mask;
        }
        states.add(state);
        slots[at] = HashSlots.slot(hash, states.size());
        if (2 * states.size() > slots.length) {
            slots = HashSlots.doubled(slots);
        }
        return states.size() - 1L;
    }

    @Override
    public S decode(long bits) {
        return states.get((int) bits);
    }

    @Override
    public long bytes() {
        return (long) BYTES_PER_STATE * states.size();
    }
}
