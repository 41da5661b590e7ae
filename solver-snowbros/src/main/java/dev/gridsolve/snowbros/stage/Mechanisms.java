package dev.gridsolve.snowbros.stage;

import dev.gridsolve.graph.UnionFind;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds the mechanisms of a level, joins their cells and pairs their pads. */
final class Mechanisms {
    private Mechanisms() {}

    /**
     * By cell, in reading order.
     *
     * @throws LevelException if a tile leads to no cell that can be entered
     */
    static Map<Cell, Mechanism> find(Blueprint blueprint, Mechanics mechanics) {
        Map<Cell, Mechanism> found = new TreeMap<>();
        for (Tile tile : blueprint.tiles()) {
            Behaviour behaviour = mechanics.behaviour(tile).orElse(Behaviour.NONE);
            if (!behaviour.clauses().isEmpty()) {
                List<Cell> cells = blueprint.find(tile::equals);
                UnionFind things = things(cells, behaviour);
                for (int i = 0; i < cells.size(); i++) {
                    int thing = blueprint.index(cells.get(things.find(i)));
                    Cell at = cells.get(i);
                    Optional<Cell> destination =
                            behaviour.last(Clause.Leads.class).map(leads -> destination(blueprint, leads, cells, at));
                    found.put(at, new Mechanism(tile, behaviour, at, thing, destination));
                }
            }
        }
        return found;
    }

    private static UnionFind things(List<Cell> cells, Behaviour behaviour) {
        UnionFind things = new UnionFind(cells.size());
        for (int i = 0; i < cells.size() && behaviour.has(Clause.Joined.class); i++) {
            for (Direction way : List.of(Direction.UP, Direction.LEFT)) {
                int touching = Collections.binarySearch(cells, cells.get(i).step(way));
                if (touching >= 0) {
                    things.union(i, touching);
                }
            }
        }
        return things;
    }

    private static Cell destination(Blueprint blueprint, Clause.Leads leads, List<Cell> cells, Cell from) {
        String pad = Words.quote(blueprint.tile(from).name());
        Cell to = leads.target();
        if (to == null && cells.size() != 2) {
            throw blueprint.error(from, pad + " leads to its other cell, so it needs two, not " + cells.size());
        }
        if (to == null) {
            return cells.get(1 - cells.indexOf(from));
        }
        if (!blueprint.contains(to) || blueprint.tile(to).isWall()) {
            throw blueprint.error(
                    from,
                    pad + " leads to " + to + (blueprint.contains(to) ? ", inside a wall" : ", outside the grid"));
        }
        return to;
    }
}
