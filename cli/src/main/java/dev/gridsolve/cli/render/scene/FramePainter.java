package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Picture;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.film.BoardFigure;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Playthrough;
import java.awt.image.BufferedImage;

/** Draws the board at any place in a film. It keeps the ground and the route so far, and adds only what is new. */
public final class FramePainter {
    private final BoardLayout layout;
    private final RouteLine route;
    private final Fixtures fixtures;
    private final BufferedImage ground;
    private final RasterCanvas walked;
    private int walkedUntil = Integer.MAX_VALUE;

    public FramePainter(Playthrough playthrough, BoardLayout layout) {
        this.layout = layout;
        ground = RasterCanvas.paint(new Picture(layout.width(), layout.height(), canvas -> {
            canvas.fill(box(0, 0, layout.width(), layout.height()), Palette.PAPER);
            new Ground(layout, playthrough.story().links()).draw(canvas);
            BoardLabels.draw(canvas, layout);
        }));
        route = new RouteLine(playthrough, layout);
        fixtures = new Fixtures(playthrough.story(), layout);
        walked = new RasterCanvas(layout.width(), layout.height());
    }

    public void draw(Canvas canvas, Playhead playhead) {
        int tick = playhead.frame().tick();
        if (tick < walkedUntil) {
            walked.image(ground, 1);
            walkedUntil = 0;
        }
        route.draw(walked, walkedUntil, tick);
        walkedUntil = tick;
        canvas.image(walked.pixels(), 1);
        fixtures.draw(canvas);
        for (BoardFigure figure : playhead.standing()) {
            layout.stamp(canvas, figure);
        }
        for (Playhead.Slide slide : playhead.sliding()) {
            layout.stamp(canvas, slide.to(), slide.from().at(), playhead.progress());
        }
    }
}
