package dev.gridsolve.spi;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Moves that are words. */
final class NameSyntax implements MoveSyntax {
    private final List<String> written = new ArrayList<>();
    private final Map<String, Integer> codes = new HashMap<>();

    NameSyntax(List<String> names) {
        for (String name : names) {
            // One that is a single word as it stands is left alone, so a game can do its own quoting.
            boolean whole = !name.isEmpty() && wordEnd(name + " ", 0) == name.length() && !handsOver(name);
            String word = whole ? name : '"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
            if (codes.put(word, written.size()) != null) {
                throw new IllegalArgumentException("two moves are named " + word);
            }
            written.add(word);
        }
    }

    @Override
    public List<Move> all(int players) {
        return Move.all(players, IntStream.range(0, written.size()).toArray());
    }

    @Override
    public Reading read(String text) {
        List<Move> moves = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        int player = 0;
        for (int at = 0, end; at < text.length(); at = end + 1) {
            end = wordEnd(text, at);
            String word = text.substring(at, end);
            if (handsOver(word)) {
                player = word.charAt(0) - '1';
            } else if (!word.isEmpty()) {
                int code = codes.getOrDefault(word, codes.getOrDefault(word.replace("\"", ""), ~unknown.size()));
                moves.add(new Move(player, code));
                if (code < 0) {
                    unknown.add(word);
                }
            }
        }
        return new Reading(moves, unknown);
    }

    @Override
    public String write(List<Move> moves) {
        StringJoiner text = new StringJoiner(" ");
        int player = 0;
        for (Move move : moves) {
            if (move.player() != player) {
                player = move.player();
                text.add((player + 1) + ":");
            }
            text.add(name(move));
        }
        return text.toString();
    }

    @Override
    public String name(Move move) {
        return written.get(move.code());
    }

    private static boolean handsOver(String word) {
        return word.length() == 2 && word.charAt(0) >= '1' && word.charAt(0) <= '9' && word.charAt(1) == ':';
    }

    /** The first white space outside quotes, or the end of the text. */
    private static int wordEnd(String text, int start) {
        boolean quoted = false;
        for (int at = start; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '"') {
                quoted = !quoted;
            } else if (quoted && c == '\\') {
                at++;
            } else if (!quoted && Character.isWhitespace(c)) {
                return at;
            }
        }
        return text.length();
    }
}
