package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.BitLayout;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.network.Network;
import dev.gridsolve.tomb.network.Subgoal;
import dev.gridsolve.tomb.network.SubgoalProblem;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * A problem in bits: each subgoal has one, which the copies of a key share. The nodes where an explorer can be between
 * two subgoals are numbered as sites.
 */
final class SubgoalBits {
    private static final int MAX_SITES = 1024;

    final SubgoalProblem problem;
    final int explorers;
    /** The subgoals that a win needs. */
    final long required;

    /** The subgoals with no {@link #needs}. */
    final long free;

    final long locks;
    final long smallKeys;
    /** By site: the subgoals that can be done there. */
    final long[] offers;
    /** By subgoal: what must be done before it, besides what it takes to come there. */
    final long[] needs;
    /** By subgoal: all that every play does before it. */
    final long[] before;
    /** By subgoal: all that every play does after it. */
    final long[] after;

    /** By explorer: the subgoals that they may be the one to do. */
    final long[] shares;

    /** By explorer: the subgoals that someone else may be the one to do. */
    final long[] others;

    /** By explorer: the required subgoals that nobody else can do. */
    final long[] duties;

    /** By subgoal: where it can be done. */
    final int[][] sitesOf;

    final int[] startSites;

    private final IntList siteNodes = new IntList(32);
    private final int[] siteOfRank;
    private final long[] subgoalOfKey = new long[Code.LETTERS];

    SubgoalBits(SubgoalProblem problem) {
        this.problem = problem;
        Network network = problem.network();
        explorers = network.maze().explorers();
        siteOfRank = new int[problem.bridges().size()];
        Arrays.fill(siteOfRank, NONE);
        startSites = new int[explorers];
        for (int explorer = 0; explorer < explorers; explorer++) {
            startSites[explorer] = addSite(network.start(explorer));
        }
        long[] masks = assignBits();
        offers = new long[sites()];
        needs = new long[count(problem)];
        before = new long[needs.length];
        Arrays.fill(before, -1);
        shares = new long[explorers];
        sitesOf = new int[needs.length][];
        Arrays.fill(sitesOf, new int[0]);
        long[] kinds = new long[Subgoal.Kind.values().length];
        long allRequired = 0;
        long allFree = 0;
        for (int i = 0; i < masks.length; i++) {
            Subgoal subgoal = problem.subgoals().get(i);
            int index = Long.numberOfTrailingZeros(masks[i]);
            offers[site(subgoal.node())] |= masks[i];
            needs[index] = subgoalsFor(subgoal.needs());
            before[index] &= subgoalsFor(subgoal.holds()) & ~masks[i];
            shares[network.owner(subgoal.node())] |= masks[i];
            sitesOf[index] = Arrays.copyOf(sitesOf[index], sitesOf[index].length + 1);
            sitesOf[index][sitesOf[index].length - 1] = site(subgoal.node());
            kinds[subgoal.kind().ordinal()] |= masks[i];
            allFree |= needs[index] == 0 ? masks[i] : 0;
            allRequired |= subgoal.required() ? masks[i] : 0;
        }
        if (network.isShared()) {
            Arrays.fill(shares, left(0));
        }
        after = new long[before.length];
        for (int later = 0; later < before.length; later++) {
            for (long rest = before[later]; rest != 0; rest &= rest - 1) {
                after[Long.numberOfTrailingZeros(rest)] |= 1L << later;
            }
        }
        required = allRequired;
        others = new long[explorers];
        duties = new long[explorers];
        for (int explorer = 0; explorer < explorers; explorer++) {
            others[explorer] = union(shares, (1L << explorers) - 1 - (1L << explorer));
            duties[explorer] = required & shares[explorer] & ~others[explorer];
        }
        free = allFree;
        locks = kinds[Subgoal.Kind.LOCK.ordinal()];
        smallKeys = kinds[Subgoal.Kind.SMALL_KEY.ordinal()];
    }

