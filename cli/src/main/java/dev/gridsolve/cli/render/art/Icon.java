package dev.gridsolve.cli.render.art;

import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Drawing;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Size;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import java.awt.geom.AffineTransform;
import java.util.EnumSet;
import java.util.Set;

/**
 * A look as a stamp, whose square is as long as the footprint and has it in its middle.
 *
 * @param joints for a part of a long body, the sides at which the part behind joins it, one {@link #joint} each
 */
public record Icon(Look look, int joints, Size footprint) implements Drawing {
    /** These fill any footprint. The others keep their size, on a patch of their colour. */
    private static final Set<Shape> STRETCHING = EnumSet.of(Shape.CAR, Shape.BLOCK, Shape.BOX, Shape.TOKEN);

    public Icon(Look look) {
        this(look, 0, Sprite.ONE_CELL);
    }

    public static int joint(Direction side) {
        return 1 << side.ordinal();
    }

    public boolean isBodyPart() {
        return look.shape() == Shape.HEAD || look.shape() == Shape.SEGMENT;
    }

    /** In cells. */
    public int length() {
        return Math.max(footprint.width(), footprint.height());
    }

    public boolean joins(Direction side) {
        return (joints & joint(side)) != 0;
    }

    @Override
    public void draw(Canvas canvas) {
        if (length() == 1) {
            paint(canvas);
            return;
        }
        double scale = 1.0 / length();
        double shift = Canvas.STAMP_SIDE * (1 - scale) / 2;
        canvas.transformed(new AffineTransform(scale, 0, 0, scale, shift, shift), this::paint);
    }

    private void paint(Canvas canvas) {
        Pen pen = new Pen(canvas, this);
        if (length() > 1 && !STRETCHING.contains(look.shape())) {
            pen.tint(0.4);
        }
        // Each passes over the shapes that are not its own.
        TerrainArt.paint(pen);
        MechanismArt.paint(pen);
        ItemArt.paint(pen);
        CreatureArt.paint(pen);
        pen.finish();
    }
}
