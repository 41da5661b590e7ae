package org.example.rushhour;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Excerpt;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.rules.RuleBasedGame;
import dev.gridsolve.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Rush Hour: letters are cars, and {@code A} leaves on the right. A slide of any length is one move. */
public final class RushHour extends RuleBasedGame<Traffic> {
    private static final Tile ROAD = Tile.of("road", ".o", Shape.FLOOR);
    private static final Pattern BOARD_ON_ONE_LINE = Pattern.compile("^[^;:]*?([\\w.]{25,})");
    static final List<Tile> CARS =
            IntStream.range(0, 26).mapToObj(RushHour::car).toList();
    private static final Notation NOTATION = Notation.builder(ROAD)
            .tiles(Tile.of("wall", "x", Shape.WALL))
            .tiles(CARS)
            .splitter(RushHour::boards)
            .build();

    @Override
    public String id() {
        return "rush-hour";
    }

    @Override
    public String summary() {
        return "Slides cars until A can leave on the right, in the fewest moves.";
    }

    @Override
    public Notation notation() {
        return NOTATION;
    }

    @Override
    public Traffic level(Blueprint blueprint) {
        return new Traffic(blueprint);
    }

    @Override
    public Rules<?> rules(Traffic traffic) {
        return traffic;
    }

    @Override
    public String goal(Traffic traffic) {
        return "bring car A to the right edge";
    }

    private static Tile car(int index) {
        String letter = Character.toString('A' + index);
        // Of the eight colours, A has the reddest to itself.
        Look look = Look.of(Shape.CAR).coloured(index == 0 ? 5 : 6 + index % 7).labelled(letter);
        return Tile.of("car-" + Character.toString('a' + index), letter, look).on(ROAD);
    }

    /** Databases give a square board as one word on a line, with its cost or other figures beside it. */
    private static List<Excerpt> boards(List<String> lines) {
        List<Excerpt> boards = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            Matcher board = BOARD_ON_ONE_LINE.matcher(lines.get(line));
            if (board.find()) {
                long side = Math.round(Math.sqrt(board.group(1).length()));
                boards.add(new Excerpt("", line + 1, board.group(1).replaceAll(".{" + side + "}", "$0\n")));
            }
        }
        return boards;
    }
}
