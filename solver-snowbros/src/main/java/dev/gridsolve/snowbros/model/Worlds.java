package dev.gridsolve.snowbros.model;

import dev.gridsolve.snowbros.model.PoseGraph.Presence;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The worlds of one level. They share one graph and one flood, and forget what they know if it grows too much. */
public final class Worlds {
    private static final long MAX_CACHED_BYTES = 192L << 20;
    private static final int BYTES_PER_WORLD = 256;

    private final Model model;
    private final World start;
    private final Map<BitSet, World> known = new HashMap<>();
    private @Nullable World entered;
    private long cachedBytes;

    Worlds(Model model) {
        this.model = model;

        BitSet all = new BitSet();
        all.set(0, model.snowballs);
        start = new World(model, all);
    }

    /** The world before any kick. */
    public World start() {
        return start;
    }

    /** The world in which the snowballs among these pieces still rest. */
    public World of(BitSet left) {
        if (left.nextClearBit(0) >= model.snowballs) {
            return start;
        }
        BitSet resting = left.get(0, model.snowballs);
        World world = known.get(resting);
        if (world == null) {
            charge(BYTES_PER_WORLD + resting.size() / Byte.SIZE);
            world = new World(model, resting);
            known.put(resting, world);
        }
        return world;
    }

    /** The shared flood, on the graph with each snowball as the function says, until a world is next used. */
    public PoseFlood arranged(IntFunction<Presence> presence) {
        entered = null;
        for (int ball = 0; ball < model.snowballs; ball++) {
            model.graph.place(model.pieces.get(ball).at(), presence.apply(ball));
        }
        return model.flood;
    }

    public long bytes() {
        return cachedBytes;
    }

    @SuppressWarnings("ReferenceEquality") // Only saves work.
    PoseFlood enter(World world) {
        if (entered != world && model.snowballs > 0) {
            arranged(world::presence);
            entered = world;
        }
        return model.flood;
    }

    /** Accounts for a table that a world is about to keep. */
    void charge(long bytes) {
        cachedBytes += bytes;
        boolean tooMuch = cachedBytes > MAX_CACHED_BYTES || !model.budget().fits(4 * cachedBytes);
        if (tooMuch && !known.isEmpty()) {
            known.clear();
            start.forgetSuccessors();
            cachedBytes = bytes;
        }
        model.budget().reserve(cachedBytes);
    }
}
