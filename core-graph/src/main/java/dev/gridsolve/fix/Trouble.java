package dev.gridsolve.fix;

import dev.gridsolve.grid.Cell;
import java.util.BitSet;
import java.util.List;

/**
 * Where a level goes wrong.
 *
 * @param way the cells that the losing moves pass, in order
 * @param scene where the player is left, or else the starts and what is out of reach
 * @param suspects the sites at which a change can help
 */
record Trouble(List<Cell> way, List<Cell> scene, BitSet suspects) {}
