package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;
import static dev.gridsolve.cli.render.draw.Outlines.circle;
import static dev.gridsolve.cli.render.draw.Outlines.group;
import static dev.gridsolve.cli.render.draw.Outlines.line;
import static dev.gridsolve.cli.render.draw.Outlines.polygon;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Drawing;
import dev.gridsolve.paint.Shape;
import java.awt.geom.Path2D;

/** Stamps that remark on a cell. They differ in form as well as in colour. */
final class Mark {
    /** Something thrown has passed through. */
    static final Drawing ROLLED = canvas -> canvas.fill(circle(50, 50, 9), Palette.SNOW.withOpacity(0.55));

    static final Drawing STRANDED = canvas -> {
        canvas.fill(box(0, 0, 100, 100), Palette.DANGER.withOpacity(0.25));
        Path2D hatching = group(line(3, 47, 47, 3), line(3, 97, 97, 3), line(53, 97, 97, 53));
        canvas.stroke(hatching, 5, Palette.DANGER.withOpacity(0.8));
    };

    /** Drawn larger than a cell, around the thing. */
    static final Drawing UNREACHABLE = canvas -> {
        canvas.stroke(circle(50, 50, 43), 12, Palette.DARK_INK);
        canvas.stroke(circle(50, 50, 43), 7, Palette.WARNING);
    };

    private Mark() {}

    /** Something of this shape has been here. */
    record Roamed(Shape shape) implements Drawing {
        @Override
        public void draw(Canvas canvas) {
            canvas.fill(
                    polygon(50, 37, 63, 50, 50, 63, 37, 50), Palette.of(shape).withOpacity(0.8));
        }
    }
}
