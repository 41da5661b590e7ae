package dev.gridsolve.path;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.UnitMaps;
import java.util.Arrays;

/**
 * A grid at one moment, with a strategy for each size of unit that has been asked for. The first is for size 1.
 * Immutable.
 */
final class GridState {
    private final int[] sides;
    private final Strategy[] strategies;

    GridState(CostMap map, PathMethod method) {
        this(new int[] {1}, new Strategy[] {Strategy.unprepared(map, method)});
    }

    private GridState(int[] sides, Strategy[] strategies) {
        this.sides = sides;
        this.strategies = strategies;
    }

    /** The cells themselves. */
    CostMap map() {
        return strategies[0].map;
    }

    /** For a size that has been {@linkplain #including included}. */
    Strategy strategy(int side) {
        return strategies[indexOf(side)];
    }

    GridState including(int side) {
        int index = indexOf(side);
        if (index < sides.length) {
            return this;
        }
        GridState grown = new GridState(Arrays.copyOf(sides, index + 1), Arrays.copyOf(strategies, index + 1));
        grown.sides[index] = side;
        grown.strategies[index] = Strategy.unprepared(UnitMaps.of(map(), side), strategies[0].method);
        return grown;
    }

    GridState with(int side, Strategy strategy) {
        Strategy[] replaced = strategies.clone();
        replaced[indexOf(side)] = strategy;
        return new GridState(sides, replaced);
    }

    /** The state for a map that differs in the weight of one point. */
    GridState reweighted(CostMap next, int point) {
        if (next == map()) {
            return this;
        }
        Strategy[] changed = new Strategy[sides.length];
        for (int i = 0; i < sides.length; i++) {
            IntList points = new IntList();
            if (i == 0) {
                points.add(point);
            }
            CostMap seen = i == 0 ? next : UnitMaps.updated(strategies[i].map, next, sides[i], point, points);
            changed[i] = strategies[i].changed(seen, points);
        }
        return new GridState(sides, changed);
    }

    /** The state with another cost for a link; {@link Metric#UNREACHED} takes it away. */
    GridState linked(int one, int other, long cost) {
        IntList ends = new IntList();
        ends.add(one);
        ends.add(other);
        Strategy[] changed = new Strategy[sides.length];
        Arrays.setAll(changed, i -> strategies[i].changed(strategies[i].map.linked(one, other, cost), ends));
        return new GridState(sides, changed);
    }

    private int indexOf(int side) {
        int index = 0;
        while (index < sides.length && sides[index] != side) {
            index++;
        }
        return index;
    }
}
