package dev.gridsolve.benchmarks.tomb;

import dev.gridsolve.spi.Answer;
import dev.gridsolve.tomb.Tomb;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A square room with a treasure that can be fetched only by one mechanic: a block, ice or a teleporter.
 *
 * @param tiles row by row, as {@link Sketch#glyph} takes them
 */
record PuzzleRoom(int size, List<String> tiles) {
    private static final String WALL = "wall";
    private static final int WALLS_IN_100 = 30;

    /**
     * Scatters tiles until the treasure can be fetched from the doorway, but not with the mechanic walled up.
     *
     * @param number chooses the mechanic, and keeps its items apart from those of other rooms
     * @param doorRow like the column, counted from the room's first cell, so that one of them lies outside it
     */
    static PuzzleRoom draw(Random random, int number, int size, int doorRow, int doorColumn) {
        List<String> kit = kit(number);
        while (true) {
            List<String> tiles = new ArrayList<>(kit);
            tiles.add("treasure");
            tiles.addAll(Collections.nCopies(size * size * WALLS_IN_100 / 100, WALL));
            tiles.addAll(Collections.nCopies(size * size - tiles.size(), "floor"));
            Collections.shuffle(tiles, random);
            PuzzleRoom room = new PuzzleRoom(size, tiles);
            if (!room.without(kit.get(0)).isSolvable(doorRow, doorColumn) && room.isSolvable(doorRow, doorColumn)) {
                return room;
            }
        }
    }

    /** The first tile is the one that the room must need. */
    private static List<String> kit(int number) {
        return switch (number % 4) {
            case 0 -> List.of("pit", "pit", "pit", "block");
            case 1 -> Collections.nCopies(14, "ice");
            case 2 -> Collections.nCopies(2, "pad" + number + " leads");
            default -> {
                String gate = "gate" + number + " needs weight" + number;
                yield List.of(gate, gate, "plate" + number + " holds weight" + number, "block");
            }
        };
    }

    void copyTo(Sketch sketch, int top, int left) {
        for (int cell = 0; cell < tiles.size(); cell++) {
            char glyph = switch (tiles.get(cell)) {
                case WALL -> Sketch.WALL;
                case "floor" -> Sketch.FLOOR;
                case "treasure" -> '$';
                default -> sketch.glyph(tiles.get(cell));
            };
            sketch.put(top + cell / size, left + cell % size, glyph);
        }
    }

    private PuzzleRoom without(String tile) {
        return new PuzzleRoom(
                size,
                tiles.stream().map(other -> other.equals(tile) ? WALL : other).toList());
    }

    /** With a treasure and no exit, a win ends where it began. */
    private boolean isSolvable(int doorRow, int doorColumn) {
        Sketch sketch = new Sketch(size + 2, size + 2);
        copyTo(sketch, 1, 1);
        sketch.put(doorRow + 1, doorColumn + 1, '@');
        return Tomb.read(sketch.text()).solve() instanceof Answer.Win;
    }
}
