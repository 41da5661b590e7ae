package dev.gridsolve.path.overlay;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import java.util.Arrays;

/** One end of a query on its way up an {@link Overlay}: its cost to the front of each region that it lies in. */
final class Ascent {
    /** By depth, as are the costs. */
    final RegionNode[] nodes = new RegionNode[Region.MAX_DEPTH + 1];

    final long[][] costs = new long[Region.MAX_DEPTH + 1][0];

    int end;
    int owner;

    void begin(Overlay overlay, int point) {
        end = point;
        owner = overlay.ownerOf(point);
        nodes[0] = overlay.root();
        for (int depth = 0; depth < depth(); depth++) {
            nodes[depth + 1] = nodes[depth].halves[Region.halfHolding(owner, depth)];
        }
    }

    /** Of the region that holds the end itself. */
    int depth() {
        return Region.depth(owner);
    }

    /**
     * Finds the costs in a region that is ready, from those in the one below. Ways that reach the limit are dropped.
     */
    void climbTo(int depth, long limit, CostMap map) {
        RegionCosts region = nodes[depth].costs();
        if (costs[depth].length < region.front.length) {
            costs[depth] = new long[2 * region.front.length];
        }
        long[] here = costs[depth];
        if (region instanceof SeamCosts seam) {
            enter(seam, depth, here);
            for (int via = seam.front.length - 1; via >= seam.border; via--) {
                if (here[via] < limit) {
                    SeamCosts.relax(here, here[via], seam.rows[via], via);
                }
            }
        } else if (region instanceof LeafCosts leaf) {
            for (int place = 0; place < leaf.border; place++) {
                here[place] = leaf.costFrom(end, place, map);
            }
        }
    }

    private void enter(SeamCosts seam, int depth, long[] here) {
        Arrays.fill(here, 0, seam.front.length, Metric.UNREACHED);
        if (depth == depth()) {
            here[seam.placeOf(end)] = 0;
            return;
        }
        int[] places = seam.placeOfInner[Region.halfHolding(owner, depth)];
        for (int inner = 0; inner < places.length; inner++) {
            here[places[inner]] = costs[depth + 1][inner];
        }
    }

    /** The least cost of leaving a region that has been climbed to. */
    long costOfLeaving(int depth) {
        long least = Metric.UNREACHED;
        for (int place = nodes[depth].costs().border - 1; place >= 0; place--) {
            least = Metric.min(least, costs[depth][place]);
        }
        return least;
    }

    /** Appends the points from the end to a place that it has reached, that one included. */
    void trace(int depth, int place, IntList points) {
        RegionCosts region = nodes[depth].costs();
        if (region instanceof LeafCosts leaf) {
            points.add(end);
            leaf.walk(end, place, points);
        } else if (region.front[place] == end) {
            points.add(end);
        } else if (region instanceof SeamCosts seam) {
            long[] here = costs[depth];
            int inner = depth == depth() ? SeamCosts.NONE : seam.innerOfPlace[Region.halfHolding(owner, depth)][place];
            if (inner != SeamCosts.NONE && costs[depth + 1][inner] == here[place]) {
                trace(depth + 1, inner, points);
                return;
            }
            int via = Math.max(place + 1, seam.border);
            while (here[via] + seam.rows[via][place] != here[place]) {
                via++;
            }
            trace(depth, via, points);
            seam.unpack(via, place, points);
        }
    }
}
