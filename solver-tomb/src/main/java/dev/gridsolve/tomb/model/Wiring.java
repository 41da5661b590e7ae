package dev.gridsolve.tomb.model;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.graph.UnionFind;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which cells of a maze are one thing, and where its teleporters lead. */
final class Wiring {
    private final Blueprint blueprint;
    private final Layout layout;

    /** The two cells of each tile that leads, or else its one target. */
    private final Map<Tile, int[]> pads = new HashMap<>();

    /** The cells of {@code joined} tiles, in order. */
    private final int[] joined;

    /** For each of those, the first cell of its thing. */
    private final int[] things;

    Wiring(Blueprint blueprint, Layout layout, Map<Tile, Behaviour> behaviours) {
        this.blueprint = blueprint;
        this.layout = layout;
        List<Tile> wide = new ArrayList<>();
        for (Map.Entry<Tile, Behaviour> entry : behaviours.entrySet()) {
            Tile tile = entry.getKey();
            for (Clause clause : entry.getValue().clauses()) {
                if (clause instanceof Clause.Joined) {
                    wide.add(tile);
                } else if (clause instanceof Clause.Leads leads) {
                    pads.put(
                            tile,
                            layout.indexes(leads.target() == null ? pair(tile) : requireOpen(tile, leads.target())));
                }
            }
        }
        List<Cell> cells = wide.isEmpty() ? List.of() : blueprint.find(wide::contains);
        joined = layout.indexes(cells);
        things = new int[joined.length];
        joinNeighbours(cells);
    }

    int thing(int cell) {
        int index = Arrays.binarySearch(joined, cell);
        return index < 0 ? cell : things[index];
    }

    int target(Tile tile, int cell) {
        int[] ends = pads.get(tile);
        return ends == null ? Maze.NOWHERE : ends[ends[0] == cell ? ends.length - 1 : 0];
    }

    private List<Cell> pair(Tile tile) {
        List<Cell> cells = blueprint.find(tile::equals);
        if (cells.size() != 2) {
            throw blueprint.error(
                    cells.get(Math.min(cells.size() - 1, 2)),
                    quote(tile.name()) + " is drawn in " + Words.count(cells.size(), "cell") + " ("
                            + Words.some(cells.stream().map(blueprint::place).toList())
                            + "); a tile that leads needs exactly two, or a place as in: leads ROW,COLUMN");
        }
        return cells;
    }

    private List<Cell> requireOpen(Tile tile, Cell target) {
        boolean inside = blueprint.contains(target);
        if (!inside || blueprint.tile(target).isWall()) {
            Cell pad = blueprint.find(tile::equals).get(0);
            throw blueprint.error(
                    pad,
                    quote(tile.name()) + " at " + blueprint.place(pad) + " leads "
                            + (inside
                                    ? "into the wall at " + blueprint.place(target)
                                    : "outside the grid, to " + target));
        }
        return List.of(target);
    }

    private void joinNeighbours(List<Cell> cells) {
        UnionFind sets = new UnionFind(joined.length);
        for (int i = 0; i < joined.length; i++) {
            for (int before : new int[] {joined[i] - 1, joined[i] - layout.stride()}) {
                int other = Arrays.binarySearch(joined, before);
                if (other >= 0 && blueprint.tile(cells.get(other)).equals(blueprint.tile(cells.get(i)))) {
                    sets.union(i, other);
                }
            }
        }
        for (int i = 0; i < joined.length; i++) {
            things[i] = joined[sets.find(i)];
        }
    }
}
