package dev.gridsolve.tomb.check;

import static dev.gridsolve.tomb.check.RegionGraph.NONE;
import static dev.gridsolve.tomb.check.RegionGraph.SMALL_KEY;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Collect;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * What every play must have done before it gets somewhere. A token is a landmark of a node if a flood that is kept off
 * the token does not get there. Floods are made when first asked for.
 */
final class Landmarks {
    private final RegionGraph graph;
    private final Budget budget;
    private final Situation start;
    private final Flood open;
    private final Flood scratch;
    /** For each kind of key, the first node on which the open flood found it. */
    private final int[] sources = new int[Code.LETTERS + 1];

    private final Map<Integer, BitSet> reachedWithoutToken = new HashMap<>();
    private final Map<Integer, BitSet> reachedWithoutKey = new HashMap<>();
    private final Map<Integer, Needed> neededByNode = new HashMap<>();

    private record Needed(BitSet tokens, int keys) {}

    Landmarks(RegionGraph graph, Situation start, Budget budget) {
        this.graph = graph;
        this.budget = budget;
        this.start = start;
        open = new Flood(graph).run(start, Flood.EVERY_ARC);
        scratch = new Flood(graph);
        Arrays.fill(sources, NONE);
        for (int i = open.size() - 1; i >= 0; i--) {
            int node = open.node(i);
            if (graph.gives(node) != 0 && !start.taken.get(node)) {
                sources[Integer.numberOfTrailingZeros(graph.gives(node))] = node;
            }
        }
    }

    /** False if no play gets there. */
    boolean mayReach(int node) {
        return open.reached(node);
    }

    boolean isLandmark(int token, int node) {
        return !without(token).get(node);
    }

    /** Adds all that any play has taken by the time it stands on the node. */
    void assumeReached(int node, Situation situation) {
        Needed needed = neededByNode.computeIfAbsent(node, this::needed);
        situation.visitAll(graph, needed.tokens());
        situation.keys |= needed.keys();
    }

    /** The nodes on which a lone explorer has always won. A party wins only together, so it has none. */
    BitSet winningNodes() {
        BitSet winning = new BitSet();
        if (graph.maze.explorers() > 1 || graph.maze.collect() == Collect.CELLS) {
            return winning;
        }
        for (int i = 0; i < open.size(); i++) {
            winning.set(open.node(i), graph.mayFinish(0, open.node(i)));
        }
        for (int keys = graph.wantedKeys & ~start.keys; keys != 0 && !winning.isEmpty(); keys &= keys - 1) {
            winning.andNot(withoutKey(Integer.lowestOneBit(keys)));
        }
        BitSet wanted = start.untaken(graph.wanted);
        for (int node = wanted.nextSetBit(0); node >= 0 && !winning.isEmpty(); node = wanted.nextSetBit(node + 1)) {
            winning.andNot(without(node));
        }
        return winning;
    }

    /** The locks that every win opens. */
    BitSet vitalLocks() {
        BitSet vital = new BitSet();
        for (int lock = graph.locks.nextSetBit(0); lock >= 0; lock = graph.locks.nextSetBit(lock + 1)) {
            int shut = lock;
            OutOfBudget.charge(budget);
            vital.set(
                    lock,
                    Shortfall.find(graph, scratch, start, arc -> graph.head(arc) != shut)
                            .isPresent());
        }
        return vital;
    }

    /** A landmark lies on every way to the node, so it is enough to try what lies on one. */
    private Needed needed(int node) {
        BitSet tokens = new BitSet();
        int keys = 0;
        BitSet way = oneWayTo(node);
        way.and(graph.tokens);
        for (int token = way.nextSetBit(0); token >= 0; token = way.nextSetBit(token + 1)) {
            tokens.set(token, token == node || isLandmark(token, node));
            int key = graph.gives(token) & ~SMALL_KEY;
            if (key != 0 && (tokens.get(token) || !withoutKey(key).get(node))) {
                keys |= key;
            }
        }
        return new Needed(tokens, keys);
    }

    /** The nodes that the open flood went through to get there, with those that it went through for their keys. */
    private BitSet oneWayTo(int goal) {
        BitSet way = new BitSet();
        IntList waiting = new IntList();
        waiting.add(goal);
        while (!waiting.isEmpty()) {
            int node = waiting.removeLast();
            if (node == NONE || !open.reached(node) || way.get(node)) {
                continue;
            }
            way.set(node);
            if (open.entry(node) != NONE) {
                waiting.add(graph.tail(open.entry(node)));
            }
            if (graph.needs(node) != 0) {
                waiting.add(sources[Integer.numberOfTrailingZeros(graph.needs(node))]);
            }
        }
        return way;
    }

    private BitSet without(int token) {
        return reachedWithoutToken.computeIfAbsent(token, unused -> reached(arc -> graph.head(arc) != token));
    }

    private BitSet withoutKey(int key) {
        return reachedWithoutKey.computeIfAbsent(key, unused -> reached(arc -> graph.gives(graph.head(arc)) != key));
    }

    private BitSet reached(IntPredicate usableArc) {
        OutOfBudget.charge(budget, (long) reachedWithoutToken.size() * graph.size() / Byte.SIZE);
        return scratch.run(start, usableArc).nodes();
    }
}
