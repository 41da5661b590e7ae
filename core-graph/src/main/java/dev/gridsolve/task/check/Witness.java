package dev.gridsolve.task.check;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Walk;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Makes a trail that strands the player as short as it readily can, first in decisions and then in moves. */
final class Witness {
    /** A shorter trail that takes longer than this to prove lost is passed over. */
    private static final int MAX_PROOF_STATES = 2000;

    /** A bound on each kind of polishing, in places flooded. */
    private static final long MAX_WORK = 10_000_000;

    private final Zones zones;
    private final WinSearch wins;
    private final Budget budget;

    Witness(Zones zones, WinSearch wins, Budget budget) {
        this.zones = zones;
        this.wins = wins;
        this.budget = budget;
    }

    /** Moves along the trail that fetch only the keys it needs. */
    Walk walk(Trail lost) {
        List<Decision> decisions = shorten(lost.decisions());
        Itinerary best = new Itinerary(zones, thing -> false);
        if (best.follow(decisions)) {
            return best.walk;
        }
        best = new Itinerary(zones, thing -> true);
        best.follow(decisions);
        IntList fetched = best.fetched;
        BitSet skipped = new BitSet();
        long trials = MAX_WORK / zones.task.places() / (decisions.size() + fetched.size());
        for (int i = fetched.size() - 1; i >= 0 && trials-- > 0; i--) {
            skipped.set(fetched.get(i));
            Itinerary trial = new Itinerary(zones, thing -> !skipped.get(thing));
            if (trial.follow(decisions)) {
                best = trial;
            } else {
                skipped.clear(fetched.get(i));
            }
        }
        return best.walk;
    }

    /** Leaves out, from the last back, each decision without which the player is stranded all the same. */
    private List<Decision> shorten(List<Decision> decisions) {
        List<Decision> kept = decisions;
        long lastState = budget.expanded() + MAX_WORK / (zones.task.places() + zones.task.arcs());
        for (int i = kept.size() - 1; i >= 0 && budget.expanded() < lastState; i--) {
            List<Decision> fewer = new ArrayList<>(kept);
            fewer.remove(i);
            kept = replay(fewer).filter(this::isProvenLost).isPresent() ? fewer : kept;
        }
        return kept;
    }

    /** Empty if a decision is no longer open, or if the game might end before it. */
    private Optional<Trail> replay(List<Decision> decisions) {
        Optional<Trail> played = Optional.of(zones.begin());
        for (Decision wanted : decisions) {
            played = played.filter(trail -> !zones.wins(trail.state())).flatMap(trail -> {
                budget.charge();
                return zones.decisions(trail.state()).stream()
                        .filter(open -> open.player() == wanted.player()
                                && zones.outcome(open.arc()) == zones.outcome(wanted.arc()))
                        .findFirst()
                        .flatMap(open -> zones.after(trail, open));
            });
        }
        return played;
    }

    private boolean isProvenLost(Trail trail) {
        return budget.attempt(MAX_PROOF_STATES, share -> !wins.canWin(trail.state(), share))
                .orElse(false);
    }
}
