package dev.gridsolve.tomb.generate;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import java.util.List;
import java.util.Optional;

/** One attempt at a level. */
final class Draft {
    private static final int STAIRS_SAMPLES = 4;

    private final Recipe recipe;
    private final SplitMix random;
    private final Lattice lattice;

    Draft(Recipe recipe, SplitMix random) {
        this.recipe = recipe;
        this.random = random;
        this.lattice = new Lattice(recipe);
    }

    /** The level's text; empty if this maze has no room for everything. Throws {@link Budget.Spent}. */
    Optional<String> write(Budget budget) {
        for (int floor = 0; floor < recipe.floors; floor++) {
            budget.check();
            recipe.carving.carve(lattice, floor, random, budget);
        }
        int start = lattice.room(0, random.nextInt(2) * (lattice.rows - 1), random.nextInt(2) * (lattice.columns - 1));
        lattice.set(start, Lattice.START);
        addStairs(start);
        RoomTree tree = new RoomTree(lattice, start);
        lattice.set(tree.cell(tree.exit()), Lattice.EXIT);
        Quest quest = new Quest(lattice, tree, recipe.gates(), random);
        budget.check();
        if (!quest.place(recipe)) {
            return Optional.empty();
        }
        IntList shortCuts = openLoops(tree, quest);
        Optional<String> patrols = Patrols.post(recipe.guards, lattice, tree, random);
        addTraps(shortCuts);
        return patrols.map(headers -> Barrier.definitions(recipe) + headers + lattice.text());
    }

    /** Each flight lies well away from where the floor is entered. */
    private void addStairs(int start) {
        int arrival = start;
        for (int floor = 0; floor < recipe.floors - 1; floor++) {
            int stairs = arrival;
            for (int sample = 0; sample < STAIRS_SAMPLES || stairs == arrival; sample++) {
                int room = lattice.room(floor, random.nextInt(lattice.rows), random.nextInt(lattice.columns));
                stairs = distance(arrival, room) > distance(arrival, stairs) ? room : stairs;
            }
            arrival = stairs + lattice.floorSize();
            lattice.set(stairs, Lattice.STAIRS_DOWN);
            lattice.set(arrival, Lattice.STAIRS_UP);
        }
    }

    private int distance(int from, int to) {
        return lattice.place(from).distanceTo(lattice.place(to));
    }

    /** Opens walls within a zone, so that no gate can be walked round, and others only when those run out. */
    private IntList openLoops(RoomTree tree, Quest quest) {
        IntList opened = new IntList();
        if (recipe.loops == 0) {
            return opened;
        }
        char[] zoneByCell = new char[lattice.size()];
        for (int room = 0; room < tree.size(); room++) {
            zoneByCell[tree.cell(room)] = quest.zone(room);
        }
        IntList within = new IntList();
        IntList between = new IntList();
        for (int room = 0; room < tree.size(); room++) {
            int cell = tree.cell(room);
            for (int direction = 0; direction < lattice.steps.length; direction++) {
                int step = lattice.steps[direction];
                if (step > 0 && lattice.get(cell + step) == Lattice.WALL && lattice.hasNeighbour(cell, direction)) {
                    (zoneByCell[cell] == zoneByCell[cell + 2 * step] ? within : between).add(cell + step);
                }
            }
        }
        for (IntList walls : List.of(within, between)) {
            while (opened.size() < recipe.loops && !walls.isEmpty()) {
                int wall = walls.draw(random);
                lattice.set(wall, Lattice.FLOOR);
                opened.add(wall);
            }
        }
        return opened;
    }

    /** A trap on a short cut is a choice between its cost and the long way round. */
    private void addTraps(IntList shortCuts) {
        int left = recipe.traps;
        for (; left > 0 && !shortCuts.isEmpty(); left--) {
            lattice.set(shortCuts.draw(random), Lattice.TRAP);
        }
        IntList bare = new IntList();
        for (int cell = 0; cell < lattice.size() && left > 0; cell++) {
            if (lattice.isBare(cell)) {
                bare.add(cell);
            }
        }
        for (; left > 0; left--) {
            lattice.set(bare.draw(random), Lattice.TRAP);
        }
    }
}
