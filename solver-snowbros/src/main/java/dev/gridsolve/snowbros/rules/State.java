package dev.gridsolve.snowbros.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Everything that changes in play.
 *
 * @param gone the numbers of the pieces that have left the level; never modified
 * @param turn the player who moves next
 * @param threat the sum over the enemies still to be cleared
 */
record State(List<Body> bodies, BitSet gone, int turn, int threat) {
    Body mover() {
        return bodies.get(turn);
    }

    State withMover(Body body) {
        List<Body> moved = new ArrayList<>(bodies);
        moved.set(turn, body);
        return new State(moved, gone, turn, threat);
    }

    State nextTurn() {
        return new State(bodies, gone, (turn + 1) % bodies.size(), threat);
    }
}
