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
    private final Ledger ledger;
    private final int explorer;
    private final long duties;

    private int count;
    private final long[] inwardCosts;
    private final long[] outwardCosts;
    /** The errands that can only be done behind the bridge, and only before it. */
    private final long[] inside;

    private final long[] outside;
    /** The crossings from outside while nothing inside is done: then nothing that waits for it is done either. */
    private final int[] untouched;

    private final int[] parentZones;
    private final long[] endings;
    private final int[] siteZones;
    private final long[] bestEndings;

    CrossingBound(Ledger ledger, int explorer) {
        this.ledger = ledger;
        this.explorer = explorer;
        duties = ledger.duties(explorer);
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
        untouched = new int[count];
        Arrays.setAll(untouched, bridge -> crossings(outside[bridge], inside[bridge]));
    }

    @Override
    public long of(int[] sites, long done) {
        long left = duties & ~done;
        int nextAbove = siteZones[sites[explorer]];
        long total = 0;
        System.arraycopy(endings, 0, bestEndings, 0, endings.length);
        for (int bridge = 0; bridge < count; bridge++) {
            long in = inwardCosts[bridge];
            long out = outwardCosts[bridge];
            long leftInside = left & inside[bridge];
            // The total is for ending outside. If the fewest crossings end inside, ending there saves the way out.
            int trips = 0;
            boolean endsInside = false;
            if (bridge == nextAbove) {
                nextAbove = parentZones[bridge];
                int crossings = crossings(leftInside, left & outside[bridge]);
                total += out;
                trips = crossings >> 1;
                endsInside = (crossings & 1) == 0;
            } else if (leftInside != 0) {
                int crossings = leftInside == inside[bridge]
                        ? untouched[bridge]
                        : crossings(left & outside[bridge], leftInside);
                trips = (crossings + 1) >> 1;
                endsInside = (crossings & 1) != 0;
            }
            total += trips * (in + out);
            int parent = parentZones[bridge];
            bestEndings[parent] = Bound.lesser(bestEndings[parent], bestEndings[bridge] + (endsInside ? -out : in));
        }
        return total + bestEndings[count];
    }

    /** Does all that can be done on this side, crosses, and so on. */
    private int crossings(long here, long there) {
        int crossings = 0;
        while (there != 0) {
            long stuck = here == 0 ? 0 : here & ledger.precedence.after(there);
            here = there;
            there = stuck;
            crossings++;
        }
        return crossings;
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
