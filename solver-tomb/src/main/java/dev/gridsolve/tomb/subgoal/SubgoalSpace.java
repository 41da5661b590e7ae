package dev.gridsolve.tomb.subgoal;

import dev.gridsolve.search.BitLayout;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.task.Walk;
import dev.gridsolve.tomb.network.MoveWriter;
import dev.gridsolve.tomb.network.SubgoalProblem;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * States are the subgoals done and each explorer's site. A move is one leg to the next subgoal, and the last move takes
 * everyone to their endings. A move is labelled with its explorer.
 */
final class SubgoalSpace implements PackedSpace {
    private static final long WON = -1;

    private final SubgoalBits bits;
    private final ParetoLabels labels;
    private final Bound bound;
    private final PartialOrderReduction reduction;
    /** Added to the last move, as endings can save steps and no move may cost less than nothing. */
    private final long surcharge;

    private final int siteBits;

    /** Numbers the states as two words, if the sites and the subgoals do not fit in one. */
    private final @Nullable WideStates wide;

    private final long[] words = new long[2];
    private final int[] sites;
    private final int[] otherSites;
    private double weight = 1;

    SubgoalSpace(SubgoalBits bits, ParetoLabels labels, Bound bound) {
        this.bits = bits;
        this.labels = labels;
        this.bound = bound;
        reduction = new PartialOrderReduction(bits, labels);
        surcharge = bits.problem.fixedCost();
        siteBits = BitLayout.width(bits.sites());
        wide = bits.subgoals() + bits.explorers * siteBits < Long.SIZE ? null : new WideStates(words.length);
        sites = new int[bits.explorers];
        otherSites = new int[bits.explorers];
    }

    /** Empty if the problem is too large for this method, or the budget ran out. */
    static Optional<SubgoalSpace> of(SubgoalProblem problem, Budget budget) {
        if (!SubgoalBits.fits(problem)) {
            return Optional.empty();
        }
        SubgoalBits bits = new SubgoalBits(problem);
        ParetoLabels labels = new ParetoLabels(bits, budget);
        return labels.isComplete()
                ? Optional.of(new SubgoalSpace(bits, labels, Bounds.choose(bits, labels)))
                : Optional.empty();
    }

    /** Runs A*. With a weight above 1 it finds a win sooner (Pohl 1970), but proves nothing about cost. */
    Outcome<String> search(double weight, Budget budget) {
        this.weight = weight;
        Outcome<PackedPath> outcome = Search.A_STAR.run(this, budget);
        return outcome.map(path -> moves(path, outcome.orElseThrow().cost()));
    }

    @Override
    public long start() {
        return pack(bits.startSites, 0);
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
    public int labelBetween(long from, long to) {
        unpack(from, sites);
        unpack(to == WON ? from : to, otherSites);
        int mover = Arrays.mismatch(sites, otherSites);
        return mover >= 0 ? mover : PackedSpace.super.labelBetween(from, to);
    }

    @Override
    public long estimate(long state) {
        if (state == WON) {
            return 0;
        }
        long rest = bound.of(otherSites, unpack(state, otherSites));
        return rest >= Bound.FAR / 4 ? HOPELESS : (long) (weight * (rest + surcharge));
    }

    @Override
    public long bytes() {
        return wide == null ? 0 : wide.bytes();
    }

    private String moves(PackedPath path, long cost) {
        Walk walk = new Walk();
        long done = unpack(start(), sites);
        for (int i = 1; i < path.length(); i++) {
            int explorer = path.move(i - 1);
            int from = sites[explorer];
            long doneBefore = done;
            done = unpack(path.state(i), sites);
            labels.walk(explorer, labels.between(from, sites[explorer]).firstOpen(doneBefore), walk);
        }
        for (int explorer = 0; explorer < sites.length; explorer++) {
            labels.walk(explorer, labels.toEnding(explorer, sites[explorer]).firstOpen(done), walk);
        }
        return MoveWriter.write(bits.problem, walk, cost);
    }

    private void addLastMove(long done, Edges edges) {
        long cost = surcharge;
        for (int explorer = 0; explorer < sites.length; explorer++) {
            cost += labels.toEnding(explorer, sites[explorer]).firstOpen(done).cost;
        }
        if (cost < Bound.FAR / 2) {
            edges.add(WON, cost);
        }
    }

    /** A leg past a subgoal that is ready is left out: stopping there first costs nothing. */
    private void addMoves(int explorer, long done, long ready, Edges edges) {
        int from = sites[explorer];
        long due = ready & bits.due(bits.left(done)) & bits.shares[explorer];
        for (long rest = due; rest != 0; rest &= rest - 1) {
            for (int to : bits.sitesOf[Long.numberOfTrailingZeros(rest)]) {
                Leg leg = labels.between(from, to).firstOpen(done);
                if (leg != Leg.NO_WAY
                        && (leg.passes & ready) == 0
                        && isFirstAt(to, rest, due)
                        && canEnter(to, done, ready)) {
                    sites[explorer] = to;
                    edges.add(pack(sites, bits.arrive(to, done)), leg.cost, explorer);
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
        long state = wide == null ? done : 0;
        for (int site : at) {
            state = state << siteBits | site;
        }
        words[0] = state;
        words[1] = done;
        return wide == null ? state : wide.intern(words);
    }

    /** Fills in the sites, and returns the subgoals done. */
    long unpack(long state, int[] at) {
        long rest = wide == null ? state : wide.word(state, 0);
        for (int explorer = at.length - 1; explorer >= 0; explorer--, rest >>>= siteBits) {
            at[explorer] = (int) rest & ((1 << siteBits) - 1);
        }
        return wide == null ? rest : wide.word(state, 1);
    }
}
