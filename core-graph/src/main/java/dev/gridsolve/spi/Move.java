package dev.gridsolve.spi;

import dev.gridsolve.level.Blueprint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One move by one player. A {@link MoveSyntax} reads and writes it.
 *
 * @param player counted from 0
 * @param code which move it is, zero or more: its symbol, or the index of its name
 */
public record Move(int player, int code) {
    private static final int SHARED_CODES = 256;
    private static final Move[] SHARED = new Move[Blueprint.MAX_PLAYERS * SHARED_CODES];

    /** Shares instances, since a game can be millions of moves long. A race only makes an equal one. */
    public static Move of(int player, int code) {
        if (code >= SHARED_CODES || player >= Blueprint.MAX_PLAYERS) {
            return new Move(player, code);
        }
        int index = player * SHARED_CODES + code;
        Move shared = SHARED[index];
        if (shared == null) {
            shared = new Move(player, code);
            SHARED[index] = shared;
        }
        return shared;
    }

    /** Each player's move of each code. */
    static List<Move> all(int players, int[] codes) {
        Move[] moves = new Move[Math.max(players, 1) * codes.length];
        Arrays.setAll(moves, index -> of(index / codes.length, codes[index % codes.length]));
        return List.of(moves);
    }

    /** The move's character, in a game whose moves are {@linkplain MoveSyntax#symbols symbols}. */
    public char symbol() {
        return (char) code;
    }

    /** Reads moves that are {@linkplain MoveSyntax#symbols symbols}, whatever they are, skipping white space. */
    public static List<Move> parse(String text) {
        List<Move> moves = new ArrayList<>(text.length());
        int player = 0;
        for (int i = 0; i < text.length(); i++) {
            char symbol = text.charAt(i);
            if (symbol >= '1' && symbol <= '9') {
                player = symbol - '1';
            } else if (!Character.isWhitespace(symbol)) {
                moves.add(of(player, symbol));
            }
        }
        return moves;
    }

    /** Writes moves that are {@linkplain MoveSyntax#symbols symbols}. */
    public static String format(List<Move> moves) {
        StringBuilder text = new StringBuilder(moves.size());
        int player = 0;
        for (Move move : moves) {
            if (move.player != player) {
                player = move.player;
                text.append(player + 1);
            }
            text.append(move.symbol());
        }
        return text.toString();
    }
}
