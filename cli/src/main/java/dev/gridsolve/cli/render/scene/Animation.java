package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Picture;
import dev.gridsolve.cli.render.film.Journey;
import dev.gridsolve.cli.render.film.Playhead;

/** The picture of a film that plays by itself: the board, a progress bar and a status line. */
public final class Animation {
    private static final int MIN_WIDTH = 300;
    private static final int BAR_HEIGHT = 4;
    private static final int STATUS_HEIGHT = 14;

    private Animation() {}

    /** Each time that it is drawn, it shows where the playhead then is. */
    public static Picture of(Playhead playhead, Layout layout) {
        Journey journey = playhead.film().journey();
        Projector projector = new Projector(journey, layout);
        int width = Math.max(layout.width(), MIN_WIDTH);
        return new Column(width)
                .heading(journey.title(), journey.caption())
                .centred(layout.width(), layout.height(), canvas -> projector.draw(canvas, playhead))
                .space(Column.GAP)
                .add(BAR_HEIGHT, canvas -> drawBar(canvas, playhead, width))
                .space(Column.GAP)
                .add(STATUS_HEIGHT, canvas -> {
                    String status = Column.NOTE.fit(playhead.film().status(playhead.number()), width);
                    canvas.text(status, 0, STATUS_HEIGHT / 2.0, Column.NOTE);
                })
                .picture();
    }

    private static void drawBar(Canvas canvas, Playhead playhead, int width) {
        long ticks = Math.max(1, playhead.film().journey().ticks());
        long done = (long) width * playhead.frame().tick() / ticks;
        canvas.fill(box(0, 0, width, BAR_HEIGHT), Palette.RULE);
        canvas.fill(box(0, 0, (double) done, BAR_HEIGHT), Palette.ACCENT);
    }
}
