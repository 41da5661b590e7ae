package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.graph.Digraph.NONE;
import static dev.gridsolve.tomb.subgoal.Leg.NO_WAY;
import static java.util.Objects.requireNonNull;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Walk;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.network.SubgoalProblem;
import dev.gridsolve.tomb.subgoal.StopGraph.Road;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The legs from each site to each other and to an ending: all that no other beats in both cost and doors, found by
 * multicriteria label correcting (Hansen 1980).
 */
final class ParetoLabels {
    /** Doors side by side double the ways again and again. Past this many, another method must do. */
    private static final int MAX_LEGS = 1 << 22;

    private static final int LEGS_PER_POLL = 1 << 10;

    private final SubgoalBits bits;
    private final StopGraph graph;

    /** By site and stop. */
    private final Leg[][] lists;

    /** By site, once they are asked for. */
    private final @Nullable Leg[] endings;

    /** What each site's lists start as. */
    private final Leg[] noWays;

    private int extended;
    private boolean complete = true;

    ParetoLabels(SubgoalBits bits, Budget budget) {
        this.bits = bits;
        graph = new StopGraph(bits);
        lists = new Leg[bits.sites()][];
        endings = new Leg[bits.sites()];
        noWays = new Leg[graph.stops()];
        Arrays.fill(noWays, NO_WAY);
        for (int site = 0; site < lists.length && complete; site++) {
            explore(site, budget);
        }
    }

    /** False if there were too many, or the budget ran out. Nothing else may then be asked. */
    boolean isComplete() {
        return complete;
    }

    /** The cheapest leg between two sites. */
    Leg between(int from, int to) {
        return lists[from][to];
    }

    /** The cheapest leg to where the explorer may end. Its cost counts the ending, and can be negative. */
    Leg toEnding(int explorer, int from) {
        if (bits.problem.network().maze().finish() == Finish.START) {
            return between(from, bits.startSites[explorer]);
        }
        if (endings[from] == null) {
            endings[from] = listEndings(from);
        }
        return requireNonNull(endings[from]);
    }

    /** Takes the explorer along a leg. */
    void walk(int explorer, Leg leg, Walk walk) {
        IntList firstArcs = new IntList();
        for (Leg part = leg; part != null; part = part.parent) {
            firstArcs.add(part.lastRoad.firstArc());
        }
        walk.add(explorer, NONE);
        while (!firstArcs.isEmpty()) {
            for (int arc = firstArcs.removeLast(); arc != NONE; arc = graph.onward(arc)) {
                walk.add(explorer, arc);
            }
        }
    }

    /** Extends legs in the order in which they are found. That corrects a few of them later, but needs no heap. */
    private void explore(int site, Budget budget) {
        Leg[] heads = noWays.clone();
        lists[site] = heads;
        long held = bits.subgoalsFor(bits.problem.held(bits.node(site))) & ~bits.offers[site];
        heads[site] = new Leg(null, new Road(site, 0, 0, NONE), 0, 0, 0);
        List<Leg> queue = new ArrayList<>(heads.length);
        queue.add(heads[site]);
        for (int i = 0; i < queue.size() && complete; i++) {
            if (++extended % LEGS_PER_POLL == 0) {
                complete = extended + queue.size() - i < MAX_LEGS && !budget.exhausted();
            }
            Leg leg = queue.get(i);
            if (!leg.isBeaten()) {
                extend(leg, held, heads, queue);
            }
        }
    }

    private void extend(Leg leg, long held, Leg[] heads, List<Leg> queue) {
        int stop = leg.lastRoad.target();
        int previous = leg.parent == null ? NONE : leg.parent.lastRoad.target();
        long needsSoFar = leg.needs | (offers(stop) & bits.locks);
        long passes = leg.passes | offers(stop);
        for (Road road : graph.roadsFrom(stop)) {
            int target = road.target();
            long cost = leg.cost + road.cost();
            long needs = needsSoFar | (road.gate() & ~held);
            if (target != previous && cost < heads[target].firstOpen(needs).cost) {
                Leg longer = new Leg(leg, road, cost, needs, passes);
                heads[target] = heads[target].with(longer);
                Road[] onward = graph.roadsFrom(target);
                if (onward.length != 1 || onward[0].target() != stop) {
                    queue.add(longer);
                }
            }
        }
    }

    /** Endings are asked for once all that is required is done, so only other needs tell them apart. */
    private Leg listEndings(int site) {
        Leg head = NO_WAY;
        for (int stop = 0; stop < graph.stops(); stop++) {
            long ending = bits.problem.ending(0, graph.node(stop));
            for (Leg leg = lists[site][stop]; leg != NO_WAY && ending != SubgoalProblem.NO_ENDING; leg = leg.dearer) {
                long needs = (leg.needs | (offers(stop) & bits.locks)) & ~bits.required;
                if (leg.cost + ending < head.firstOpen(needs).cost) {
                    head = head.with(new Leg(leg.parent, leg.lastRoad, leg.cost + ending, needs, 0));
                }
            }
        }
        return head;
    }

    private long offers(int stop) {
        return stop < bits.offers.length ? bits.offers[stop] : 0;
    }
}
