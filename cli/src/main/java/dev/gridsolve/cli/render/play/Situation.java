package dev.gridsolve.cli.render.play;

import dev.gridsolve.cli.render.Story;
import dev.gridsolve.grid.Cell;
import java.util.List;
import java.util.Optional;

/**
 * All that is shown of a game in progress. Its text is printable, and a line with nothing to say is empty.
 *
 * @param story with the moves so far
 * @param focus where the player is who moves next, if there is a hero
 * @param status "Move 3 · cost 3 · holding key a"
 * @param news what the last key did: an event, a refusal or a hint
 * @param verdict that the game is won, or is proven lost
 * @param choices in a game whose moves are picked from a list
 * @param chosen the index of the one that Enter makes
 * @param keys the help line
 */
public record Situation(
        Story story,
        Optional<Cell> focus,
        String status,
        String news,
        String verdict,
        boolean won,
        List<String> choices,
        int chosen,
        String keys) {}
