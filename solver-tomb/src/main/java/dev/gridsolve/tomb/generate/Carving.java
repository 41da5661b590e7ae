package dev.gridsolve.tomb.generate;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.UnionFind;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;

/** The ways to cut a floor into a maze, in which one path joins any two rooms. */
enum Carving {
    /** Grows from one room, through a random wall at the edge of what is open. */
    PRIM,
    /** Tries every wall in random order, and opens it if it parts two rooms that are not yet joined. */
    KRUSKAL;

    private static final int DIRECTIONS = 4;
    private static final int WALLS_BETWEEN_POLLS = 1 << 16;

    void carve(Lattice lattice, int floor, SplitMix random, Budget budget) {
        if (this == PRIM) {
            prim(lattice, floor, random, budget);
        } else {
            kruskal(lattice, floor, random, budget);
        }
    }

    private static void prim(Lattice lattice, int floor, SplitMix random, Budget budget) {
        IntList edge = new IntList();
        open(lattice, lattice.room(floor, random.nextInt(lattice.rows), random.nextInt(lattice.columns)), edge);
        for (int tried = 1; !edge.isEmpty(); tried++) {
            if (tried % WALLS_BETWEEN_POLLS == 0) {
                budget.check();
            }
            int wall = edge.draw(random);
            int room = wall / DIRECTIONS;
            int step = lattice.steps[wall % DIRECTIONS];
            if (!lattice.isBare(room + 2 * step)) {
                lattice.set(room + step, Lattice.FLOOR);
                open(lattice, room + 2 * step, edge);
            }
        }
    }

    private static void open(Lattice lattice, int room, IntList edge) {
        lattice.set(room, Lattice.FLOOR);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (lattice.hasNeighbour(room, direction) && !lattice.isBare(room + 2 * lattice.steps[direction])) {
                edge.add(room * DIRECTIONS + direction);
            }
        }
    }

    private static void kruskal(Lattice lattice, int floor, SplitMix random, Budget budget) {
        int columns = lattice.columns;
        int[] walls = innerWalls(lattice.rows, columns);
        random.shuffle(walls);
        UnionFind joined = new UnionFind(lattice.rows * columns);
        for (int i = 0; i < walls.length; i++) {
            if ((i + 1) % WALLS_BETWEEN_POLLS == 0) {
                budget.check();
            }
            int room = walls[i] / 2;
            boolean below = walls[i] % 2 == 1;
            if (joined.union(room, room + (below ? columns : 1))) {
                int cell = lattice.room(floor, room / columns, room % columns);
                int step = below ? lattice.steps[1] : 1;
                lattice.set(cell, Lattice.FLOOR);
                lattice.set(cell + step, Lattice.FLOOR);
                lattice.set(cell + 2 * step, Lattice.FLOOR);
            }
        }
    }

    /** Twice a room's number for the wall to its right, and one more for the wall below it. */
    private static int[] innerWalls(int rows, int columns) {
        int[] walls = new int[2 * rows * columns - rows - columns];
        int count = 0;
        for (int row = 0, room = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++, room++) {
                if (column < columns - 1) {
                    walls[count++] = 2 * room;
                }
                if (row < rows - 1) {
                    walls[count++] = 2 * room + 1;
                }
            }
        }
        return walls;
    }
}
