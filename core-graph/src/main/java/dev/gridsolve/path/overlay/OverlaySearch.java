package dev.gridsolve.path.overlay;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Searcher;

/**
 * Both ends of a query climb an {@link Overlay} from region to enclosing region, and meet on a seam. That needs no
 * queue. A region that is out of date is repaired on the way.
 */
public final class OverlaySearch implements Searcher {
    /** The meeting place of a path that stays in one leaf. */
    private static final int IN_LEAF = -1;

    private final Ascent fromStart = new Ascent();
    private final Ascent fromGoal = new Ascent();
    private final Ascent[] ends = {fromStart, fromGoal};
    private final LeafSearch leafSearch = new LeafSearch();
    private final LeafSearch repairs = new LeafSearch();
    private final IntList points = new IntList();
    private final IntList backwards = new IntList();
    private Overlay overlay;

    /** Of the regions to climb to next, and of the first that holds both ends. */
    private int depth;

    private int sharedDepth;
    private long best;
    private int meetingDepth;
    private int meetingPlace;

    public OverlaySearch(Overlay overlay) {
        this.overlay = overlay;
    }

    public OverlaySearch on(Overlay other) {
        overlay = other;
        return this;
    }

    @Override
    public void begin(int start, int goal) {
        fromStart.begin(overlay, start);
        fromGoal.begin(overlay, goal);
        depth = Math.max(fromStart.depth(), fromGoal.depth());
        sharedDepth = Region.depth(Region.commonAncestor(fromStart.owner(), fromGoal.owner()));
        best = Metric.UNREACHED;
    }

    @Override
    public boolean advance() {
        for (Ascent end : ends) {
            if (depth <= end.depth() && !end.node(depth).isReady()) {
                end.node(depth).repairOne(overlay, repairs);
                return true;
            }
        }
        for (Ascent end : ends) {
            if (depth <= end.depth()) {
                end.climbTo(depth, best, overlay.map);
            }
        }
        if (depth <= sharedDepth) {
            meet(fromStart.node(depth));
            // Nothing leaves the root, so this ends the search at the latest there.
            if (fromStart.costOfLeaving(depth) + fromGoal.costOfLeaving(depth) >= best) {
                return false;
            }
        }
        depth--;
        return true;
    }

    private void meet(RegionNode node) {
        if (node.region.isLeaf()) {
            leafSearch.cover(overlay, node.region);
            leafSearch.spreadFrom(fromGoal.end());
            best = leafSearch.cost(fromStart.end());
            meetingPlace = IN_LEAF;
        }
        RegionCosts costs = node.costs();
        for (int place = costs.border; place < costs.front.length; place++) {
            long cost = fromStart.cost(depth, place) + fromGoal.cost(depth, place);
            if (cost < best) {
                best = cost;
                meetingDepth = depth;
                meetingPlace = place;
            }
        }
    }

    @Override
    public long cost() {
        return best;
    }

    @Override
    public int[] legEnds() {
        points.clear();
        if (meetingPlace == IN_LEAF) {
            points.add(fromStart.end());
            leafSearch.walk(fromStart.end(), points);
        } else {
            backwards.clear();
            fromStart.trace(meetingDepth, meetingPlace, points);
            fromGoal.trace(meetingDepth, meetingPlace, backwards);
            points.addRange(backwards, 0, backwards.size() - 1, true);
        }
        return points.toArray();
    }
}
