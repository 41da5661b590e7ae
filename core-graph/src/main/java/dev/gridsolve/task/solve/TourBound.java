package dev.gridsolve.task.solve;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.Capacity;
import dev.gridsolve.collect.StateTable;
import dev.gridsolve.graph.Adjacency;
import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.graph.SpanningTree;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Wayfinder;
import dev.gridsolve.task.reduce.Reduction;
import dev.gridsolve.task.reduce.Regions;
import dev.gridsolve.task.relax.Landmarks;
import dev.gridsolve.task.relax.Monotonicity;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * A cost to a win that is never too high. With every requirement waived, someone must still enter each of some things,
 * and then everyone must go to a finish. A lone player's walk is a first leg, a tree that spans the things, and a last leg.
 */
public final class TourBound {
    /** Stands for no way. Sums of them do not overflow, and stay above every true cost. */
    private static final long FAR = 1L << 48;

    private static final long MAX_TABLE = 1 << 24;

    /** The trees that are remembered count towards no search's memory, so they are few. */
    private static final int MAX_SETS = 1 << 19;

    private final Task task;
    private final Counters counters;
    private final Digraph entering;
    private final Dijkstra search;

    /** Whether the entries are added by themselves, and so left out of the ways. */
    private final boolean entriesApart;

    /** All the things. The tour is of the first so many. */
    final int[] things;

    /** By counter: the cheapest entry to each of those. */
    private final long[] entries;

    private final int toured;

    /** By player and place; by thing and place; by two things; by thing, to anyone's finish. */
    private final long[][] toFinish;

    private final long[][] toThing;
    private final long[][] gaps;
    private final long[] lastLegs;

    private final SpanningTree tree;
    private StateTable sets = new StateTable();
    private long[] rests = new long[64];

    public TourBound(Task task, Budget budget) {
        this(task, task.counters(), vitalThings(task, budget), false, budget);
    }

    private TourBound(Task task, Counters counters, BitSet things, boolean entriesApart, Budget budget) {
        this.task = task;
        this.counters = counters;
        this.entriesApart = entriesApart;
        entering = task.entering();
        search = new Dijkstra(task.places());
        toured = (int) Math.min(Math.min(things.cardinality(), Long.SIZE), MAX_TABLE / task.places());
        this.things = spreadOut(things.stream().toArray(), toured);
        Adjacency arcs = Adjacency.byKey(
                IntStream.range(0, task.arcs()).map(task::thing).toArray(),
                task.counters().size());
        entries = new long[task.counters().size()];
        things.stream()
                .forEach(thing -> entries[thing] =
                        arcs.of(thing).mapToLong(task::cost).min().orElse(FAR));
        toFinish = new long[task.players()][];
        for (int player = 0; player < toFinish.length; player++) {
            search.startAt(task.finishes(player).stream().toArray());
            toFinish[player] = spread(budget);
        }
        toThing = new long[toured][];
        for (int i = 0; i < toured; i++) {
            search.startAt();
            arcs.of(this.things[i]).forEach(arc -> search.reach(task.tail(arc), cost(arc), NONE));
            toThing[i] = spread(budget);
        }
        gaps = new long[toured][toured];
        lastLegs = new long[toured];
        for (int i = 0; i < toured; i++) {
            int[] heads = arcs.of(this.things[i]).map(task::head).distinct().toArray();
            lastLegs[i] = Arrays.stream(toFinish)
                    .mapToLong(costs -> least(costs, heads))
                    .min()
                    .orElseThrow();
            Arrays.setAll(gaps[i], other -> least(toThing[other], heads));
        }
        tree = new SpanningTree(toured);
    }

    /** The things that every win enters, as far as that is quickly told. */
    public static BitSet vitalThings(Task task, Budget budget) {
        Task regions = new Regions(task, budget).reduction.task();
        BitSet things = (BitSet) new Monotonicity(regions).things.clone();
        BitSet vital = new BitSet();
        for (Requirement wanted : task.goal()) {
            if (wanted instanceof Requirement.Range range && range.min() > 0 && things.get(range.counter())) {
                vital.set(range.counter());
            }
        }
        things.andNot(vital);
        if ((long) things.cardinality() * regions.arcs() < MAX_TABLE) {
            things.stream().filter(new Landmarks(regions, budget)::isVital).forEach(vital::set);
        }
        return vital;
    }

