package dev.gridsolve.path;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.UnitMaps;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/** A grid at one moment, with a strategy for each side of unit that has been asked for, and always for 1. Immutable. */
record GridState(Map<Integer, Strategy> bySide) {
    /** The cells themselves. */
    CostMap map() {
        return strategy(1).map();
    }

    /** For a side that has been {@linkplain #including included}. */
    Strategy strategy(int side) {
        return Objects.requireNonNull(bySide.get(side));
    }

    GridState including(int side) {
        return bySide.containsKey(side)
                ? this
                : with(side, new Strategy(UnitMaps.of(map(), side), strategy(1).method()));
    }

    GridState with(int side, Strategy strategy) {
        Map<Integer, Strategy> replaced = new HashMap<>(bySide);
        replaced.put(side, strategy);
        return new GridState(replaced);
    }

    /** The state for a map that differs in the weight of one point. */
    GridState reweighted(CostMap next, int point) {
        return next == map()
                ? this
                : changed((side, strategy) -> {
                    if (side == 1) {
                        return strategy.changed(next, point);
                    }
                    IntList points = new IntList();
                    return strategy.changed(
                            UnitMaps.updated(strategy.map(), next, side, point, points), points.toArray());
                });
    }

    /** The state with another cost for a link; {@link Metric#UNREACHED} takes it away. */
    GridState linked(int one, int other, long cost) {
        return changed((side, strategy) -> strategy.changed(strategy.map().linked(one, other, cost), one, other));
    }

    private GridState changed(BiFunction<Integer, Strategy, Strategy> change) {
        Map<Integer, Strategy> changed = new HashMap<>(bySide);
        changed.replaceAll(change);
        return new GridState(changed);
    }
}
