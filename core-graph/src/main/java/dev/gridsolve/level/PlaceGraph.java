package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.text.Words;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A level with no grid: named places and the links between them, in the order of their file. The game gives the
 * attributes their meaning. Where a {@link Cell} is wanted, place i is {@code new Cell(0, i)} and link j is {@code new
 * Cell(1, j)}. Immutable.
 */
public record PlaceGraph(List<Place> places, List<Link> links) {
    /** A room, a station or the like. */
    public record Place(
            String name,
            Map<String, String> attributes,
            @Nullable Location location) {
        public Place {
            attributes = Collections.unmodifiableMap(new LinkedHashMap<>(attributes));
        }
    }

    /** A way between two places, which are given by their number. */
    public record Link(
            int from,
            int to,
            boolean bothWays,
            Map<String, String> attributes,
            @Nullable Location location) {
        public Link {
            attributes = Collections.unmodifiableMap(new LinkedHashMap<>(attributes));
        }
    }

    public PlaceGraph {
        places = List.copyOf(places);
        links = List.copyOf(links);
        for (Link link : links) {
            Objects.checkIndex(link.from(), places.size());
            Objects.checkIndex(link.to(), places.size());
        }
    }

    public static Cell placeCell(int place) {
        return new Cell(0, place);
    }

    public static Cell linkCell(int link) {
        return new Cell(1, link);
    }

    /** A name as DOT writes it: in quotes unless it is one word or a whole number. */
    public static String spell(String name) {
        return DotText.id(name);
    }

    /** The place that a setting names. */
    Cell placeIn(Setting setting) {
        List<String> names = places.stream().map(Place::name).toList();
        String name = setting.value();
        if (!names.contains(name)) {
            throw new LevelException(
                    setting.name() + " " + Words.quote(name) + " is not in the graph" + Words.suggestion(name, names),
                    setting.location());
        }
        return placeCell(names.indexOf(name));
    }

    /** A place's name, or a link's: {@code hall->armoury}, or {@code hall--armoury} both ways. */
    String name(Cell cell) {
        if (cell.row() == 0) {
            return places.get(cell.column()).name();
        }
        Link link = links.get(cell.column());
        return places.get(link.from()).name()
                + (link.bothWays() ? "--" : "->")
                + places.get(link.to()).name();
    }

    @Nullable
    Location location(Cell cell) {
        return cell.row() == 0
                ? places.get(cell.column()).location()
                : links.get(cell.column()).location();
    }
}
