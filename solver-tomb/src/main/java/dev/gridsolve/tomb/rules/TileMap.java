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
    final Maze maze;
    final Blueprint blueprint;
    /** By {@link #number}. */
    final BitSet wanted;

    private final Map<String, List<Cell>> plates = new HashMap<>();

    TileMap(Maze maze) {
        this.maze = maze;
        blueprint = maze.blueprint();
        wanted = maze.wantedCells();
        for (Tile tile : blueprint.tiles()) {
            for (Clause.Holds holds : maze.behaviour(tile).all(Clause.Holds.class)) {
                plates.computeIfAbsent(holds.item(), item -> new ArrayList<>()).addAll(blueprint.find(tile::equals));
            }
        }
    }

    /** The cell that a move's symbol points to. */
    static Cell beside(Cell cell, char way) {
        return switch (way) {
            case '>' -> new Cell(cell.floor() + 1, cell.row(), cell.column());
            case '<' -> new Cell(cell.floor() - 1, cell.row(), cell.column());
            default -> cell.step(Direction.of(way));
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

    Behaviour behaviour(Cell cell, BlockPositions blocks) {
        return blocks.fill(cell) ? Behaviour.NONE : maze.behaviour(blueprint.tile(cell));
    }

    /** The item's count in hand, or that of its plates which have something on them. */
    int held(Turn turn, String item) {
        int count = turn.items.count(item);
        for (Cell plate : plates.getOrDefault(item, List.of())) {
            count += !turn.blocks.fill(plate) && (turn.at.contains(plate) || turn.blocks.occupy(plate)) ? 1 : 0;
        }
        return count;
    }

    /** What forbids a step whatever is held: a wall, missing stairs or a one-way tile. */
    @Nullable
    String obstacle(Cell from, char way, Cell to) {
        Tile left = blueprint.tile(from);
        boolean upright = way == '>' || way == '<';
        if (upright && left.look().shape() != (way == '>' ? Shape.STAIRS_DOWN : Shape.STAIRS_UP)) {
            return way == '>' ? "there are no stairs down here" : "there are no stairs up here";
        }
        Tile reached = blueprint.contains(to) ? blueprint.tile(to) : null;
        if (reached == null || reached.isWall()) {
            return upright ? "the stairs lead into a wall" : "a wall is in the way";
        }
        return opposes(left, way) || opposes(reached, way) ? "a one-way tile points another way" : null;
    }

    private static boolean opposes(Tile tile, char way) {
        Direction facing = tile.look().facing();
        return tile.look().shape() == Shape.ARROW && facing != null && facing.symbol() != way;
    }
}
