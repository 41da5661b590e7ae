package dev.gridsolve.tomb.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.TombNotation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A maze as its rules see it: tiles on cells, straight from the blueprint. */
final class TileMap {
    /**
     * What a step asks of a tile, worked out once for each.
     *
     * @param arrow the only way onto and off a one-way tile, or {@link #ANY_WAY}
     * @param bare whether it is open from all sides, does nothing and is never told of
     */
    record Ground(Tile tile, Behaviour behaviour, char arrow, boolean bare) {
        static Ground of(Tile tile, Behaviour behaviour) {
            Direction facing = tile.look().facing();
            char arrow = tile.look().shape() == Shape.ARROW && facing != null ? facing.symbol() : ANY_WAY;
            boolean bare = behaviour.clauses().isEmpty() && !Scenery.isDoor(tile) && !tile.isWall() && arrow == ANY_WAY;
            return new Ground(tile, behaviour, arrow, bare);
        }

        boolean opposes(char way) {
            return arrow != ANY_WAY && arrow != way;
        }
    }

    private static final char ANY_WAY = 0;
    private static final Ground OUTSIDE = Ground.of(TombNotation.WALL, Behaviour.NONE);

    /** By symbol. A switch would be mispredicted at every turn of a winding route. */
    private static final Direction[] DIRECTIONS = new Direction['Z'];

    static {
        Direction.ALL.forEach(direction -> DIRECTIONS[direction.symbol()] = direction);
    }

    final Maze maze;
    final Blueprint blueprint;
    /** By {@link #number}. */
    final BitSet wanted;

    private final boolean hasArrows;
    private final boolean wantsCells;
    private final int width;
    private final int height;
    private final Ground[] grounds;
    /** For each cell in reading order, the index of its ground. */
    private final byte[] kinds;

    private final Map<String, List<Cell>> plates = new HashMap<>();

    TileMap(Maze maze) {
        this.maze = maze;
        blueprint = maze.blueprint();
        wanted = maze.wantedCells();
        width = blueprint.width();
        height = blueprint.height();
        List<Ground> met = new ArrayList<>();
        kinds = blueprint.translate(tile -> {
            met.add(Ground.of(tile, maze.behaviour(tile)));
            return met.size() - 1;
        });
        grounds = met.toArray(new Ground[0]);
        hasArrows = met.stream().anyMatch(ground -> ground.arrow() != ANY_WAY);
        wantsCells = !wanted.isEmpty();
        for (Tile tile : blueprint.tiles()) {
            for (Clause.Holds holds : maze.behaviour(tile).all(Clause.Holds.class)) {
                plates.computeIfAbsent(holds.item(), item -> new ArrayList<>()).addAll(blueprint.find(tile::equals));
            }
        }
    }

    /** Null for the stairs and for a wait. */
    static @Nullable Direction direction(char way) {
        return DIRECTIONS[way];
    }

    /** The cell that a move's symbol points to. */
    static Cell beside(Cell cell, char way) {
        return switch (way) {
            case '>' -> new Cell(cell.floor() + 1, cell.row(), cell.column());
            case '<' -> new Cell(cell.floor() - 1, cell.row(), cell.column());
            default -> cell.step(DIRECTIONS[way]);
        };
    }

    int number(Cell cell) {
        return maze.layout().index(cell);
    }

    int thing(Cell cell) {
        return maze.thing(number(cell));
    }

    String noun(Cell cell) {
        return TombNotation.noun(blueprint.tile(cell).name());
    }

    Ground ground(Cell cell) {
        int index = (cell.floor() * height + cell.row()) * width + cell.column();
        boolean inside = (cell.row() | cell.column() | index) >= 0
                && cell.row() < height
                && cell.column() < width
                && index < kinds.length;
        return inside ? grounds[kinds[index] & 0xff] : OUTSIDE;
    }

    Behaviour behaviour(Cell cell, BlockPositions blocks) {
        return blocks.fill(cell) ? Behaviour.NONE : ground(cell).behaviour();
    }

    /** The item's count in hand, or that of its plates which have something on them. */
    int held(Turn turn, String item) {
        int count = turn.items.count(item);
        for (Cell plate : plates.getOrDefault(item, List.of())) {
            count += !turn.blocks.fill(plate) && (turn.at.contains(plate) || turn.blocks.occupy(plate)) ? 1 : 0;
        }
        return count;
    }

    /** Whether a step along a floor is sure to be allowed and to change nothing, blocks and guards apart. */
    boolean isUneventful(Cell from, char way, Cell to) {
        return ground(to).bare()
                && !(hasArrows && ground(from).opposes(way))
                && !(wantsCells && wanted.get(number(to)));
    }

    /** What forbids a step whatever is held: a wall, missing stairs or a one-way tile. */
    @Nullable
    String obstacle(Cell from, char way, Cell to) {
        Ground left = ground(from);
        Ground reached = ground(to);
        boolean upright = way == '>' || way == '<';
        if (upright && left.tile().look().shape() != (way == '>' ? Shape.STAIRS_DOWN : Shape.STAIRS_UP)) {
            return way == '>' ? "there are no stairs down here" : "there are no stairs up here";
        }
        if (reached.tile().isWall()) {
            return upright ? "the stairs lead into a wall" : "a wall is in the way";
        }
        return left.opposes(way) || reached.opposes(way) ? "a one-way tile points another way" : null;
    }
}