    /**
     * For the states of a decoupled task, the higher of two tours. Along its visits it counts what each puzzle costs, and
     * along the ways of the whole task it knows how far apart their doors are.
     */
    public static ToLongFunction<long[]> decoupled(Reduction parts, Task whole, Budget budget) {
        Counters counters = parts.task().counters();
        BitSet vital = vitalThings(parts.task(), budget);
        TourBound visits = new TourBound(parts.task(), counters, vital, true, budget);
        vital.and(new Monotonicity(whole).things);
        TourBound ways = new TourBound(whole, counters, vital, false, budget);
        return state -> Math.max(visits.of(state), counters.place(state, 0) < whole.places() ? ways.of(state) : 0);
    }

    /** As {@link PackedSpace#estimate}. */
    public long of(long[] state) {
        long left = 0;
        long entered = 0;
        for (int i = 0; i < things.length; i++) {
            if (counters.isFresh(state, things[i])) {
                left |= i < toured ? 1L << i : 0;
                entered += entries[things[i]];
            }
        }
        long straight = 0;
        for (int player = 0; player < toFinish.length; player++) {
            straight += toFinish[player][counters.place(state, player)];
        }
        long bound = straight;
        long firstLeg = FAR;
        for (long rest = left; rest != 0; rest &= rest - 1) {
            int thing = Long.numberOfTrailingZeros(rest);
            long detour = FAR;
            for (int player = 0; player < toFinish.length; player++) {
                int place = counters.place(state, player);
                firstLeg = Math.min(firstLeg, toThing[thing][place]);
                detour = Math.min(detour, toThing[thing][place] + lastLegs[thing] - toFinish[player][place]);
            }
            bound = Math.max(bound, straight + detour);
        }
        if (left != 0 && toFinish.length == 1) {
            bound = Math.max(bound, firstLeg + treeAndLastLeg(left));
        }
        bound = entriesApart ? entered + bound : Math.max(entered, bound);
        return bound >= FAR / 2 ? PackedSpace.HOPELESS : bound;
    }

    private long treeAndLastLeg(long left) {
        if (sets.size() == MAX_SETS) {
            sets = new StateTable();
        }
        int known = sets.size();
        int set = sets.intern(left);
        if (set == known) {
            int root = Long.numberOfTrailingZeros(left);
            long lastLeg = lastLegs[root];
            for (long rest = left & (left - 1); rest != 0; rest &= rest - 1) {
                int thing = Long.numberOfTrailingZeros(rest);
                lastLeg = Math.min(lastLeg, lastLegs[thing]);
                tree.add(thing, gap(root, thing));
            }
            rests = set < rests.length ? rests : Arrays.copyOf(rests, Capacity.doubled(set));
            rests[set] = tree.grow(this::gap) + lastLeg;
        }
        return rests[set];
    }

    private long gap(int one, int other) {
        return Math.min(gaps[one][other], gaps[other][one]);
    }

    private long cost(int arc) {
        int thing = task.thing(arc);
        return task.cost(arc) - (entriesApart && thing != NONE ? entries[thing] : 0);
    }

    private long[] spread(Budget budget) {
        budget.check();
        Wayfinder.spreadBack(task, entering, search, arc -> !task.rule(arc).isBarred(), this::cost);
        long[] costs = new long[task.places()];
        Arrays.setAll(costs, place -> Math.min(search.cost(place), FAR));
        return costs;
    }

    private static long least(long[] costs, int[] places) {
        return Arrays.stream(places).mapToLong(place -> costs[place]).min().orElse(FAR);
    }

    /** Brings so many of the things, evenly spaced, to the front. */
    private static int[] spreadOut(int[] things, int count) {
        for (int i = 0; i < count; i++) {
            int chosen = (int) ((long) i * things.length / count);
            int displaced = things[i];
            things[i] = things[chosen];
            things[chosen] = displaced;
        }
        return things;
    }
}
