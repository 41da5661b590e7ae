package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.network.SubgoalProblem;
import java.util.Arrays;

/**
 * The legs from each site to each other and to an ending: all that no other beats in both cost and doors, found by
 * multicriteria label correcting (Hansen 1980). Those between two places form a list, the cheapest first. A leg is the
 * number of its label.
 */
final class ParetoLabels {
    /** Doors side by side double the ways again and again. Past this many, another method must do. */
    private static final int MAX_LEGS = 1 << 22;

    private static final int LEGS_PER_POLL = 1 << 12;
    private static final int BEATEN = -2;
    private static final int UNKNOWN = -3;

    private final SubgoalBits bits;
    private final SubgoalProblem problem;
    private final StopGraph roads;
    private final Budget budget;
    /**
     * By site, then by stop: the first leg of the list. After the last stop come the endings, once they are asked for.
     */
    private final int[][] lists;

    private long[] costs = new long[0];
    private long[] needs = new long[0];
    private long[] passes = new long[0];
    private int[] stops = new int[0];
    private int[] lastRoads = new int[0];
    private int[] parents = new int[0];
    private int[] dearer = new int[0];
    private int size;
    private boolean complete = true;

    ParetoLabels(SubgoalBits bits, Budget budget) {
        this.bits = bits;
        this.budget = budget;
        problem = bits.problem;
        roads = new StopGraph(bits);
        lists = new int[bits.sites()][];
        resize((int) Math.min((long) bits.sites() * roads.stops() / bits.explorers + roads.stops(), MAX_LEGS));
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
        if (finish() == Finish.START) {
            return between(from, bits.startSites[explorer]);
        }
        if (lists[from][roads.stops()] == UNKNOWN) {
            listEndings(from);
        }
        return lists[from][roads.stops()];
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

    /** The subgoals that open the doors on the leg and the locks before its end. */
    long needs(int leg) {
        return needs[leg];
    }

    /** The subgoals on offer at the sites that the leg leaves or goes through. */
    long passes(int leg) {
        return passes[leg];
    }

    int endNode(int leg) {
        return roads.node(stops[leg]);
    }

    IntList arcs(int leg) {
        IntList backwards = new IntList();
        for (; parents[leg] != NONE; leg = parents[leg]) {
            backwards.add(lastRoads[leg]);
        }
        IntList arcs = new IntList();
        while (!backwards.isEmpty()) {
            roads.addArcs(backwards.removeLast(), arcs);
        }
        return arcs;
    }

    /** Extends legs in the order in which they are found. That corrects a few of them later, but needs no heap. */
    private void explore(int site) {
        int[] heads = new int[roads.stops() + 1];
        Arrays.fill(heads, NONE);
        heads[roads.stops()] = UNKNOWN;
        lists[site] = heads;
        long held = bits.subgoalsFor(problem.held(bits.node(site))) & ~bits.offers[site];
        heads[site] = add(site, 0, 0, 0, NONE, NONE);
        for (int leg = heads[site]; leg < size && complete; leg++) {
            if (dearer[leg] != BEATEN) {
                extend(leg, held, heads);
            }
        }
    }

    private void extend(int leg, long held, int[] heads) {
        int stop = stops[leg];
        int previous = parents[leg] == NONE ? NONE : stops[parents[leg]];
        long costSoFar = costs[leg];
        long needsSoFar = needs[leg] | (offers(stop) & bits.locks);
        long passed = passes[leg] | offers(stop);
        for (int road = roads.firstRoads[stop], end = roads.firstRoads[stop + 1]; road < end; road++) {
            int target = roads.targets[road];
            if (target == previous) {
                continue;
            }
            long cost = costSoFar + roads.costs[road];
            long needed = needsSoFar | (roads.gates[road] & ~held);
            if (heads[target] == NONE) {
                heads[target] = add(target, cost, needed, passed, leg, road);
            } else if (!isBeaten(heads[target], cost, needed)) {
                heads[target] = insert(heads[target], add(target, cost, needed, passed, leg, road));
            }
        }
    }

    /** Endings are asked for once all that is required is done, so only other needs tell them apart. */
    private void listEndings(int site) {
        int head = NONE;
        for (int stop = 0; stop < roads.stops(); stop++) {
            long ending = problem.ending(0, roads.node(stop));
            for (int leg = lists[site][stop]; leg != NONE && ending != SubgoalProblem.NO_ENDING; leg = dearer[leg]) {
                long needed = (needs[leg] | (offers(stop) & bits.locks)) & ~bits.required;
                if (!isBeaten(head, costs[leg] + ending, needed)) {
                    head = insert(head, add(stop, costs[leg] + ending, needed, 0, parents[leg], lastRoads[leg]));
                }
            }
        }
        lists[site][roads.stops()] = head;
    }

    private boolean isBeaten(int head, long cost, long needed) {
        int rival = firstOpen(head, needed);
        return rival != NONE && costs[rival] <= cost;
    }

    /** Puts a leg in its place in a list, and drops those that it beats. Returns the list's new head. */
    private int insert(int head, int leg) {
        int previous = NONE;
        int next = head;
        for (; next != NONE && costs[next] < costs[leg]; next = dearer[next]) {
            previous = next;
        }
        int last = leg;
        while (next != NONE) {
            int other = next;
            next = dearer[other];
            if ((needs[leg] & ~needs[other]) == 0) {
                dearer[other] = BEATEN;
            } else {
                dearer[last] = other;
                last = other;
            }
        }
        dearer[last] = NONE;
        if (previous == NONE) {
            return leg;
        }
        dearer[previous] = leg;
        return head;
    }

    private long offers(int stop) {
        return stop < bits.offers.length ? bits.offers[stop] : 0;
    }

    private int add(int stop, long cost, long needed, long passed, int parent, int lastRoad) {
        if (size == costs.length) {
            resize(2 * size);
        }
        if (((size + 1) & (LEGS_PER_POLL - 1)) == 0) {
            complete &= size + 2 * LEGS_PER_POLL < MAX_LEGS && !budget.exhausted();
        }
        stops[size] = stop;
        costs[size] = cost;
        needs[size] = needed;
        passes[size] = passed;
        parents[size] = parent;
        lastRoads[size] = lastRoad;
        dearer[size] = NONE;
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
        return problem.network().maze().finish();
    }
}
