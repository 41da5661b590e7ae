package dev.gridsolve.path.overlay;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.search.Searcher;

/**
 * Both ends of a query climb an {@link Overlay} from region to enclosing region, and meet on a seam. That needs no
 * queue. A region that is out of date is repaired on the way.
 */
public final class OverlaySearch extends Searcher {
    /** The meeting place of a path that stays in one leaf. Its points are listed as soon as it is found. */
    private static final int IN_LEAF = -1;

    private final Ascent fromStart = new Ascent();
    private final Ascent fromGoal = new Ascent();
    private final Ascent[] ends = {fromStart, fromGoal};
    private final LeafSearch leafSearch = new LeafSearch();
    private final IntList backwards = new IntList();
    private Overlay overlay;

    /** Of the regions to climb to next, and of the first that holds both ends. */
    private int depth;

    private int sharedDepth;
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
    protected void setOut() {
        fromStart.begin(overlay, start);
        fromGoal.begin(overlay, goal);
        depth = Math.max(fromStart.depth(), fromGoal.depth());
        sharedDepth = Region.depth(Region.commonAncestor(fromStart.owner, fromGoal.owner));
    }

    @Override
    public boolean advance() {
        for (Ascent end : ends) {
            if (depth <= end.depth() && !end.nodes[depth].isReady()) {
                end.nodes[depth].repairOne(overlay, leafSearch);
                return true;
            }
        }
        for (Ascent end : ends) {
            if (depth <= end.depth()) {
                end.climbTo(depth, best, overlay.map());
            }
        }
        if (depth <= sharedDepth) {
            meet(fromStart.nodes[depth]);
            // Nothing leaves the root, so this ends the search at the latest there.
            if (fromStart.costOfLeaving(depth) + fromGoal.costOfLeaving(depth) >= best) {
                return false;
            }
        }
        depth--;
        return true;
    }

    private void meet(RegionNode node) {
        if (node.isLeaf()) {
            leafSearch.cover(overlay, node.region);
            points.clear();
            best = leafSearch.findWay(start, goal, points);
            meetingPlace = IN_LEAF;
        }
        RegionCosts costs = node.costs();
        for (int place = costs.border; place < costs.front.length; place++) {
            long cost = fromStart.costs[depth][place] + fromGoal.costs[depth][place];
            if (cost < best) {
                best = cost;
                meetingDepth = depth;
                meetingPlace = place;
            }
        }
    }

    @Override
    public int[] legEnds() {
        if (meetingPlace != IN_LEAF) {
            points.clear();
            backwards.clear();
            fromStart.trace(meetingDepth, meetingPlace, points);
            fromGoal.trace(meetingDepth, meetingPlace, backwards);
            points.addRange(backwards, 0, backwards.size() - 1, true);
        }
        return points.toArray();
    }
}
