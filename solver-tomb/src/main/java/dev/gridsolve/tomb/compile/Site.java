package dev.gridsolve.tomb.compile;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;

/**
 * A cell, a room or a door, as an explanation names it.
 *
 * @param kind "key a", "lock", "cell"
 * @param name "key a at 0,2", "the lock at 0,1", "the room armoury"
 * @param place "0,2", "armoury"
 */
public record Site(Cell cell, String kind, String name, String place, Behaviour behaviour) {
    static Site of(Blueprint level, Cell cell, String kind, String preposition, Behaviour behaviour) {
        String place = level.place(cell);
        return new Site(
                cell,
                kind,
                (kind.matches("(key|door) .") ? "" : "the ") + kind + preposition + place,
                place,
                behaviour);
    }

    static boolean provides(Behaviour behaviour) {
        return behaviour.has(Clause.Gives.class) || behaviour.switches() || behaviour.has(Clause.Holds.class);
    }
}
