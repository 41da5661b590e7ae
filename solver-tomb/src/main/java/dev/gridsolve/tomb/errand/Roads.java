package dev.gridsolve.tomb.errand;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.tomb.network.Agenda;
import dev.gridsolve.tomb.network.Bridges;
import dev.gridsolve.tomb.network.Network;

/** What is left of a network, in flat arrays. A stop is a node by its {@linkplain Bridges#rank rank}; a road is an arc. */
final class Roads {
    /** By stop: the first of its roads, which end where those of the next stop begin. */
    final int[] firstRoads;
    /** By stop: the errands that must be done before it can be entered, its own lock apart. */
    final long[] gates;
    /** By stop: the errands that can be done there. */
    final long[] offers;

    final int[] targets;
    final long[] costs;
    final int[] arcs;

    Roads(Ledger ledger) {
        Agenda agenda = ledger.agenda;
        Network network = agenda.network();
        Bridges bridges = agenda.bridges();
        firstRoads = new int[bridges.size() + 1];
        gates = new long[bridges.size()];
        offers = new long[bridges.size()];
        targets = new int[2 * (bridges.size() + bridges.loops())];
        costs = new long[targets.length];
        arcs = new int[targets.length];
        int road = 0;
        for (int stop = 0; stop < bridges.size(); stop++) {
            int node = bridges.node(stop);
            gates[stop] = agenda.gate(node) == 0 ? 0 : ledger.errandsFor(agenda.held(node));
            offers[stop] = ledger.site(node) == NONE ? 0 : ledger.offers[ledger.site(node)];
            for (int arc = network.firstArc(node); arc != NONE; arc = network.nextArc(arc)) {
                if (!network.isBarred(arc)) {
                    targets[road] = bridges.rank(network.head(arc));
                    costs[road] = network.cost(arc);
                    arcs[road++] = arc;
                }
            }
            firstRoads[stop + 1] = road;
        }
    }

    int stops() {
        return gates.length;
    }
}
