package dev.gridsolve.cli.render.terminal;

import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Track;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Blueprint;
import java.util.List;

/** The route so far, cell by cell: at which sides it enters and leaves, and its colour when it last passed. */
final class RouteCells {
    private static final int SHADES = 100;

    private final Blueprint grid;
    private final List<Track> tracks;
    private final int[] stepsTaken;
    private final byte[] sides;
    /** One more than the shade, or with several players than the player's number; 0 where nobody has been. */
    private final byte[] marks;

    RouteCells(Playthrough playthrough) {
        grid = playthrough.grid();
        tracks = playthrough.tracks();
        stepsTaken = new int[tracks.size()];
        sides = new byte[grid.cellCount()];
        marks = new byte[grid.cellCount()];
    }

    void walkUntil(int tick) {
        for (int player = 0; player < tracks.size(); player++) {
            Track track = tracks.get(player);
            while (stepsTaken[player] + 1 < track.length() && track.tick(stepsTaken[player] + 1) <= tick) {
                int step = ++stepsTaken[player];
                int mark = tracks.size() > 1 ? player : (int) ((long) SHADES * step / track.length());
                walk(track.cell(step - 1), track.cell(step), (byte) (mark + 1));
            }
        }
    }

    boolean passed(int cell) {
        return marks[cell] != 0;
    }

    int sides(int cell) {
        return sides[cell];
    }

    Colour colour(int cell) {
        int mark = marks[cell] - 1;
        return tracks.size() > 1 ? Palette.group(mark) : Palette.route((double) mark / SHADES);
    }

    private void walk(Cell from, Cell to, byte mark) {
        marks[grid.index(from)] = mark;
        marks[grid.index(to)] = mark;
        int slope = (to.row() - from.row()) * (to.column() - from.column());
        if (Math.abs(slope) == 1) {
            byte diagonal = (byte) (slope > 0 ? Glyphs.FALLING : Glyphs.RISING);
            sides[grid.index(from)] |= diagonal;
            sides[grid.index(to)] |= diagonal;
        }
        for (Direction direction : Direction.ALL) {
            if (from.step(direction).equals(to)) {
                sides[grid.index(from)] |= (byte) Icon.joint(direction);
                sides[grid.index(to)] |= (byte) Icon.joint(direction.opposite());
            }
        }
    }
}
