package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Flood;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.relax.Landmarks;
import dev.gridsolve.task.relax.RelaxedReach;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tries to prove that a lone player is never stranded among drops and locks, without going through the sets of locks.
 *
 * <p>A stranded player who plays on ends up in a <em>dead end</em>: a part of the task that they can wander but never
 * leave, with nothing more to take or open. They came into it once, at the start or by a drop, and found it untouched.
 * At worst they brought no key. So it is enough to look for {@link Starvation} from each such place. A play that gets
 * back to somewhere the player has surely been is in no dead end, or not in one that was entered there.
 */
final class DeadEnds {
    /** Each set of the things that the player may or may not have brought takes a search of its own. */
    private static final int MAX_THINGS_IN_DOUBT = 8;

    private final Analysis analysis;
    private final Task task;
    private final Counters counters;
    private final List<Currency> currencies;
    private final Landmarks landmarks;
    private final Budget budget;
    private final Flood flood;

    /** Nothing leaves a dead end, so all that lies ahead counts as being in the zone. */
    private final Zones onwards;

    DeadEnds(Analysis analysis, Budget budget) {
        this.analysis = analysis;
        this.budget = budget;
        task = analysis.task;
        counters = task.counters();
        currencies = analysis.currencies;
        landmarks = analysis.landmarks;
        flood = new Flood(task.places());
        BitSet locks = analysis.monotonicity.locks;
        onwards = new Zones(analysis, locks, new Drops(analysis, locks, false));
    }

    /** True is a proof. False proves nothing. */
    boolean areRuledOut(int[] drops) {
        // A key that lies in two places may have been taken before its dead end was entered.
        boolean keysStayPut = currencies.stream()
                .flatMapToInt(currency -> currency.keys().stream())
                .allMatch(key -> analysis.sites[key] != NONE);
        return keysStayPut
                && isSafe(task.start(), new BitSet())
                && Arrays.stream(drops).allMatch(this::isSafe);
    }

    private boolean isSafe(int drop) {
        budget.charge();
        long[] arrival = task.start();
        BitSet before = new BitSet();
        before.set(counters.place(arrival, 0));
        before.set(task.tail(drop));
        analysis.assume(task.tail(drop), arrival);
        landmarks.of(task.tail(drop)).stream()
                .filter(thing -> analysis.sites[thing] != NONE)
                .forEach(thing -> before.set(analysis.sites[thing]));
        // A key on the landing itself is found there, and not brought.
        int landing = task.thing(drop);
        if (landing != NONE && (analysis.sites[landing] != task.head(drop) || counters.hasPrice(landing))) {
            counters.take(arrival, landing);
        }
        counters.setPlace(arrival, 0, task.head(drop));
        if (onwards.of(bringing(arrival, IntStream.empty(), landing)).reachedAny(before)) {
            return true;
        }
        BitSet asked = askedAhead(drop, before);
        List<Currency> spent = currencies.stream()
                .filter(currency -> asked.get(currency.counter()))
                .toList();
        BitSet earlier = analysis.things.stream()
                .filter(thing -> landmarks.isPossible(landmarks.entered(thing))
                        && affects(thing, asked)
                        && canPrecede(thing, drop))
                .collect(BitSet::new, BitSet::set, BitSet::or);
        // To bring no key is the worst case only where one key more cannot open the way to wasting another.
        boolean oneCurrency = spent.size() <= 1 && spent.stream().allMatch(Currency::isSingle);
        if (!oneCurrency
                && spent.stream()
                        .anyMatch(currency -> currency.keys().intersects(earlier)
                                || counters.get(task.start(), currency.counter()) > 0)) {
            return false;
        }
        spent.forEach(currency -> asked.clear(currency.counter()));
        int[] inDoubt = earlier.stream()
                .filter(thing -> counters.isFresh(arrival, thing) && affects(thing, asked))
                .toArray();
        return inDoubt.length <= MAX_THINGS_IN_DOUBT
                && IntStream.range(0, 1 << inDoubt.length)
                        .mapToObj(brought ->
                                BitSet.valueOf(new long[] {brought}).stream().map(i -> inDoubt[i]))
                        .allMatch(things -> isSafe(bringing(arrival, things, landing), before));
    }

    private long[] bringing(long[] arrival, IntStream things, int landing) {
        long[] variant = arrival.clone();
        things.forEach(thing -> counters.take(variant, thing));
        currencies.forEach(currency -> counters.set(variant, currency.counter(), 0));
        counters.take(variant, landing);
        return variant;
    }

    private boolean isSafe(long[] arrival, BitSet before) {
        RelaxedReach ahead = analysis.relaxed.run(arrival);
        return (ahead.places().reachedAny(before) || ahead.mayWin())
                && new Starvation(onwards, new Landmarks(task.from(arrival), budget), before)
                        .find(new Trail(onwards.settled(arrival)), budget)
                        .isEmpty();
    }

    /** The counters that are needed or spent after the drop, before any place that the player has been to. */
    private BitSet askedAhead(int drop, BitSet before) {
        BitSet asked = new BitSet();
        Flood ahead = flood.startAt(task.head(drop)).spread(task.only(arc -> !before.get(task.head(arc))));
        for (int arc = 0; arc < task.arcs(); arc++) {
            if (ahead.reached(task.tail(arc))) {
                int thing = task.thing(arc);
                task.rule(arc).ranges().forEach(range -> asked.set(range.counter()));
                currencies.stream()
                        .filter(currency -> thing != NONE && currency.locks().get(thing))
                        .forEach(currency -> asked.set(currency.counter()));
            }
        }
        return asked;
    }

    private boolean affects(int thing, BitSet asked) {
        return asked.get(thing)
                || counters.firstEntry(thing).stream()
                        .anyMatch(effect -> !effect.isPrice() && asked.get(effect.counter()));
    }

    private boolean canPrecede(int thing, int drop) {
        int[] heads = IntStream.range(0, task.arcs())
                .filter(arc -> task.thing(arc) == thing)
                .map(task::head)
                .toArray();
        return flood.startAt(heads).spread(task.only(arc -> true)).reached(task.tail(drop));
    }
}
