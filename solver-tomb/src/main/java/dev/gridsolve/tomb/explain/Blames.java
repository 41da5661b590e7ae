package dev.gridsolve.tomb.explain;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.task.Task;
import dev.gridsolve.tomb.compile.TombTask;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds, for each site that is out of reach, the first thing in the way. Walls seal off those that have none. */
final class Blames {
    /** How a site is in the way. */
    enum Way {
        SHUT,
        AGAINST,
        WON,
        NO_STOPPING
    }

    record Blame(int site, Way way) {}

    final Map<Integer, Blame> bySite = new HashMap<>();

    private final TombTask tomb;
    private final Task task;
    private final Flood flood;
    private final @Nullable Blame[] byPlace;

    /**
     * Spreads by arcs that can be open first, so that a one-way tile is blamed only for what no key would open up.
     *
     * @param places those that are reached, whose sites are {@code sites}
     * @param winning the places where play ends
     */
    Blames(TombTask tomb, BitSet places, BitSet sites, BitSet winning) {
        this.tomb = tomb;
        task = tomb.task();
        flood = new Flood(task.places()).startAt(places.stream().toArray());
        byPlace = new Blame[task.places()];
        spreadOnwards(winning);
        int shutOut = flood.size();
        addRestingPlaces(sites);
        spreadAgainst(shutOut);
        for (int i = 0; i < flood.size(); i++) {
            int site = tomb.site(flood.node(i));
            Blame blame = byPlace[flood.node(i)];
            if (site != NONE && !sites.get(site) && blame != null) {
                bySite.putIfAbsent(site, blame);
            }
        }
    }

    private void spreadOnwards(BitSet winning) {
        for (int place = flood.next(); place != NONE; place = flood.next()) {
            for (int arc = task.firstArc(place); arc < task.firstArc(place + 1); arc++) {
                boolean against = task.rule(arc).isBarred()
                        && !tomb.describe(tomb.gate(arc)).behaviour().has(Clause.Kills.class);
                if (!against) {
                    reach(
                            task.head(arc),
                            byPlace[place],
                            winning.get(place)
                                    ? new Blame(tomb.site(place), Way.WON)
                                    : new Blame(tomb.gate(arc), Way.SHUT));
                }
            }
        }
    }

    /** Cells that rides only cross. */
    private void addRestingPlaces(BitSet sites) {
        for (int place = 0; place < task.places(); place++) {
            if (tomb.site(place) != NONE && sites.get(tomb.site(place))) {
                reach(place, null, new Blame(tomb.site(place), Way.NO_STOPPING));
            }
        }
    }

    /** Goes along every arc, either way. The first so many places of the flood pass on no blame of their own. */
    private void spreadAgainst(int shutOut) {
        Digraph entering = task.entering();
        for (int i = 0; i < flood.size(); i++) {
            int place = flood.node(i);
            Blame inherited = i < shutOut ? null : byPlace[place];
            for (int arc = task.firstArc(place); arc < task.firstArc(place + 1); arc++) {
                reach(task.head(arc), inherited, new Blame(tomb.gate(arc), Way.AGAINST));
            }
            for (int way = 0; way < entering.degree(place) && tomb.site(place) != NONE; way++) {
                int arc = entering.successor(place, way);
                reach(task.tail(arc), inherited, new Blame(tomb.way(arc), Way.AGAINST));
            }
        }
    }

    private void reach(int place, @Nullable Blame inherited, Blame own) {
        if (flood.reach(place, NONE)) {
            byPlace[place] = inherited != null ? inherited : own;
        }
    }
}
