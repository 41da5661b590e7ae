package dev.gridsolve.cli.render.terminal;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sampling;
import dev.gridsolve.grid.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Plays a story in the terminal, and leaves the terminal as it was, also after Ctrl-C. */
public record Watch(Terminal terminal, Interruption interruption) {
    private static final int BEAT_MILLIS = 1000 / Film.BEATS_PER_SECOND;
    /** About 45 seconds. A longer game is hurried, and then sampled. */
    private static final int MAX_BEATS = 1100;

    private static final int MAX_SPRITES = 5_000_000;
    private static final int TEXT_ROWS = 2;
    private static final int OPENING_BEATS = 12;
    private static final int CLOSING_BEATS = 30;

    /** Refuses output that cannot show an animation, before any work is spent on it. */
    public Watch {
        if (!terminal.outIsScreen()) {
            throw new UsageException("--watch needs a terminal; --render out.gif saves the animation");
        }
    }

    public void play(Story story) {

        if (story.backdrop().hasGrid() && !story.moves().isEmpty() && !interruption.requested()) {
            play(story, Screen.size(), () -> Uninterruptibles.sleepUninterruptibly(BEAT_MILLIS, TimeUnit.MILLISECONDS));
        }
    }

    /** With the wait for one beat given. */
    void play(Story story, Size size, Runnable beat) {
        Film film = Film.of(new Playthrough(story), new Sampling(MAX_BEATS, MAX_BEATS, MAX_SPRITES));
        Playhead playhead = new Playhead(film);
        Supplier<List<String>> picture = picture(playhead, size, terminal.colour());
        int mostBeatsAFrame = Math.max(1, MAX_BEATS / film.frames().size());
        try (Screen screen = new Screen(terminal.out())) {
            screen.show(picture.get());
            pause(OPENING_BEATS, beat);
            while (!playhead.atEnd() && !interruption.requested()) {
                playhead.seek(playhead.number() + 1);
                pause(Math.min(playhead.frame().beats(), mostBeatsAFrame), beat);
                screen.show(picture.get());
            }
            pause(CLOSING_BEATS, beat);
        }
    }

    /** The title, the board and the status, wherever the playhead then is. */
    static Supplier<List<String>> picture(Playhead playhead, Size screen, boolean colour) {
        Film film = playhead.film();
        Size room = new Size(Viewport.usableWidth(screen), Math.max(1, screen.height() - TEXT_ROWS));
        TextBoard board = new TextBoard(film.playthrough(), room.width(), colour);
        Viewport viewport = new Viewport();
        return () -> {
            board.show(playhead.standing(), playhead.frame().tick());
            List<String> lines = new ArrayList<>();
            lines.add(film.playthrough().story().title());
            lines.addAll(viewport.lines(board, playhead.frame().focus(), room));
            lines.add(film.status(playhead.number()));
            return lines;
        };
    }

    private void pause(int beats, Runnable beat) {
        for (int done = 0; done < beats && !interruption.requested(); done++) {
            beat.run();
        }
    }
}
