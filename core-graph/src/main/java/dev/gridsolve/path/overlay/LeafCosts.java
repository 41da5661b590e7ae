package dev.gridsolve.path.overlay;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.Box;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.path.search.Wavefront;

/** A leaf's costs, with the first step from each of its cells towards each cell that borders it. */
final class LeafCosts extends RegionCosts {
    private final Box box;
    private final byte[][] steps;

    private LeafCosts(int[] front, long[][] rows, Box box, byte[][] steps) {
        super(front, front.length, rows);
        this.box = box;
        this.steps = steps;
    }

    static LeafCosts of(Overlay overlay, Region leaf, LeafSearch search) {
        int[] front = search.cover(overlay, leaf).toArray();
        long[][] rows = new long[front.length][];
        byte[][] steps = new byte[front.length][search.box.area()];
        for (int place = 0; place < front.length; place++) {
            search.spreadFrom(front[place], steps[place]);
            rows[place] = new long[place];
            for (int other = 0; other < place; other++) {
                rows[place][other] = search.cost(front[other]);
            }
        }
        return new LeafCosts(front, rows, search.box, steps);
    }

    /** The cost from one of the leaf's open cells to a place on its border. */
    long costFrom(int point, int place, CostMap map) {
        byte[] towards = steps[place];
        long cost = 0;
        int at = point;
        for (int step = towards[box.indexOf(at)]; step != Wavefront.STAY; step = towards[box.indexOf(at)]) {
            int next = Points.step(at, step - 1);
            cost += map.stepCost(at, next);
            at = next;
        }
        return at == front[place] ? cost : Metric.UNREACHED;
    }

    @Override
    void unpack(int from, int to, IntList points) {
        walk(front[from], to, points);
    }

    /** Appends the points after one on the way to a place on the border. */
    void walk(int point, int place, IntList points) {
        LeafSearch.follow(steps[place], box, point, points);
    }
}
