package dev.gridsolve.cli.review;

import com.google.common.collect.Lists;
import dev.gridsolve.cli.report.Answered;
import dev.gridsolve.cli.report.Inspection;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the cell to point at for a level that can be lost or cannot be won. */
final class Mistakes {
    private Mistakes() {}

    static Optional<Cell> of(Answered report) {
        if (report instanceof Inspection<?> inspection
                && inspection.verdict() instanceof Verdict.Unsolvable unsolvable
                && !unsolvable.unreachable().isEmpty()) {
            return Optional.of(unsolvable.unreachable().get(0).at());
        }
        return report.story().flatMap(story -> lastStep(story.play().get(), story.moves()));
    }

    /** The last step that has an event, else the last step, else the start. */
    private static Optional<Cell> lastStep(Play play, String moves) {
        List<Cell> steps = new ArrayList<>(play.players() == 0 ? List.of() : List.of(play.position(0)));
        List<Cell> events = new ArrayList<>();
        Replay.of(play, moves, move -> {
            play.events().forEach(event -> events.add(event.at()));
            if (play.players() > 0) {
                steps.add(play.position(move.player()));
            }
        });
        return Lists.reverse(events.isEmpty() ? steps : events).stream().findFirst();
    }
}
