package dev.gridsolve.tomb.check;

import java.util.BitSet;

/**
 * The nodes that take a decision to enter. Whatever else lies within reach is picked up as a matter of course.
 *
 * @param tokens all locks, and the things that it may matter to leave behind; each is a barrier until it is taken
 * @param finishes the places to finish, where it matters that standing on them can end the game; always barriers
 */
record Barriers(BitSet tokens, BitSet finishes) {
    static Barriers locks(RegionGraph graph) {
        return new Barriers(graph.locks, new BitSet());
    }

    boolean stops(int node, Situation situation) {
        return (tokens.get(node) && !situation.taken.get(node)) || finishes.get(node);
    }

    Barriers withToken(int token) {
        BitSet more = (BitSet) tokens.clone();
        more.set(token);
        return new Barriers(more, finishes);
    }

    Barriers withFinishes(RegionGraph graph) {
        BitSet places = new BitSet();
        for (int cell : graph.finishCells()) {
            places.set(graph.node(cell));
        }
        return new Barriers(tokens, places);
    }
}
