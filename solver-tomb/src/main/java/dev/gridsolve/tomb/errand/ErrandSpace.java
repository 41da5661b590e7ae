package dev.gridsolve.tomb.errand;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.search.BitLayout;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.tomb.network.MoveWriter;
import org.jspecify.annotations.Nullable;

/**
 * States are the errands done and each explorer's site. A move is one leg to the next errand, and the last move takes
 * everyone to their endings.
 */
final class ErrandSpace implements PackedSpace {
    private static final long WON = -1;
    private static final int EXPLORER_BITS = 4;

    private final Ledger ledger;
    private final Legs legs;
    private final Bound bound;
    private final Turns turns;
    /** Added to the last move, as endings can save steps and no move may cost less than nothing. */
    private final long surcharge;

    private final int siteBits;
    private final @Nullable WideStates wide;
    private final long[] words = new long[3];
    private final int[] sites;
    private final int[] estimatedSites;
    private final long start;

    ErrandSpace(Ledger ledger, Legs legs, Bound bound, int[] startSites, long doneAtStart) {
        this.ledger = ledger;
        this.legs = legs;
        this.bound = bound;
        turns = new Turns(ledger, legs);
        surcharge = ledger.agenda.fixedCost();
        siteBits = BitLayout.width(ledger.sites());
        wide = ledger.errands() + ledger.explorers * siteBits < Long.SIZE ? null : new WideStates(words.length);
        sites = new int[ledger.explorers];
        estimatedSites = new int[ledger.explorers];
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
        if ((ledger.required & ~done) == 0) {
            addLastMove(done, edges);
        }
        long ready = ledger.ready(done);
        for (int movers = turns.movers(sites, done); movers != 0; movers &= movers - 1) {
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
            lastLegs[explorer] = legs.firstOpen(legs.toEnding(explorer, sites[explorer]), done);
            ends[explorer] = legs.endNode(lastLegs[explorer]);
        }
        MoveWriter writer = new MoveWriter(ledger.agenda, ends, cost);
        for (int i = 0; i < lastMove; i++) {
            writer.walk(path.move(i) & (1 << EXPLORER_BITS) - 1, legs.arcs(path.move(i) >> EXPLORER_BITS));
        }
        for (int explorer = 0; explorer < sites.length; explorer++) {
            writer.walk(explorer, legs.arcs(lastLegs[explorer]));
        }
        return writer.finish();
    }

    private void addLastMove(long done, Edges edges) {
        long cost = surcharge;
        for (int explorer = 0; explorer < sites.length; explorer++) {
            int leg = legs.firstOpen(legs.toEnding(explorer, sites[explorer]), done);
            if (leg == NONE) {
                return;
            }
            cost += legs.cost(leg);
        }
        edges.add(WON, cost);
    }

    /** A leg past an errand that is ready is left out: stopping there first costs nothing. */
    private void addMoves(int explorer, long done, long ready, Edges edges) {
        int from = sites[explorer];
        long due = ready & ledger.due(done) & ledger.shares[explorer];
        for (long rest = due; rest != 0; rest &= rest - 1) {
            for (int to : ledger.sitesOf[Long.numberOfTrailingZeros(rest)]) {
                int leg = legs.firstOpen(legs.between(from, to), done);
                if (leg != NONE
                        && (legs.passes(leg) & ready) == 0
                        && isFirstAt(to, rest, due)
                        && canEnter(to, done, ready)) {
                    sites[explorer] = to;
                    edges.add(pack(sites, ledger.arrive(to, done)), legs.cost(leg), leg << EXPLORER_BITS | explorer);
                }
            }
        }
        sites[explorer] = from;
    }

    /** One move does all that is due at a site, so only the first of those errands stands for it. */
    private boolean isFirstAt(int site, long untried, long due) {
        return (ledger.offers[site] & due & ~untried) == 0;
    }

    private boolean canEnter(int site, long done, long ready) {
        return (ledger.offers[site] & ledger.locks & ~done & ~ready) == 0;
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

    /** Fills in the sites, and returns the errands done. */
    private long unpack(long state, int[] at) {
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
