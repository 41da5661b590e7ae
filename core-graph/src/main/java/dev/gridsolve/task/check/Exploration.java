package dev.gridsolve.task.check;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.task.Task;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Optional;

/** Tries plays until each of some prizes has been seen, or none are left to try. Those that go somewhere new come first. */
final class Exploration {
    /** Past this many arcs flooded, a prize that is still in doubt gets the benefit of it. */
    private static final long MAX_WORK = 4_000_000;

    private final Zones zones;
    private final Task task;
    private final BitSet visited = new BitSet();
    private final WideStates seen;
    private final Deque<Choice> waiting = new ArrayDeque<>();

    private record Choice(Trail trail, Decision decision) {}

    Exploration(Zones zones) {
        this.zones = zones;
        task = zones.task;
        seen = new WideStates(task.counters().words());
    }

    /** All the places that any play comes to; empty if it stopped before it had tried them all. */
    Optional<BitSet> run(BitSet prizes, Budget budget) {
        BitSet inDoubt = (BitSet) prizes.clone();
        visit(zones.begin());
        for (long work = 0;
                work < MAX_WORK;
                work += task.arcs() + task.counters().size()) {
            budget.charge();
            inDoubt.andNot(visited);
            if (inDoubt.isEmpty() || waiting.isEmpty()) {
                return Optional.of(visited).filter(all -> waiting.isEmpty());
            }
            Choice choice = waiting.removeFirst();
            zones.after(choice.trail(), choice.decision()).ifPresent(next -> {
                task.ride(choice.trail().state(), choice.decision().arc())
                        .map(task::head)
                        .forEach(visited::set);
                visit(next);
            });
        }
        return Optional.empty();
    }

    private void visit(Trail trail) {
        int known = seen.size();
        if (seen.intern(trail.state()) < known) {
            return;
        }
        visited.or(zones.of(trail.state()).nodes());
        for (Decision decision : zones.decisions(trail.state())) {
            if (visited.get(task.head(decision.arc()))) {
                waiting.addLast(new Choice(trail, decision));
            } else {
                waiting.addFirst(new Choice(trail, decision));
            }
        }
    }
}
