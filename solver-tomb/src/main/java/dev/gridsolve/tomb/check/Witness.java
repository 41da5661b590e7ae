package dev.gridsolve.tomb.check;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.check.Trail.Crossing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Makes a trail that strands the player as short as it readily can, first in decisions and then in moves. */
final class Witness {
    /** A shorter trail that takes longer than this to prove lost is passed over. */
    private static final int MAX_PROOF_STATES = 2000;
    /** Bounds on the polishing, in nodes flooded and in cells visited. */
    private static final long MAX_TRAIL_WORK = 20_000_000;

    private static final long MAX_WALK_WORK = 10_000_000;

    private final RegionGraph graph;
    private final Roaming roaming;
    private final WinSearch wins;
    private final Budget budget;

    Witness(Roaming roaming, WinSearch wins, Budget budget) {
        this.graph = roaming.graph;
        this.roaming = roaming;
        this.wins = wins;
        this.budget = budget;
    }

    /** Leaves out, from the last back, each decision without which the player is stranded all the same. */
    Trail shorten(Trail lost) {
        Trail best = lost;
        List<Crossing> kept = lost.crossings();
        long lastState = budget.expanded() + MAX_TRAIL_WORK / graph.size();
        for (int i = kept.size() - 1; i >= 0 && budget.expanded() < lastState; i--) {
            List<Crossing> fewer = new ArrayList<>(kept);
            fewer.remove(i);
            Optional<Trail> trial = replay(fewer).filter(trail -> isProvenLost(trail.situation));
            if (trial.isPresent()) {
                best = trial.get();
                kept = fewer;
            }
        }
        return best;
    }

    /** Moves along the trail that fetch only the keys it needs, and that dodge the guards if a way is found. */
    String moves(Trail trail) {
        List<Crossing> crossings = trail.crossings();
        BitSet everyKey = graph.keyCells(trail.situation.taken);
        Footpaths unguarded = new Footpaths(graph.maze.withoutGuards(), budget);
        BitSet errands = neededErrands(crossings, everyKey, unguarded);
        Optional<Walker> dodging = Optional.empty();
        if (!graph.maze.guards().isEmpty()) {
            Footpaths guarded = new Footpaths(graph.maze, budget);
            dodging = walk(crossings, errands, guarded).or(() -> walk(crossings, everyKey, guarded));
        }
        return dodging.or(() -> walk(crossings, errands, unguarded))
                .orElseThrow()
                .moves();
    }

    private BitSet neededErrands(List<Crossing> crossings, BitSet everyKey, Footpaths footpaths) {
        if (walk(crossings, new BitSet(), footpaths).isPresent()) {
            return new BitSet();
        }
        Walker thorough = walk(crossings, everyKey, footpaths).orElseThrow();
        IntList run = thorough.errandsRun();
        BitSet errands = (BitSet) everyKey.clone();
        for (int i = run.size() - 1; i >= 0 && footpaths.work() < MAX_WALK_WORK; i--) {
            errands.clear(run.get(i));
            errands.set(run.get(i), walk(crossings, errands, footpaths).isEmpty());
        }
        return errands;
    }

    private Optional<Walker> walk(List<Crossing> crossings, BitSet errands, Footpaths footpaths) {
        return Optional.of(new Walker(roaming, footpaths, errands)).filter(walker -> walker.follow(crossings));
    }

    /** Empty if a decision is no longer open, or if the game might end before it. */
    private Optional<Trail> replay(List<Crossing> crossings) {
        Trail trail = roaming.begin();
        for (Crossing wanted : crossings) {
            OutOfBudget.charge(budget);
            Optional<Crossing> open = roaming.crossings(trail.situation).stream()
                    .filter(crossing -> crossing.explorer() == wanted.explorer()
                            && roaming.outcome(crossing.arc()) == roaming.outcome(wanted.arc()))
                    .findFirst();
            if (open.isEmpty() || roaming.wins(trail.situation)) {
                return Optional.empty();
            }
            trail = roaming.cross(trail, open.get());
        }
        return Optional.of(trail);
    }

    private boolean isProvenLost(Situation situation) {
        return OutOfBudget.proves(budget, MAX_PROOF_STATES, share -> !wins.canWin(situation, share));
    }
}
