package dev.gridsolve.cli.render.film;

import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.paint.Look;

/**
 * A sprite, ready to draw.
 *
 * @param depth how many others lie beneath it in its cell
 * @param id its sprite's. With none, it glides only to a neighbouring cell
 */
public record BoardFigure(Icon icon, Cell at, int depth, String id) {
    /** Whether the other is this same thing, moved. Parts of a body stay put as it passes. */
    boolean slidesTo(BoardFigure other) {
        if (!id.equals(other.id) || icon.isBodyPart()) {
            return false;
        }
        Look before = icon.look();
        Look after = other.icon.look();
        return id.isEmpty()
                ? before.facing(Direction.UP).equals(after.facing(Direction.UP)) && Track.isStep(at, other.at)
                : at.floor() == other.at.floor();
    }
}
