package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.reduce.Regions;
import dev.gridsolve.task.relax.Landmarks;
import dev.gridsolve.task.relax.Monotonicity;
import dev.gridsolve.task.relax.RelaxedReach;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** The questions about one task whose plain floor has been shrunk to {@link Regions}. */
final class ZoneChecker {
    /** Past this, the short cut is left for the search that always decides. */
    private static final int MAX_DEAD_END_STATES = 500_000;

    /** With no more than these, the search that always decides is quick, and finds the shorter witness. */
    private static final int FEW_LOCKS = 4;

    final Monotonicity monotonicity;

    /** The places where a lone player has always won. */
    final BitSet winning;

    private final Task task;
    private final List<Currency> currencies;
    private final Landmarks landmarks;
    private final Zones zones;
    private final WinSearch wins;

    /** All that a play may reach before it ends. */
    private final BitSet inPlay;

    ZoneChecker(Task task, Budget budget) {
        this.task = task;
        monotonicity = new Monotonicity(task);
        currencies = Currency.of(task, monotonicity);
        landmarks = new Landmarks(task, budget);
        winning = winningPlaces();
        BitSet barriers = monotonicity.things();
        barriers.and(monotonicity.volatiles());
        barriers.or(monotonicity.locks());
        zones = new Zones(task, barriers, new Drops(task, monotonicity, barriers).find(landmarks, winning, budget));
        wins = new WinSearch(zones, monotonicity, currencies, landmarks);

        inPlay = new RelaxedReach(task)
                .run(task.start(), arc -> !winning.get(task.tail(arc)))
                .places()
                .nodes();
    }

    Optional<Trail> win(Budget budget) {
        return wins.fromStart(budget);
    }

    Walk walkToWin(Trail win) {
        Itinerary itinerary = new Itinerary(zones, thing -> true);
        itinerary.follow(win.decisions());
        itinerary.finish();
        return itinerary.walk;
    }

    /** For a task that can be won. */
    Optional<Walk> softLock(Budget budget) {
        int[] drops = zones.drops.stream()
                .filter(arc -> inPlay.get(task.tail(arc)) && !winning.get(task.tail(arc)))
                .toArray();
        if (monotonicity.isMonotone() && drops.length == 0) {
            return currencies.isEmpty()
                    ? Optional.empty()
                    : new Starvation(zones, currencies, landmarks, new BitSet())
                            .find(zones.begin(), budget)
                            .map(new Witness(zones, wins, budget)::walk);
        }
        if (monotonicity.isMonotone() && !currencies.isEmpty() && task.players() == 1 && hasNoDeadEnd(drops, budget)) {
            return Optional.empty();
        }
        if (monotonicity.isMonotone()
                && task.players() == 1
                && monotonicity.locks().cardinality() > FEW_LOCKS) {
            Optional<Walk> plain = new Beeline(task, landmarks).softLock(drops, budget);
            if (plain.isPresent()) {
                return plain;
            }
        }
        Refinement refinement = new Refinement(zones, monotonicity, currencies, landmarks, wins, budget);
        return refinement.find().map(lost -> new Witness(refinement.zones(), wins, budget).walk(lost));
    }

    /** All that any play may reach. The relaxation can be too generous, so the prizes that it reaches are looked for. */
    BitSet mayReach(BitSet prizes, Budget budget) {
        BitSet reached = (BitSet) inPlay.clone();
        BitSet inDoubt = (BitSet) prizes.clone();
        inDoubt.and(reached);
        new Exploration(zones).run(inDoubt, budget).ifPresent(reached::and);
        return reached;
    }

    private boolean hasNoDeadEnd(int[] drops, Budget budget) {
        return budget.attempt(
                        MAX_DEAD_END_STATES,
                        share -> new DeadEnds(task, monotonicity, currencies, landmarks, share).areRuledOut(drops))
                .orElse(false);
    }

    /** A party wins only together, so it has none. Nor is it worth a flood for each of a great many wanted things. */
    private BitSet winningPlaces() {
        BitSet places = new BitSet();
        for (int place = 0;
                place < task.places() && task.players() == 1 && task.goal().size() <= Blueprint.MAX_TARGETS;
                place++) {
            places.set(place, task.mayFinish(0, place) && landmarks.isPossible(place));
        }
        BitSet things = monotonicity.things();
        for (Requirement wanted : task.goal()) {
            boolean isThing =
                    wanted instanceof Requirement.Range range && things.get(range.counter()) && !range.isCapped();
            int counter = isThing ? wanted.ranges().get(0).counter() : NONE;
            for (int place = places.nextSetBit(0); place >= 0; place = places.nextSetBit(place + 1)) {
                places.set(place, isThing && landmarks.isLandmark(counter, place));
            }
        }
        return places;
    }
}