    /** Whether the subgoals fit in one word, and the explorers' sites in another. */
    static boolean fits(SubgoalProblem problem) {
        int explorers = problem.network().maze().explorers();
        int mostSites = problem.subgoals().size() + explorers;
        return mostSites < MAX_SITES
                && explorers * BitLayout.width(mostSites) < Long.SIZE
                && count(problem) < Long.SIZE;
    }

    int subgoals() {
        return needs.length;
    }

    int sites() {
        return siteNodes.size();
    }

    int node(int site) {
        return siteNodes.get(site);
    }

    /** The site at a node that is left in the network, or {@link Network#NONE}. */
    int site(int node) {
        return siteOfRank[problem.bridges().rank(node)];
    }

    /** The subgoals that yield these keys. */
    long subgoalsFor(int keys) {
        return union(subgoalOfKey, keys);
    }

    /** The least that any of a subgoal's sites costs, and at most {@link Bound#FAR}. */
    long least(int subgoal, IntToLongFunction costOfSite) {
        long least = Bound.FAR;
        for (int site : sitesOf[subgoal]) {
            least = Math.min(least, costOfSite.applyAsLong(site));
        }
        return least;
    }

    long left(long done) {
        return ~done & ((1L << subgoals()) - 1);
    }

    /** The subgoals that come after one of these. */
    long after(long subgoals) {
        return union(after, subgoals);
    }

    /** The subgoals that come before one of these. */
    long before(long subgoals) {
        return union(before, subgoals);
    }

    /** Those of these subgoals that wait for none of the others. */
    long due(long subgoals) {
        return subgoals & ~after(subgoals);
    }

    /** The subgoals left that need nothing more than coming to their site. Locks need a small key in hand. */
    long ready(long done) {
        long ready = (free & ~done) | unblocked(left(free | done), done);
        return Long.bitCount(done & smallKeys) > Long.bitCount(done & locks) ? ready : ready & ~locks;
    }

    /** What is done once an explorer has come to the site. */
    long arrive(int site, long done) {
        for (long earlier = ~done; earlier != done; ) {
            earlier = done;
            done |= unblocked(offers[site] & ~done, done);
        }
        return done;
    }

    private long unblocked(long subgoals, long done) {
        long unblocked = 0;
        for (long rest = subgoals; rest != 0; rest &= rest - 1) {
            unblocked |= (needs[Long.numberOfTrailingZeros(rest)] & ~done) == 0 ? Long.lowestOneBit(rest) : 0;
        }
        return unblocked;
    }

    private static long union(long[] sets, long chosen) {
        long all = 0;
        for (long rest = chosen; rest != 0; rest &= rest - 1) {
            all |= sets[Long.numberOfTrailingZeros(rest)];
        }
        return all;
    }

    private static int count(SubgoalProblem problem) {
        int copiedKeys = 0;
        int others = 0;
        for (Subgoal subgoal : problem.subgoals()) {
            copiedKeys |= subgoal.kind() == Subgoal.Kind.COPY ? subgoal.gives() : 0;
            others += subgoal.kind() == Subgoal.Kind.COPY ? 0 : 1;
        }
        return others + Integer.bitCount(copiedKeys);
    }

    private long[] assignBits() {
        long[] masks = new long[problem.subgoals().size()];
        int used = 0;
        for (int i = 0; i < masks.length; i++) {
            Subgoal subgoal = problem.subgoals().get(i);
            long ofEarlierCopy = subgoalsFor(subgoal.gives());
            masks[i] = ofEarlierCopy != 0 ? ofEarlierCopy : 1L << used++;
            for (int rest = subgoal.gives(); rest != 0; rest &= rest - 1) {
                subgoalOfKey[Integer.numberOfTrailingZeros(rest)] = masks[i];
            }
            addSite(subgoal.node());
        }
        return masks;
    }

    private int addSite(int node) {
        if (site(node) == NONE) {
            siteOfRank[problem.bridges().rank(node)] = sites();
            siteNodes.add(node);
        }
        return site(node);
    }
}
