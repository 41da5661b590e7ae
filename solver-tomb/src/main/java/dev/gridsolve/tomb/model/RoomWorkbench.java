package dev.gridsolve.tomb.model;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.level.PlaceGraph.Link;
import dev.gridsolve.level.PlaceGraph.Place;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.ClauseParser;
import dev.gridsolve.mechanics.Fittings;
import dev.gridsolve.spi.Fitting;
import dev.gridsolve.spi.Fitting.Role;
import dev.gridsolve.spi.Workbench;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Changes a room graph, in which a room or a door may hold several things, as tiles or as clauses of its rule. */
final class RoomWorkbench implements Workbench {
    /** What keeps a link from being walked back, when no other link leads that way. */
    private static final Fitting ONE_WAY = Fitting.of("one-way", "one-way restriction", Role.OBSTACLE);

    private static final String RULE = "rule";

    private final RoomGraph dungeon;
    private final PlaceGraph graph;
    private final Behaviours meanings;
    private final Furnishings furnishings;
    /** The two rooms of each link, in each order in which it can be walked. */
    private final Set<List<Integer>> ways = new HashSet<>();

    RoomWorkbench(RoomGraph dungeon, Behaviours meanings) {
        this.dungeon = dungeon;
        this.meanings = meanings;
        graph = dungeon.blueprint().graph().orElseThrow();
        furnishings = new Furnishings(dungeon.blueprint(), graph, meanings);
        dungeon.doors().forEach(door -> ways.add(List.of(door.from(), door.to())));
    }

    @Override
    public List<Fitting> at(Cell cell) {
        List<Fitting> fittings = contents(graph, cell);
        if (!isRoom(cell)) {
            Link link = graph.links().get(cell.column());
            if (ways.contains(List.of(link.from(), link.to())) && !ways.contains(List.of(link.to(), link.from()))) {
                fittings.add(ONE_WAY);
            }
        }
        return fittings;
    }

    @Override
    public boolean hasRoom(Cell cell) {
        return isRoom(cell) && !dungeon.rooms().get(cell.column()).isWall();
    }

    /** The tiles that are keys, and a rule for each item that rules ask for and no tile gives. */
    @Override
    public List<Fitting> stock() {
        Set<Fitting> stock = new LinkedHashSet<>();
        dungeon.blueprint().notation().tiles().forEach(tile -> stock.add(fitting(tile)));
        dungeon.rooms().forEach(room -> stock.addAll(at(room.cell())));
        stock.removeIf(fitting -> fitting.role() != Role.KEY);
        Stream.concat(
                        dungeon.rooms().stream().map(RoomGraph.Room::cell),
                        dungeon.doors().stream().map(RoomGraph.Door::cell))
                .flatMap(cell -> at(cell).stream())
                .filter(Fitting::isRule)
                .flatMap(rule -> rule.needs().stream().sorted())
                .forEach(item -> {
                    if (stock.stream().noneMatch(key -> key.gives().contains(item))) {
                        stock.add(Fittings.ofRule(new Clause.Gives(1, item)));
                    }
                });
        return List.copyOf(stock);
    }

    @Override
    public Set<String> wanted() {
        return Fittings.itemsOf(dungeon.wins());
    }

    @Override
    public Blueprint add(Blueprint level, Cell cell, Fitting fitting) {
        return refit(level, cell, contents -> contents.add(fitting));
    }

    /** A door that is written once for each direction is one thing, and goes as one. */
    @Override
    public Blueprint remove(Blueprint level, Cell cell, Fitting fitting) {
        if (fitting.equals(ONE_WAY)) {
            List<Link> links = new ArrayList<>(level.graph().orElseThrow().links());
            Link link = links.get(cell.column());
            links.set(cell.column(), new Link(link.from(), link.to(), true, link.attributes(), link.location()));
            return level.with(new PlaceGraph(level.graph().orElseThrow().places(), links));
        }
        Blueprint changed = refit(level, cell, contents -> contents.remove(fitting));
        for (int other = 0; !isRoom(cell) && other < graph.links().size(); other++) {
            Cell twin = PlaceGraph.linkCell(other);
            if (isWayBack(graph.links().get(cell.column()), graph.links().get(other))
                    && contents(graph, twin).equals(contents(graph, cell))) {
                return refit(changed, twin, contents -> contents.remove(fitting));
            }
        }
        return changed;
    }

    private Blueprint refit(Blueprint level, Cell cell, Consumer<List<Fitting>> change) {
        PlaceGraph now = level.graph().orElseThrow();
        List<Fitting> contents = contents(now, cell);
        change.accept(contents);
        Map<String, String> attributes = new LinkedHashMap<>(attributes(now, cell));
        attributes.put(furnishings.tileAttribute, String.join(", ", names(contents, false)));
        attributes.compute(RULE, (name, old) -> {
            List<String> clauses = names(contents, true);
            return clauses.isEmpty() ? null : String.join(" ", clauses);
        });
        List<Place> places = new ArrayList<>(now.places());
        List<Link> links = new ArrayList<>(now.links());
        if (isRoom(cell)) {
            Place room = places.get(cell.column());
            places.set(cell.column(), new Place(room.name(), attributes, room.location()));
        } else {
            Link link = links.get(cell.column());
            links.set(cell.column(), new Link(link.from(), link.to(), link.bothWays(), attributes, link.location()));
        }
        return level.with(new PlaceGraph(places, links));
    }

    private List<Fitting> contents(PlaceGraph in, Cell cell) {
        Map<String, String> attributes = attributes(in, cell);
        List<Fitting> fittings = new ArrayList<>();
        furnishings
                .read(isRoom(cell) ? "room" : "door", cell, attributes)
                .tiles()
                .forEach(tile -> fittings.add(fitting(tile)));
        ClauseParser.behaviour(attributes.getOrDefault(RULE, ""))
                .clauses()
                .forEach(clause -> fittings.add(Fittings.ofRule(clause)));
        return fittings;
    }

    private Fitting fitting(Tile tile) {
        return Workbenches.fitting(tile, meanings.of(tile));
    }

    private static List<String> names(List<Fitting> fittings, boolean ofRules) {
        return fittings.stream()
                .filter(fitting -> fitting.isRule() == ofRules)
                .map(Fitting::name)
                .toList();
    }

    private static Map<String, String> attributes(PlaceGraph in, Cell cell) {
        return isRoom(cell)
                ? in.places().get(cell.column()).attributes()
                : in.links().get(cell.column()).attributes();
    }

    private static boolean isWayBack(Link link, Link other) {
        return !link.bothWays()
                && !other.bothWays()
                && link.from() != link.to()
                && other.from() == link.to()
                && other.to() == link.from();
    }

    private static boolean isRoom(Cell cell) {
        return cell.equals(PlaceGraph.placeCell(cell.column()));
    }
}
