package dev.gridsolve.spi;

import java.util.AbstractList;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/** Each player's every move. A view, since a search asks for it in every state. */
final class AllMoves extends AbstractList<Move> {
    private final int players;
    private final int each;
    private final IntUnaryOperator code;

    AllMoves(int players, int each, IntUnaryOperator code) {
        this.players = Math.max(players, 1);
        this.each = each;
        this.code = code;
    }

    @Override
    public Move get(int index) {
        Objects.checkIndex(index, size());
        int player = players == 1 ? 0 : index / each;
        return Move.of(player, code.applyAsInt(index - player * each));
    }

    @Override
    public int size() {
        return players * each;
    }
}
