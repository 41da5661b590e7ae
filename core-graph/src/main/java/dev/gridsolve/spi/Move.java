package dev.gridsolve.spi;

import dev.gridsolve.level.Blueprint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One move by one player. In text a move is its symbol, and a digit hands over to that player; 1 starts.
 *
 * @param player counted from 0
 */
public record Move(int player, char symbol) {
    private static final int ASCII = 128;
    private static final Move[] SHARED = new Move[Blueprint.MAX_PLAYERS * ASCII];

    /** Shares instances, since a game can be millions of moves long. A race only makes an equal one. */
    public static Move of(int player, char symbol) {
        if (symbol >= ASCII) {
            return new Move(player, symbol);
        }
        int index = player * ASCII + symbol;
        Move shared = SHARED[index];
        if (shared == null) {
            shared = new Move(player, symbol);
            SHARED[index] = shared;
        }
        return shared;
    }

    /** Each player's every move. */
    public static Move[] all(int players, String symbols) {
        Move[] moves = new Move[players * symbols.length()];
        Arrays.setAll(moves, i -> of(i / symbols.length(), symbols.charAt(i % symbols.length())));
        return moves;
    }

    /** Reads moves, skipping white space. Whether they are legal is for a {@link Play} to say. */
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

    public static String format(List<Move> moves) {
        StringBuilder text = new StringBuilder(moves.size());
        int player = 0;
        for (Move move : moves) {
            if (move.player != player) {
                player = move.player;
                text.append(player + 1);
            }
            text.append(move.symbol);
        }
        return text.toString();
    }
}
