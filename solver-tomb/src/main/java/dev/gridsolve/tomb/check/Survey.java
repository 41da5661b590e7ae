package dev.gridsolve.tomb.check;

import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.tomb.check.Trail.Crossing;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the prizes that no play touches. A flood rules most of them out. Where locks or drops make it too generous,
 * plays are tried until each of the other prizes has been seen, or none are left to try.
 */
final class Survey {
    /** Past this many nodes flooded, what is still in doubt gets the benefit of it. */
    private static final long MAX_WORK = 10_000_000;

    private final RegionGraph graph;
    private final Roaming roaming;
    private final BitSet prizes = new BitSet();

    private record Choice(Trail trail, Crossing crossing) {}

    Survey(Roaming roaming) {
        this.graph = roaming.graph;
        this.roaming = roaming;
        prizes.or(graph.wanted);
        for (int i = 0; i < graph.prizeCells.size(); i++) {
            prizes.set(graph.node(graph.prizeCells.get(i)));
        }
        for (int exit : graph.maze.exits()) {
            prizes.set(graph.node(exit));
        }
    }

    /**
     * The prizes that are proven to be out of reach.
     *
     * @param mayReach the nodes that a flood reaches
     * @param winning the nodes where it stopped because play ends there
     */
    List<Unreachable> unreachable(BitSet mayReach, BitSet winning, Budget budget) {
        BitSet reached = (BitSet) mayReach.clone();
        if (!graph.locks.isEmpty() || !roaming.drops.isEmpty()) {
            narrow(reached, budget);
        }
        BitSet missed = (BitSet) prizes.clone();
        missed.andNot(reached);
        return missed.isEmpty() ? List.of() : Obstacles.list(graph, reached, winning);
    }

    private void narrow(BitSet reached, Budget budget) {
        BitSet inDoubt = (BitSet) prizes.clone();
        inDoubt.and(reached);
        BitSet visited = new BitSet();
        Set<Situation> seen = new HashSet<>();
        Deque<Choice> waiting = new ArrayDeque<>();
        Trail trail = roaming.begin();
        for (long work = 0; work < MAX_WORK; work += graph.size()) {
            OutOfBudget.charge(budget);
            if (seen.add(trail.situation)) {
                visited.or(roaming.zones(trail.situation).nodes());
                inDoubt.andNot(visited);
                if (inDoubt.isEmpty()) {
                    return;
                }
                for (Crossing crossing : roaming.crossings(trail.situation)) {
                    boolean leadsSomewhereNew = !visited.get(graph.head(crossing.arc()));
                    if (leadsSomewhereNew) {
                        waiting.addFirst(new Choice(trail, crossing));
                    } else {
                        waiting.addLast(new Choice(trail, crossing));
                    }
                }
            }
            if (waiting.isEmpty()) {
                reached.and(visited);
                return;
            }
            Choice choice = waiting.removeFirst();
            trail = roaming.cross(choice.trail(), choice.crossing());
        }
    }
}
