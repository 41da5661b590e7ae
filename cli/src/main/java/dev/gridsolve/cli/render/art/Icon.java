package dev.gridsolve.cli.render.art;

import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Drawing;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;

/**
 * A look as a stamp.
 *
 * @param joints for a part of a long body, the sides at which the part behind joins it, one {@link #joint} each
 */
public record Icon(Look look, int joints) implements Drawing {
    public Icon(Look look) {
        this(look, 0);
    }

    public static int joint(Direction side) {
        return 1 << side.ordinal();
    }

    public boolean isBodyPart() {
        return look.shape() == Shape.HEAD || look.shape() == Shape.SEGMENT;
    }

    public boolean joins(Direction side) {
        return (joints & joint(side)) != 0;
    }

    @Override
    public void draw(Canvas canvas) {
        Brush brush = new Brush(canvas, look);
        switch (look.shape()) {
            case FLOOR, SKY -> TerrainArt.ground(brush);
            case WALL -> TerrainArt.wall(brush);
            case ROUGH -> TerrainArt.rough(brush);
            case TRAP -> TerrainArt.trap(brush);
            case GAS -> TerrainArt.gas(brush);
            case ARROW -> TerrainArt.arrow(brush);
            case STAIRS_UP -> TerrainArt.stairsUp(brush);
            case STAIRS_DOWN -> TerrainArt.stairsDown(brush);
            case DOOR -> TerrainArt.door(brush);
            case TARGET -> TerrainArt.target(brush);
            case EXIT -> TerrainArt.exit(brush);
            case PLATFORM -> TerrainArt.platform(brush);
            case LADDER -> TerrainArt.ladder(brush);
            case ROPE -> TerrainArt.rope(brush);
            case SPIKES -> TerrainArt.spikes(brush);
            case LEVER -> MechanismArt.lever(brush);
            case PLATE -> MechanismArt.plate(brush);
            case GATE -> MechanismArt.gate(brush);
            case OPEN_GATE -> MechanismArt.openGate(brush);
            case TELEPORTER -> MechanismArt.teleporter(brush);
            case ICE -> MechanismArt.ice(brush);
            case CONVEYOR -> MechanismArt.conveyor(brush);
            case PIT -> MechanismArt.pit(brush);
            case FIRE -> MechanismArt.fire(brush);
            case CRUMBLING -> MechanismArt.crumbling(brush);
            case SPRING -> MechanismArt.spring(brush);
            case BLOCK -> ItemArt.block(brush);
            case GEM -> ItemArt.gem(brush);
            case CAR -> ItemArt.car(brush);
            case KEY -> ItemArt.key(brush);
            case SMALL_KEY -> ItemArt.smallKey(brush);
            case LOCK -> ItemArt.lock(brush);
            case TREASURE -> ItemArt.treasure(brush);
            case COIN -> ItemArt.coin(brush);
            case BALL -> ItemArt.ball(brush);
            case BOX -> ItemArt.crate(brush);
            case FOOD -> ItemArt.food(brush);
            case TOKEN -> ItemArt.token(brush);
            case PLAYER -> CreatureArt.player(brush);
            case GUARD -> CreatureArt.guard(brush);
            case ENEMY -> CreatureArt.enemy(brush);
            case HEAD -> CreatureArt.head(brush, this);
            case SEGMENT -> CreatureArt.segment(brush, this);
        }
        brush.finish();
    }
}
