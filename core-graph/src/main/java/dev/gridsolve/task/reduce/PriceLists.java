package dev.gridsolve.task.reduce;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Walk;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a {@link Part} can have come to, given only the visits that the rest of the task has seen. A <em>price list</em>
 * has each setting that those visits can leave, with what it costs beyond the cheapest. Lists are numbered from 0, the
 * list of an untouched part.
 */
final class PriceLists {
    /** With more, a part is better searched as it is. */
    private static final int MAX_VISITS = 500;

    /** Of visits times states. */
    private static final int MAX_WORK = 10_000_000;

    /**
     * A walk from port to port.
     *
     * @param to {@link Digraph#NONE} if the game ends inside
     * @param made the outputs by its end, a bit each
     * @param after the list that it leaves
     */
    record Visit(PriceLists prices, int before, int from, int to, int made, long cost, int after) {}

    final Part part;
    final List<Visit> visits = new ArrayList<>();

    private final Dijkstra search;
    private final List<Map<Integer, Long>> lists = new ArrayList<>(List.of(Map.of(0, 0L)));

    private PriceLists(Part part) {
        this.part = part;
        search = new Dijkstra(part.graph.size());
    }

    /** Every visit that can ever be made. Empty if there are too many. */
    static Optional<PriceLists> of(Part part, Budget budget) {
        PriceLists prices = new PriceLists(part);
        for (int list = 0; list < prices.lists.size(); list++) {
            budget.check();
            for (int port = 0; port < part.ports(); port++) {
                prices.addVisits(list, port);
            }
            if (prices.visits.size() > Math.min(MAX_VISITS, MAX_WORK / part.graph.size())) {
                return Optional.empty();
            }
        }
        return Optional.of(prices);
    }

    /** The outputs that have been made, which are the same for all settings of a list. */
    int made(int list) {
        return part.made(part.node(Collections.min(lists.get(list).keySet()), 0));
    }

    /**
     * Puts a visit's moves before those of a walk that is being built backwards, and returns the setting to begin with.
     *
     * @param setting to end with, or {@link Digraph#NONE} for the cheapest
     */
    int retrace(Visit visit, int setting, Deque<Walk> walks) {
        begin(visit.before(), visit.from());
        for (int node = search.next(); ; node = search.next()) {
            boolean ends = visit.to() == NONE
                    ? part.mayFinishAt(node)
                    : part.port(node) == visit.to() && (setting == NONE || part.setting(node) == setting);
            if (ends && part.made(node) == visit.made()) {
                return part.retrace(search, node, walks::addFirst);
            }
            part.graph.expand(search, node);
        }
    }

    private void begin(int list, int port) {
        search.startAt();
        new TreeMap<>(lists.get(list)).forEach((setting, price) -> search.reach(part.node(setting, port), price, NONE));
    }

    /** With a single port, a visit that makes nothing is left out, since it can wait for the next. */
    private void addVisits(int list, int from) {
        int madeBefore = made(list);
        Map<Integer, List<Integer>> endings = new TreeMap<>();
        BitSet finished = new BitSet();
        begin(list, from);
        for (int node = search.next(); node != NONE; node = search.next()) {
            int made = part.made(node);
            int port = part.port(node);
            if (port != NONE && (part.ports() > 1 || made != madeBefore)) {
                endings.computeIfAbsent(made * part.ports() + port, ending -> new ArrayList<>())
                        .add(node);
            } else if (port == NONE && part.mayFinishAt(node) && !finished.get(made)) {
                visits.add(new Visit(this, list, from, NONE, made, search.cost(node), list));
            }
            finished.set(made, finished.get(made) || part.mayFinishAt(node));
            part.graph.expand(search, node);
        }
        for (List<Integer> nodes : endings.values()) {
            int cheapest = nodes.get(0);
            Map<Integer, Long> prices = new HashMap<>();
            nodes.forEach(node -> prices.put(part.setting(node), search.cost(node) - search.cost(cheapest)));
            if (!lists.contains(prices)) {
                lists.add(prices);
            }
            int after = lists.indexOf(prices);
            if (after != list || part.port(cheapest) != from) {
                visits.add(new Visit(
                        this, list, from, part.port(cheapest), part.made(cheapest), search.cost(cheapest), after));
            }
        }
    }
}
