package dev.gridsolve.cli.review;

import com.google.common.collect.Streams;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.report.Answered;
import dev.gridsolve.cli.report.Inspection;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the cell to point at for a level that can be lost or cannot be won. */
final class Mistakes {
    private Mistakes() {}

    static Optional<Cell> of(Answered report) {
        if (report instanceof Inspection<?> inspection
                && inspection.verdict() instanceof Verdict.Unsolvable unsolvable
                && !unsolvable.unreachable().isEmpty()) {
            return Optional.of(unsolvable.unreachable().get(0).at());
        }
        return report.story().flatMap(Mistakes::losingStep);
    }

    /**
     * The last step that has an event, else the last step, else the start. A last step that the verdict speaks of comes
     * first: one onto a one-way tile or off a ledge is no event, and the key that was taken before it is no mistake.
     */
    private static Optional<Cell> losingStep(Story story) {
        Play play = story.play().get();
        List<Cell> steps = new ArrayList<>(play.players() == 0 ? List.of() : List.of(play.position(0)));
        List<Cell> events = new ArrayList<>();
        Replay.of(play, story.moves(), move -> {
            play.events().forEach(event -> events.add(event.at()));
            if (play.players() > 0) {
                steps.add(play.position(move.player()));
            }
        });
        Optional<Cell> lastStep = Streams.findLast(steps.stream());
        return lastStep.filter(cell -> play.events().isEmpty() && speaksOf(story, cell))
                .or(() -> Streams.findLast(events.stream()))
                .or(() -> lastStep);
    }

    private static boolean speaksOf(Story story, Cell cell) {
        String place = Pattern.quote(story.backdrop().place(cell));
        return Pattern.compile(" " + place + "(?!\\w|,\\d)")
                .matcher(story.caption())
                .find();
    }
}
