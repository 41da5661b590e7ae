package dev.gridsolve.cli.render.film;

import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.paint.Look;

/**
 * A sprite, ready to draw.
 *
 * @param depth how many others lie beneath it in its cell
 */
public record Figure(Icon icon, Cell at, int depth) {
    /** Whether the other could be this same thing one step later. Parts of a body stay put as it passes. */
    boolean slidesTo(Figure other) {
        Look before = icon.look();
        Look after = other.icon.look();
        return !icon.isBodyPart()
                && before.shape() == after.shape()
                && before.colour() == after.colour()
                && before.label().equals(after.label())
                && at.floor() == other.at.floor()
                && Math.max(Math.abs(at.row() - other.at.row()), Math.abs(at.column() - other.at.column())) == 1;
    }
}
