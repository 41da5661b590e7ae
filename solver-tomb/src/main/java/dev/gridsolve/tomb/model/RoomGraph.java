package dev.gridsolve.tomb.model;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.MoveSyntax;
import java.util.List;

/**
 * A tomb as rooms and the doors between them. A move enters a door and then its room, and costs what the door does.
 * Each start room is entered before the first move. Immutable.
 *
 * @param rooms numbered as the blueprint's places
 * @param doors in the order of their links
 * @param starts each explorer's room
 */
public record RoomGraph(
        Blueprint blueprint,
        Mechanics mechanics,
        Goal goal,
        List<Room> rooms,
        List<Door> doors,
        List<Integer> starts,
        List<Behaviour> behaviours,
        MoveSyntax syntax)
        implements Dungeon {

    /**
     * A room.
     *
     * @param tiles the names of its tiles
     * @param behaviour of its tiles and its rule together, without a cost
     * @param isWall no door leads in or out
     * @param isWanted a win needs it entered: it holds a treasure to collect, or every room is to be visited
     */
    public record Room(
            String name,
            List<String> tiles,
            Behaviour behaviour,
            boolean isWall,
            boolean isExit,
            boolean isWanted,
            Cell cell) {}

    /**
     * One direction of a link that can be walked.
     *
     * @param tiles the names of its tiles
     * @param thing shared by the doors that have one first entry. Doors count from the number of rooms on, so that a
     *     room's own number can be its thing
     * @param cell of its link
     * @param move that takes the first explorer through it
     */
    public record Door(int from, int to, List<String> tiles, Behaviour behaviour, int thing, Cell cell, Move move) {}

    @Override
    public int explorers() {
        return starts.size();
    }

    @Override
    public boolean mayFinish(int explorer, int room) {
        return switch (finish()) {
            case EXIT -> rooms.get(room).isExit();
            case START -> room == starts.get(explorer);
            case ANYWHERE -> true;
        };
    }
}
