package dev.gridsolve.task.solve;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.Capacity;
import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Successors;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.reduce.Part;
import dev.gridsolve.task.reduce.Shortcuts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * Decoupled search (Gnad and Hoffmann 2018). A state is the <em>centre</em>, which is all of the task outside its parts,
 * and for each part a {@linkplain PriceLists price list} in place of a setting. So the parts' states add up and do not
 * multiply. A state is left out if an earlier one has the same centre and offers every setting as cheaply.
 *
 * <p>It keeps the cost of each state for that, and so serves one search.
 */
final class DecoupledSpace implements WalkSpace {
    private static final long WON = -1;
    private static final long UNSEEN = Long.MAX_VALUE;

    private final Shortcuts centre;
    private final Task task;
    private final Counters counters;
    private final List<PriceLists> parts;
    private final ToLongFunction<long[]> estimate;
    private final Successors successors;

    /** By place: each part and port there, as {@code part * PORTS + port}. */
    private final Map<Integer, IntList> portsAt = new HashMap<>();

    /** A state is the centre's words, and then a word for each part's list. */
    private final WideStates states;

    private final WideStates centres;
    private final long[] expanded;
    private final long[] visited;
    private final long[] asked;

    private long[] costs = new long[0];

    /** The states of each centre, as a linked list. */
    private final IntList newest = new IntList();

    private final IntList older = new IntList();

    /** A move's label is an arc of the centre, or the complement of an index here. */
    private final List<PriceLists.Visit> visits = new ArrayList<>();

    private final IntList visitedParts = new IntList();
    private final IdentityHashMap<PriceLists.Visit, Integer> labels = new IdentityHashMap<>();

    DecoupledSpace(Shortcuts centre, List<PriceLists> parts, ToLongFunction<long[]> estimate) {
        this.centre = centre;
        this.parts = parts;
        this.estimate = estimate;
        task = centre.task();
        counters = task.counters();
        expanded = new long[counters.words() + parts.size()];
        visited = expanded.clone();
        asked = expanded.clone();

        states = new WideStates(expanded.length);
        centres = new WideStates(counters.words());
        successors = new Successors(task, expanded.length);
        for (int index = 0; index < parts.size(); index++) {
            Part part = parts.get(index).part;
            for (int port = 0; port < part.ports(); port++) {
                IntList here = portsAt.computeIfAbsent(part.place(port), place -> new IntList());
                here.add(index);
                here.add(port);
            }
        }
        offer(Arrays.copyOf(task.start(), expanded.length), 0, 0, 0, (next, cost, move) -> {});
    }

    /** The least that the parts will yet cost, in a state of this space. */
    static long insideParts(long[] state, List<PriceLists> parts) {
        long total = 0;
        for (int index = 0; index < parts.size(); index++) {
            long inside = parts.get(index).estimate((int) state[state.length - parts.size() + index]);
            if (inside == HOPELESS) {
                return HOPELESS;
            }
            total += inside;
        }
        return total;
    }

    @Override
    public long start() {
        return 0;
    }

    @Override
    public boolean isGoal(long state) {
        return state == WON || task.isWon(read(state, asked));
    }

    @Override
    public long estimate(long state) {
        return state == WON ? 0 : estimate.applyAsLong(read(state, asked));
    }

