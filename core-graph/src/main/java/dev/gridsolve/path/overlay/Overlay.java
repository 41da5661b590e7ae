package dev.gridsolve.path.overlay;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.Box;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Links;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.search.Budget;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * The index of one map. A change makes a new overlay that shares all but a few regions with the old one, and leaves
 * those to the first query that needs them, so that many changes in one place cost one repair.
 */
public final class Overlay {
    private static final int SPARE_SEAM_CELLS = 256;

    public final Dissection dissection;

    final CostMap map;
    final RegionNode root;

    /** How many more cells the seams have than when they were chosen. */
    private final int growth;

    private Overlay(Dissection dissection, CostMap map, RegionNode root, int growth) {
        this.dissection = dissection;
        this.map = map;
        this.root = root;
        this.growth = growth;
    }

    public static Overlay of(CostMap map, Dissection dissection, Budget budget) {
        Overlay overlay = new Overlay(dissection, map, new RegionNode(dissection.root), 0);
        LeafSearch search = new LeafSearch();
        while (!overlay.root.isReady()) {
            budget.charge();
            overlay.root.repairOne(overlay, search);
        }
        return overlay;
    }

    /** The overlay of a map that differs only in the weights or links of some points. */
    public Overlay changed(CostMap next, IntList points) {
        RegionNode touched = root;
        int grown = growth + next.links.size() - map.links.size();
        Overlay owners = new Overlay(dissection, next, root, growth);
        for (int i = 0; i < points.size(); i++) {
            int point = points.get(i);
            int opened = (next.isOpen(point) ? 1 : 0) - (map.isOpen(point) ? 1 : 0);
            grown += dissection.isOnSeam(point) ? opened : 0;
            boolean linked = isLinked(map.links, point) || isLinked(next.links, point);
            touched = touched.touched(dissection.regionAt(point), linked);
            touched = owners.touchAround(point, touched);
        }
        return new Overlay(dissection, next, touched, grown);
    }

    private RegionNode touchAround(int point, RegionNode tree) {
        Box box = new Box(Points.x(point), Points.y(point), Points.x(point), Points.y(point))
                .grown(1)
                .within(map.cells);
        RegionNode touched = tree;
        int last = dissection.regionAt(point);
        for (int index = 0; index < box.area(); index++) {
            int near = box.pointAt(index);
            if (map.isOpen(near) && ownerOf(near) != last) {
                last = ownerOf(near);
                touched = touched.touched(last, false);
            }
        }
        return touched;
    }

    private static boolean isLinked(Links links, int point) {
        return links.leaves(links.first(point), point);
    }

    /** Whether so many walls have gone from the seams that the map should be cut anew. */
    public boolean isOvergrown() {
        return growth > dissection.forecast.openOnSeams() + SPARE_SEAM_CELLS;
    }

    /** The region that holds a point. The end of a link moves up to a seam above all that it is linked to. */
    int ownerOf(int point) {
        int owner = dissection.regionAt(point);
        Links links = map.links;
        if (links.isEmpty() || !isLinked(links, point)) {
            return owner;
        }
        for (int link = links.first(point); links.leaves(link, point); link++) {
            owner = Region.commonAncestor(owner, dissection.regionAt(links.to(link)));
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
        int[] kept = new int[points.size()];
        int count = 0;
        for (int i = 0; i < points.size(); i++) {
            if (owned.test(ownerOf(points.get(i)))) {
                kept[count++] = points.get(i);
            }
        }
        Arrays.sort(kept, 0, count);
        int distinct = 0;
        for (int i = 0; i < count; i++) {
            if (i == 0 || kept[i] != kept[i - 1]) {
                kept[distinct++] = kept[i];
            }
        }
        return Arrays.copyOf(kept, distinct);
    }
}
