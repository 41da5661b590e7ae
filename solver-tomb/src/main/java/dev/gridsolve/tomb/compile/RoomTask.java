package dev.gridsolve.tomb.compile;

import static dev.gridsolve.graph.Digraph.NONE;
import static java.util.Objects.requireNonNull;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.ClauseCompiler;
import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.spi.Move;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Walk;
import dev.gridsolve.tomb.model.RoomGraph;
import dev.gridsolve.tomb.model.TombNotation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The task of a graph of rooms. A door and its room are one arc where they can be, and else two with a forced place
 * between them. Its sites are the rooms, and then the doors.
 */
public final class RoomTask extends TombTask {
    private final RoomGraph graph;
    private final int rooms;
    private final ClauseCompiler items;

    /** By the number of a room, or of the doors that are one thing. */
    private final Map<Integer, Rule> rules = new HashMap<>();

    RoomTask(RoomGraph graph, Detail detail) {
        super(graph.doors().size(), detail);
        this.graph = graph;
        rooms = graph.rooms().size();
        Inventory held = Inventory.of(graph.mechanics().held());
        BitSet entered = new BitSet();
        for (int start : graph.starts()) {
            held = held.after(graph.rooms().get(start).behaviour(), !entered.get(start));
            entered.set(start);
        }
        items = new ClauseCompiler(builder, held);
        graph.wins().forEach(win -> wants.add(new Want(items.requirement(win), NONE, win)));
        for (int number = 0; number < rooms; number++) {
            addRoom(number, entered.get(number));
        }
        for (int door = 0; door < graph.doors().size(); door++) {
            addDoor(door);
        }
        complete(graph.starts().stream().mapToInt(room -> room).toArray(), false);
    }

    @Override
    public RoomGraph dungeon() {
        return graph;
    }

    @Override
    public ClauseCompiler items() {
        return items;
    }

    @Override
    public String moves(Walk walk) {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < walk.length(); i++) {
            if (task().label(walk.arc(i)) != NONE) {
                moves.add(Move.of(walk.player(i), code(walk.arc(i))));
            }
        }
        return graph.syntax().write(moves);
    }

    @Override
    int code(int arc) {
        return graph.doors().get(task().label(arc)).move().code();
    }

    @Override
    public int gate(int arc) {
        int door = task().label(arc);
        if (door == NONE) {
            return site(task().head(arc));
        }
        Behaviour behaviour = graph.doors().get(door).behaviour();
        boolean plain =
                Mechanics.itemsOf(behaviour).isEmpty() && !behaviour.remembers() && !behaviour.has(Clause.Kills.class);
        return plain ? graph.doors().get(door).to() : rooms + door;
    }

    /** The door that a move's first arc goes through. */
    public Site door(int arc) {
        return describe(rooms + task().label(arc));
    }

    @Override
    public Site describe(int site) {
        if (site >= rooms) {
            RoomGraph.Door door = graph.doors().get(site - rooms);
            return Site.of(
                    graph.blueprint(),
                    door.cell(),
                    nouns(door.tiles()).findFirst().orElse("door"),
                    " ",
                    door.behaviour());
        }
        RoomGraph.Room room = graph.rooms().get(site);
        Stream<String> gifts = room.behaviour().all(Clause.Gives.class).stream().map(Clause.Gives::item);
        String kind = room.isExit()
                ? "exit"
                : Stream.concat(nouns(room.tiles()), gifts).findFirst().orElse("room");
        return Site.of(graph.blueprint(), room.cell(), kind, kind.equals("room") ? " " : " in ", room.behaviour());
    }

    @Override
    public int way(int arc) {
        return task().label(arc) == NONE ? site(task().tail(arc)) : rooms + task().label(arc);
    }

    @Override
    public BitSet prizes() {
        BitSet prizes = new BitSet();
        for (int number = 0; number < rooms; number++) {
            RoomGraph.Room room = graph.rooms().get(number);
            prizes.set(number, room.isExit() || Site.provides(room.behaviour()));
        }
        return prizes;
    }

    @Override
    public int[] things() {
        return IntStream.range(0, rooms + graph.doors().size())
                .filter(site -> !behaviour(site).clauses().isEmpty()
                        || (site < rooms && graph.rooms().get(site).isExit()))
                .toArray();
    }

    @Override
    public int[] finishes(int explorer) {
        return IntStream.range(0, rooms)
                .filter(room -> graph.mayFinish(explorer, room))
                .toArray();
    }

    @Override
    public List<Cell> around(BitSet places) {
        return sites(places).stream()
                .filter(site -> site < rooms)
                .mapToObj(room -> graph.rooms().get(room).cell())
                .toList();
    }

    @Override
    int resting(int room) {
        return room + 1;
    }

    private void addRoom(int number, boolean entered) {
        RoomGraph.Room room = graph.rooms().get(number);
        addPlace(number, false);
        int thing = NONE;
        if (room.behaviour().remembers() || room.isWanted()) {
            thing = entered ? builder.counter(1) : items.thing(room.behaviour());
        }
        rules.put(number, items.rule(room.behaviour(), thing, items::requirement));
        if (room.isWanted()) {
            wants.add(new Want(Requirement.atLeast(thing, 1), number, null));
        }
    }

    private void addDoor(int number) {
        RoomGraph.Door door = graph.doors().get(number);
        Behaviour behaviour = door.behaviour();
        Rule first = rules.computeIfAbsent(
                door.thing(),
                unseen -> items.rule(
                        behaviour, behaviour.remembers() ? items.thing(behaviour) : NONE, items::requirement));
        Rule second = requireNonNull(rules.get(door.to()));
        int tail = resting(door.from());
        int head = resting(door.to());
        if (second.isFree() || (first.thing() == NONE && !first.hasEffects())) {
            builder.arc(tail, head, behaviour.cost(), first.and(second), number);
            return;
        }
        // If the door changes nothing that the room asks for, the room can ask first. Its entry is then certain.
        if (Collections.disjoint(Mechanics.itemsOf(behaviour), Mechanics.reads(behaviour(door.to())))) {
            first = first.and(new Rule(second.requirements(), NONE, List.of()));
            second = new Rule(List.of(), second.thing(), second.effects());
        }
        int between = addPlace(rooms + number, true);
        builder.arc(tail, between, behaviour.cost(), first, number);
        builder.arc(between, head, 0, second, NONE);
    }

    private static Stream<String> nouns(List<String> tiles) {
        return tiles.stream().filter(tile -> !tile.equals("floor")).map(TombNotation::noun);
    }

    private Behaviour behaviour(int site) {
        return site < rooms
                ? graph.rooms().get(site).behaviour()
                : graph.doors().get(site - rooms).behaviour();
    }
}
