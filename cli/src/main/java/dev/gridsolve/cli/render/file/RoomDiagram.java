package dev.gridsolve.cli.render.file;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.draw.TextStyle;
import dev.gridsolve.cli.render.scene.StillPicture;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A room graph in DOT, with the route, or the mistake and the rooms where the player is left. It is still the same
 * level. Of the user's attributes only those with a meaning stay, so none can make Graphviz load a file or add a link.
 */
final class RoomDiagram {
    private static final List<String> MEANINGS = List.of("tile", "rule");
    private static final Pattern DOOR_NUMBER = Pattern.compile(".*/([1-9]\\d{0,8})");
    private static final int CAPTION_WIDTH = 700;

    private final Story story;
    private final PlaceGraph graph;
    private final Set<Cell> stranded;
    private final Set<Cell> unreachable = new HashSet<>();
    /** By room or door, the numbers of the moves that enter it. */
    private final ListMultimap<Cell, Integer> entries = ArrayListMultimap.create();
    /** Otherwise the labels are read as tiles, and must stay as they are. */
    private final boolean labelsAreCaptions;

    private Cell room;
    private int moves;

    private RoomDiagram(Story story, PlaceGraph graph) {
        this.story = story;
        this.graph = graph;
        stranded = new HashSet<>(story.stranded());
        story.unreachable().forEach(thing -> unreachable.add(thing.at()));
        labelsAreCaptions = Stream.concat(
                        graph.places().stream().map(PlaceGraph.Place::attributes),
                        graph.links().stream().map(PlaceGraph.Link::attributes))
                .anyMatch(attributes -> MEANINGS.stream().anyMatch(attributes::containsKey));
        room = PlaceGraph.placeCell(0);
        Play play = story.play().get();
        if (play.players() == 1) {
            room = play.position(0);
            entries.put(room, 0);
            Replay.of(
                    play,
                    story.moves(),
                    move -> enter(play.position(0), play.syntax().name(move)));
        }
    }

    static String dot(Story story, PlaceGraph graph) {
        return new RoomDiagram(story, graph).dot();
    }

    /** Where several doors lead to the room, the move {@code NAME/2} takes the second. */
    private void enter(Cell next, String move) {
        Matcher number = DOOR_NUMBER.matcher(move);
        entries.put(next, ++moves);
        IntStream.range(0, graph.links().size())
                .filter(door -> leads(graph.links().get(door), room.column(), next.column()))
                .skip(number.matches() ? Integer.parseInt(number.group(1)) - 1 : 0)
                .findFirst()
                .ifPresent(door -> entries.put(PlaceGraph.linkCell(door), moves));
        room = next;
    }

    private static boolean leads(PlaceGraph.Link door, int from, int to) {
        return (door.from() == from && door.to() == to) || (door.bothWays() && door.from() == to && door.to() == from);
    }

    private String dot() {
        List<PlaceGraph.Place> rooms = new ArrayList<>();
        for (PlaceGraph.Place place : graph.places()) {
            rooms.add(new PlaceGraph.Place(place.name(), markRoom(PlaceGraph.placeCell(rooms.size()), place), null));
        }
        List<PlaceGraph.Link> doors = new ArrayList<>();
        for (PlaceGraph.Link link : graph.links()) {
            Map<String, String> marks = markDoor(PlaceGraph.linkCell(doors.size()), link);
            doors.add(new PlaceGraph.Link(link.from(), link.to(), link.bothWays(), marks, null));
        }
        Blueprint level = story.backdrop();
        String text = Blueprint.of(
                        level.notation(),
                        new PlaceGraph(rooms, doors),
                        level.title(),
                        level.options().settings())
                .text();
        int body = text.indexOf('\n') + 1;
        return text.substring(0, body) + style() + text.substring(body);
    }

    private String style() {
        List<String> heading = new ArrayList<>(List.of(story.title()));
        heading.addAll(TextStyle.plain(14, Palette.INK).wrap(story.caption(), CAPTION_WIDTH, 4));
        heading.addAll(StillPicture.findings(story));
        String ink = "fontname=Helvetica, fontcolor=\"" + Palette.INK.hex() + "\"";
        return "  graph [label=" + PlaceGraph.spell(label(heading.stream()) + "\\n ")
                + ", labelloc=t, pad=0.3, bgcolor=\""
                + Palette.PAPER.hex() + "\", " + ink + "]\n"
                + "  node [shape=box, style=\"rounded,filled\", fontsize=12, fillcolor=\"" + Palette.RULE.hex()
                + "\", color=\"" + Palette.RULE.hex() + "\", " + ink + "]\n"
                + "  edge [fontsize=10, arrowsize=0.7, color=\""
                + Palette.FAINT_INK.darker(0.3).hex() + "\", " + ink + "]\n";
    }

    private Map<String, String> markRoom(Cell cell, PlaceGraph.Place place) {
        Map<String, String> marks =
                mark(cell, place.attributes(), place.name(), stranded.contains(cell) ? "stranded" : "");
        if (stranded.contains(cell)) {
            marks.put("fillcolor", Palette.DANGER.darker(0.5).hex());
        }
        return marks;
    }

    private Map<String, String> markDoor(Cell cell, PlaceGraph.Link door) {
        List<Integer> taken = entries.get(cell);
        String remark = taken.isEmpty()
                ? ""
                : (taken.size() == 1 ? "move " : "moves ")
                        + Words.some(taken.stream().map(String::valueOf).toList());
        boolean mistake = !stranded.isEmpty() && taken.contains(moves);
        Map<String, String> marks = mark(cell, door.attributes(), "", mistake ? remark + ": the mistake" : remark);
        if (mistake) {
            marks.putAll(stroke(Palette.DANGER, 4));
        }
        return marks;
    }

    private Map<String, String> mark(Cell cell, Map<String, String> given, String name, String remark) {
        Map<String, String> marks = new LinkedHashMap<>();
        MEANINGS.stream().filter(given::containsKey).forEach(key -> marks.put(key, Objects.toString(given.get(key))));
        String own = given.getOrDefault("label", "");
        String reach = unreachable.contains(cell) ? "out of reach" : "";
        if (labelsAreCaptions) {
            Stream<String> caption = Stream.of(own.replace("\\N", name).split("\\\\[nlr]|\n"));
            List<String> lines = new ArrayList<>(List.of(name));
            caption.forEach(lines::add);
            marks.values().forEach(meaning -> meaning.lines().forEach(lines::add));
            marks.put("label", label(Stream.concat(lines.stream(), Stream.of(remark, reach))));
        } else {
            marks.put("label", own);
            marks.put("xlabel", label(Stream.of(name, remark, reach)));
        }
        if (entries.containsKey(cell)) {
            marks.putAll(stroke(Palette.route((double) entries.get(cell).get(0) / Math.max(1, moves)), 2));
        } else if (unreachable.contains(cell)) {
            marks.putAll(stroke(Palette.WARNING, 1));
        }
        marks.remove("xlabel", "");
        return marks;
    }

    private static Map<String, String> stroke(Colour colour, int width) {
        return ImmutableMap.of("color", colour.hex(), "penwidth", Integer.toString(width));
    }

    /** Graphviz reads backslashes and entities in a label. */
    private static String label(Stream<String> lines) {
        return lines.filter(line -> !line.isEmpty())
                .distinct()
                .map(line -> Terminal.printable(line).replace("\\", "\\\\").replace("&", "&amp;"))
                .collect(joining("\\n"));
    }
}
