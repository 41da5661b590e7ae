package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Picture;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Playthrough;

/** The picture of a film that plays by itself: the board, a progress bar and a status line. */
public final class Animation {
    private static final int MIN_WIDTH = 300;
    private static final int BAR_HEIGHT = 4;
    private static final int STATUS_HEIGHT = 14;

    private Animation() {}

    /** Each time that it is drawn, it shows where the playhead then is. */
    public static Picture of(Playhead playhead, BoardLayout layout) {
        Playthrough playthrough = playhead.film().playthrough();
        FramePainter painter = new FramePainter(playthrough, layout);
        int width = Math.max(layout.width(), MIN_WIDTH);
        return new PictureColumn(width)
                .heading(playthrough.story().title(), playthrough.story().caption())
                .centred(layout.width(), layout.height(), canvas -> painter.draw(canvas, playhead))
                .space(PictureColumn.GAP)
                .add(BAR_HEIGHT, canvas -> drawBar(canvas, playhead, width))
                .space(PictureColumn.GAP)
                .add(STATUS_HEIGHT, canvas -> {
                    String status = PictureColumn.NOTE.fit(playhead.film().status(playhead.number()), width);
                    canvas.text(status, 0, STATUS_HEIGHT / 2.0, PictureColumn.NOTE);
                })
                .picture();
    }

    private static void drawBar(Canvas canvas, Playhead playhead, int width) {
        long ticks = Math.max(1, playhead.film().playthrough().ticks());
        long done = (long) width * playhead.frame().tick() / ticks;
        canvas.fill(box(0, 0, width, BAR_HEIGHT), Palette.RULE);
        canvas.fill(box(0, 0, (double) done, BAR_HEIGHT), Palette.ACCENT);
    }
}