    @Override
    public void expand(long state, Edges edges) {
        long costSoFar = costs[(int) state];
        IntList ports = portsAt.get(counters.place(read(state, expanded), 0));
        // Whatever can be done from here without the rest noticing is done before anything else.
        for (int i = 0; ports != null && i < ports.size(); i += 2) {
            int index = ports.get(i);
            List<PriceLists.Visit> open =
                    parts.get(index).visits((int) expanded[counters.words() + index], ports.get(i + 1));
            if (!open.isEmpty() && parts.get(index).isUnnoticed(open.get(0))) {
                make(index, open.get(0));
                offer(visited, costSoFar, 0, label(index, open.get(0)), edges);
                return;
            }
        }
        successors.of(expanded, (next, cost, player, arc) -> offer(next, costSoFar, cost, arc, edges));
        for (int i = 0; ports != null && i < ports.size(); i += 2) {
            int index = ports.get(i);
            for (PriceLists.Visit visit :
                    parts.get(index).visits((int) expanded[counters.words() + index], ports.get(i + 1))) {
                make(index, visit);
                if (visit.to() != NONE) {
                    offer(visited, costSoFar, visit.cost(), label(index, visit), edges);
                } else if (counters.holds(visited, task.goal())) {
                    edges.add(WON, visit.cost(), label(index, visit));
                }
            }
        }
    }

    @Override
    public long bytes() {
        return 2 * states.bytes()
                + centres.bytes()
                + parts.stream().mapToLong(PriceLists::bytes).sum();
    }

    /** Which setting a visit has to leave is known only from the next, so the walk is put together from its end. */
    @Override
    public Walk walk(PackedPath path) {
        int[] settings = new int[parts.size()];
        Arrays.fill(settings, NONE);
        Deque<Walk> walks = new ArrayDeque<>();
        for (int i = path.length() - 1; i >= 0; i--) {
            int label = path.move(i);
            if (label >= 0) {
                Walk step = new Walk();
                step.add(0, label);
                walks.addFirst(centre.lift(step));
            } else {
                int index = visitedParts.get(~label);
                settings[index] = parts.get(index).retrace(visits.get(~label), settings[index], walks);
            }
        }
        Walk whole = new Walk();
        walks.forEach(whole::addAll);
        return whole;
    }

    private void make(int index, PriceLists.Visit visit) {
        Part part = parts.get(index).part;
        System.arraycopy(expanded, 0, visited, 0, visited.length);
        visited[counters.words() + index] = visit.after();
        counters.setPlace(visited, 0, visit.to() == NONE ? Task.LIMBO : part.place(visit.to()));
        for (int output = 0; output < part.outputs(); output++) {
            if ((visit.made() >> output & 1) != 0 && counters.isFresh(visited, part.thing(output))) {
                counters.set(visited, part.thing(output), 1);
                part.gifts(output).forEach(gift -> counters.apply(visited, gift));
            }
        }
    }

    private int label(int index, PriceLists.Visit visit) {
        return labels.computeIfAbsent(visit, unknown -> {
            visitedParts.add(index);
            visits.add(visit);
            return -visits.size();
        });
    }

    /** A state that has once been let in stays so, since a path is found again by asking for the same edges. */
    private void offer(long[] next, long costSoFar, long cost, int label, Edges edges) {
        int state = states.intern(next);
        if (state == older.size()) {
            older.add(NONE);
            costs = state < costs.length ? costs : Arrays.copyOf(costs, Capacity.doubled(state + 8));
            costs[state] = UNSEEN;
        }
        if (costs[state] == UNSEEN) {
            int sameCentre = centres.intern(next);
            if (sameCentre == newest.size()) {
                newest.add(NONE);
            }
            if (isDominated(next, costSoFar + cost, newest.get(sameCentre))) {
                return;
            }
            older.set(state, newest.get(sameCentre));
            newest.set(sameCentre, state);
        }
        costs[state] = Math.min(costs[state], costSoFar + cost);
        edges.add(state, cost, label);
    }

    private boolean isDominated(long[] state, long cost, int firstRival) {
        for (int other = firstRival; other != NONE; other = older.get(other)) {

            long lead = cost - costs[other];
            for (int word = counters.words(); word < state.length && lead >= 0; word++) {
                int theirs = (int) states.word(other, word);
                lead -= theirs == state[word]
                        ? 0
                        : parts.get(word - counters.words()).excess(theirs, (int) state[word]);
            }
            if (lead >= 0) {
                return true;
            }
        }
        return false;
    }

    private long[] read(long state, long[] into) {
        states.read(state, into);
        return into;
    }
}
