package dev.gridsolve.task;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Adjacency;
import dev.gridsolve.graph.Digraph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A level with nothing left of its game: players walk the arcs between places, and arcs read and change counters. They
 * move one at a time and share the counters. A state is an array of words that {@link Counters} reads. Immutable.
 *
 * <p>Nobody rests on a <em>forced</em> place: the first of its arcs that admits them is followed at once. If none does,
 * the whole move is illegal. That is how a ride over ice, or a door with a room behind it, is one move.
 */
public final class Task {
    /** Where everyone is after a move that never ends. No arc leaves it. */
    public static final int LIMBO = 0;

    /** The cost of a move that cannot be made. */
    public static final long ILLEGAL = -1;

    private final Counters counters;
    private final Arcs arcs;
    private final BitSet forced;
    private final long[] start;
    private final Goal goal;
    private final BitSet exits = new BitSet();

    /**
     * What it takes to win.
     *
     * @param finishes by player, the places where they may end
     * @param anywhere whether those are all the places on which a move can end
     */
    record Goal(List<Requirement> requirements, List<BitSet> finishes, boolean anywhere) {}

    Task(Counters counters, Arcs arcs, BitSet forced, long[] start, Goal goal) {
        this.counters = counters;
        this.arcs = arcs;
        this.forced = forced;
        this.start = start;
        this.goal = goal;
        if (!goal.anywhere()) {
            goal.finishes().forEach(exits::or);
        }
    }

    /** The same task, begun in another state. */
    public Task from(long[] state) {
        return new Task(counters, arcs, forced, state.clone(), goal);
    }

    /** The same task, with some arcs barred. */
    public Task without(BitSet barred) {
        Arcs.Draft draft = new Arcs.Draft(arcs());
        for (int arc = 0; arc < arcs(); arc++) {
            draft.add(tail(arc), head(arc), cost(arc), barred.get(arc) ? Rule.BARRED : rule(arc), label(arc));
        }
        return new Task(counters, new Arcs(draft, places()), forced, start, goal);
    }

    public Counters counters() {
        return counters;
    }

    public int players() {
        return goal.finishes().size();
    }

    /** A new copy of the first state. */
    public long[] start() {
        return start.clone();
    }

    /** Each player's place. */
    public int[] places(long[] state) {
        int[] places = new int[players()];
        for (int player = 0; player < places.length; player++) {
            places[player] = counters.place(state, player);
        }
        return places;
    }

    public int places() {
        return arcs.firsts.length - 1;
    }

    public boolean isForced(int place) {
        return forced.get(place);
    }

    public int arcs() {
        return arcs.heads.length;
    }

    /** A place's arcs are numbered from this up to the next place's first. */
    public int firstArc(int place) {
        return arcs.firsts[place];
    }

    public int tail(int arc) {
        return arcs.tails[arc];
    }

    public int head(int arc) {
        return arcs.heads[arc];
    }

    public long cost(int arc) {
        return arcs.costs[arc];
    }

    public Rule rule(int arc) {
        return arcs.rules[arc];
    }

    /** The thing that the arc enters, or {@link Digraph#NONE}. */
    public int thing(int arc) {
        return rule(arc).thing();
    }

    public boolean admits(long[] state, int arc) {
        return counters.admits(state, rule(arc));
    }

    /** Whether the arc would be the first entry to a thing. */
    public boolean isFresh(long[] state, int arc) {
        return counters.isFresh(state, thing(arc));
    }

    /** What the arc is to whoever built the task. */
    public int label(int arc) {
        return arcs.labels[arc];
    }

    public int degree(int place) {
        return firstArc(place + 1) - firstArc(place);
    }

    /** The places, with only some of the arcs, and never a barred one. */
    public Digraph only(IntPredicate arcTest) {
        return new Digraph() {
            @Override
            public int degree(int place) {
                return Task.this.degree(place);
            }

            @Override
            public int successor(int place, int way) {
                int arc = firstArc(place) + way;
                return arcTest.test(arc) && !rule(arc).isBarred() ? head(arc) : NONE;
            }
        };
    }

    /** The arcs by their heads: {@link Digraph#successor} gives an arc. It is made anew at each call. */
    public Adjacency entering() {
        return Adjacency.byKey(arcs.heads, places());
    }

    /** What must hold at the end, besides that everyone is on a finish. */
    public List<Requirement> goal() {
        return goal.requirements();
    }

    public boolean mayFinish(int player, int place) {
        return goal.finishes().get(player).get(place);
    }

    /** The places where the player may end. Not to be changed. */
    public BitSet finishes(int player) {
        return goal.finishes().get(player);
    }

    public boolean finishesAnywhere() {
        return goal.anywhere();
    }

    /** Whether the place is a finish where others are not. */
    public boolean isExit(int place) {
        return exits.get(place);
    }

    public boolean isWon(long[] state) {
        for (int player = 0; player < players(); player++) {
            if (!mayFinish(player, counters.place(state, player))) {
                return false;
            }
        }
        return counters.holds(state, goal());
    }

    /** The arcs of a legal move, up to a bound if it never ends. The state is not changed. */
    public IntStream ride(long[] state, int firstArc) {
        long[] during = state.clone();
        return IntStream.iterate(firstArc, arc -> arc != NONE, arc -> {
                    counters.apply(during, rule(arc));
                    return isForced(head(arc)) ? forcedArc(during, head(arc)) : NONE;
                })
                .limit(4L * arcs());
    }

    /** The arc that a forced place takes in this state, or {@link Digraph#NONE}. */
    private int forcedArc(long[] state, int place) {
        for (int arc = firstArc(place); arc < firstArc(place + 1); arc++) {
            if (counters.admits(state, rule(arc))) {
                return arc;
            }
        }
        return NONE;
    }

    /** Makes a whole move in place, and returns its cost. If that is {@link #ILLEGAL}, the state is spoilt. */
    public long move(long[] state, int player, int firstArc) {
        if (!counters.admits(state, rule(firstArc))) {
            return ILLEGAL;
        }
        long cost = 0;
        // A ride that never ends comes round to a state that it had after 2^k steps (Brent 1980).
        long[] earlier = null;
        for (int arc = firstArc, steps = 1; arc != NONE; arc = forcedArc(state, head(arc)), steps++) {
            counters.apply(state, rule(arc));
            counters.setPlace(state, player, head(arc));
            cost += cost(arc);
            if (!isForced(head(arc))) {
                return cost;
            }
            if (Arrays.equals(state, earlier)) {
                IntStream.range(0, players()).forEach(anyone -> counters.setPlace(state, anyone, LIMBO));
                return cost;
            }
            earlier = steps >= Long.SIZE && Integer.bitCount(steps) == 1 ? state.clone() : earlier;
        }
        return ILLEGAL;
    }
}
