package dev.gridsolve.task.solve;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.reduce.Part;
import dev.gridsolve.task.reduce.Shortcuts;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What a {@link Part} can have come to, given only the visits that the rest of the task has seen. A <em>price list</em>
 * has each setting that those visits can leave, with what it costs beyond the cheapest. Lists are numbered from 0, the
 * list of an untouched part, and are made as a search comes to them.
 */
final class PriceLists {
    /**
     * A walk from port to port.
     *
     * @param to {@link Digraph#NONE} if the game ends inside
     * @param made the outputs by its end, a bit each
     * @param after the list that it leaves
     */
    record Visit(int before, int from, int to, int made, long cost, int after) {}

    final Part part;
    private final boolean mayEndInside;
    private final Dijkstra search;
    private final Dijkstra toGo;

    /** Settings in rising order, each followed by its price. */
    private final List<long[]> lists = new ArrayList<>();

    private final Map<LongBuffer, Integer> numbers = new HashMap<>();
    private final List<Long> estimates = new ArrayList<>();
    private final Map<Integer, List<Visit>> visits = new HashMap<>();

    /** By two lists; negative until it is known. */
    private final List<long[]> excesses = new ArrayList<>();

    private long bytes;

    PriceLists(Part part, BitSet vitalThings, boolean mayEndInside) {
        this.part = part;
        this.mayEndInside = mayEndInside;
        search = new Dijkstra(part.graph().size());
        int vital = IntStream.range(0, part.outputs())
                .filter(output -> vitalThings.get(part.thing(output)))
                .map(output -> 1 << output)
                .sum();
        toGo = part.graph()
                .costsTo(
                        node -> (vital & ~part.made(node)) == 0 && (mayEndInside || part.port(node) != NONE),
                        node -> IntStream.range(0, part.port(node) == NONE ? 0 : part.ports())
                                .map(port -> part.node(part.setting(node), port)));
        number(new long[] {0, 0});
    }

    /** The task outside these parts, with a stop at each of their ports. */
    static Shortcuts centre(Task task, List<PriceLists> parts, Budget budget) {
        BitSet inside = new BitSet();
        BitSet ports = new BitSet();
        for (PriceLists prices : parts) {
            inside.or(prices.part.arcs());
            IntStream.range(0, prices.part.ports()).map(prices.part::place).forEach(ports::set);
        }
        return new Shortcuts(task, arc -> !inside.get(arc), ports, budget);
    }

    /** The least that the outputs which every win needs will yet cost inside the part, or {@link PackedSpace#HOPELESS}. */
    long estimate(int list) {
        return estimates.get(list);
    }

    /**
     * The visits from a port. One that ends there with nothing made comes first, if it leaves another list. It costs
     * nothing and only adds choices. With a single port it is left out, since it can wait for the next visit.
     */
    List<Visit> visits(int list, int port) {
        return visits.computeIfAbsent(list * part.ports() + port, unknown -> findVisits(list, port));
    }

    /** Every visit that can ever be made, unless there are more than so many. */
    Optional<List<Visit>> allVisits(int limit) {
        List<Visit> all = new ArrayList<>();
        for (int list = 0; list < lists.size() && all.size() <= limit; list++) {
            for (int port = 0; port < part.ports(); port++) {
                all.addAll(visits(list, port));
            }
        }
        return all.size() <= limit ? Optional.of(all) : Optional.empty();
    }

    /** The most by which one list is dearer than another, at any setting of the other. */
    long excess(int list, int other) {
        long[] known = excesses.get(list);
        if (other >= known.length) {
            int old = known.length;
            known = Arrays.copyOf(known, lists.size());
            Arrays.fill(known, old, known.length, -1);
            excesses.set(list, known);
            bytes += (long) Long.BYTES * (known.length - old);
        }
        if (known[other] < 0) {
            known[other] = compare(lists.get(list), lists.get(other));
        }
        return known[other];
    }

