package dev.gridsolve.snowbros.stage;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Tile;

/**
 * An enemy, a resting snowball or a coin.
 *
 * @param wanted whether it must go for the level to be won
 * @param threat what each tick costs extra while it is there; 0 unless it is wanted
 */
public record StagePiece(Kind kind, Tile tile, Cell at, boolean wanted, int threat) {}
