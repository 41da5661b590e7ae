package dev.gridsolve.tomb.rules;

import static dev.gridsolve.text.Words.count;
import static dev.gridsolve.text.Words.list;

import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.tomb.model.Collect;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.RoomGraph;
import dev.gridsolve.tomb.model.TombNotation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A tomb's goal, events and refusals, in the level's own words. */
final class Wording {
    private static final Set<String> UNTOLD_TILES = Set.of("floor", "start", "exit");

    private Wording() {}

    static String goal(Dungeon dungeon, int wantedPlaces) {
        List<String> parts = new ArrayList<>();
        List<String> things = new ArrayList<>();
        if (!dungeon.goal().letters().isEmpty()) {
            things.add(count(dungeon.goal().letters().size(), "key"));
        }
        if (dungeon.collect() == Collect.CELLS) {
            parts.add("visit " + count(wantedPlaces, wantedPlace(dungeon)));
        } else if (wantedPlaces > 0) {
            things.add(count(wantedPlaces, wantedPlace(dungeon)));
        }
        if (!things.isEmpty()) {
            parts.add("collect " + list(things));
        }
        List<Condition> wins = dungeon.goal().statedWins();
        String finish = finish(dungeon);
        if (!wins.isEmpty()) {
            parts.add((finish.isEmpty() ? "finish" : finish) + " with " + conditions(wins));
        } else if (!finish.isEmpty()) {
            parts.add(finish);
        }
        int guards = dungeon instanceof Maze maze ? maze.guards().size() : 0;
        return String.join(", then ", parts) + (guards == 0 ? "" : ", avoiding " + count(guards, "guard"));
    }

    static String wantedPlace(Dungeon dungeon) {
        return dungeon.collect() != Collect.CELLS ? "treasure" : dungeon instanceof Maze ? "cell" : "room";
    }

    /** "key a", "keys a, b and c". */
    static String keys(List<String> letters) {
        return (letters.size() == 1 ? "key " : "keys ") + list(letters);
    }

    /** "2 light and no alarm". */
    static String conditions(List<Condition> conditions) {
        return list(conditions.stream()
                .map(condition -> condition.toString().replaceAll("(^| )not ", "$1no "))
                .toList());
    }

    /** "door A needs key a", "the lock needs a small key", "the toll needs 2 gem". */
    static String refusal(String noun, String why) {
        if (noun.startsWith("door ") && why.length() == "needs a".length()) {
            return noun + " " + why.replace("needs ", "needs key ");
        }
        return "the " + noun + " " + (why.equals("needs small-key") ? "needs a small key" : why);
    }

    /** Whether the behaviour needs or changes items. Costs, hazards and crumbling floor would crowd out the rest. */
    static boolean isWorthTelling(Behaviour behaviour) {
        return behaviour.has(Clause.Needs.class) || behaviour.has(Clause.OfItem.class);
    }

    /** What a room or door is told as: its tiles, unless a rule adds to them. */
    static String name(List<String> tiles, Behaviour behaviour) {
        List<String> nouns = tiles.stream()
                .filter(tile -> !UNTOLD_TILES.contains(tile))
                .map(TombNotation::noun)
                .toList();
        List<String> clauses = behaviour.clauses().stream()
                .filter(clause -> isWorthTelling(Behaviour.of(clause)))
                .filter(clause -> !Behaviour.of(clause).switches())
                .map(Clause::text)
                .toList();
        return isWorthTelling(behaviour) ? String.join(", ", nouns.size() < clauses.size() ? clauses : nouns) : "";
    }

    /** The switches that an entry threw: "bridge on and alarm off". Empty if none. */
    static String switches(Behaviour behaviour, Inventory before, Inventory after) {
        Set<String> thrown = new LinkedHashSet<>();
        for (Clause.OfItem clause : behaviour.all(Clause.OfItem.class)) {
            int now = after.count(clause.item());
            if (Behaviour.of(clause).switches() && now != before.count(clause.item())) {
                thrown.add(clause.item() + (now > 0 ? " on" : " off"));
            }
        }
        return thrown.isEmpty() ? "" : list(List.copyOf(thrown));
    }

    private static String finish(Dungeon dungeon) {
        long exits = dungeon instanceof Maze maze
                ? maze.exits().length
                : ((RoomGraph) dungeon)
                        .rooms().stream().filter(RoomGraph.Room::isExit).count();
        String exit = exits == 1 ? "the exit" : "an exit";
        boolean alone = dungeon.explorers() == 1;
        return switch (dungeon.finish()) {
            case EXIT -> alone ? "reach " + exit : "bring every explorer to " + exit;
            case START -> alone ? "return to the start" : "bring every explorer back to their start";
            case ANYWHERE -> "";
        };
    }
}
