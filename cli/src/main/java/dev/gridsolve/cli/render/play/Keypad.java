package dev.gridsolve.cli.render.play;

import static java.util.stream.Collectors.joining;

import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The keys of one game. Arrows steer it if its moves are single characters and some are U, D, L or R. */
final class Keypad {

    private static final Map<String, String> WORDS =
            Map.of("U", "up", "D", "down", "L", "left", "R", "right", "W", "wait");
    private static final String ARROWS = "UDLR";

    /** Each move's code, by its name. */
    private final Map<String, Integer> codes = new LinkedHashMap<>();

    private final boolean steers;
    private final int players;

    Keypad(Play play, boolean hasGrid) {
        play.syntax().all(1).forEach(move -> codes.put(play.syntax().name(move), move.code()));
        steers = hasGrid
                && codes.keySet().stream().allMatch(name -> name.length() == 1)
                && codes.keySet().stream().anyMatch(ARROWS::contains);
        players = play.players();
    }

    boolean steers() {
        return steers;
    }

    /** The move with this symbol, in either case. Space waits. */
    Optional<Move> move(int player, char typed) {
        char symbol = typed == ' ' ? 'W' : typed;
        Integer code =
                codes.getOrDefault(String.valueOf(symbol), codes.get(String.valueOf(Character.toUpperCase(symbol))));
        return Optional.ofNullable(code).map(known -> Move.of(player, known));
    }

    /** What to call a move: "left", or its name. */
    String call(String name) {
        return steers ? WORDS.getOrDefault(name, name) : name;
    }

    String help() {
        String others = codes.keySet().stream()
                .filter(name -> !WORDS.containsKey(name))
                .map(name -> name + " ")
                .collect(joining());
        List<String> keys =
                new ArrayList<>(List.of(steers ? "arrows " + others + "move" : "arrows choose · Enter moves"));
        if (steers && codes.containsKey("W")) {
            keys.add("Space waits");
        }
        if (players > 1) {
            keys.add("Tab player");
        }
        keys.addAll(List.of("u undo", "r restart", "h hint"));
        return String.join(" · ", keys);
    }
}
