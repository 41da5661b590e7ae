package dev.gridsolve.tomb.errand;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.IntList;
import dev.gridsolve.tomb.network.Agenda;
import dev.gridsolve.tomb.network.Bridges;
import java.util.Arrays;

/**
 * The ways from each site to each other and to an ending: all that no other beats in both cost and doors. Those between
 * two places form a list, the cheapest first. A leg is a number here.
 */
final class Legs {
    /** Doors side by side double the ways again and again. Past this many, another method must do. */
    private static final int MAX_LEGS = 1 << 22;

    private static final int LEGS_PER_POLL = 1 << 12;
    private static final int BEATEN = -2;

    private final Ledger ledger;
    private final Agenda agenda;
    private final Bridges bridges;
    private final Roads roads;
    private final Budget budget;
    private final int[] stopOfSite;
    private final IntList endingStops = new IntList();
    /** By two sites; after the last site, to the endings. */
    private final int[][] lists;
    /** By stop, from the site that is being explored; after the last stop, to the endings. */
    private final int[] heads;

    private long[] costs = new long[0];
    private long[] needs = new long[0];
    private long[] passes = new long[0];
    private int[] stops = new int[0];
    private int[] lastRoads = new int[0];
    private int[] parents = new int[0];
    private int[] dearer = new int[0];
    private int size;
    private boolean complete = true;

    Legs(Ledger ledger, Budget budget) {
        this.ledger = ledger;
        this.budget = budget;
        agenda = ledger.agenda;
        bridges = agenda.bridges();
        roads = new Roads(ledger);
        stopOfSite = new int[ledger.sites()];
        Arrays.setAll(stopOfSite, site -> bridges.rank(ledger.node(site)));
        for (int stop = 0; stop < roads.stops(); stop++) {
            if (finish() != Finish.START && agenda.isEnding(0, bridges.node(stop))) {
                endingStops.add(stop);
            }
        }
        lists = new int[ledger.sites()][ledger.sites() + 1];
        heads = new int[roads.stops() + 1];
        resize((int) Math.min(ledger.sites() * (roads.stops() + 8L) / ledger.explorers + 1, MAX_LEGS));
        for (int site = 0; site < lists.length && complete; site++) {
            explore(site);
        }
    }

    /** False if there were too many, or the budget ran out. Nothing else may then be asked. */
    boolean isComplete() {
        return complete;
    }

    /** The cheapest leg between two sites, or none. */
    int between(int from, int to) {
        return lists[from][to];
    }

    /** The cheapest leg to where the explorer may end, or none. Its cost counts the ending, and can be negative. */
    int toEnding(int explorer, int from) {
        return lists[from][finish() == Finish.START ? ledger.startSites[explorer] : lists.length];
    }

    /** The next leg of the list, or none. */
    int dearer(int leg) {
        return dearer[leg];
    }

    /** The first leg of the list, from this one on, that is open; or none. */
    int firstOpen(int leg, long done) {
        while (leg != NONE && (needs[leg] & ~done) != 0) {
            leg = dearer[leg];
        }
        return leg;
    }

    long cost(int leg) {
        return costs[leg];
    }

    /** The errands that open the doors on the leg and the locks before its end. */
    long needs(int leg) {
        return needs[leg];
    }

    /** The errands on offer at the sites that the leg leaves or goes through. */
    long passes(int leg) {
        return passes[leg];
    }

    int endNode(int leg) {
        return bridges.node(stops[leg]);
    }

    IntList arcs(int leg) {
        IntList arcs = new IntList();
        for (; parents[leg] != NONE; leg = parents[leg]) {
            arcs.add(roads.arcs[lastRoads[leg]]);
        }
        arcs.reverse();
        return arcs;
    }

