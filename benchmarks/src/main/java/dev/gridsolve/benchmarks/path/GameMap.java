package dev.gridsolve.benchmarks.path;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.path.Moves;
import dev.gridsolve.path.PathGrid;
import dev.gridsolve.random.SplitMix;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

/** A map that changes as a game's does, kept as a plain array with a frame of walls. */
final class GameMap {
    private static final int SIDE = 512;
    private static final int SHUT_DOORS = 20;

    final int width;
    final int height;
    final int stride;
    final int[] weights;

    private final SplitMix random;
    private final Queue<Door> shut = new ArrayDeque<>();

    private record Door(Cell cell, int weight) {}

    private GameMap(int width, int height, long seed) {
        this.width = width;
        this.height = height;
        stride = width + 2;
        weights = new int[stride * (height + 2)];
        random = new SplitMix(seed);
    }

    /** {@code dungeon}, {@code terrain}, or the name of a Moving AI map. */
    static GameMap named(String name, long seed) throws IOException {
        return switch (name) {
            case "dungeon" -> dungeon(SIDE, seed);
            case "terrain" -> terrain(SIDE, seed);
            default -> of(new MovingAi(name), seed);
        };
    }

    private static GameMap of(MovingAi published, long seed) {
        GameMap map = new GameMap(published.width, published.height, seed);
        published.openCells().forEach(cell -> map.weights[map.indexOf(cell)] = 1);
        return map;
    }

    /** A room of 8 to 28 cells a side in each 32×32 plot, with corridors 1 to 3 wide to most of its neighbours. */
    static GameMap dungeon(int side, long seed) {
        GameMap map = new GameMap(side, side, seed);
        SplitMix random = map.random;
        Cell[][] centres = new Cell[side / 32][side / 32];
        for (int row = 0; row < centres.length; row++) {
            for (int column = 0; column < centres.length; column++) {
                int height = 8 + random.nextInt(21);
                int width = 8 + random.nextInt(21);
                int top = 32 * row + random.nextInt(32 - height);
                int left = 32 * column + random.nextInt(32 - width);
                map.fill(top, left, height, width, 1);
                centres[row][column] = new Cell(top + height / 2, left + width / 2);
                if (row > 0 && (column == 0 || random.nextInt(4) > 0)) {
                    map.dig(centres[row - 1][column], centres[row][column]);
                }
                if (column > 0) {
                    map.dig(centres[row][column - 1], centres[row][column]);
                }
            }
        }
        return map;
    }

    /** Open ground with a rock of up to 8×8 cells for every 400. */
    static GameMap terrain(int side, long seed) {
        GameMap map = new GameMap(side, side, seed);
        SplitMix random = map.random;
        map.fill(0, 0, side, side, 1);
        for (int rock = 0; rock < side * side / 400; rock++) {
            map.fill(random.nextInt(side), random.nextInt(side), 1 + random.nextInt(8), 1 + random.nextInt(8), 0);
        }
        return map;
    }

    /** Spreads patches of weight 2 to 9 over about a quarter of the open cells. */
    GameMap muddied() {
        for (int patch = 0; patch < width * height / 250; patch++) {
            int top = random.nextInt(height);
            int left = random.nextInt(width);
            int bottom = Math.min(top + 3 + random.nextInt(12), height);
            int right = Math.min(left + 3 + random.nextInt(12), width);
            int weight = 2 + random.nextInt(8);
            for (int row = top; row < bottom; row++) {
                for (int cell = indexOf(row, left); cell < indexOf(row, right); cell++) {
                    weights[cell] = weights[cell] == 0 ? 0 : weight;
                }
            }
        }
        return this;
    }

    PathGrid newGrid() {
        return PathGrid.weighted(width, height, Moves.EIGHT, (row, column) -> weights[indexOf(row, column)]);
    }

    Cell anyOpenCell() {
        Cell cell;
        do {
            cell = new Cell(random.nextInt(height), random.nextInt(width));
        } while (weights[indexOf(cell)] == 0);
        return cell;
    }

    /** Shuts a cell, opens one again or gives one a new weight, and returns it. */
    Cell change() {
        Cell cell = anyOpenCell();
        if (shut.size() > SHUT_DOORS) {
            Door door = shut.remove();
            weights[indexOf(door.cell)] = door.weight;
            return door.cell;
        }
        if (random.nextInt(2) == 0) {
            shut.add(new Door(cell, weights[indexOf(cell)]));
            weights[indexOf(cell)] = 0;
        } else {
            weights[indexOf(cell)] = 1 + (weights[indexOf(cell)] + random.nextInt(8)) % 9;
        }
        return cell;
    }

    int indexOf(Cell cell) {
        return indexOf(cell.row(), cell.column());
    }

    private int indexOf(int row, int column) {
        return (row + 1) * stride + column + 1;
    }

    private void dig(Cell from, Cell to) {
        int breadth = 1 + random.nextInt(3);
        fill(Math.min(from.row(), to.row()), from.column(), Math.abs(to.row() - from.row()) + breadth, breadth, 1);
        fill(
                to.row(),
                Math.min(from.column(), to.column()),
                breadth,
                Math.abs(to.column() - from.column()) + breadth,
                1);
    }

    private void fill(int top, int left, int rows, int columns, int weight) {
        for (int row = top; row < Math.min(top + rows, height); row++) {
            Arrays.fill(weights, indexOf(row, left), indexOf(row, Math.min(left + columns, width)), weight);
        }
    }
}
