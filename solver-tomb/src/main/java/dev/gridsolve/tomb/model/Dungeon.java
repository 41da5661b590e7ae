package dev.gridsolve.tomb.model;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.mechanics.Mechanics;
import java.util.List;

/** A tomb level: a grid, or a graph of rooms. Immutable. */
public sealed interface Dungeon permits Maze, RoomGraph {
    /**
     * Gives a blueprint its meaning.
     *
     * @throws LevelException if it is malformed or ambiguous, has no goal or is past a limit
     */
    static Dungeon of(Blueprint blueprint) {
        return blueprint.graph().isPresent() ? new RoomReader(blueprint).read() : Maze.of(blueprint);
    }

    Blueprint blueprint();

    /** What the header declares. */
    Mechanics mechanics();

    int explorers();

    /** What the tiles, rooms and doors that occur do. */
    List<Behaviour> behaviours();

    Goal goal();

    /** Whether the explorer may end the game on this cell, or in this room. */
    boolean mayFinish(int explorer, int site);

    default Collect collect() {
        return goal().collect();
    }

    default Finish finish() {
        return goal().finish();
    }

    /** All that must be held at the end. Wanted treasures and cells are not among it: they are wanted as places. */
    default List<Condition> wins() {
        return goal().wins();
    }

    /**
     * Whether keys are to be collected only because the level has no exit, treasure, {@code win} or {@code collect}.
     */
    default boolean goalIsAssumed() {
        return goal().assumed();
    }
}
