package dev.gridsolve.cli.format.map;

import dev.gridsolve.level.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One level as an editor saved it.
 *
 * @param size null for a map without edges, which reaches as far as what is drawn on it
 * @param layers at least one, the lowest first
 * @param labels the map's own; properties that are named after a game's options set them
 */
public record EditorMap(@Nullable Point size, List<Layer> layers, List<Label> labels, Location location) {}
