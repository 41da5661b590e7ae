package dev.gridsolve.cli.format.translate;

import dev.gridsolve.level.Blueprint;
import java.util.List;

/**
 * A level as it was read.
 *
 * @param ignored the legend's keys for all that its map said and that it does not have, in order
 */
public record Translated(Blueprint blueprint, List<String> ignored) {}
