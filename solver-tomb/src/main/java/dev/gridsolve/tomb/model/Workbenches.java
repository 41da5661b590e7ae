package dev.gridsolve.tomb.model;

import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Fittings;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.spi.Fitting;
import dev.gridsolve.spi.Fitting.Role;
import dev.gridsolve.spi.Workbench;
import java.util.List;

/** What a fix may change in a tomb. */
public final class Workbenches {
    private Workbenches() {}

    public static Workbench of(Dungeon dungeon) {
        Behaviours meanings = new Behaviours(dungeon.blueprint().options());
        if (dungeon instanceof RoomGraph rooms) {
            return new RoomWorkbench(rooms, meanings);
        }
        return Workbench.ofTiles(
                dungeon.blueprint(),
                tile -> fitting(tile, meanings.of(tile)),
                List.of(),
                Fittings.itemsOf(dungeon.wins()));
    }

    static Fitting fitting(Tile tile, Behaviour behaviour) {
        String name = tile.name();
        if (tile.isWall()) {
            return Fitting.of(name, name, Role.WALL);
        }
        if (tile.look().shape() == Shape.ARROW) {
            return Fitting.of(name, "one-way tile", Role.OBSTACLE);
        }
        if (TombNotation.isBlock(tile)) {
            return Fitting.of(name, name, Role.OBSTACLE);
        }
        boolean isGoal = tile.isStart() || tile.isExit() || TombNotation.isTreasure(tile);
        String noun = name.equals("crumbling") ? "crumbling floor" : TombNotation.noun(name);
        return Fittings.ofTile(name, noun, behaviour, isGoal);
    }
}
