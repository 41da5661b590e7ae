package dev.gridsolve.tomb.errand;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.tomb.network.Agenda;
import dev.gridsolve.tomb.network.Bridges;
import dev.gridsolve.tomb.network.Network;
import java.util.Arrays;

/**
 * Counts how often one explorer must cross each bridge: once for each time that keys and doors send them from one side
 * to the other, and once more if they end on the wrong side. All but exact in a maze without loops.
 *
 * <p>Bridges in a row with nothing between them count as one. A zone is what lies behind a bridge and before the next;
 * bridges are numbered from the leaves inwards, and the zone of the start comes last.
 */
final class CrossingBound implements Bound {
    private static final int CHUNK_BITS = 6;
    private static final int CHUNK = 1 << CHUNK_BITS;

    private final Ledger ledger;
    private final int explorer;
    private final long duties;
    /** For each chunk of a set of errands, by its bits: all that must wait for one of them. */
    private final long[] waiting;

    private int count;
    private final long[] inwardCosts;
    private final long[] outwardCosts;
    /** The errands that can only be done behind the bridge, and only before it. */
    private final long[] inside;

    private final long[] outside;
    private final int[] parentZones;
    private final long[] endings;
    private final int[] siteZones;
    private final long[] bestEndings;

    CrossingBound(Ledger ledger, int explorer) {
        this.ledger = ledger;
        this.explorer = explorer;
        duties = ledger.duties(explorer);
        waiting = waitingTable();
        int limit = ledger.agenda.bridges().size() + 1;
        inwardCosts = new long[limit];
        outwardCosts = new long[limit];
        int[] bridgeAt = findBridges();
        inside = new long[count];
        outside = new long[count];
        parentZones = new int[count];
        endings = new long[count + 1];
        bestEndings = new long[count + 1];
        siteZones = new int[ledger.sites()];
        divideIntoZones(bridgeAt);
        sortErrands();
    }

    @Override
    public long of(int[] sites, long done) {
        long left = duties & ~done;
        int nextAbove = siteZones[sites[explorer]];
        long total = 0;
        System.arraycopy(endings, 0, bestEndings, 0, endings.length);
        for (int bridge = 0; bridge < count; bridge++) {
            boolean within = bridge == nextAbove;
            nextAbove = within ? parentZones[bridge] : nextAbove;
            int crossings = within
                    ? crossings(left & inside[bridge], left & outside[bridge])
                    : crossings(left & outside[bridge], left & inside[bridge]);
            // Ending outside takes an odd number of crossings from within, and an even number from without.
            int toEndOutside = within ? crossings | 1 : (crossings + 1) & ~1;
            total += (toEndOutside >> 1) * inwardCosts[bridge] + ((toEndOutside + 1) >> 1) * outwardCosts[bridge];
            long toEndInside = toEndOutside == crossings ? inwardCosts[bridge] : -outwardCosts[bridge];
            int parent = parentZones[bridge];
            bestEndings[parent] = Bound.lesser(bestEndings[parent], bestEndings[bridge] + toEndInside);
        }
        return total + bestEndings[count];
    }

    /** Does all that can be done on this side, crosses, and so on. */
    private int crossings(long here, long there) {
        int crossings = 0;
        while (there != 0) {
            long stuck = here == 0 ? 0 : here & waitingFor(there);
            here = there;
            there = stuck;
            crossings++;
        }
        return crossings;
    }

    private long waitingFor(long errands) {
        long all = 0;
        for (int base = 0; errands != 0; base += CHUNK, errands >>>= CHUNK_BITS) {
            all |= waiting[base + (int) (errands & (CHUNK - 1))];
        }
        return all;
    }

