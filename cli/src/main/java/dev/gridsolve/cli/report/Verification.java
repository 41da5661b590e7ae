package dev.gridsolve.cli.report;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.spi.Replay;

/** A user's moves, held to the rules. */
public record Verification(Puzzle<?> puzzle, Replay replay) implements Report {
    @Override
    public Status status() {
        if (replay instanceof Replay.Won) {
            return Status.WON;
        }
        return replay instanceof Replay.Unfinished ? Status.UNFINISHED : Status.ILLEGAL;
    }

    @Override
    public JsonLine json() {
        JsonLine json = puzzle.json().put("status", status().toString());
        if (replay instanceof Replay.Won won) {
            return json.put("cost", won.cost());
        }
        if (replay instanceof Replay.Illegal illegal) {
            json.put("move", illegal.number());
        }
        return json.put("reason", replay.describe());
    }

    @Override
    public String line() {
        return puzzle.heading() + ": " + replay.describe();
    }
}
