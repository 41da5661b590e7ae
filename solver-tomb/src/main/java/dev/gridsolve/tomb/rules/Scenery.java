package dev.gridsolve.tomb.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.tomb.model.Guard;
import java.util.ArrayList;
import java.util.List;

/** Draws what changes in a maze: items, locks, gates, levers, pits, crumbling floor, blocks and guards. */
final class Scenery {
    private final TileMap map;
    private final int[] changing;

    Scenery(TileMap map) {
        this.map = map;
        changing = map.maze.cellsOf(
                tile -> isSprite(tile) || map.maze.behaviour(tile).has(Clause.Once.class));
    }

    /** Whether the tile looks like a door or a lock, which it still does when doors are ignored. */
    static boolean isDoor(Tile tile) {
        return tile.look().shape() == Shape.DOOR || tile.look().shape() == Shape.LOCK;
    }

    List<Sprite> sprites(TombState state) {
        List<Sprite> sprites = new ArrayList<>();
        Turn turn = new Turn(state, 0, false);
        for (int cell : changing) {
            if (!state.blocks().fill(cell)) {
                addSprite(turn, cell, sprites);
            }
        }
        for (int block : state.blocks().cells().stream().sorted().toList()) {
            sprites.add(new Sprite(Shape.BLOCK, map.maze.cell(block))
                    .withId(map.maze.cell(state.blocks().home(block)).toString()));
        }
        for (int guard = 0; guard < map.maze.guards().size(); guard++) {
            sprites.add(sprite(map.maze.guards().get(guard), state.tick()).withId(String.valueOf(guard + 1)));
        }
        return sprites;
    }

    private void addSprite(Turn turn, int cell, List<Sprite> sprites) {
        Tile tile = map.ground(cell).tile();
        Behaviour behaviour = map.maze.behaviour(tile);
        boolean entered = turn.entered.contains(map.maze.thing(cell));
        if (entered && behaviour.has(Clause.Once.class) && !turn.isOn(cell)) {
            sprites.add(new Sprite(Shape.PIT, map.maze.cell(cell)));
            return;
        }
        Look look = tile.look();
        boolean shut = Inventory.refusal(behaviour, !entered, item -> map.held(turn, item))
                .isPresent();
        boolean shown = switch (look.shape()) {
            case GATE -> shut && !turn.isOn(cell);
            case LOCK -> !turn.told.contains(map.maze.thing(cell)) || (shut && !turn.isOn(cell));
            case LEVER, PIT, FIRE, CRUMBLING -> true;
            default -> isSprite(tile) && !entered;
        };
        if (shown) {
            boolean thrown = look.shape() == Shape.LEVER && isThrown(behaviour, turn.items);
            sprites.add(new Sprite(thrown ? look.facing(Direction.RIGHT) : look, map.maze.cell(cell)));
        }
    }

    /** A lever leans right while its item is on, and one that clears its item while that is off. */
    private static boolean isThrown(Behaviour lever, Inventory items) {
        Clause.OfItem first = lever.all(Clause.OfItem.class).get(0);
        return (items.count(first.item()) > 0) != (first instanceof Clause.Clears);
    }

    private static boolean isSprite(Tile tile) {
        return tile.under() != null
                && tile.look().shape() != Shape.PLAYER
                && tile.look().shape() != Shape.BLOCK;
    }

    private Sprite sprite(Guard guard, long tick) {
        Cell at = map.maze.cell(guard.at(tick));
        Cell next = map.maze.cell(guard.at(tick + 1));
        for (Direction direction : Direction.ALL) {
            if (at.step(direction).equals(next)) {
                return new Sprite(Look.of(Shape.GUARD).facing(direction), at);
            }
        }
        return new Sprite(Shape.GUARD, at);
    }
}
