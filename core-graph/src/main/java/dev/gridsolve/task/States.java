package dev.gridsolve.task;

import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.WideStates;
import org.jspecify.annotations.Nullable;

/** Gives each state of so many words a {@code long} of its own, for a {@link PackedSpace}. One word is itself. */
public final class States {
    private final @Nullable WideStates wide;

    public States(int words) {
        wide = words == 1 ? null : new WideStates(words);
    }

    public long pack(long[] state) {
        return wide == null ? state[0] : wide.intern(state);
    }

    /** Fills in the array, and returns it. */
    public long[] unpack(long packed, long[] into) {
        if (wide == null) {
            into[0] = packed;
        } else {
            wide.read(packed, into);
        }
        return into;
    }

    public long bytes() {
        return wide == null ? 0 : wide.bytes();
    }
}