    /**
     * Puts a visit's moves before those of a walk that is being built backwards, and returns the setting to begin with.
     *
     * @param setting to end with, or {@link Digraph#NONE} for the cheapest
     */
    int retrace(Visit visit, int setting, Deque<Walk> walks) {
        begin(visit.before(), visit.from());
        int node = search.next();
        while (!(part.made(node) == visit.made()
                && (visit.to() == NONE
                        ? part.mayFinishAt(node)
                        : part.port(node) == visit.to() && (setting == NONE || part.setting(node) == setting)))) {
            part.graph().expand(search, node);
            node = search.next();
        }
        walks.addFirst(part.walkTo(search, node));
        return part.setting(part.graph().origin(search, node));
    }

    /** Whether the visit ends where it began, with nothing made. */
    boolean isUnnoticed(Visit visit) {
        return visit.to() == visit.from() && visit.made() == made(visit.before());
    }

    /** How many lists there are so far. */
    int size() {
        return lists.size();
    }

    long bytes() {
        return bytes;
    }

    private int made(int list) {
        return part.made(part.node((int) lists.get(list)[0], 0));
    }

    private void begin(int list, int port) {
        long[] prices = lists.get(list);
        search.startAt();
        for (int i = 0; i < prices.length; i += 2) {
            search.reach(part.node((int) prices[i], port), prices[i + 1], NONE);
        }
    }

    private List<Visit> findVisits(int list, int from) {
        int madeBefore = made(list);
        List<Visit> found = new ArrayList<>();
        Map<Integer, IntList> endings = new TreeMap<>();
        BitSet ended = new BitSet();
        begin(list, from);
        for (int node = search.next(); node != NONE; node = search.next()) {
            int made = part.made(node);
            if (part.port(node) != NONE && (part.ports() > 1 || made != madeBefore)) {
                endings.computeIfAbsent(made * part.ports() + part.port(node), ending -> new IntList())
                        .add(node);
            }
            if (mayEndInside && made != madeBefore && !ended.get(made) && part.mayFinishAt(node)) {
                ended.set(made);
                found.add(new Visit(list, from, NONE, made, search.cost(node), list));
            }
            part.graph().expand(search, node);
        }
        for (IntList nodes : endings.values()) {
            int cheapest = nodes.get(0);
            long[] prices = Arrays.stream(nodes.toArray())
                    .map(part::setting)
                    .sorted()
                    .boxed()
                    .flatMapToLong(setting -> LongStream.of(
                            setting, search.cost(part.node(setting, part.port(cheapest))) - search.cost(cheapest)))
                    .toArray();
            Visit visit = new Visit(
                    list, from, part.port(cheapest), part.made(cheapest), search.cost(cheapest), number(prices));
            if (!isUnnoticed(visit)) {
                found.add(visit);
            } else if (visit.after() != list) {
                found.add(0, visit);
            }
        }
        return found;
    }

    private int number(long[] prices) {
        return numbers.computeIfAbsent(LongBuffer.wrap(prices), unknown -> {
            long estimate = PackedSpace.HOPELESS;
            for (int i = 0; i < prices.length; i += 2) {
                long rest = toGo.cost(part.node((int) prices[i], 0));
                estimate = rest == Dijkstra.UNREACHED ? estimate : Math.min(estimate, prices[i + 1] + rest);
            }
            estimates.add(estimate);
            lists.add(prices);
            excesses.add(new long[0]);
            bytes += (long) Long.BYTES * prices.length;
            return lists.size() - 1;
        });
    }

    private static long compare(long[] prices, long[] others) {
        long excess = 0;
        for (int i = 0, j = 0; j < others.length; j += 2) {
            while (i < prices.length && prices[i] < others[j]) {
                i += 2;
            }
            if (i == prices.length || prices[i] != others[j]) {
                return Long.MAX_VALUE;
            }
            excess = Math.max(excess, prices[i + 1] - others[j + 1]);
        }
        return excess;
    }
}