    private long[] waitingTable() {
        long[] table = new long[(ledger.errands() / CHUNK_BITS + 1) * CHUNK];
        for (long later = duties; later != 0; later &= later - 1) {
            for (long rest = ledger.before[Long.numberOfTrailingZeros(later)] & duties; rest != 0; rest &= rest - 1) {
                int errand = Long.numberOfTrailingZeros(rest);
                table[errand / CHUNK_BITS * CHUNK + (1 << errand % CHUNK_BITS)] |= Long.lowestOneBit(later);
            }
        }
        for (int base = 0, shift = 0; base < table.length; base += CHUNK, shift += CHUNK_BITS) {
            int mask = (int) (duties >>> shift) & (CHUNK - 1);
            for (int set = -mask & mask; set != 0; set = (set - mask) & mask) {
                table[base + set] = table[base + (set & -set)] | table[base + (set & (set - 1))];
            }
        }
        return table;
    }

    /** By rank: the bridge of which the node's entrance is a part, or none. */
    private int[] findBridges() {
        Network network = ledger.agenda.network();
        Bridges tree = ledger.agenda.bridges();
        int[] bridgeAt = new int[tree.size()];
        int[] contents = new int[tree.size()];
        Arrays.fill(bridgeAt, NONE);
        for (int rank = tree.size() - 1; rank >= 0; rank--) {
            int node = tree.node(rank);
            int entrance = tree.entrance(node);
            if (network.owner(node) != explorer || entrance == NONE) {
                bridgeAt[rank] = NONE;
                continue;
            }
            boolean matters = ledger.site(node) != NONE || ledger.agenda.isEnding(explorer, node);
            int sole = contents[rank] == 1 && !matters ? bridgeAt[rank] : NONE;
            contents[rank] += matters ? 1 : 0;
            bridgeAt[rank] = NONE;
            if (tree.isBehindBridge(node) && contents[rank] > 0) {
                bridgeAt[rank] = sole == NONE ? count++ : sole;
                inwardCosts[bridgeAt[rank]] += network.cost(entrance);
                outwardCosts[bridgeAt[rank]] += network.cost(Network.reverse(entrance));
                sole = bridgeAt[rank];
                contents[rank] = 1;
            }
            int parent = tree.rank(network.tail(entrance));
            contents[parent] += contents[rank];
            bridgeAt[parent] = contents[rank] > 0 ? sole : bridgeAt[parent];
        }
        return bridgeAt;
    }

    private void divideIntoZones(int[] bridgeAt) {
        Network network = ledger.agenda.network();
        Bridges tree = ledger.agenda.bridges();
        int[] zones = new int[tree.size()];
        Arrays.fill(endings, FAR);
        Arrays.fill(siteZones, NONE);
        for (int rank = 0; rank < tree.size(); rank++) {
            int node = tree.node(rank);
            if (network.owner(node) != explorer) {
                continue;
            }
            int above = tree.entrance(node) == NONE ? count : zones[tree.rank(network.tail(tree.entrance(node)))];
            zones[rank] = bridgeAt[rank] == NONE ? above : bridgeAt[rank];
            if (zones[rank] != above) {
                parentZones[zones[rank]] = above;
            }
            if (ledger.site(node) != NONE) {
                siteZones[ledger.site(node)] = zones[rank];
            }
            long ending = ledger.agenda.ending(explorer, node);
            if (ending != Agenda.NO_ENDING && (ledger.site(node) != NONE || ledger.agenda.isEnding(explorer, node))) {
                endings[zones[rank]] = Math.min(endings[zones[rank]], ending);
            }
        }
    }

    private void sortErrands() {
        Arrays.fill(inside, duties);
        Arrays.fill(outside, duties);
        for (int site = 0; site < siteZones.length; site++) {
            for (int bridge = 0, nextAbove = siteZones[site]; bridge < count && nextAbove != NONE; bridge++) {
                if (bridge == nextAbove) {
                    nextAbove = parentZones[bridge];
                    outside[bridge] &= ~ledger.offers[site];
                } else {
                    inside[bridge] &= ~ledger.offers[site];
                }
            }
        }
    }
}
