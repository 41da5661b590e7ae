package dev.gridsolve.task.check;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.Wayfinder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Turns decisions into moves. Before each one the players fetch the chosen things that are in their zones, nearest
 * first. They never leave the zones otherwise, so they pick up no more than a trail with those decisions has.
 */
final class Itinerary {
    private final Zones zones;
    private final Task task;
    private final Wayfinder ways;
    private final IntPredicate chosen;
    private final long[] state;

    /** By player: where they have been since their anchor last moved. The way back there may count as a drop. */
    private final List<BitSet> trodden = new ArrayList<>();

    final Walk walk = new Walk();

    /** The things fetched, in order. */
    final IntList fetched = new IntList();

    Itinerary(Zones zones, IntPredicate chosen) {
        this.zones = zones;
        this.chosen = chosen;
        task = zones.task;
        ways = new Wayfinder(task);
        state = task.start();
        Arrays.stream(task.places(state)).forEach(place -> trodden.add(new BitSet()));
    }

    /** False if some decision cannot be made, for want of a key. */
    boolean follow(List<Decision> decisions) {
        for (Decision decision : decisions) {
            fetch();
            int outcome = zones.outcome(decision.arc());
            if (!go(decision.player(), arc -> zones.outcome(arc) == outcome && task.admits(state, arc))) {
                return false;
            }
            if (zones.drops.arcs.get(decision.arc())) {
                trodden.get(decision.player()).clear();
            }
        }
        return true;
    }

    /** Fetches the last things, and takes everyone to a finish. */
    void finish() {
        fetch();
        for (int player = 0; player < task.players(); player++) {
            int finisher = player;
            if (!task.mayFinish(player, zones.counters.place(state, player))) {
                go(player, arc -> task.mayFinish(finisher, task.head(arc)) && zones.isQuiet(state, arc));
            }
        }
    }

    /** One player's keys may let another go further. */
    private void fetch() {
        IntPredicate wanted =
                arc -> task.isFresh(state, arc) && chosen.test(task.thing(arc)) && zones.isFree(state, arc);
        for (int player = 0, idle = 0; idle < task.players(); ) {
            if (go(player, wanted)) {
                fetched.add(task.rule(walk.arc(walk.length() - 1)).thing());
                idle = 0;
            } else {
                player = (player + 1) % task.players();
                idle++;
            }
        }
    }

    private boolean go(int player, IntPredicate wantedArc) {
        BitSet behind = trodden.get(player);
        IntPredicate usable =
                arc -> zones.isFree(state, arc) || (behind.get(task.head(arc)) && zones.isQuiet(state, arc));
        IntList way = ways.through(zones.counters.place(state, player), usable, wantedArc);
        walk.addAll(player, way);
        for (int i = 0; i < way.size(); i++) {
            behind.set(task.tail(way.get(i)));
            task.move(state, player, way.get(i));
        }
        return !way.isEmpty();
    }
}
