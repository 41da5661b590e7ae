package dev.gridsolve.path.overlay;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A region of one {@link Overlay}, with its costs once somebody has needed them. Overlays share the nodes that no
 * change has touched. Threads that race to work out the same costs get equal ones, so none needs to wait.
 */
final class RegionNode {
    final Region region;
    final RegionNode[] halves;

    /** Whether the moves along the seam are as they were for the outdated costs. */
    private final boolean sameSeam;

    private volatile @Nullable RegionCosts outdated;
    private volatile @Nullable RegionCosts costs;

    /** A leaf has no halves. */
    RegionNode(Region region, RegionNode... halves) {
        this(region, halves, null, false);
    }

    private RegionNode(Region region, RegionNode[] halves, @Nullable RegionCosts outdated, boolean sameSeam) {
        this.region = region;
        this.halves = halves;
        this.outdated = outdated;
        this.sameSeam = sameSeam;
    }

    /** A copy that has forgotten the costs of a region inside it and of all those between. */
    RegionNode touched(int number, boolean everySeam) {
        RegionNode[] touched = halves;
        if (number != region.number()) {
            int half = Region.halfHolding(number, Region.depth(region.number()));
            touched = halves.clone();
            touched[half] = halves[half].touched(number, everySeam);
        }
        RegionCosts known = costs;
        boolean same = (known != null || sameSeam) && number != region.number() && !everySeam;
        return new RegionNode(region, touched, known == null ? outdated : known, same);
    }

    boolean isLeaf() {
        return halves.length == 0;
    }

    boolean isReady() {
        return costs != null;
    }

    /** Of a node that is ready. */
    RegionCosts costs() {
        return Objects.requireNonNull(costs);
    }

    /** Works out the costs of one region on the way to making this one ready. */
    void repairOne(Overlay overlay, LeafSearch search) {
        for (RegionNode half : halves) {
            if (!half.isReady()) {
                half.repairOne(overlay, search);
                return;
            }
        }
        costs = isLeaf() ? LeafCosts.of(overlay, region, search) : join(overlay);
        outdated = null;
    }

    /** Most changes make no difference a few regions further out, and from there on a repair costs nothing. */
    private SeamCosts join(Overlay overlay) {
        RegionCosts[] inner = {halves[0].costs(), halves[1].costs()};
        if (sameSeam
                && outdated instanceof SeamCosts old
                && inner[0].looksLike(old.halves[0])
                && inner[1].looksLike(old.halves[1])) {
            return new SeamCosts(old, inner);
        }
        return SeamCosts.of(overlay, region, inner);
    }
}
