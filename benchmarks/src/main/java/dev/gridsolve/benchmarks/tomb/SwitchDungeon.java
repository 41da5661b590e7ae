package dev.gridsolve.benchmarks.tomb;

import dev.gridsolve.spi.Answer;
import dev.gridsolve.tomb.Tomb;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A dungeon of 65×65 to 81×81 cells: rooms on a lattice, joined by a tree of doorways and some loops. Each of 6 to 12
 * levers raises gates and sinks others all over the map. There are coloured and small keys, and treasures, of which
 * some lie in dead-end puzzle rooms.
 */
final class SwitchDungeon {
    private static final int ROOM = 7;
    private static final int PITCH = ROOM + 1;
    private static final int GATES_PER_LEVER = 4;
    private static final int SMALL_KEYS = 3;
    private static final List<String> COLOURS = List.of("red", "green", "blue");

    /** A block cannot be pushed onto a tile that changes an item. */
    private static final String PORCH = "porch clears dust";

    /** A doorway, with the rooms on its two sides. In the tree, {@code from} is nearer the start. */
    private record Doorway(int from, int to) {}

    private final Random random;
    private final int rows;
    private final int columns;
    private final Sketch sketch;

    /** In the order in which the tree reached them. */
    private final List<Integer> rooms = new ArrayList<>();

    /** Those that are still empty. */
    private final List<Doorway> doorways = new ArrayList<>();

    private SwitchDungeon(Random random, int levers) {
        this.random = random;
        rows = 8 + random.nextInt(3);
        columns = 8 + random.nextInt(3);
        sketch = new Sketch(rows * PITCH + 1, columns * PITCH + 1);
        growTree();
        addPuzzleRooms(3 + random.nextInt(3));
        addLoops(4 + random.nextInt(16));
        rooms.forEach(this::carve);
        doorways.forEach(doorway -> put(doorway, Sketch.FLOOR));
        Collections.shuffle(doorways, random);
        drop(rooms.get(0), '@');
        drop(rooms.get(rooms.size() - 1), '*');
        for (int lever = 0; lever < levers; lever++) {
            addLever(lever);
        }
        for (String colour : COLOURS) {
            addLock(sketch.glyph(colour + "-key gives " + colour), sketch.glyph(colour + "-door spends " + colour));
        }
        for (int key = 0; key < SMALL_KEYS; key++) {
            addLock('!', '+');
        }
        for (int treasures = 3 + random.nextInt(3); treasures > 0; treasures--) {
            drop(rooms.get(random.nextInt(rooms.size())), '$');
        }
    }

    /** The level's text. Only a draw that is proven unsolvable is thrown away, so hard ones stay in. */
    static String generate(int seed) {
        Random random = new Random(seed);
        while (true) {
            String text = new SwitchDungeon(random, 6 + seed % 7).sketch.text();
            if (!(Tomb.read(text).solve() instanceof Answer.Unsolvable)) {
                return text;
            }
        }
    }

    /** Growing from the newest room makes long passages, and from any room a bush. Each dungeon has its own mix. */
    private void growTree() {
        double winding = random.nextDouble();
        rooms.add(random.nextInt(rows * columns));
        List<Integer> growing = new ArrayList<>(rooms);
        while (!growing.isEmpty()) {
            int index = random.nextDouble() < winding ? growing.size() - 1 : random.nextInt(growing.size());
            List<Integer> fresh = neighbours(growing.get(index));
            fresh.removeAll(rooms);
            if (fresh.isEmpty()) {
                growing.remove(index);
            } else {
                doorways.add(new Doorway(growing.get(index), fresh.get(0)));
                rooms.add(fresh.get(0));
                growing.add(fresh.get(0));
            }
        }
    }

    private void addLoops(int count) {
        for (int wanted = doorways.size() + count; doorways.size() < wanted; ) {
            int from = rooms.get(random.nextInt(rooms.size()));
            int to = neighbours(from).get(0);
            if (rooms.contains(to)
                    && !doorways.contains(new Doorway(from, to))
                    && !doorways.contains(new Doorway(to, from))) {
                doorways.add(new Doorway(from, to));
            }
        }
    }

    private void addPuzzleRooms(int count) {
        List<Doorway> deadEnds = new ArrayList<>(doorways);
        deadEnds.removeIf(doorway -> doorways.stream().anyMatch(onward -> onward.from() == doorway.to()));
        Collections.shuffle(deadEnds, random);
        for (int i = 0; i < Math.min(count, deadEnds.size()); i++) {
            Doorway porch = deadEnds.get(i);
            doorways.remove(porch);
            rooms.remove((Integer) porch.to());
            put(porch, sketch.glyph(PORCH));
            int top = top(porch.to());
            int left = left(porch.to());
            PuzzleRoom.draw(random, i, ROOM, row(porch) - top, column(porch) - left)
                    .copyTo(sketch, top, left);
        }
    }

    private void addLever(int lever) {
        char raised = sketch.glyph("raised" + lever + " needs up" + lever);
        char sunk = sketch.glyph("sunk" + lever + " needs not up" + lever);
        addLock(sketch.glyph("lever" + lever + " toggles up" + lever), raised);
        for (int gate = 1; gate < GATES_PER_LEVER; gate++) {
            put(doorways.remove(doorways.size() - 1), gate % 2 == 0 ? raised : sunk);
        }
    }

    /** Bars a doorway, and leaves what opens it in a room that the tree reached earlier. */
    private void addLock(char key, char lock) {
        Doorway doorway = doorways.remove(doorways.size() - 1);
        put(doorway, lock);
        drop(rooms.get(random.nextInt(rooms.indexOf(doorway.from()) + 1)), key);
    }

    /** Pillars stand only where both coordinates are odd, so they cut nothing off. */
    private void carve(int room) {
        double pillars = random.nextDouble();
        for (int row = 0; row < ROOM; row++) {
            for (int column = 0; column < ROOM; column++) {
                boolean pillar = row % 2 == 1 && column % 2 == 1 && random.nextDouble() < pillars;
                sketch.put(top(room) + row, left(room) + column, pillar ? Sketch.WALL : Sketch.FLOOR);
            }
        }
    }

    private void drop(int room, char glyph) {
        while (true) {
            int row = top(room) + 1 + random.nextInt(ROOM - 2);
            int column = left(room) + 1 + random.nextInt(ROOM - 2);
            if (sketch.at(row, column) == Sketch.FLOOR) {
                sketch.put(row, column, glyph);
                return;
            }
        }
    }

    /** In random order. */
    private List<Integer> neighbours(int room) {
        List<Integer> around = new ArrayList<>(List.of(room - columns, room + columns, room - 1, room + 1));
        around.removeIf(other ->
                other < 0 || other >= rows * columns || (top(other) != top(room) && left(other) != left(room)));
        Collections.shuffle(around, random);
        return around;
    }

    private void put(Doorway doorway, char glyph) {
        sketch.put(row(doorway), column(doorway), glyph);
    }

    private int row(Doorway doorway) {
        return (top(doorway.from()) + top(doorway.to()) + ROOM) / 2;
    }

    private int column(Doorway doorway) {
        return (left(doorway.from()) + left(doorway.to()) + ROOM) / 2;
    }

    private int top(int room) {
        return room / columns * PITCH + 1;
    }

    private int left(int room) {
        return room % columns * PITCH + 1;
    }
}
