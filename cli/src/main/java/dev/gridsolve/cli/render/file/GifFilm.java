package dev.gridsolve.cli.render.file;

import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.draw.Picture;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.film.BoardFigure;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Frame;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sampling;
import dev.gridsolve.cli.render.scene.Animation;
import dev.gridsolve.cli.render.scene.BoardLayout;
import dev.gridsolve.level.Blueprint;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A story as an animated GIF of sensible size and length. */
final class GifFilm {
    private static final int USUAL_PIXELS = 400_000;
    private static final int MOST_PIXELS = 1_000_000;
    private static final int MAX_CELL = 32;
    /** The pixels of all frames together, which bound the time taken. */
    private static final int FILM_PIXELS = 200_000_000;

    private static final int MAX_FRAMES = 1500;
    private static final int MAX_SAMPLED_FRAMES = 300;
    private static final int SPRITE_PIXELS = 50_000_000;
    private static final int MIN_SPRITE_SIDE = 10;
    private static final int PALETTE_SAMPLES = 6;

    // In hundredths of a second.
    private static final int BEAT = 4;
    private static final int LONGEST_FILM = 3000;
    private static final int OPENING_PAUSE = 80;
    private static final int CLOSING_PAUSE = 250;

    private final Film film;
    private final Playhead playhead;
    private final Picture picture;
    private final RasterCanvas canvas;
    private final int affordableFrames;

    private GifFilm(Playthrough playthrough) {
        BoardLayout layout = layout(playthrough.grid());
        affordableFrames = Math.min(MAX_FRAMES, FILM_PIXELS / (layout.width() * layout.height()));
        // Sprites cost bytes by their area, so a film can have more of them where they are small.
        int sprites = (int) (SPRITE_PIXELS / Math.pow(Math.max(MIN_SPRITE_SIDE, layout.cell()), 2));
        film = Film.of(
                playthrough, new Sampling(affordableFrames, Math.min(affordableFrames, MAX_SAMPLED_FRAMES), sprites));
        playhead = new Playhead(film);
        picture = Animation.of(playhead, layout);
        canvas = new RasterCanvas(picture.width(), picture.height());
    }

    static byte[] encode(Story story) {
        try {
            return new GifFilm(new Playthrough(story)).encode();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static BoardLayout layout(Blueprint grid) {
        return BoardLayout.within(grid, USUAL_PIXELS, MOST_PIXELS, MAX_CELL);
    }

    private byte[] encode() throws IOException {
        GifWriter gif = new GifWriter(palette());
        // A short film has a picture for every beat, so that things glide. A long one jumps from frame to frame.
        boolean glides = film.beats() * BEAT <= LONGEST_FILM && film.beats() <= affordableFrames;
        int hurried = LONGEST_FILM / film.frames().size();
        int frameDelay = Math.max(BEAT, Math.min(Frame.BEATS_PER_TICK * BEAT, hurried));
        playhead.seek(0);
        for (int pause = OPENING_PAUSE; !playhead.atEnd(); pause = 0) {
            Frame next = film.frames().get(playhead.number() + 1);
            int pictures = glides && next.change().slides() > 0 ? next.beats() : 1;
            int delay = glides ? next.beats() * BEAT / pictures : Math.min(frameDelay, next.beats() * BEAT);
            for (int part = 0; part < pictures; part++) {
                gif.add(draw(), part == 0 ? delay + pause : delay);
                playhead.advance(part + 1 < pictures ? 1 : 0);
            }
            playhead.seek(playhead.number() + 1);
        }
        gif.add(draw(), CLOSING_PAUSE);
        return gif.finish();
    }

    private GifPalette palette() {
        GifPalette palette = new GifPalette();
        for (int sample = 0; sample < PALETTE_SAMPLES; sample++) {
            playhead.seek(sample * film.lastFrame() / (PALETTE_SAMPLES - 1));
            palette.sample(draw());
        }
        // Some things are in view only for a moment.
        film.figures().stream()
                .map(BoardFigure::icon)
                .distinct()
                .forEach(icon -> palette.sample(RasterCanvas.paint(icon, MAX_CELL)));
        return palette;
    }

    private BufferedImage draw() {
        picture.drawing().draw(canvas);
        return canvas.pixels();
    }
}
