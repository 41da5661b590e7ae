package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.tomb.subgoal.StopGraph.Road;
import org.jspecify.annotations.Nullable;

/** A way from a site to a stop. Those between the same two form a list, the cheapest first. */
final class Leg {
    /** Ends every list. It needs nothing, and costs {@link Bound#FAR}. */
    static final Leg NO_WAY = new Leg(null, new Road(NONE, 0, 0, NONE), Bound.FAR, 0, 0);

    final @Nullable Leg parent;
    final Road lastRoad;
    final long cost;

    /** The subgoals that open the doors on the leg and the locks before its end. */
    final long needs;

    /** The subgoals on offer at the sites that the leg leaves or goes through. */
    final long passes;

    /** The next of the list; the leg itself once it is dropped. */
    Leg dearer = NO_WAY;

    Leg(@Nullable Leg parent, Road lastRoad, long cost, long needs, long passes) {
        this.parent = parent;
        this.lastRoad = lastRoad;
        this.cost = cost;
        this.needs = needs;
        this.passes = passes;
    }

    /** The first leg of the list, from this one on, that is open. */
    Leg firstOpen(long done) {
        Leg leg = this;
        while ((leg.needs & ~done) != 0) {
            leg = leg.dearer;
        }
        return leg;
    }

    /** Puts a leg in its place in this list, and drops those that it beats. Returns the list's new head. */
    Leg with(Leg leg) {
        Leg previous = null;
        Leg next = this;
        for (; next.cost < leg.cost; next = next.dearer) {
            previous = next;
        }
        for (Leg last = leg; next != NO_WAY; ) {
            Leg other = next;
            next = other.dearer;
            if ((leg.needs & ~other.needs) == 0) {
                other.dearer = other;
            } else {
                other.dearer = NO_WAY;
                last.dearer = other;
                last = other;
            }
        }
        if (previous == null) {
            return leg;
        }
        previous.dearer = leg;
        return this;
    }

    boolean isBeaten() {
        return dearer == this;
    }
}
