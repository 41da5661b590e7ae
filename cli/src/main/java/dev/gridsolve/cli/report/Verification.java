package dev.gridsolve.cli.report;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A user's moves, held to the rules. */
public record Verification(Puzzle<?> puzzle, String moves, Replay replay) implements Report {
    public static Verification of(Puzzle<?> puzzle, String moves) {
        return new Verification(puzzle, moves, puzzle.spawns().replay(moves));
    }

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

    @Override
    public String page(boolean colour) {
        return puzzle.page(this, colour).steps().toString();
    }

    /** Up to the first illegal move. */
    @Override
    public Optional<Story> story() {
        Story whole = puzzle.story(replay.describe(), moves, List.of(), List.of());
        if (!(replay instanceof Replay.Illegal)) {
            return Optional.of(whole);
        }
        Play play = whole.play().get();
        List<Move> legal = new ArrayList<>();
        Replay.of(play, whole.moves(), legal::add);
        return Optional.of(whole.withMoves(play.syntax().write(legal)));
    }
}
