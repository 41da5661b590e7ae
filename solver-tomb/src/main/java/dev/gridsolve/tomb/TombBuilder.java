package dev.gridsolve.tomb;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.level.Setting;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.text.Words;
import dev.gridsolve.tomb.model.TombNotation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes a tomb of rooms and doors, as a Graphviz file does. It can be changed and built again. For one thread.
 *
 * <pre>{@code
 * TombBuilder plan = new TombBuilder();
 * Room hall = plan.room("hall").start();
 * plan.door(hall, plan.room("well").gives("key"));
 * plan.door(hall, plan.room("throne").exit()).spends("key");
 * Verdict verdict = plan.build().check();
 * }</pre>
 *
 * An item is a counter that starts at 0. Its name is one word, in which case makes no difference.
 */
public final class TombBuilder {
    private final Map<String, Room> rooms = new LinkedHashMap<>();
    private final List<Door> doors = new ArrayList<>();
    private final List<Setting> settings = new ArrayList<>();

    /**
     * What a room or a door does to whoever enters it. Each call adds a clause, and all must hold.
     *
     * @param <P> the room or door itself
     */
    public abstract static sealed class Part<P> permits Room, Door {
        final Set<String> tiles = new LinkedHashSet<>();
        private final List<String> clauses = new ArrayList<>();

        private Part() {}

        /** Otherwise it is a wall. */
        public P needs(Holding condition) {
            return add("needs " + condition);
        }

        public P needs(String item) {
            return needs(Holding.some(item));
        }

        /** The first entry needs them and takes them. */
        public P spends(int count, String item) {
            return add("spends " + Holding.amount(count, item));
        }

        public P spends(String item) {
            return spends(1, item);
        }

        /** The first entry adds them. */
        public P gives(int count, String item) {
            return add("gives " + Holding.amount(count, item));
        }

        public P gives(String item) {
            return gives(1, item);
        }

        /** Each entry makes the item 1. */
        public P sets(String item) {
            return add("sets " + Holding.amount(1, item));
        }

        /** Each entry makes the item 0. */
        public P clears(String item) {
            return add("clears " + Holding.amount(1, item));
        }

        /** Each entry makes the item 1 if it is 0, and otherwise 0. */
        public P toggles(String item) {
            return add("toggles " + Holding.amount(1, item));
        }

        /** After one entry it is a wall. */
        public P once() {
            return add("once");
        }

        /** Entering without it is a lost life, which is no soft-lock. */
        public P killsUnless(Holding condition) {
            return add("kills unless " + condition);
        }

        @SuppressWarnings("unchecked") // A room is a Part<Room>, and a door a Part<Door>.
        final P add(String clause) {
            clauses.add(clause);
            return (P) this;
        }

        final Map<String, String> attributes() {
            Map<String, String> attributes = new LinkedHashMap<>();
            if (!tiles.isEmpty()) {
                attributes.put("tile", String.join(",", tiles));
            }
            if (!clauses.isEmpty()) {
                attributes.put("rule", String.join(" ", clauses));
            }
            return attributes;
        }
    }

    /** A room of one builder. */
    public static final class Room extends Part<Room> {
        private final String name;
        private final int number;

        private Room(String name, int number) {
            this.name = name;
            this.number = number;
        }

        public String name() {
            return name;
        }

        /** An explorer starts here. */
        public Room start() {
            return with("start");
        }

        public Room exit() {
            return with("exit");
        }

        /** A win has to collect it. */
        public Room treasure() {
            return with("treasure");
        }

        private Room with(String tile) {
            tiles.add(tile);
            return this;
        }
    }

    /** A door. Doors between the same two rooms with the same clauses are one thing, so a lock is opened once. */
    public static final class Door extends Part<Door> {
        private final int from;
        private final int to;
        private final boolean bothWays;

        private Door(int from, int to, boolean bothWays) {
            this.from = from;
            this.to = to;
            this.bothWays = bothWays;
        }

        /** Of each passage; 1 by default. */
        public Door cost(int cost) {
            return add("cost " + cost);
        }
    }

    /** The room of that name, which is new if there was none. Moves are written as these names. */
    public Room room(String name) {
        return rooms.computeIfAbsent(name, unknown -> new Room(name, rooms.size()));
    }

    /** A door that can be walked both ways. */
    public Door door(Room one, Room other) {
        return link(one, other, true);
    }

    public Door oneWay(Room from, Room to) {
        return link(from, to, false);
    }

    /** Held at the start. */
    public TombBuilder has(int count, String item) {
        return option(
                new Setting(Mechanics.HAS.name(), Holding.amount(count, item).toString()));
    }

    /** Must also hold at the end. */
    public TombBuilder win(Holding condition) {
        return option(new Setting(Mechanics.WIN.name(), condition.toString()));
    }

    /** Any other option, such as {@code finish} or {@code any-start}. */
    public TombBuilder option(Setting setting) {
        settings.add(setting);
        return this;
    }

    /**
     * The tomb as it stands now.
     *
     * @throws dev.gridsolve.level.LevelException if it has no start or no goal, or an option or a cost is wrong
     */
    public Tomb build() {
        return new Tomb(blueprint());
    }

    /** The same in Graphviz's DOT, which the command line reads and draws. */
    public String dot() {
        return blueprint().text();
    }

    private Door link(Room from, Room to, boolean bothWays) {
        for (Room room : List.of(from, to)) {
            if (rooms.get(room.name) != room) {
                throw new IllegalArgumentException("the room " + Words.quote(room.name) + " is another builder's");
            }
        }
        Door door = new Door(from.number, to.number, bothWays);
        doors.add(door);
        return door;
    }

    Blueprint blueprint() {
        PlaceGraph graph = new PlaceGraph(
                rooms.values().stream()
                        .map(room -> new PlaceGraph.Place(room.name, room.attributes(), null))
                        .toList(),
                doors.stream()
                        .map(door -> new PlaceGraph.Link(door.from, door.to, door.bothWays, door.attributes(), null))
                        .toList());
        return Blueprint.of(TombNotation.NOTATION, graph, "", settings);
    }
}
