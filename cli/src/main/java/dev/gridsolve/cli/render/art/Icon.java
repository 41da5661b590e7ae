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
        Pen pen = new Pen(canvas, look);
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
