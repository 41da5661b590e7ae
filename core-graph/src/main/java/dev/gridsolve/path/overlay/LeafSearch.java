package dev.gridsolve.path.overlay;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.Box;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Links;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.path.search.Wavefront;
import java.util.Arrays;

/** Searches a leaf and its border, cell by cell. It keeps its tables between uses. */
final class LeafSearch {
    private static final int[] NO_LINKS = {};

    private final Wavefront wavefront = new Wavefront();
    private final IntList inside = new IntList();
    private final IntList border = new IntList();
    /** What the steps are numbered by. */
    Box box = new Box(0, 0, 0, 0);

    private long[] blank = {};
    private long[] costs = {};
    private byte[] steps = {};

    /** Turns to a leaf, and returns the open points that border it, in reading order. */
    IntList cover(Overlay overlay, Region leaf) {
        CostMap map = overlay.map();
        inside.clear();
        border.clear();
        for (int y = leaf.box().top(); y <= leaf.box().bottom(); y++) {
            for (int point = Points.at(leaf.box().left(), y);
                    Points.x(point) <= leaf.box().right();
                    point++) {
                if (map.isOpen(point) && overlay.ownerOf(point) == leaf.number()) {
                    inside.add(point);
                }
            }
        }
        if (inside.isEmpty()) {
            return border;
        }
        box = Box.around(inside).grown(1).within(map.cells).grown(1);
        if (blank.length < box.area()) {
            blank = new long[2 * box.area()];
            costs = new long[blank.length];
            steps = new byte[blank.length];
        }
        wavefront.cover(map, box);
        Arrays.fill(blank, 0, box.area(), Wavefront.SHUT);
        admit(inside);
        findBorder(map);
        admit(border);
        return border;
    }

    private void admit(IntList points) {
        for (int i = 0; i < points.size(); i++) {
            blank[box.indexOf(points.get(i))] = Metric.UNREACHED;
        }
    }

    private boolean isAdmitted(int point) {
        return blank[box.indexOf(point)] == Metric.UNREACHED;
    }

    private void findBorder(CostMap map) {
        for (int y = box.top() + 1; y < box.bottom(); y++) {
            for (int point = Points.at(box.left() + 1, y); Points.x(point) < box.right(); point++) {
                if (!isAdmitted(point) && map.isOpen(point) && canEnter(point, map)) {
                    border.add(point);
                }
            }
        }
    }

    private boolean canEnter(int point, CostMap map) {
        for (int direction = 0; direction < map.metric.directions(); direction++) {
            int neighbour = Points.step(point, direction);
            if (isAdmitted(neighbour) && map.canStep(point, neighbour)) {
                return true;
            }
        }
        return false;
    }

    /** Finds every cell's cost from a source, and writes its step towards it. */
    void spreadFrom(int source, byte[] towards) {
        System.arraycopy(blank, 0, costs, 0, box.area());
        wavefront.begin(costs, towards);
        wavefront.addSource(source);
        wavefront.spread(Metric.UNREACHED, Links.NONE, NO_LINKS);
    }

    long cost(int point) {
        return costs[box.indexOf(point)];
    }

    /** Appends the points of the cheapest way between two points, if there is one, and returns its cost. */
    long findWay(int from, int to, IntList points) {
        spreadFrom(to, steps);
        if (cost(from) != Metric.UNREACHED) {
            points.add(from);
            follow(steps, box, from, points);
        }
        return cost(from);
    }

    /** Appends the points after one that was reached, on the way to the source. */
    static void follow(byte[] steps, Box box, int point, IntList points) {
        int at = point;
        for (int step = steps[box.indexOf(at)]; step != Wavefront.STAY; step = steps[box.indexOf(at)]) {
            at = Points.step(at, step - 1);
            points.add(at);
        }
    }
}
