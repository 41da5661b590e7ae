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
            paint(new Pen(canvas, look, footprint));
            return;
        }
        double scale = 1.0 / length();
        double shift = Canvas.STAMP_SIDE * (1 - scale) / 2;
        canvas.transformed(new AffineTransform(scale, 0, 0, scale, shift, shift), scaled -> {
            Pen pen = new Pen(scaled, look, footprint);
            if (!STRETCHING.contains(look.shape())) {
                pen.tint(0.4);
            }
            paint(pen);
        });
    }

    private void paint(Pen pen) {
        switch (look.shape()) {
            case FLOOR, SKY -> TerrainArt.ground(pen);
            case WALL -> TerrainArt.wall(pen);
            case ROUGH -> TerrainArt.rough(pen);
            case TRAP -> TerrainArt.trap(pen);
            case GAS -> TerrainArt.gas(pen);
            case ARROW -> TerrainArt.arrow(pen);
            case STAIRS_UP -> TerrainArt.stairsUp(pen);
            case STAIRS_DOWN -> TerrainArt.stairsDown(pen);
            case DOOR -> TerrainArt.door(pen);
            case TARGET -> TerrainArt.target(pen);
            case EXIT -> TerrainArt.exit(pen);
            case PLATFORM -> TerrainArt.platform(pen);
            case LADDER -> TerrainArt.ladder(pen);
            case ROPE -> TerrainArt.rope(pen);
            case SPIKES -> TerrainArt.spikes(pen);
            case LEVER -> MechanismArt.lever(pen);
            case PLATE -> MechanismArt.plate(pen);
            case GATE -> MechanismArt.gate(pen);
            case OPEN_GATE -> MechanismArt.openGate(pen);
            case TELEPORTER -> MechanismArt.teleporter(pen);
            case ICE -> MechanismArt.ice(pen);
            case CONVEYOR -> MechanismArt.conveyor(pen);
            case PIT -> MechanismArt.pit(pen);
            case FIRE -> MechanismArt.fire(pen);
            case CRUMBLING -> MechanismArt.crumbling(pen);
            case SPRING -> MechanismArt.spring(pen);
            case BLOCK -> ItemArt.block(pen);
            case GEM -> ItemArt.gem(pen);
            case CAR -> ItemArt.car(pen);
            case KEY -> ItemArt.key(pen);
            case SMALL_KEY -> ItemArt.smallKey(pen);
            case LOCK -> ItemArt.lock(pen);
            case TREASURE -> ItemArt.treasure(pen);
            case COIN -> ItemArt.coin(pen);
            case BALL -> ItemArt.ball(pen);
            case BOX -> ItemArt.crate(pen);
            case FOOD -> ItemArt.food(pen);
            case TOKEN -> ItemArt.token(pen);
            case PLAYER -> CreatureArt.player(pen);
            case GUARD -> CreatureArt.guard(pen);
            case ENEMY -> CreatureArt.enemy(pen);
            case HEAD -> CreatureArt.head(pen, this);
            case SEGMENT -> CreatureArt.segment(pen, this);
        }
        pen.finish();
    }
}
