package dev.gridsolve.task.check;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.reduce.Regions;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The questions about one task whose plain floor has been shrunk to {@link Regions}. */
final class ZoneChecker {
    /** Past this, the short cut is left for the search that always decides. */
    private static final int MAX_DEAD_END_STATES = 500_000;

    /** With no more than these, the search that always decides is quick, and finds the shorter witness. */
    private static final int FEW_LOCKS = 4;

    final Analysis analysis;

    /** The places where a lone player has always won. */
    final BitSet winning;

    private final Task task;
    private final Zones zones;
    private final Trail start;

    /** All that a play may reach before it ends. */
    private final BitSet inPlay;

    private @Nullable Trail greedy;
    private @Nullable WinSearch wins;

    ZoneChecker(Task task, Budget budget) {
        this.task = task;
        analysis = new Analysis(task, budget);
        winning = winningPlaces();
        inPlay = winning.isEmpty()
                ? analysis.landmarks.possiblePlaces()
                : analysis.relaxed
                        .run(task.start(), arc -> !winning.get(task.tail(arc)))
                        .places()
                        .nodes();
        BitSet barriers = (BitSet) analysis.things.clone();
        barriers.and(analysis.volatiles);
        barriers.or(analysis.monotonicity.locks);
        zones = new Zones(analysis, barriers, new Drops(analysis, barriers, false).find(winning, budget));
        start = zones.begin();
    }

    Optional<Trail> win(Budget budget) {
        return zones.wins(greedy(budget).state()) ? Optional.of(greedy(budget)) : wins().search(start, budget);
    }

    Walk walkToWin(Trail win) {
        Itinerary itinerary = new Itinerary(zones, thing -> true);
        itinerary.follow(win.decisions());
        itinerary.finish();
        return itinerary.walk;
    }

    /** For a task that can be won. */
    Optional<Walk> softLock(Budget budget) {
        int[] drops = zones.drops.arcs.isEmpty()
                ? new int[0]
                : zones.drops.arcs.stream()
                        .filter(arc -> inPlay.get(task.tail(arc)) && !winning.get(task.tail(arc)))
                        .toArray();
        boolean monotone = analysis.monotonicity.isMonotone();
        int locks = analysis.monotonicity.locks.cardinality();
        if (monotone && drops.length == 0) {
            return locks == 0
                    ? Optional.empty()
                    : new Starvation(zones, analysis.landmarks, new BitSet())
                            .find(start, budget)
                            .map(lost -> new Witness(zones, wins(), budget).walk(lost));
        }
        if (monotone && task.players() == 1 && locks > 0) {
            if (budget.attempt(MAX_DEAD_END_STATES, share -> new DeadEnds(analysis, share).areRuledOut(drops))
                    .orElse(false)) {
                return Optional.empty();
            }
            Optional<Walk> plain = locks > FEW_LOCKS ? new Beeline(analysis).softLock(drops, budget) : Optional.empty();
            if (plain.isPresent()) {
                return plain;
            }
        }
        return new Refinement(zones, wins(), budget).softLock();
    }

    /** All that any play may reach. The relaxation can be too generous, so the prizes that it reaches are looked for. */
    BitSet mayReach(BitSet prizes, Budget budget) {
        BitSet reached = (BitSet) inPlay.clone();
        BitSet inDoubt = (BitSet) prizes.clone();
        inDoubt.and(reached);
        inDoubt.andNot(zones.of(greedy(budget).state()).nodes());
        if (!inDoubt.isEmpty()) {
            new Exploration(zones).run(inDoubt, budget).ifPresent(reached::and);
        }
        return reached;
    }

    /** Opens the newest lock again and again, if there is no drop. Where no key can be wasted, that wins. */
    private Trail greedy(Budget budget) {
        Trail trail = greedy != null ? greedy : start;
        while (zones.drops.arcs.isEmpty() && !zones.wins(trail.state())) {
            List<Decision> locks = zones.decisions(trail.state());
            if (locks.isEmpty()) {
                break;
            }
            budget.charge();
            trail = zones.after(trail, locks.get(locks.size() - 1)).orElseThrow();
        }
        greedy = trail;
        return trail;
    }

    private WinSearch wins() {
        if (wins == null) {
            wins = new WinSearch(zones);
        }
        return wins;
    }

    /** A party wins only together, so it has none. Nor is it worth a flood for each of a great many wanted things. */
    private BitSet winningPlaces() {
        boolean worthIt = task.players() == 1 && task.goal().size() <= Blueprint.MAX_TARGETS;
        BitSet places = worthIt ? (BitSet) task.finishes(0).clone() : new BitSet();
        for (int place = places.nextSetBit(0); place >= 0; place = places.nextSetBit(place + 1)) {
            boolean won = analysis.landmarks.isPossible(place);
            for (int i = 0; won && i < task.goal().size(); i++) {
                won = task.goal().get(i) instanceof Requirement.Range range
                        && analysis.things.get(range.counter())
                        && !range.isCapped()
                        && analysis.landmarks.isLandmark(range.counter(), place);
            }
            places.set(place, won);
        }
        return places;
    }
}
