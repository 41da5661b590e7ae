package dev.gridsolve.cli.report;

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

    private final List<String> lines = new ArrayList<>();
    private long unlisted;
    private long ticksEnded;

    private Steps() {}

    static List<String> of(Play play, String moves) {
        Steps steps = new Steps();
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
                lines.add((lines.size() + 1) + ". tick " + (ticksEnded + 1) + player + ", at " + event.at() + ": "
                        + event.text());
            }
        }
        if (!play.midTick()) {
            ticksEnded++;
        }
    }
}
