package dev.gridsolve.cli.format.map;

import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One level as an editor saved it, in no game's terms.
 *
 * @param size null for a map without edges, which reaches as far as what is drawn on it
 * @param layers the lowest first
 * @param properties the map's own; those that are named after a game's options set them
 */
public record EditorMap(@Nullable Size size, List<Layer> layers, List<Setting> properties, Location location) {
    /**
     * The map as a level of one game.
     *
     * @throws LevelException if something that is drawn has no meaning in the game
     */
    public Blueprint blueprint(Notation notation, List<Setting> flags) {
        return new Translation(this, notation, flags).blueprint();
    }
}
