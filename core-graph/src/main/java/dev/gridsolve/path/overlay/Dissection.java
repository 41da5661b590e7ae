package dev.gridsolve.path.overlay;

import dev.gridsolve.path.map.Box;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.search.Budget;

/**
 * A nested dissection of a grid (George 1973). Every cell belongs to one leaf or one seam, walls too, so it stays valid
 * whatever changes. Immutable.
 */
public final class Dissection {
    public final Forecast forecast;

    final Region root;

    private final Box framed;
    private final int[] regions;

    Dissection(Region root, Box framed, int[] regions, Forecast forecast) {
        this.root = root;
        this.framed = framed;
        this.regions = regions;
        this.forecast = forecast;
    }

    public static Dissection of(CostMap map, Budget budget) {
        return new Dissector(map, budget).dissect();
    }

    /** The number of the leaf or seam that a point lies in. */
    int regionAt(int point) {
        return regions[framed.indexOf(point)];
    }

    boolean isOnSeam(int point) {
        int number = regionAt(point);
        Region region = root;
        for (int depth = 0; region.number() != number; depth++) {
            region = region.halves().get(Region.halfHolding(number, depth));
        }
        return !region.isLeaf();
    }
}
