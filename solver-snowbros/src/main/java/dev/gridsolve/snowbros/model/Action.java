package dev.gridsolve.snowbros.model;

import java.util.BitSet;

/** A kick, or the taking of a coin, at one spot. Pieces are numbered as in the {@link Model}. */
public final class Action {
    /** The symbol of taking a coin, which needs no move. */
    static final char TAKE = 0;

    public final int id;
    public final int spot;
    /** What is kicked or taken. */
    public final int piece;
    /** The move that does it. */
    public final char symbol;
    /** The ticks that it takes once the player is there. */
    public final int ticks;
    /** All that it removes if that is still there, in ascending order, its own piece included. */
    public final int[] removes;
    /** The enemy in the player's cell, which would get the kick meant for a snowball; negative if there is none. */
    public final int blocker;

    Action(int id, int spot, int piece, char symbol, int[] removes, int blocker) {
        this.id = id;
        this.spot = spot;
        this.piece = piece;
        this.symbol = symbol;
        this.ticks = symbol == TAKE ? 0 : 1;
        this.removes = removes;
        this.blocker = blocker;
    }

    public boolean isKick() {
        return symbol != TAKE;
    }

    public boolean possible(BitSet left) {
        return left.get(piece) && (blocker < 0 || !left.get(blocker));
    }

    /** The pieces left afterwards, as a new set. */
    public BitSet appliedTo(BitSet left) {
        BitSet after = (BitSet) left.clone();
        for (int removed : removes) {
            after.clear(removed);
        }
        return after;
    }

    /** How many of these pieces it removes. */
    public int hits(BitSet pieces) {
        int hits = 0;
        for (int removed : removes) {
            hits += pieces.get(removed) ? 1 : 0;
        }
        return hits;
    }
}
