package dev.gridsolve.tomb.check;

import dev.gridsolve.tomb.check.Trail.Crossing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The game as a series of decisions. Between two of them each explorer roams a <em>zone</em>, which is all that they
 * reach without a drop or a barrier, and picks up everything in it. So neither the order in which keys are found nor
 * the place within a zone makes a new state.
 */
final class Roaming {
    final RegionGraph graph;
    final Barriers barriers;
    final BitSet drops;
    private final Flood flood;

    Roaming(RegionGraph graph, Barriers barriers, BitSet drops) {
        this.graph = graph;
        this.barriers = barriers;
        this.drops = drops;
        this.flood = new Flood(graph);
    }

    Trail begin() {
        return new Trail(settle(Situation.atStart(graph)));
    }

    /** The explorer's zone. It holds until this object is next used. */
    Flood zone(Situation situation, int explorer) {
        return flood.run(new int[] {situation.anchors[explorer]}, situation.keys, situation.taken, free(situation));
    }

    /** All zones together. It holds until this object is next used. */
    Flood zones(Situation situation) {
        return flood.run(situation, free(situation));
    }

    /** The arcs that take no decision. */
    IntPredicate free(Situation situation) {
        return arc -> !movesAnchor(arc) && !barriers.stops(graph.head(arc), situation);
    }

    /** Picks up all that lies in the zones, and returns the same situation. */
    Situation settle(Situation situation) {
        Flood zones = zones(situation);
        for (int i = 0; i < zones.size(); i++) {
            situation.visit(graph, zones.node(i));
        }
        return situation;
    }

    /** Whether a settled situation is won with no further decision. */
    boolean wins(Situation situation) {
        return situation.hasCollected(graph) && canFinish(situation);
    }

    /** Whether every explorer's zone has a place for them to finish. */
    boolean canFinish(Situation situation) {
        for (int explorer = 0; explorer < situation.anchors.length; explorer++) {
            if (graph.hasFinish() && !zone(situation, explorer).reachedFinish(explorer)) {
                return false;
            }
        }
        return true;
    }

    /** The decisions open in a settled situation, nearer ones first. */
    List<Crossing> crossings(Situation situation) {
        List<Crossing> crossings = new ArrayList<>();
        IntPredicate free = free(situation);
        for (int explorer = 0; explorer < situation.anchors.length; explorer++) {
            BitSet outcomes = new BitSet();
            Flood zone = zone(situation, explorer);
            for (int i = 0; i < zone.size(); i++) {
                int node = zone.node(i);
                for (int arc = graph.firstArc(node); arc < graph.firstArc(node + 1); arc++) {
                    if (!free.test(arc) && situation.hasKeyTo(graph, graph.head(arc)) && !outcomes.get(outcome(arc))) {
                        outcomes.set(outcome(arc));
                        crossings.add(new Crossing(explorer, arc));
                    }
                }
            }
        }
        return crossings;
    }

    Trail cross(Trail trail, Crossing crossing) {
        Situation next = trail.situation.copy();
        int head = graph.head(crossing.arc());
        if (movesAnchor(crossing.arc())) {
            next.anchors[crossing.explorer()] = head;
        }
        next.visit(graph, head);
        return trail.then(crossing, settle(next));
    }

    /** Equal for arcs that come to the same thing, such as two sides of one lock. */
    int outcome(int arc) {
        return 2 * graph.head(arc) + (movesAnchor(arc) ? 1 : 0);
    }

    boolean movesAnchor(int arc) {
        return drops.get(arc)
                || barriers.finishes().get(graph.tail(arc))
                || barriers.finishes().get(graph.head(arc));
    }
}
