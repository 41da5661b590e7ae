package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.MinHeap;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.relax.Landmarks;
import dev.gridsolve.task.relax.RelaxedReach;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Plays as well as can be, to tell whether a state can still be won. It is greedy, and remembers its answers. */
final class WinSearch {
    private final Zones zones;
    private final Task task;
    private final Counters counters;
    private final Landmarks landmarks;
    private final List<Currency> currencies;
    private final boolean monotone;
    private final boolean byZone;
    private final RelaxedReach relaxed;
    private final Flood beyond;

    /** The things whose entry is progress. */
    private final int[] gains;

    private final WideStates states;
    private final BitSet winnable = new BitSet();
    private final BitSet doomed = new BitSet();

    WinSearch(Zones zones) {
        this.zones = zones;
        task = zones.task;
        counters = task.counters();
        landmarks = zones.analysis.landmarks;
        currencies = zones.analysis.currencies;
        relaxed = zones.analysis.relaxed;
        monotone = zones.analysis.monotonicity.isMonotone();
        byZone = !monotone && task.players() == 1;
        states = new WideStates(counters.words() + zoneWords());
        beyond = new Flood(task.places());
        gains = zones.analysis.things.stream()
                .filter(thing -> !zones.analysis.volatiles.get(thing)
                        || !counters.firstEntry(thing).isEmpty())
                .toArray();
    }

    boolean canWin(long[] state, Budget budget) {
        return search(new Trail(zones.settled(state)), budget).isPresent();
    }

    /** A trail to a win, or to a state that an earlier search won from. */
    Optional<Trail> search(Trail from, Budget budget) {
        BitSet seen = new BitSet();
        List<Trail> trails = new ArrayList<>();
        MinHeap open = new MinHeap();
        for (List<Trail> fresh = List.of(from); ; fresh = continuations(trails.get((int) open.pop()), budget)) {
            for (Trail trail : fresh) {
                int number = number(trail.state());
                boolean unseen = !doomed.get(number) && !seen.get(number);
                seen.set(number);
                if (winnable.get(number) || (unseen && zones.wins(trail.state()))) {
                    trail.states().forEach(state -> winnable.set(number(state)));
                    return Optional.of(trail);
                }
                if (unseen && (monotone || !isHopeless(trail.state()))) {
                    open.push(-promise(trail.state()), trails.size());
                    trails.add(trail);
                }
            }
            if (open.isEmpty()) {
                doomed.or(seen);
                return Optional.empty();
            }
            budget.charge();
            budget.reserve(states.bytes() + Trail.bytes(trails.size(), task));
        }
    }

    /** A lone player's state goes by their zone and not by its anchor: a block can come to one cell from four sides. */
    private int number(long[] state) {
        if (!byZone) {
            return states.intern(state);
        }
        long[] key = Arrays.copyOf(state, state.length + zoneWords());
        counters.setPlace(key, 0, Task.LIMBO);
        long[] zone = zones.of(state).nodes().toLongArray();
        System.arraycopy(zone, 0, key, state.length, zone.length);
        return states.intern(key);
    }

    private int zoneWords() {
        return byZone ? task.places() / Long.SIZE + 1 : 0;
    }

    private List<Trail> continuations(Trail trail, Budget budget) {
        List<Decision> decisions = zones.decisions(trail.state());
        if (monotone && decisions.size() > 1 && isHopeless(trail.state())) {
            return List.of();
        }
        List<Trail> continuations = new ArrayList<>();
        for (Decision decision : decisions) {
            budget.charge();
            if (monotone && decisions.size() > 1 && !leadsAnywhere(trail.state(), decision)) {
                continue;
            }
            Optional<Trail> next = zones.after(trail, decision);
            if (next.isPresent()
                    && monotone
                    && paysForItself(trail.state(), decision, next.get().state())) {
                return List.of(next.get());
            }
            next.ifPresent(continuations::add);
        }
        return continuations;
    }

    private boolean isHopeless(long[] state) {
        relaxed.run(state);
        return currencies.stream()
                        .anyMatch(
                                currency -> vitalAhead(currency, state) > Math.max(relaxed.most(currency.counter()), 0))
                || !relaxed.mayWin();
    }

    /** How many of its locks every win has yet to open. */
    private int vitalAhead(Currency currency, long[] state) {
        return (int) currency.locks().stream()
                .filter(lock -> counters.isFresh(state, lock) && landmarks.isVital(lock))
                .count();
    }

    /** False if all that lies that way is empty rooms and ways back into the zone. */
    private boolean leadsAnywhere(long[] state, Decision decision) {
        Flood zone = zones.of(state, decision.player());
        IntPredicate gives = arc -> {
            if (!zone.reached(task.head(arc))) {
                beyond.reach(task.head(arc), arc);
            }
            int thing = task.thing(arc);
            return counters.isFresh(state, thing) && !zones.analysis.monotonicity.isMereLock(thing);
        };
        beyond.startAt();
        boolean leads = zones.frontier()
                .filter(arc -> zones.outcome(arc) == zones.outcome(decision.arc()))
                .anyMatch(gives);
        for (int place = beyond.next(); place != NONE && !leads; place = beyond.next()) {
            leads = task.mayFinish(decision.player(), place)
                    || IntStream.range(task.firstArc(place), task.firstArc(place + 1))
                            .anyMatch(gives);
        }
        return leads;
    }

    /** Opening a lock costs nothing if it yields a key that cannot be had in any other way. */
    private boolean paysForItself(long[] before, Decision decision, long[] after) {
        int lock = zones.thing(decision);
        return !zones.drops.arcs.get(decision.arc())
                && currencies.stream()
                        .filter(currency ->
                                currency.isSingle() && currency.locks().get(lock))
                        .flatMapToInt(currency -> currency.keys().stream())
                        .filter(key -> counters.isFresh(before, key) && !counters.isFresh(after, key))
                        .anyMatch(key -> landmarks.isLandmark(lock, landmarks.entered(key)));
    }

    /** Every first entry counts, so that the search goes deep. A key that went into a vital lock is as good as kept. */
    private long promise(long[] state) {
        long promise = 0;
        for (int thing : gains) {
            promise += counters.isFresh(state, thing) ? 0 : 2;
        }
        for (Currency currency : currencies) {
            promise += currency.isSingle() ? counters.get(state, currency.counter()) - vitalAhead(currency, state) : 0;
        }
        return promise;
    }
}
