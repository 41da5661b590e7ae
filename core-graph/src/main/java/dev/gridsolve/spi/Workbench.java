package dev.gridsolve.spi;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Tile;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What a game knows about changing one level. It promises nothing: every change is proven by the game's checker. */
public interface Workbench {
    /**
     * The workbench of a grid, where a cell holds one tile and a change trades it with the ground.
     *
     * @param aids what may be added to help a player along, besides keys
     * @param wanted the items that a win asks for
     */
    static Workbench ofTiles(
            Blueprint blueprint, Function<Tile, Fitting> meaning, List<Tile> aids, Set<String> wanted) {
        return new TileWorkbench(blueprint, meaning, aids, wanted);
    }

    /** What is there. Empty for bare ground. */
    List<Fitting> at(Cell cell);

    /** Whether something can be added there. */
    boolean hasRoom(Cell cell);

    /** What can be added: keys, which are tried where something needs them, and anything else, which always is. */
    List<Fitting> stock();

    /** The items that a win asks for. */
    Set<String> wanted();

    /** The level, or one that this workbench has made of it, with a fitting more. */
    Blueprint add(Blueprint level, Cell cell, Fitting fitting);

    /** The level, or one that this workbench has made of it, with a fitting less. */
    Blueprint remove(Blueprint level, Cell cell, Fitting fitting);
}
