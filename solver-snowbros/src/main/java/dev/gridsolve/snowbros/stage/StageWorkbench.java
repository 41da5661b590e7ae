package dev.gridsolve.snowbros.stage;

import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Fittings;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.spi.Fitting;
import dev.gridsolve.spi.Fitting.Role;
import dev.gridsolve.spi.Workbench;
import java.util.List;
import java.util.stream.Stream;

/** What a fix may change in a level. From the side, the usual fix is something more to stand on. */
public final class StageWorkbench {
    private StageWorkbench() {}

    public static Workbench of(Stage stage) {
        Mechanics mechanics = stage.mechanics;
        List<Tile> footholds = Stream.of("platform", "ladder")
                .map(name -> stage.blueprint.notation().tile(name).orElseThrow())
                .toList();
        return Workbench.ofTiles(
                stage.blueprint, tile -> fitting(tile, mechanics), footholds, Fittings.itemsOf(mechanics.wins()));
    }

    private static Fitting fitting(Tile tile, Mechanics mechanics) {
        String name = tile.name();
        Kind kind = SnowBrosNotation.kindOf(tile, mechanics);
        if (kind == Kind.WALL) {
            return Fitting.of(name, name, Role.WALL);
        }
        if (kind == Kind.PLATFORM || kind == Kind.SPIKES) {
            return Fitting.of(name, name, Role.OBSTACLE);
        }
        boolean isGoal = tile.isStart() || tile.isExit() || kind == Kind.COIN;
        String noun = name.matches("small-key|(key|door)-[a-z]") ? name.replace('-', ' ') : name;
        return Fittings.ofTile(name, noun, mechanics.behaviour(tile).orElse(Behaviour.NONE), isGoal);
    }
}
