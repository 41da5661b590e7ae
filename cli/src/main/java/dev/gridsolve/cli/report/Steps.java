package dev.gridsolve.cli.report;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Lists the events of a replay, each with the tick at which it happens. */
final class Steps {
    private static final int MAX_LISTED = 250;

    private final Blueprint blueprint;
    private final List<String> lines = new ArrayList<>();
    private long unlisted;
    private long ticksEnded;

    private Steps(Blueprint blueprint) {
        this.blueprint = blueprint;
    }

    static List<String> of(Puzzle<?> puzzle, String moves) {
        Play play = puzzle.play();
        Steps steps = new Steps(puzzle.blueprint());
        Replay.of(play, moves, move -> steps.note(play, move));
        if (steps.unlisted > 0) {
            steps.lines.add("… and " + Words.number(steps.unlisted) + " more");
        }
        return steps.lines;
    }

    private void note(Play play, Move move) {
        for (Event event : play.events()) {
            if (lines.size() == MAX_LISTED) {
                unlisted++;
            } else {
                String player = play.players() > 1 ? ", player " + (move.player() + 1) : "";
                lines.add((lines.size() + 1) + ". tick " + (ticksEnded + 1) + player + ", at "
                        + blueprint.place(event.at()) + ": " + event.text());
            }
        }
        if (!play.midTick()) {
            ticksEnded++;
        }
    }
}
