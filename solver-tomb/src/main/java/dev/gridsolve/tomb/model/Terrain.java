package dev.gridsolve.tomb.model;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.graph.UnionFind;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** A blueprint's tiles in a {@link Layout}: what each does, which cells are one thing, and where teleporters lead. */
final class Terrain {
    final Blueprint blueprint;
    final Layout layout;
    /** Those that occur. */
    final Set<Tile> tiles;
    /** In the same order. */
    final List<Purpose> purposes;

    private final Behaviours meanings;
    private final Map<Tile, Cell[]> pads = new HashMap<>();
    /** The cells of {@code joined} tiles, in order. */
    private final int[] joined;
    /** Over the indexes of those. */
    private final UnionFind things;

    Terrain(Blueprint blueprint, Behaviours meanings) {
        this.blueprint = blueprint;
        layout = new Layout(blueprint.width(), blueprint.height(), blueprint.floors());
        List<Tile> wide = new ArrayList<>();
        this.meanings = meanings;
        tiles = blueprint.tiles();
        purposes = new ArrayList<>(tiles.size());
        for (Tile tile : tiles) {
            Purpose purpose = meanings.learn(tile);
            purposes.add(purpose);
            for (Clause clause : purpose.behaviour().clauses()) {
                if (clause instanceof Clause.Joined) {
                    wide.add(tile);
                } else if (clause instanceof Clause.Leads leads) {
                    pads.put(tile, leads.target() == null ? pair(tile) : requireOpen(tile, leads.target()));
                }
            }
        }
        joined = wide.isEmpty() ? new int[0] : find(wide::contains);
        things = joinNeighbours();
    }

    Purpose purpose(Tile tile) {
        return meanings.of(tile);
    }

    int[] find(Predicate<Tile> test) {
        return layout.indexes(blueprint.find(test));
    }

    int thing(int cell) {
        int index = Arrays.binarySearch(joined, cell);
        return index < 0 ? cell : joined[things.find(index)];
    }

    boolean hasTreasure() {
        return tiles.contains(TombNotation.TREASURE);
    }

    boolean hasWideTreasure() {
        return hasTreasure() && purpose(TombNotation.TREASURE).behaviour().has(Clause.Joined.class);
    }

    boolean hasTeleporters() {
        return !pads.isEmpty();
    }

    int target(Tile tile, int cell) {
        Cell[] ends = pads.get(tile);
        if (ends == null) {
            return Maze.NOWHERE;
        }
        int first = layout.index(ends[0]);
        return first == cell ? layout.index(ends[ends.length - 1]) : first;
    }

    private Cell[] pair(Tile tile) {
        List<Cell> cells = blueprint.find(tile::equals);
        if (cells.size() != 2) {
            throw blueprint.error(
                    cells.get(Math.min(cells.size() - 1, 2)),
                    quote(tile.name()) + " is drawn in " + Words.count(cells.size(), "cell") + " ("
                            + Words.some(cells.stream().map(blueprint::place).toList())
                            + "); a tile that leads needs exactly two, or a place as in: leads ROW,COLUMN");
        }
        return cells.toArray(new Cell[0]);
    }

    private Cell[] requireOpen(Tile tile, Cell target) {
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
        return new Cell[] {target};
    }

    /** Leaves every path compressed, so that many threads can read the result. */
    private UnionFind joinNeighbours() {
        UnionFind sets = new UnionFind(joined.length);
        for (int i = 0; i < joined.length; i++) {
            for (int before : new int[] {joined[i] - 1, joined[i] - layout.stride()}) {
                int other = Arrays.binarySearch(joined, before);
                if (other >= 0 && Objects.equals(tile(before), tile(joined[i]))) {
                    sets.union(i, other);
                }
            }
        }
        for (int i = 0; i < joined.length; i++) {
            sets.find(i);
        }
        return sets;
    }

    /** The tile of a cell inside the grid. */
    Tile tile(int cell) {
        return blueprint.tile(layout.cell(cell));
    }
}
