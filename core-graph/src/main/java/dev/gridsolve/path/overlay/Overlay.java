package dev.gridsolve.path.overlay;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Links;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.search.Budget;
import java.util.function.IntPredicate;

/**
 * The index of one map. A change makes a new overlay that shares all but a few regions with the old one, and leaves
 * those to the first query that needs them, so that many changes in one place cost one repair.
 *
 * @param regions for each cell of the framed map, the number of its leaf, or minus that of the region whose seam it is
 *     on. Walls have one too, so it stays valid whatever changes.
 * @param growth how many more cells the seams have than when they were chosen
 */
@SuppressWarnings("ArrayRecordComponent") // Overlays are never compared.
public record Overlay(CostMap map, int[] regions, Forecast forecast, RegionNode root, int growth) {
    private static final int SPARE_SEAM_CELLS = 256;

    /** An overlay whose regions have no costs yet. */
    public static Overlay dissect(CostMap map, Budget budget) {
        return new Dissector(map, budget).dissect();
    }

    /** Works out the costs of every region now, and returns this overlay. */
    public Overlay repair(Budget budget) {
        LeafSearch search = new LeafSearch();
        while (!root.isReady()) {
            budget.charge();
            root.repairOne(this, search);
        }
        return this;
    }

    /** The overlay of a map that differs only in the weights or links of some points. */
    public Overlay changed(CostMap next, int[] points) {
        RegionNode touched = root;
        int grown = growth + next.links.size() - map.links.size();
        for (int point : points) {
            int opened = (next.isOpen(point) ? 1 : 0) - (map.isOpen(point) ? 1 : 0);
            grown += regionCode(point) < 0 ? opened : 0;
            touched = touched.touched(regionAt(point), map.links.hasEnd(point) || next.links.hasEnd(point));
            for (int direction = 0; direction < Metric.OCTILE.directions(); direction++) {
                int near = Points.step(point, direction);
                if (next.isOpen(near) && ownerOf(near, next.links) != regionAt(point)) {
                    touched = touched.touched(ownerOf(near, next.links), false);
                }
            }
        }
        return new Overlay(next, regions, forecast, touched, grown);
    }

    private int regionAt(int point) {
        return Math.abs(regionCode(point));
    }

    private int regionCode(int point) {
        return regions[Points.y(point) * map.rows.length() + Points.x(point)];
    }

    /** Whether so many walls have gone from the seams that the map should be cut anew. */
    public boolean isOvergrown() {
        return growth > forecast.openOnSeams() + SPARE_SEAM_CELLS;
    }

    /** The region that holds a point. The end of a link moves up to a seam above all that it is linked to. */
    int ownerOf(int point) {
        return ownerOf(point, map.links);
    }

    private int ownerOf(int point, Links links) {
        int owner = regionAt(point);
        if (!links.hasEnd(point)) {
            return owner;
        }
        for (int link = links.first(point); links.leaves(link, point); link++) {
            owner = Region.commonAncestor(owner, regionAt(links.to(link)));
        }
        return owner >> 1;
    }

    /** The open points that a region with two halves holds itself, in reading order. */
    int[] openSeam(Region region) {
        IntList points = new IntList();
        for (int point : region.seam()) {
            if (map.isOpen(point)) {
                points.add(point);
            }
        }
        for (int link = 0; link < map.links.size(); link++) {
            int end = map.links.from(link);
            if (region.box().contains(end) && map.isOpen(end)) {
                points.add(end);
            }
        }
        return distinct(points, owner -> owner == region.number());
    }

    /** The moves from a seam along it or to a seam above it: for each, the index of its start and its end's point. */
    IntList movesUp(int[] seam, int number) {
        IntList moves = new IntList();
        for (int i = 0; i < seam.length; i++) {
            for (int direction = 0; direction < map.metric.directions(); direction++) {
                int to = Points.step(seam[i], direction);
                if (ownerOf(to) <= number && map.canStep(seam[i], to)) {
                    moves.add(i);
                    moves.add(to);
                }
            }
            for (int link = map.links.first(seam[i]); map.links.leaves(link, seam[i]); link++) {
                int to = map.links.to(link);
                if (ownerOf(to) <= number && map.isOpen(to)) {
                    moves.add(i);
                    moves.add(to);
                }
            }
        }
        return moves;
    }

    /** Those of some points whose owner passes a test, once each and in reading order. */
    int[] distinct(IntList points, IntPredicate owned) {
        IntList kept = new IntList(points.size() + 1);
        for (int i = 0; i < points.size(); i++) {
            if (owned.test(ownerOf(points.get(i)))) {
                kept.add(points.get(i));
            }
        }
        return kept.toSortedSet();
    }
}
