package dev.gridsolve.tomb.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.tomb.model.Layout;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.TombNotation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A maze as its rules see it: tiles on numbered cells, straight from the blueprint. */
final class TileMap {
    /**
     * What a step asks of a tile, worked out once for each.
     *
     * @param arrow the only way onto and off a one-way tile, or {@link #ANY_WAY}
     * @param bare whether it is open from all sides, does nothing and is never told of
     */
    record Ground(Tile tile, Behaviour behaviour, char arrow, boolean worthTelling, boolean bare) {
        static Ground of(Tile tile, Behaviour behaviour) {
            Direction facing = tile.look().facing();
            char arrow = tile.look().shape() == Shape.ARROW && facing != null ? facing.symbol() : ANY_WAY;
            boolean worthTelling = Scenery.isDoor(tile) || Wording.isWorthTelling(behaviour);
            boolean bare = behaviour.clauses().isEmpty() && !worthTelling && !tile.isWall() && arrow == ANY_WAY;
            return new Ground(tile, behaviour, arrow, worthTelling, bare);
        }

        boolean opposes(char way) {
            return arrow != ANY_WAY && arrow != way;
        }
    }

    private static final char ANY_WAY = 0;
    private static final int BYTE_VALUES = 256;

    final Maze maze;
    final BitSet wanted;

    /** The first is the wall, which also lies all round the grid. */
    private final Ground[] grounds;

    /** For each cell, the index of its ground. */
    private final byte[] kinds;

    /** By symbol: what a move adds to a cell's number. A switch would be mispredicted at every turn of a route. */
    private final int[] steps = new int['Z'];

    private final Map<String, Set<Integer>> plates = new HashMap<>();

    TileMap(Maze maze) {
        this.maze = maze;
        wanted = maze.wantedCells();
        Layout layout = maze.layout();
        int origin = layout.index(0, 0, 0);
        Direction.ALL.forEach(way -> steps[way.symbol()] = layout.index(0, way.rowStep(), way.columnStep()) - origin);
        steps['>'] = layout.index(1, 0, 0) - origin;
        steps['<'] = -steps['>'];
        kinds = new byte[layout.size()];
        List<Ground> met = new ArrayList<>(List.of(Ground.of(TombNotation.WALL, Behaviour.NONE)));
        maze.blueprint().translate(tile -> tile.isWall() ? 0 : add(tile, met), kinds, origin, steps['D'], steps['>']);
        grounds = met.toArray(new Ground[0]);
    }

    /** The cell that a move's symbol points to. */
    int beside(int cell, char way) {
        return cell + steps[way];
    }

    String noun(int cell) {
        return TombNotation.noun(ground(cell).tile().name());
    }

    String place(int cell) {
        return maze.blueprint().place(maze.cell(cell));
    }

    Ground ground(int cell) {
        int kind = cell >= 0 && cell < kinds.length ? kinds[cell] & 0xff : 0;
        // A level may have 256 kinds and no wall. The last then shares its byte with the border.
        return grounds[kind == 0 && grounds.length > BYTE_VALUES && isInGrid(cell) ? BYTE_VALUES : kind];
    }

    private boolean isInGrid(int cell) {
        Layout layout = maze.layout();
        Cell place = layout.cell(cell);
        return cell >= 0 && place.row() >= 0 && place.column() < layout.width() && place.floor() < layout.floors();
    }

    Behaviour behaviour(int cell, BlockPositions blocks) {
        return blocks.fill(cell) ? Behaviour.NONE : ground(cell).behaviour();
    }

    /** The item's count in hand, or that of its plates which have something on them. */
    int held(Turn turn, String item) {
        int count = turn.items.count(item);
        for (int plate : plates.getOrDefault(item, Set.of())) {
            count += !turn.blocks.fill(plate) && (turn.isOn(plate) || turn.blocks.occupy(plate)) ? 1 : 0;
        }
        return count;
    }

    /** What forbids a step whatever is held: a wall, missing stairs or a one-way tile. */
    @Nullable
    String obstacle(int from, char way) {
        Ground left = ground(from);
        Ground reached = ground(beside(from, way));
        boolean upright = way == '>' || way == '<';
        if (upright && left.tile().look().shape() != (way == '>' ? Shape.STAIRS_DOWN : Shape.STAIRS_UP)) {
            return way == '>' ? "there are no stairs down here" : "there are no stairs up here";
        }
        if (reached.tile().isWall()) {
            return upright ? "the stairs lead into a wall" : "a wall is in the way";
        }
        return left.opposes(way) || reached.opposes(way) ? "a one-way tile points another way" : null;
    }

    private int add(Tile tile, List<Ground> met) {
        for (Clause.Holds holds : maze.behaviour(tile).all(Clause.Holds.class)) {
            Arrays.stream(maze.cellsOf(tile::equals))
                    .forEach(plates.computeIfAbsent(holds.item(), item -> new HashSet<>())::add);
        }
        met.add(Ground.of(tile, maze.behaviour(tile)));
        return met.size() - 1;
    }
}
