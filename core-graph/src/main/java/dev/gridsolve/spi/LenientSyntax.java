package dev.gridsolve.spi;

import java.util.List;
import java.util.function.UnaryOperator;

/** A syntax that reads more than it writes. */
record LenientSyntax(MoveSyntax strict, UnaryOperator<String> normaliser) implements MoveSyntax {
    @Override
    public List<Move> all(int players) {
        return strict.all(players);
    }

    @Override
    public Reading read(String text) {
        return strict.read(normaliser.apply(text));
    }

    @Override
    public String write(List<Move> moves) {
        return strict.write(moves);
    }

    @Override
    public String name(Move move) {
        return strict.name(move);
    }
}
