package dev.gridsolve.task.check;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Looks for a soft-lock in any task that can be won, by abstraction refinement (Clarke and others 2000).
 *
 * <p>To try every set of things picked up would double the work with each key. So a round plays as if everything in
 * reach were taken, and asks of each state whether it could be won with only what is <em>certain</em> to have been. If
 * so, it can be won by every real player who made those decisions. If not, something that makes the difference becomes a
 * {@linkplain Zones barrier}, and a new round begins. Few levels need more than two.
 */
final class Refinement {
    /** So many states are tried nearest first, for a short witness. Then it goes deep, for any. */
    private static final int NEAR_STATES = 256;

    private final Analysis analysis;
    private final Task task;
    private final Counters counters;
    private final WinSearch wins;
    private final Budget budget;
    private Zones zones;

    Refinement(Zones zones, WinSearch wins, Budget budget) {
        this.zones = zones;
        this.wins = wins;
        this.budget = budget;
        analysis = zones.analysis;
        task = zones.task;
        counters = task.counters();
    }

    Optional<Walk> softLock() {
        while (true) {
            Optional<Trail> doubtful = firstDoubtful();
            Optional<Zones> finer = doubtful.flatMap(this::refine);
            if (finer.isEmpty()) {
                return doubtful.map(new Witness(zones, wins, budget)::walk);
            }
            zones = finer.get();
        }
    }

    /** A trail after which some real player may be unable to win. */
    private Optional<Trail> firstDoubtful() {
        Deque<Trail> waiting = new ArrayDeque<>(List.of(zones.begin()));
        WideStates seen = new WideStates(counters.words());
        seen.intern(waiting.getFirst().state());
        for (int expanded = 0; !waiting.isEmpty(); expanded++) {
            Trail trail = expanded < NEAR_STATES ? waiting.removeFirst() : waiting.removeLast();
            for (Decision decision : isOver(trail.state()) ? List.<Decision>of() : zones.decisions(trail.state())) {
                budget.charge();
                budget.reserve(Trail.bytes(2L * seen.size(), task));
                int known = seen.size();
                Optional<Trail> fresh = zones.after(trail, decision).filter(next -> seen.intern(next.state()) == known);
                if (fresh.isPresent() && !wins.canWin(certain(fresh.get().state()), budget)) {
                    return fresh;
                }
                fresh.ifPresent(waiting::add);
            }
        }
        return Optional.empty();
    }

    /** Whether every real player has won here: all stand on a finish, and none can have missed a thing. */
    private boolean isOver(long[] state) {
        return zones.drops.mindsExits && zones.wins(state) && counters.holds(certain(state), task.goal());
    }

    /** What every real player who made the same decisions has. */
    private long[] certain(long[] state) {
        long[] least = task.start();

        for (int thing = zones.barriers.nextSetBit(0); thing >= 0; thing = zones.barriers.nextSetBit(thing + 1)) {
            if (!counters.isFresh(state, thing) && counters.take(least, thing)) {
                analysis.assume(analysis.landmarks.entered(thing), least);
            }
        }
        for (int player = 0; player < task.players(); player++) {
            counters.setPlace(least, player, counters.place(state, player));
            analysis.assume(counters.place(state, player), least);
        }
        analysis.volatiles.stream().forEach(counter -> counters.set(least, counter, counters.get(state, counter)));
        return least;
    }

    /** Zones that would settle the doubt; empty if the trail is a true soft-lock as it stands. */
    private Optional<Zones> refine(Trail trail) {
        if (wins.canWin(trail.state(), budget)) {
            return Optional.of(withBarrier(trail.state(), trial -> wins.canWin(trial, budget)));
        }
        // Play ends at the first win, which a real player may be unable to avoid on the way here.
        return trail.states()
                .filter(zones::wins)
                .findFirst()
                .map(won -> zones.drops.mindsExits
                        ? withBarrier(won, trial -> counters.holds(trial, task.goal()))
                        : zones(zones.barriers, true));
    }

    /** Bisects the things in doubt for one that makes the test pass, which it does with all of them and not with none. */
    private Zones withBarrier(long[] state, Predicate<long[]> test) {
        long[] least = certain(state);
        int[] inDoubt = analysis.things.stream()
                .filter(thing -> counters.isFresh(least, thing) && !counters.isFresh(state, thing))
                .toArray();
        int tooFew = 0;
        int enough = inDoubt.length;
        while (enough - tooFew > 1) {
            int middle = (tooFew + enough) >>> 1;
            long[] trial = least.clone();
            Arrays.stream(inDoubt, 0, middle).forEach(thing -> counters.take(trial, thing));
            if (test.test(trial)) {
                enough = middle;
            } else {
                tooFew = middle;
            }
        }
        BitSet barriers = (BitSet) zones.barriers.clone();
        barriers.set(inDoubt[enough - 1]);
        return zones(barriers, zones.drops.mindsExits);
    }

    private Zones zones(BitSet barriers, boolean mindsExits) {
        return new Zones(analysis, barriers, new Drops(analysis, barriers, mindsExits).find(new BitSet(), budget));
    }
}
