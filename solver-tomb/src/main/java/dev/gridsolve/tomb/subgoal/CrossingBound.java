package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.tomb.network.Bridges;
import dev.gridsolve.tomb.network.Network;
import dev.gridsolve.tomb.network.SubgoalProblem;
import java.util.Arrays;

/**
 * Counts how often one explorer must cross each bridge: once for each time that keys and doors send them from one side
 * to the other, and once more if they end on the wrong side. All but exact in a maze without loops.
 *
 * <p>Bridges in a row with nothing between them count as one. A zone is what lies behind a bridge and before the next;
 * bridges are numbered from the leaves inwards, and the zone of the start comes last.
 */
final class CrossingBound implements Bound {
    private final SubgoalBits bits;
    private final int explorer;
    private final long duties;
    /** The explorer's part of the forest. */
    private final int firstRank;

    private final int endRank;

    private int count;
    private final long[] inwardCosts;
    private final long[] outwardCosts;
    /** The subgoals that can only be done behind the bridge, and only before it. */
    private final long[] inside;

    private final long[] outside;
    /** The crossings from outside while nothing inside is done: then nothing that waits for it is done either. */
    private final int[] untouched;

    private final int[] parentZones;
    private final long[] endings;
    private final int[] siteZones;
    /** Scratch, by zone: the least that ending in it or behind it adds to a walk that comes back out to it. */
    private final long[] bestEndings;

    CrossingBound(SubgoalBits bits, int explorer) {
        this.bits = bits;
        this.explorer = explorer;
        duties = bits.duties[explorer];
        firstRank = bits.problem.bridges().firstRank(explorer);
        endRank = bits.problem.bridges().firstRank(explorer + 1);
        int limit = endRank - firstRank;
        inwardCosts = new long[limit];
        outwardCosts = new long[limit];
        int[] bridgeAt = findBridges();
        inside = new long[count];
        outside = new long[count];
        parentZones = new int[count];
        endings = new long[count + 1];
        bestEndings = new long[count + 1];

        siteZones = new int[bits.sites()];
        divideIntoZones(bridgeAt);
        sortSubgoals();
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
            long endingBehind = bestEndings[bridge] + (endsInside ? -out : in);
            bestEndings[parentZones[bridge]] = Math.min(bestEndings[parentZones[bridge]], endingBehind);
        }
        return total + bestEndings[count];
    }

    /** Does all that can be done on this side, crosses, and so on. */
    private int crossings(long here, long there) {
        int crossings = 0;
        while (there != 0) {
            long stuck = here == 0 ? 0 : here & bits.after(there);
            here = there;
            there = stuck;
            crossings++;
        }
        return crossings;
    }

    /** By rank: the bridge of which the node's entrance is a part, or none. */
    private int[] findBridges() {
        Network network = bits.problem.network();
        Bridges tree = bits.problem.bridges();
        int[] bridgeAt = new int[tree.size()];
        Arrays.fill(bridgeAt, NONE);
        // By rank: how many sites, endings and bridges hang from the node. If that is one bridge, which.
        int[] contents = new int[tree.size()];
        int[] soleBridges = bridgeAt.clone();
        for (int rank = endRank - 1; rank > firstRank; rank--) {
            int node = tree.node(rank);
            int entrance = tree.entrance(node);
            contents[rank] += bits.site(node) != NONE || bits.problem.isEnding(explorer, node) ? 1 : 0;
            if (contents[rank] == 0) {
                continue;
            }
            int sole = contents[rank] == 1 ? soleBridges[rank] : NONE;
            if (tree.isBehindBridge(node)) {
                sole = sole == NONE ? count++ : sole;
                bridgeAt[rank] = sole;
                inwardCosts[sole] += network.cost(entrance);
                outwardCosts[sole] += network.cost(Network.reverse(entrance));
                contents[rank] = 1;
            }
            int parent = tree.rank(network.tail(entrance));
            contents[parent] += contents[rank];
            soleBridges[parent] = sole;
        }
        return bridgeAt;
    }

    private void divideIntoZones(int[] bridgeAt) {
        Network network = bits.problem.network();
        Bridges tree = bits.problem.bridges();
        int[] zones = new int[tree.size()];
        Arrays.fill(endings, FAR);
        Arrays.fill(siteZones, NONE);
        for (int rank = firstRank; rank < endRank; rank++) {
            int node = tree.node(rank);
            int above = tree.entrance(node) == NONE ? count : zones[tree.rank(network.tail(tree.entrance(node)))];
            zones[rank] = bridgeAt[rank] == NONE ? above : bridgeAt[rank];
            if (zones[rank] != above) {
                parentZones[zones[rank]] = above;
            }
            if (bits.site(node) != NONE) {
                siteZones[bits.site(node)] = zones[rank];
            }
            long ending = bits.problem.ending(explorer, node);
            if (ending != SubgoalProblem.NO_ENDING
                    && (bits.site(node) != NONE || bits.problem.isEnding(explorer, node))) {
                endings[zones[rank]] = Math.min(endings[zones[rank]], ending);
            }
        }
    }

    private void sortSubgoals() {
        Arrays.fill(inside, duties);
        Arrays.fill(outside, duties);
        for (int site = 0; site < siteZones.length; site++) {
            for (int bridge = 0, nextAbove = siteZones[site]; bridge < count && nextAbove != NONE; bridge++) {
                if (bridge == nextAbove) {
                    nextAbove = parentZones[bridge];
                    outside[bridge] &= ~bits.offers[site];
                } else {
                    inside[bridge] &= ~bits.offers[site];
                }
            }
        }
    }
}
