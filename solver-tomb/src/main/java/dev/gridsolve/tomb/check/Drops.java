package dev.gridsolve.tomb.check;

import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.model.Code;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * Sorts one-way arcs into harmless ones, after which any play can walk back round without passing a barrier, and drops.
 * To call a harmless arc a drop only makes the searches larger.
 */
final class Drops {
    /** Past this many nodes flooded, the arcs still in doubt count as drops. */
    private static final long MAX_WORK = 50_000_000;

    private final RegionGraph graph;
    private final Landmarks landmarks;
    private final Barriers barriers;
    private final Flood flood;
    private final BitSet drops = new BitSet();
    private long work;

    private Drops(RegionGraph graph, Landmarks landmarks, Barriers barriers) {
        this.graph = graph;
        this.landmarks = landmarks;
        this.barriers = barriers;
        this.flood = new Flood(graph);
    }

    static BitSet find(RegionGraph graph, Landmarks landmarks, Barriers barriers, Budget budget) {
        return graph.oneWay.isEmpty() ? new BitSet() : new Drops(graph, landmarks, barriers).find(budget);
    }

    private BitSet find(Budget budget) {
        Situation start = Situation.atStart(graph);
        Components anyhow = new Components(graph, Flood.EVERY_ARC);
        Components freely = new Components(
                graph, arc -> graph.needs(graph.head(arc)) == 0 && !barriers.stops(graph.head(arc), start));
        BitSet inDoubt = new BitSet();
        graph.oneWay.stream().filter(arc -> !freely.onCycle(arc)).forEach(arc -> {
            boolean mayReturn = anyhow.onCycle(arc) && landmarks.mayReach(graph.tail(arc));
            (mayReturn ? inDoubt : drops).set(arc);
        });
        // A way back may use no drop, so each new drop casts doubt on the arcs that passed before.
        for (int known = -1; known != drops.cardinality(); inDoubt.andNot(drops)) {
            known = drops.cardinality();
            for (int arc = inDoubt.nextSetBit(0); arc >= 0; arc = inDoubt.nextSetBit(arc + 1)) {
                OutOfBudget.charge(budget);
                drops.set(arc, work > MAX_WORK || !hasWayBack(arc, start.copy()));
            }
        }
        return drops;
    }

    private boolean hasWayBack(int arc, Situation least) {
        landmarks.assumeReached(graph.tail(arc), least);
        landmarks.assumeReached(graph.head(arc), least);
        IntPredicate free = next -> !drops.get(next) && !barriers.stops(graph.head(next), least);
        if (!free.test(arc)) {
            return false;
        }
        int[] landing = {slide(graph.head(arc), next -> free.test(next) && least.hasKeyTo(graph, graph.head(next)))};
        // A key counts only if fetching it does not risk another one-way step.
        least.keys |= flood.run(landing, least.keys, least.taken, next -> free.test(next) && !graph.oneWay.get(next))
                .keys();
        flood.run(landing, least.keys, least.taken, next -> free.test(next) && least.hasKeyTo(graph, graph.head(next)));
        work += flood.size();
        return flood.reached(graph.tail(arc));
    }

    /** Where a row of one-way tiles sets an explorer down. */
    private int slide(int from, IntPredicate usableArc) {
        int node = from;
        while (Code.isOneWay(graph.maze.code(graph.cell(node)))
                && graph.firstArc(node) < graph.firstArc(node + 1)
                && usableArc.test(graph.firstArc(node))) {
            node = graph.head(graph.firstArc(node));
        }
        return node;
    }
}
