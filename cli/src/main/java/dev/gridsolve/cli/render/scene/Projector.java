package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Picture;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.film.Journey;
import dev.gridsolve.cli.render.film.Piece;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.grid.Cell;
import java.awt.image.BufferedImage;

/** Draws the board at any place in a film. It keeps the ground and the route so far, and adds only what is new. */
public final class Projector {
    private final Layout layout;
    private final Route route;
    private final Landmarks landmarks;
    private final BufferedImage ground;
    private final RasterCanvas walked;
    private int walkedUntil = Integer.MAX_VALUE;

    public Projector(Journey journey, Layout layout) {
        this.layout = layout;
        route = new Route(journey, layout);
        landmarks = new Landmarks(journey.story(), layout);
        walked = new RasterCanvas(layout.width(), layout.height());
        ground = RasterCanvas.paint(new Picture(layout.width(), layout.height(), canvas -> {
            canvas.fill(box(0, 0, layout.width(), layout.height()), Palette.PAPER);
            new Ground(layout).draw(canvas);
        }));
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
        landmarks.draw(canvas);
        for (Piece piece : playhead.standing()) {
            layout.stamp(canvas, piece.icon(), piece.at());
        }
        double progress = playhead.progress();
        for (Playhead.Slide slide : playhead.sliding()) {
            Cell from = slide.from().at();
            Cell to = slide.to().at();
            canvas.stamp(
                    slide.to().icon(),
                    layout.x(from) + progress * (layout.x(to) - layout.x(from)),
                    layout.y(from) + progress * (layout.y(to) - layout.y(from)),
                    layout.side(slide.to().icon()));
        }
    }
}
