package dev.gridsolve.spi;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Moves of one character each. */
record SymbolSyntax(String symbols) implements MoveSyntax {
    @Override
    public List<Move> all(int players) {
        return Move.all(players, symbols.chars().toArray());
    }

    @Override
    public Reading read(String text) {
        List<Move> moves = Move.parse(text);
        BitSet known = new BitSet();
        symbols.chars().forEach(known::set);
        List<String> unknown = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            if (!known.get(move.code())) {
                moves.set(i, new Move(move.player(), ~unknown.size()));
                unknown.add(name(move));
            }
        }
        return new Reading(moves, unknown);
    }

    @Override
    public String write(List<Move> moves) {
        return Move.format(moves);
    }

    @Override
    public String name(Move move) {
        return String.valueOf(move.symbol());
    }
}
