package dev.gridsolve.path;

import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.overlay.Overlay;
import dev.gridsolve.path.overlay.OverlaySearch;
import dev.gridsolve.path.search.Searcher;
import dev.gridsolve.path.search.StepSearch;
import dev.gridsolve.path.search.Wavefront;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The tables that one query at a time works in. They outlast changes to the grid, so that queries need not allocate.
 */
final class Workspace {
    private @Nullable StepSearch steps;
    private @Nullable OverlaySearch overlays;
    private @Nullable Wavefront wavefront;
    private @Nullable Strategy user;
    private @Nullable Searcher searcher;

    /** Lends workspaces to threads, with no lock and no garbage. */
    static final class Pool {
        private static final int CAPACITY = 64;

        private final AtomicReferenceArray<@Nullable Workspace> idle = new AtomicReferenceArray<>(CAPACITY);

        Workspace borrow() {
            for (int slot = 0; slot < CAPACITY; slot++) {
                Workspace spare = idle.get(slot);
                if (spare != null && idle.compareAndSet(slot, spare, null)) {
                    return spare;
                }
            }
            return new Workspace();
        }

        /** Two threads may pick the same slot. That only loses a spare. */
        void giveBack(Workspace workspace) {
            int slot = 0;
            while (slot < CAPACITY - 1 && idle.get(slot) != null) {
                slot++;
            }
            idle.lazySet(slot, workspace);
        }
    }

    /** The strategy's searcher, which is the same one until another strategy asks. */
    @SuppressWarnings("ReferenceEquality")
    Searcher searcherFor(Strategy strategy) {
        if (searcher == null || user != strategy) {
            searcher = strategy.newSearcher(this);
            user = strategy;
        }
        return searcher;
    }

    StepSearch steps(CostMap map, boolean guided) {
        // The searcher in use may be this one, on another map.
        user = null;
        steps = steps == null ? new StepSearch(map, guided) : steps.on(map);
        return steps;
    }

    OverlaySearch overlays(Overlay overlay) {
        overlays = overlays == null ? new OverlaySearch(overlay) : overlays.on(overlay);
        return overlays;
    }

    Wavefront wavefront() {
        if (wavefront == null) {
            wavefront = new Wavefront();
        }
        return wavefront;
    }
}
