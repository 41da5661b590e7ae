package dev.gridsolve.tomb.rules;

import dev.gridsolve.tomb.model.Collect;
import dev.gridsolve.tomb.model.Maze;
import java.util.ArrayList;
import java.util.List;

/** A tomb's goal, in words. */
public final class Wording {
    private Wording() {}

    /** "collect 3 keys, then reach the exit". */
    public static String goal(Maze maze) {
        List<String> parts = new ArrayList<>();
        List<String> things = new ArrayList<>();
        int keys = Integer.bitCount(maze.wantedKeys());
        int cells = maze.wantedCells().cardinality();
        if (keys > 0) {
            things.add(count(keys, "key"));
        }
        if (maze.collect() == Collect.CELLS) {
            parts.add("visit " + count(cells, "cell"));
        } else if (cells > 0) {
            things.add(count(cells, "treasure"));
        }
        if (!things.isEmpty()) {
            parts.add("collect " + list(things));
        }
        boolean alone = maze.explorers() == 1;
        String exit = maze.exits().length == 1 ? "the exit" : "an exit";
        switch (maze.finish()) {
            case EXIT -> parts.add(alone ? "reach " + exit : "bring every explorer to " + exit);
            case START -> parts.add(alone ? "return to the start" : "bring every explorer back to their start");
            case ANYWHERE -> {}
        }
        int guards = maze.guards().size();
        return String.join(", then ", parts) + (guards == 0 ? "" : ", avoiding " + count(guards, "guard"));
    }

    /** "key a", "keys a, b and c". */
    public static String keys(int keys) {
        List<String> letters = new ArrayList<>();
        for (int rest = keys; rest != 0; rest &= rest - 1) {
            letters.add(String.valueOf((char) ('a' + Integer.numberOfTrailingZeros(rest))));
        }
        return (letters.size() == 1 ? "key " : "keys ") + list(letters);
    }

    /** "1 key", "2 keys". */
    public static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** "a", "a and b", "a, b and c". */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
