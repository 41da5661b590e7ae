package dev.gridsolve.tomb.check;

import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.check.Trail.Crossing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays as well as can be, to tell whether a situation can still be won. Depth first, and it remembers its answers. */
final class WinSearch {
    private final RegionGraph graph;
    private final Roaming roaming;
    private final Landmarks landmarks;
    private final Flood flood;
    private final Set<Situation> winnable = new HashSet<>();
    private final Set<Situation> doomed = new HashSet<>();
    private @Nullable BitSet vitalLocks;

    WinSearch(Roaming roaming, Landmarks landmarks) {
        this.graph = roaming.graph;
        this.roaming = roaming;
        this.landmarks = landmarks;
        this.flood = new Flood(graph);
    }

    boolean canWin(Situation situation, Budget budget) {
        return search(new Trail(settled(situation)), budget).isPresent();
    }

    /** A copy in which all is picked up that takes no decision. */
    Situation settled(Situation situation) {
        return roaming.settle(situation.copy());
    }

    /** A trail to a win, or to a situation that an earlier search won from. */
    private Optional<Trail> search(Trail from, Budget budget) {
        Set<Situation> seen = new HashSet<>();
        Deque<Trail> waiting = new ArrayDeque<>(List.of(from));
        while (!waiting.isEmpty()) {
            Trail trail = waiting.pop();
            Situation situation = trail.situation;
            if (doomed.contains(situation) || !seen.add(situation)) {
                continue;
            }
            long held = (long) winnable.size() + doomed.size() + seen.size() + waiting.size();
            OutOfBudget.charge(budget, held * situation.bytes());
            if (winnable.contains(situation) || roaming.wins(situation)) {
                winnable.addAll(trail.situations());
                return Optional.of(trail);
            }
            continuations(trail, budget).forEach(waiting::push);
        }
        doomed.addAll(seen);
        return Optional.empty();
    }

    /** A trail to a win from the start. Where no key can be wasted, it is enough to open each lock as it comes. */
    Optional<Trail> searchFromStart(Budget budget) {
        Trail start = roaming.begin();
        for (Trail trail = start; roaming.drops.isEmpty(); ) {
            OutOfBudget.charge(budget);
            if (roaming.wins(trail.situation)) {
                return Optional.of(trail);
            }
            List<Crossing> locks = roaming.crossings(trail.situation);
            if (locks.isEmpty()) {
                break;
            }
            trail = roaming.cross(trail, locks.get(0));
        }
        return search(start, budget);
    }

    BitSet vitalLocks() {
        if (vitalLocks == null) {
            vitalLocks = landmarks.vitalLocks();
        }
        return vitalLocks;
    }

    /** The small keys in hand and those that may yet be found. */
    int smallKeysAhead(Situation situation) {
        BitSet ahead = flood.run(situation, Flood.EVERY_ARC).nodes();
        ahead.and(situation.untaken(graph.smallKeys));
        return situation.spare + ahead.cardinality();
    }

    /** The decisions worth trying, the most promising last. */
    private List<Trail> continuations(Trail trail, Budget budget) {
        Situation situation = trail.situation;
        List<Crossing> crossings = roaming.crossings(situation);
        if (crossings.size() <= 1) {
            return crossings.isEmpty() ? List.of() : List.of(roaming.cross(trail, crossings.get(0)));
        }
        if (isHopeless(situation)) {
            return List.of();
        }
        List<Trail> continuations = new ArrayList<>();
        for (Crossing crossing : crossings) {
            OutOfBudget.charge(budget);
            if (leadsAnywhere(situation, crossing)) {
                Trail next = roaming.cross(trail, crossing);
                if (paysForItself(situation, crossing, next.situation)) {
                    return List.of(next);
                }
                continuations.add(next);
            }
        }
        continuations.sort(Comparator.comparingInt(next -> promise(next.situation)));
        return continuations;
    }

    private boolean isHopeless(Situation situation) {
        int locksAhead = situation.untaken(vitalLocks()).cardinality();
        return (locksAhead > 0 && locksAhead > smallKeysAhead(situation))
                || Shortfall.find(graph, flood, situation, Flood.EVERY_ARC).isPresent();
    }

    /** False if all that lies that way, with every door and lock open, is empty rooms and ways back into the zone. */
    private boolean leadsAnywhere(Situation situation, Crossing crossing) {
        BitSet zone = roaming.zone(situation, crossing.explorer()).nodes();
        int[] head = {graph.head(crossing.arc())};
        if (zone.get(head[0])) {
            return false;
        }
        flood.run(head, Flood.EVERY_KEY, situation.taken, arc -> !zone.get(graph.head(arc)));
        for (int i = 0; i < flood.size(); i++) {
            int node = flood.node(i);
            if (graph.isWorthTaking(node) && !situation.taken.get(node)) {
                return true;
            }
        }
        return graph.hasFinish() && flood.reachedFinish(crossing.explorer());
    }

    /** Opening a lock costs nothing if it yields a small key that cannot be had in any other way. */
    private boolean paysForItself(Situation before, Crossing crossing, Situation after) {
        if (roaming.drops.get(crossing.arc()) || after.spare < before.spare) {
            return false;
        }
        BitSet gained = before.untaken(graph.smallKeys);
        gained.and(after.taken);
        return gained.stream().anyMatch(key -> landmarks.isLandmark(graph.head(crossing.arc()), key));
    }

    /** A key that went into a vital lock is as good as one in hand. */
    private int promise(Situation situation) {
        return situation.spare - situation.untaken(vitalLocks()).cardinality();
    }
}
