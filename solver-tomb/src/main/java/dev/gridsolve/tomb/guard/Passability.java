package dev.gridsolve.tomb.guard;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Flood;
import dev.gridsolve.task.Task;
import dev.gridsolve.tomb.compile.MazeTask;
import dev.gridsolve.tomb.model.Guard;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Finds the arcs that guards let nobody take, by a flood over place and time in which every door is open. */
final class Passability {
    private static final long MAX_NODES = 1 << 23;

    private Passability() {}

    /** Looks at all guards together if their round is short enough. */
    static BitSet blockedArcs(MazeTask tomb, List<Guard> guards) {
        Task task = tomb.task();
        long period = Guard.period(guards);
        BitSet blocked = new BitSet();
        if (period > MAX_NODES / task.places()) {
            return blocked;
        }
        int ticks = (int) period;
        blocked.set(0, task.arcs());
        Flood flood = new Flood(task.places() * ticks)
                .startAt(Arrays.stream(task.places(task.start()))
                        .map(place -> place * ticks)
                        .toArray());
        for (int node = flood.next(); node != NONE; node = flood.next()) {
            int place = node / ticks;
            int tick = node % ticks;
            if (!task.isForced(place) && isSafe(guards, NONE, tomb.site(place), tick + 1)) {
                flood.reach(place * ticks + (tick + 1) % ticks, node);
            }
            for (int arc = task.firstArc(place); arc < task.firstArc(place + 1); arc++) {
                int later = tick + tomb.ticks(arc);
                int from = tomb.ticks(arc) == 1 ? tomb.site(place) : NONE;
                boolean open = task.isForced(task.head(arc)) || isSafe(guards, from, tomb.site(task.head(arc)), later);
                // To bar an arc of a ride would make the ride go another way.
                if (open || task.isForced(place)) {
                    blocked.clear(arc);
                }
                if (open && !task.rule(arc).isBarred()) {
                    flood.reach(task.head(arc) * ticks + later % ticks, node);
                }
            }
        }
        return blocked;
    }

    private static boolean isSafe(List<Guard> guards, int from, int to, long tick) {
        for (Guard guard : guards) {
            if (PatrolSpace.catches(guard, from, to, tick + guard.period())) {
                return false;
            }
        }
        return true;
    }
}
