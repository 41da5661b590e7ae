package dev.gridsolve.tomb.model;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.MoveSyntax;
import dev.gridsolve.tomb.model.Furnishings.Furnishing;
import dev.gridsolve.tomb.model.RoomGraph.Door;
import dev.gridsolve.tomb.model.RoomGraph.Room;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes a {@link RoomGraph} of a blueprint's places and links. */
final class RoomReader {
    private final Blueprint blueprint;
    private final PlaceGraph graph;
    private final Behaviours meanings;
    private final Furnishings furnishings;
    private final List<Furnishing> contents = new ArrayList<>();
    private final List<Door> doors = new ArrayList<>();
    /** Each behaviour that occurs, by its text. */
    private final Map<String, Behaviour> behaviours = new LinkedHashMap<>();

    /** The code of each move, by its name. The first are the rooms' own. */
    private final Map<String, Integer> moves = new LinkedHashMap<>();
    /** How many links so far lead from one room to another. */
    private final Map<List<Integer>, Integer> parallels = new HashMap<>();
    /** The number of each thing, by its two rooms and its behaviour. */
    private final Map<List<Object>, Integer> things = new HashMap<>();

    RoomReader(Blueprint blueprint) {
        this.blueprint = blueprint;
        graph = blueprint.graph().orElseThrow();
        meanings = new Behaviours(blueprint.options());
        furnishings = new Furnishings(blueprint, graph, meanings);
    }

    RoomGraph read() {
        if (blueprint.options().has(TombNotation.PATROL)) {
            throw blueprint.options().error(TombNotation.PATROL, 0, "a patrol needs a grid");
        }
        for (PlaceGraph.Place place : graph.places()) {
            Furnishing room = furnishings.read("room", PlaceGraph.placeCell(contents.size()), place.attributes());
            behaviours.putIfAbsent(room.behaviour().toString(), room.behaviour());
            contents.add(room);
            moves.put(PlaceGraph.spell(place.name()), moves.size());
        }
        for (int link = 0; link < graph.links().size(); link++) {
            addDoors(graph.links().get(link), PlaceGraph.linkCell(link));
        }
        List<Integer> starts = starts();
        List<Integer> exits = placed(blueprint.exits(), "exit");
        Goal goal = goal(!exits.isEmpty());
        return new RoomGraph(
                blueprint,
                meanings.mechanics,
                goal,
                rooms(exits, wanted(goal.collect(), starts)),
                List.copyOf(doors),
                starts,
                List.copyOf(behaviours.values()),
                MoveSyntax.names(List.copyOf(moves.keySet())));
    }

    private void addDoors(PlaceGraph.Link link, Cell cell) {
        Furnishing door = furnishings.read("door", cell, link.attributes());
        String text = door.behaviour().toString();
        behaviours.putIfAbsent(text, door.behaviour());
        int thing = things.computeIfAbsent(
                List.of(Math.min(link.from(), link.to()), Math.max(link.from(), link.to()), text),
                unknown -> contents.size() + things.size());
        addDoor(link.from(), link.to(), door, thing, cell);
        if (link.bothWays() && link.from() != link.to()) {
            addDoor(link.to(), link.from(), door, thing, cell);
        }
    }

    /** A link that is a wall has no door, but counts in the names of later ones. */
    private void addDoor(int from, int to, Furnishing door, int thing, Cell cell) {
        int number = parallels.merge(List.of(from, to), 1, Integer::sum);
        int code = number == 1
                ? to
                : moves.computeIfAbsent(
                        PlaceGraph.spell(graph.places().get(to).name()) + "/" + number, unknown -> moves.size());
        if (!door.has("wall")
                && !contents.get(from).has("wall")
                && !contents.get(to).has("wall")) {
            doors.add(new Door(from, to, door.names(), door.behaviour(), thing, cell, Move.of(0, code)));
        }
    }

    private List<Integer> starts() {
        List<Integer> starts = placed(blueprint.starts(), "start");
        if (starts.isEmpty()) {
            throw new LevelException("the graph has no start; give a room tile=\"start\", or give --start ROOM");
        }
        if (starts.size() > Blueprint.MAX_PLAYERS) {
            throw blueprint.error(
                    PlaceGraph.placeCell(starts.get(Blueprint.MAX_PLAYERS)),
                    "the graph has " + starts.size() + " starts; the limit is " + Blueprint.MAX_PLAYERS + " players");
        }
        for (int start : starts) {
            Cell cell = PlaceGraph.placeCell(start);
            String room = "the start room " + quote(blueprint.place(cell));
            if (contents.get(start).has("wall")) {
                throw blueprint.error(cell, room + " is a wall");
            }
            for (Clause clause : contents.get(start).behaviour().clauses()) {
                if (clause instanceof Clause.Needs
                        || clause instanceof Clause.Spends
                        || clause instanceof Clause.Kills) {
                    throw blueprint.error(cell, room + " must be free to enter, but it " + clause.text());
                }
            }
        }
        return starts;
    }

    /** The rooms that options name, else those with the tile. */
    private List<Integer> placed(List<Cell> named, String tile) {
        List<Integer> rooms = new ArrayList<>();
        named.forEach(cell -> rooms.add(cell.column()));
        for (int room = 0; room < contents.size() && named.isEmpty(); room++) {
            if (contents.get(room).has(tile)) {
                rooms.add(room);
            }
        }
        return List.copyOf(rooms);
    }

    private Goal goal(boolean hasExit) {
        boolean hasTreasure = !placed(List.of(), "treasure").isEmpty();
        try {
            return Goal.of(blueprint.options(), meanings.mechanics, furnishings.tiles(), hasExit, hasTreasure);
        } catch (LevelException inTermsOfAGrid) {
            throw new LevelException("the graph has nothing to reach or collect; give a room tile=\"exit\", give --exit"
                    + " ROOM, or see the options win, collect and finish");
        }
    }

    private BitSet wanted(Collect collect, List<Integer> starts) {
        BitSet wanted = new BitSet();
        if (collect.includesTreasures()) {
            placed(List.of(), "treasure").forEach(wanted::set);
        } else if (collect == Collect.CELLS) {
            List<List<Integer>> ways = new ArrayList<>();
            contents.forEach(room -> ways.add(new ArrayList<>()));
            doors.forEach(door -> ways.get(door.from()).add(door.to()));
            Flood flood = new Flood(contents.size());
            starts.forEach(start -> flood.reach(start, Digraph.NONE));
            for (int room = flood.next(); room != Digraph.NONE; room = flood.next()) {
                wanted.set(room, !Behaviours.alwaysKills(contents.get(room).behaviour()));
                for (int next : ways.get(room)) {
                    flood.reach(next, room);
                }
            }
        }
        return wanted;
    }

    private List<Room> rooms(List<Integer> exits, BitSet wanted) {
        BitSet isExit = new BitSet();
        exits.forEach(isExit::set);
        List<Room> rooms = new ArrayList<>();
        for (Furnishing room : contents) {
            int number = rooms.size();
            rooms.add(new Room(
                    graph.places().get(number).name(),
                    room.names(),
                    room.behaviour(),
                    room.has("wall"),
                    isExit.get(number),
                    wanted.get(number),
                    PlaceGraph.placeCell(number)));
        }
        return List.copyOf(rooms);
    }
}
