package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.search.BitLayout;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.tomb.network.MoveWriter;
import org.jspecify.annotations.Nullable;

/**
 * States are the subgoals done and each explorer's site. A move is one leg to the next subgoal, and the last move takes
 * everyone to their endings.
 */
final class SubgoalSpace implements PackedSpace {
    private static final long WON = -1;
    private static final int EXPLORER_BITS = 4;

    private final SubgoalBits bits;
    private final ParetoLabels labels;
    private final Bound bound;
    private final PartialOrderReduction reduction;
    /** Added to the last move, as endings can save steps and no move may cost less than nothing. */
    private final long surcharge;

    private final int siteBits;
    private final @Nullable WideStates wide;
    private final long[] words = new long[3];
    private final int[] sites;
    private final int[] estimatedSites;
    private final long start;

    SubgoalSpace(SubgoalBits bits, ParetoLabels labels, Bound bound, int[] startSites, long doneAtStart) {
        this.bits = bits;
        this.labels = labels;
        this.bound = bound;
        reduction = new PartialOrderReduction(bits, labels);
        surcharge = bits.problem.fixedCost();
        siteBits = BitLayout.width(bits.sites());
        wide = bits.subgoals() + bits.explorers * siteBits < Long.SIZE ? null : new WideStates(words.length);
        sites = new int[bits.explorers];
        estimatedSites = new int[bits.explorers];
        start = pack(startSites, doneAtStart);
    }

    @Override
    public long start() {
        return start;
    }

    @Override
    public boolean isGoal(long state) {
        return state == WON;
    }

    @Override
    public void expand(long state, Edges edges) {
        long done = unpack(state, sites);
        if ((bits.required & ~done) == 0) {
            addLastMove(done, edges);
        }
        long ready = bits.ready(done);
        for (int movers = reduction.movers(sites, done); movers != 0; movers &= movers - 1) {
            addMoves(Integer.numberOfTrailingZeros(movers), done, ready, edges);
        }
    }

    @Override
    public long estimate(long state) {
        if (state == WON) {
            return 0;
        }
        long rest = bound.of(estimatedSites, unpack(state, estimatedSites));
        return rest >= Bound.FAR / 4 ? HOPELESS : rest + surcharge;
    }

    @Override
    public long bytes() {
        return wide == null ? 0 : wide.bytes();
    }

    String moves(PackedPath path, long cost) {
        int lastMove = path.length() - 1;
        long done = unpack(path.state(lastMove), sites);
        int[] lastLegs = new int[sites.length];
        int[] ends = new int[sites.length];
        for (int explorer = 0; explorer < sites.length; explorer++) {
            lastLegs[explorer] = labels.firstOpen(labels.toEnding(explorer, sites[explorer]), done);
            ends[explorer] = labels.endNode(lastLegs[explorer]);
        }
        MoveWriter writer = new MoveWriter(bits.problem, ends, cost);
        for (int i = 0; i < lastMove; i++) {
            writer.walk(path.move(i) & (1 << EXPLORER_BITS) - 1, labels.arcs(path.move(i) >> EXPLORER_BITS));
        }
        for (int explorer = 0; explorer < sites.length; explorer++) {
            writer.walk(explorer, labels.arcs(lastLegs[explorer]));
        }
        return writer.finish();
    }

    private void addLastMove(long done, Edges edges) {
        long cost = surcharge;
        for (int explorer = 0; explorer < sites.length; explorer++) {
            int leg = labels.firstOpen(labels.toEnding(explorer, sites[explorer]), done);
            if (leg == NONE) {
                return;
            }
            cost += labels.cost(leg);
        }
        edges.add(WON, cost);
    }

    /** A leg past a subgoal that is ready is left out: stopping there first costs nothing. */
    private void addMoves(int explorer, long done, long ready, Edges edges) {
        int from = sites[explorer];
        long due = ready & bits.due(done) & bits.shares[explorer];
        for (long rest = due; rest != 0; rest &= rest - 1) {
            for (int to : bits.sitesOf[Long.numberOfTrailingZeros(rest)]) {
                int leg = labels.firstOpen(labels.between(from, to), done);
                if (leg != NONE
                        && (labels.passes(leg) & ready) == 0
                        && isFirstAt(to, rest, due)
                        && canEnter(to, done, ready)) {
                    sites[explorer] = to;
                    edges.add(pack(sites, bits.arrive(to, done)), labels.cost(leg), leg << EXPLORER_BITS | explorer);
                }
            }
        }
        sites[explorer] = from;
    }

    /** One move does all that is due at a site, so only the first of those subgoals stands for it. */
    private boolean isFirstAt(int site, long untried, long due) {
        return (bits.offers[site] & due & ~untried) == 0;
    }

    private boolean canEnter(int site, long done, long ready) {
        return (bits.offers[site] & bits.locks & ~done & ~ready) == 0;
    }

    private long pack(int[] at, long done) {
        if (wide == null) {
            long state = done;
            for (int explorer = 0; explorer < at.length; explorer++) {
                state = state << siteBits | at[explorer];
            }
            return state;
        }
        words[0] = done;
        words[1] = 0;
        words[2] = 0;
        for (int explorer = 0; explorer < at.length; explorer++) {
            words[1 + explorer % 2] |= (long) at[explorer] << (explorer / 2 * siteBits);
        }
        return wide.intern(words);
    }

    /** Fills in the sites, and returns the subgoals done. */
    long unpack(long state, int[] at) {
        int mask = (1 << siteBits) - 1;
        if (wide == null) {
            for (int explorer = at.length - 1; explorer >= 0; explorer--, state >>>= siteBits) {
                at[explorer] = (int) state & mask;
            }
            return state;
        }
        for (int explorer = 0; explorer < at.length; explorer++) {
            at[explorer] = (int) (wide.word(state, 1 + explorer % 2) >>> (explorer / 2 * siteBits)) & mask;
        }
        return wide.word(state, 0);
    }
}
