package dev.gridsolve.snowbros.stage;

import dev.gridsolve.grid.Wrap;
import dev.gridsolve.level.Options;
import dev.gridsolve.text.Values;

/**
 * How players and snowballs move.
 *
 * @param jump the rises of one jump
 * @param drift the sideways steps allowed in the air after each rise or fall
 * @param airJumps the jumps that may start in the air between two footings
 * @param height the cells that a player fills, from the feet up
 * @param dropThrough whether a player can step down through a platform
 * @param chains whether a kicked thing rolls and sweeps others away
 */
public record Physics(int jump, int drift, int airJumps, int height, Wrap wrap, boolean dropThrough, boolean chains) {
    static Physics of(Options options) {
        return new Physics(
                options.get(SnowBrosNotation.JUMP),
                options.get(SnowBrosNotation.DRIFT),
                options.get(SnowBrosNotation.AIR_JUMPS),
                options.get(SnowBrosNotation.HEIGHT),
                options.get(SnowBrosNotation.WRAP),
                options.get(SnowBrosNotation.DROP_THROUGH),
                options.get(SnowBrosNotation.CHAINS));
    }

    public Physics droppingThrough() {
        return new Physics(jump, drift, airJumps, height, wrap, true, chains);
    }

    /** As options, with those besides the jump only where they are set: "jump 2, drift 1, height 2". */
    String movement() {
        return "jump " + jump + ", drift " + drift + (airJumps > 0 ? ", air-jumps " + airJumps : "")
                + (height > 1 ? ", height " + height : "") + (wrap != Wrap.NONE ? ", wrap " + Values.spell(wrap) : "")
                + (dropThrough ? ", drop-through" : "");
    }
}
