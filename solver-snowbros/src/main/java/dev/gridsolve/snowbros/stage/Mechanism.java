package dev.gridsolve.snowbros.stage;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import java.util.Optional;

/**
 * A cell whose tile has clauses.
 *
 * @param thing a number for its first entry, which the cells of a joined tile share
 * @param destination where it leads, if it does
 */
public record Mechanism(Tile tile, Behaviour behaviour, Cell at, int thing, Optional<Cell> destination) {
    /** Whether it is ever a wall. */
    public boolean canRefuse() {
        return behaviour.has(Clause.Needs.class)
                || behaviour.has(Clause.Spends.class)
                || behaviour.has(Clause.Once.class);
    }

    /** The rises of a jump from here, if they are not the usual ones. */
    public Optional<Integer> spring() {
        return behaviour.last(Clause.Springs.class).map(Clause.Springs::rises);
    }
}
