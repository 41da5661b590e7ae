package dev.gridsolve.tomb.check;

import static dev.gridsolve.tomb.check.RegionGraph.SMALL_KEY;

import dev.gridsolve.search.Budget;
import java.util.BitSet;

/**
 * Tries to prove that a lone explorer is never stranded among drops and locks, without going through the sets of locks.
 *
 * <p>A stranded explorer who plays on ends up in a <em>dead end</em>: a part of the maze that they can wander but never
 * leave, with nothing more to take or open. They came into it once, at the start or by a drop, and found it untouched.
 * At worst they brought no small key. So it is enough to hold one {@link LockHunt} from each such place. A hunt that
 * gets back to somewhere the explorer has surely been is in no dead end, or not in one that was entered there.
 */
final class DeadEnds {
    /** Each set of the letters that the explorer may or may not have brought takes a hunt of its own. */
    private static final int MAX_LETTERS_IN_DOUBT = 8;

    private final RegionGraph graph;
    private final Landmarks landmarks;
    private final Budget budget;
    /** Nothing leaves a dead end, so all that lies ahead counts as being in the zone. */
    private final Roaming onwards;

    private final Flood flood;

    DeadEnds(RegionGraph graph, Landmarks landmarks, Budget budget) {
        this.graph = graph;
        this.landmarks = landmarks;
        this.budget = budget;
        this.onwards = new Roaming(graph, Barriers.locks(graph), new BitSet());
        this.flood = new Flood(graph);
    }

    /** True is a proof. False proves nothing. */
    boolean areRuledOut(BitSet drops) {
        return isSafe(Situation.atStart(graph), new BitSet()) && drops.stream().allMatch(this::isSafe);
    }

    private boolean isSafe(int drop) {
        OutOfBudget.charge(budget);
        Situation arrival = Situation.atStart(graph);
        landmarks.assumeReached(graph.tail(drop), arrival);
        BitSet before = (BitSet) arrival.taken.clone();
        before.set(arrival.anchors[0]);
        before.set(graph.tail(drop));
        arrival.anchors[0] = graph.head(drop);
        arrival.spare = 0;
        arrival.visit(graph, graph.head(drop));
        arrival.spare = Math.max(arrival.spare, 0);
        if (onwards.zone(arrival, 0).reachedAny(before)) {
            return true;
        }
        int inDoubt = lettersInDoubt(drop, arrival, before);
        if (Integer.bitCount(inDoubt) > MAX_LETTERS_IN_DOUBT) {
            return false;
        }
        for (int brought = inDoubt; ; brought = (brought - 1) & inDoubt) {
            Situation variant = arrival.copy();
            variant.keys |= brought;
            if (!isSafe(variant, before)) {
                return false;
            }
            if (brought == 0) {
                return true;
            }
        }
    }

    private boolean isSafe(Situation arrival, BitSet before) {
        boolean hasWayOut = flood.run(arrival, Flood.EVERY_ARC).reachedAny(before)
                || Shortfall.find(graph, flood, arrival, Flood.EVERY_ARC).isEmpty();
        return hasWayOut
                && new LockHunt(onwards, new Landmarks(graph, arrival, budget), before)
                        .find(new Trail(onwards.settle(arrival.copy())), budget)
                        .isEmpty();
    }

    /** The letters that can be had before the drop, need not be, and open a door after it. */
    private int lettersInDoubt(int drop, Situation arrival, BitSet before) {
        flood.run(arrival.anchors, Flood.EVERY_KEY, arrival.taken, arc -> !before.get(graph.head(arc)));
        int doorsAhead = 0;
        for (int i = 0; i < flood.size(); i++) {
            doorsAhead |= graph.needs(flood.node(i)) & ~SMALL_KEY;
        }
        int inDoubt = 0;
        for (int key = graph.tokens.nextSetBit(0); key >= 0; key = graph.tokens.nextSetBit(key + 1)) {
            int letter = graph.gives(key) & doorsAhead & ~arrival.keys & ~inDoubt;
            if (letter != 0 && landmarks.mayReach(key) && leadsTo(key, graph.tail(drop))) {
                inDoubt |= letter;
            }
        }
        return inDoubt;
    }

    private boolean leadsTo(int from, int to) {
        return flood.run(new int[] {from}, Flood.EVERY_KEY, new BitSet(), Flood.EVERY_ARC)
                .reached(to);
    }
}
