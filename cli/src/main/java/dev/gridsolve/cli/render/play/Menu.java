package dev.gridsolve.cli.render.play;

import static java.util.stream.Collectors.joining;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** One player's moves as a list to pick from, for a game that arrows cannot steer. */
final class Menu {
    private final List<Move> moves = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();
    private int chosen;

    /** No moves. */
    Menu() {}

    /** The legal moves, by name. */
    static Menu of(Play play, int player) {
        Menu menu = new Menu();
        legalMoves(play, player).forEach(move -> menu.add(move, play.syntax().name(move)));
        return menu;
    }

    /**
     * The doors out of a room, each with what lies that way or why it is shut, since there is no map to tell.
     *
     * @param replay makes a game that stands where this one does
     */
    static Menu ofDoors(PlaceGraph graph, Supplier<Play> replay, int player) {
        Play play = replay.get();
        Set<Move> doors = new LinkedHashSet<>(legalMoves(play, player));
        for (String room : neighbours(graph, play.position(player))) {
            play.syntax().read(PlaceGraph.spell(room)).moves().stream()
                    .filter(move -> move.code() >= 0)
                    .forEach(move -> doors.add(Move.of(player, move.code())));
        }
        Menu menu = new Menu();
        for (Move door : doors) {
            Play ahead = replay.get();
            String detail = ahead.move(door).orElseGet(() -> events(ahead));
            menu.add(door, play.syntax().name(door) + (detail.isEmpty() ? "" : " (" + detail + ")"));
        }
        return menu;
    }

    /** What the last move did. */
    static String events(Play play) {
        return play.events().stream().map(Event::text).collect(joining(", "));
    }

    List<String> lines() {
        return lines;
    }

    int index() {
        return chosen;
    }

    Optional<Move> chosen() {
        return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(chosen));
    }

    void step(int by) {
        chosen = Math.floorMod(chosen + by, Math.max(1, moves.size()));
    }

    void choose(Move move) {
        chosen = Math.max(0, moves.indexOf(move));
    }

    /** Goes on to the next line that begins with the character, in either case. */
    void seek(char initial) {
        for (int ahead = 1; ahead <= lines.size(); ahead++) {
            if (lines.get((chosen + ahead) % lines.size()).regionMatches(true, 0, String.valueOf(initial), 0, 1)) {
                step(ahead);
                return;
            }
        }
    }

    private void add(Move move, String line) {
        moves.add(move);
        lines.add(Terminal.printable(line));
    }

    private static List<Move> legalMoves(Play play, int player) {
        return play.legalMoves().stream()
                .filter(move -> move.player() == player)
                .toList();
    }

    private static List<String> neighbours(PlaceGraph graph, Cell room) {
        List<String> names = new ArrayList<>();
        for (PlaceGraph.Link link : graph.links()) {
            if (PlaceGraph.placeCell(link.from()).equals(room)) {
                names.add(graph.places().get(link.to()).name());
            } else if (link.bothWays() && PlaceGraph.placeCell(link.to()).equals(room)) {
                names.add(graph.places().get(link.from()).name());
            }
        }
        return names;
    }
}