    /** Extends legs in the order in which they are found. That corrects a few of them later, but needs no heap. */
    private void explore(int site) {
        Arrays.fill(heads, NONE);
        long held = ledger.errandsFor(agenda.held(ledger.node(site))) & ~ledger.offers[site];
        int stay = offer(stopOfSite[site], 0, 0);
        describe(stay, stopOfSite[site], 0, NONE, NONE);
        for (int leg = stay; leg < size && complete; leg++) {
            if (dearer[leg] != BEATEN) {
                extend(leg, held);
            }
        }
        for (int i = 0; i < endingStops.size(); i++) {
            for (int leg = heads[endingStops.get(i)]; leg != NONE; leg = dearer[leg]) {
                offerEnding(leg);
            }
        }
        if (finish() == Finish.ANYWHERE) {
            offerEnding(stay);
        }
        for (int to = 0; to < lists.length; to++) {
            lists[site][to] = heads[stopOfSite[to]];
        }
        lists[site][lists.length] = heads[roads.stops()];
    }

    private void extend(int leg, long held) {
        int stop = stops[leg];
        int previous = parents[leg] == NONE ? NONE : stops[parents[leg]];
        long needsSoFar = needs[leg] | (roads.offers[stop] & ledger.locks);
        for (int road = roads.firstRoads[stop]; road < roads.firstRoads[stop + 1]; road++) {
            int target = roads.targets[road];
            if (target != previous) {
                int longer = offer(target, costs[leg] + roads.costs[road], needsSoFar | (roads.gates[target] & ~held));
                if (longer != NONE) {
                    describe(longer, target, passes[leg] | roads.offers[stop], leg, road);
                }
            }
        }
    }

    /** Endings are asked for once all that is required is done, so only other needs tell them apart. */
    private void offerEnding(int leg) {
        long needed = (needs[leg] | (roads.offers[stops[leg]] & ledger.locks)) & ~ledger.required;
        int ending = offer(roads.stops(), costs[leg] + agenda.ending(0, endNode(leg)), needed);
        if (ending != NONE) {
            describe(ending, stops[leg], 0, parents[leg], lastRoads[leg]);
        }
    }

    /** Puts a new leg in a list and drops those that it beats; or returns none, if it is beaten itself. */
    private int offer(int list, long cost, long needed) {
        int previous = NONE;
        for (int other = heads[list]; other != NONE && costs[other] <= cost; other = dearer[other]) {
            if ((needs[other] & ~needed) == 0) {
                return NONE;
            }
            previous = costs[other] < cost ? other : previous;
        }
        int leg = allocate();
        costs[leg] = cost;
        needs[leg] = needed;
        int next = previous == NONE ? heads[list] : dearer[previous];
        if (previous == NONE) {
            heads[list] = leg;
        } else {
            dearer[previous] = leg;
        }
        int last = leg;
        while (next != NONE) {
            int other = next;
            next = dearer[other];
            if ((needed & ~needs[other]) == 0) {
                dearer[other] = BEATEN;
            } else {
                dearer[last] = other;
                last = other;
            }
        }
        dearer[last] = NONE;
        return leg;
    }

    private void describe(int leg, int stop, long passed, int parent, int lastRoad) {
        stops[leg] = stop;
        passes[leg] = passed;
        parents[leg] = parent;
        lastRoads[leg] = lastRoad;
    }

    private int allocate() {
        if (size == costs.length) {
            resize(2 * size);
        }
        if (size % LEGS_PER_POLL == LEGS_PER_POLL - 1) {
            complete &= size + 2 * LEGS_PER_POLL < MAX_LEGS && !budget.exhausted();
        }
        return size++;
    }

    private void resize(int capacity) {
        costs = Arrays.copyOf(costs, capacity);
        needs = Arrays.copyOf(needs, capacity);
        passes = Arrays.copyOf(passes, capacity);
        stops = Arrays.copyOf(stops, capacity);
        lastRoads = Arrays.copyOf(lastRoads, capacity);
        parents = Arrays.copyOf(parents, capacity);
        dearer = Arrays.copyOf(dearer, capacity);
    }

    private Finish finish() {
        return agenda.network().maze().finish();
    }
}
