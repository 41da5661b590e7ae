package dev.gridsolve.tomb.errand;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.network.Agenda;
import dev.gridsolve.tomb.network.Errand;
import dev.gridsolve.tomb.network.Network;
import java.util.Arrays;

/**
 * An agenda in bits: each errand has one, which the copies of a key share. The nodes where an explorer can be between
 * two errands are numbered as sites.
 */
final class Ledger {
    private static final int MAX_SITES = 1024;

    final Agenda agenda;
    final int explorers;
    /** The errands that a win needs. */
    final long required;

    /** The errands with no {@link #needs}. */
    final long free;

    final long locks;
    final long smallKeys;
    /** By site: the errands that can be done there. */
    final long[] offers;
    /** By errand: what must be done before it, besides what it takes to come there. */
    final long[] needs;
    /** By errand: all that every play does before it. */
    final long[] before;
    /** By explorer: the errands that they may be the one to do. */
    final long[] shares;

    /** By errand: where it can be done. */
    final int[][] sitesOf;

    final Precedence precedence;
    final int[] startSites;

    private final IntList siteNodes = new IntList(32);
    private final int[] siteOfRank;
    private final long[] errandOfKey = new long[Code.LETTERS];

    Ledger(Agenda agenda) {
        this.agenda = agenda;
        Network network = agenda.network();
        explorers = network.maze().explorers();
        siteOfRank = new int[agenda.bridges().size()];
        Arrays.fill(siteOfRank, NONE);
        startSites = new int[explorers];
        for (int explorer = 0; explorer < explorers; explorer++) {
            startSites[explorer] = addSite(network.start(explorer));
        }
        long[] bits = assignBits();
        offers = new long[sites()];
        needs = new long[count(agenda)];
        before = new long[needs.length];
        Arrays.fill(before, -1);
        shares = new long[explorers];
        sitesOf = new int[needs.length][];
        Arrays.fill(sitesOf, new int[0]);
        long[] kinds = new long[Errand.Kind.values().length];
        long allRequired = 0;
        long allFree = 0;
        for (int i = 0; i < bits.length; i++) {
            Errand errand = agenda.errands().get(i);
            int index = Long.numberOfTrailingZeros(bits[i]);
            offers[site(errand.node())] |= bits[i];
            needs[index] = errandsFor(errand.needs());
            before[index] &= errandsFor(errand.holds()) & ~bits[i];
            shares[network.owner(errand.node())] |= bits[i];
            sitesOf[index] = Arrays.copyOf(sitesOf[index], sitesOf[index].length + 1);
            sitesOf[index][sitesOf[index].length - 1] = site(errand.node());
            kinds[errand.kind().ordinal()] |= bits[i];
            allFree |= needs[index] == 0 ? bits[i] : 0;
            allRequired |= errand.required() ? bits[i] : 0;
        }
        if (network.isShared()) {
            Arrays.fill(shares, left(0));
        }
        precedence = new Precedence(before);
        required = allRequired;
        free = allFree;
        locks = kinds[Errand.Kind.LOCK.ordinal()];
        smallKeys = kinds[Errand.Kind.SMALL_KEY.ordinal()];
    }

    /** Whether the agenda is short enough to be put in bits. */
    static boolean fits(Agenda agenda) {
        return agenda.errands().size() < MAX_SITES && count(agenda) < Long.SIZE;
    }

    int errands() {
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
        return siteOfRank[agenda.bridges().rank(node)];
    }

    /** The errands that yield these keys. */
    long errandsFor(int keys) {
        long errands = 0;
        for (int rest = keys; rest != 0; rest &= rest - 1) {
            errands |= errandOfKey[Integer.numberOfTrailingZeros(rest)];
        }
        return errands;
    }

    /** The required errands that nobody else can do, in a network that is not shared. */
    long duties(int explorer) {
        long duties = required & shares[explorer];
        for (int other = 0; other < explorers; other++) {
            duties &= other == explorer ? duties : ~shares[other];
        }
        return duties;
    }

    long left(long done) {
        return ~done & ((1L << errands()) - 1);
    }

    /** The errands left that wait for no other. */
    long due(long done) {
        return left(done) & ~precedence.after(left(done));
    }

    /** The errands left that need nothing more than coming to their site. Locks need a small key in hand. */
    long ready(long done) {
        long ready = free & ~done;
        for (long rest = left(free | done); rest != 0; rest &= rest - 1) {
            ready |= (needs[Long.numberOfTrailingZeros(rest)] & ~done) == 0 ? Long.lowestOneBit(rest) : 0;
        }
        return Long.bitCount(done & smallKeys) > Long.bitCount(done & locks) ? ready : ready & ~locks;
    }

    /** What is done once an explorer has come to the site. */
    long arrive(int site, long done) {
        for (long earlier = ~done; earlier != done; ) {
            earlier = done;
            for (long rest = offers[site] & ~done; rest != 0; rest &= rest - 1) {
                done |= (needs[Long.numberOfTrailingZeros(rest)] & ~done) == 0 ? Long.lowestOneBit(rest) : 0;
            }
        }
        return done;
    }

    private static int count(Agenda agenda) {
        int copiedKeys = 0;
        int others = 0;
        for (Errand errand : agenda.errands()) {
            copiedKeys |= errand.kind() == Errand.Kind.COPY ? errand.gives() : 0;
            others += errand.kind() == Errand.Kind.COPY ? 0 : 1;
        }
        return others + Integer.bitCount(copiedKeys);
    }

    private long[] assignBits() {
        long[] bits = new long[agenda.errands().size()];
        int used = 0;
        for (int i = 0; i < bits.length; i++) {
            Errand errand = agenda.errands().get(i);
            long ofEarlierCopy = errandsFor(errand.gives());
            bits[i] = ofEarlierCopy != 0 ? ofEarlierCopy : 1L << used++;
            for (int rest = errand.gives(); rest != 0; rest &= rest - 1) {
                errandOfKey[Integer.numberOfTrailingZeros(rest)] = bits[i];
            }
            addSite(errand.node());
        }
        return bits;
    }

    private int addSite(int node) {
        if (site(node) == NONE) {
            siteOfRank[agenda.bridges().rank(node)] = sites();
            siteNodes.add(node);
        }
        return site(node);
    }
}
