package dev.gridsolve.cli.render.terminal;

import com.google.common.base.Strings;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.film.BoardFigure;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sheet;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Area;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.spi.Unreachable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A board in characters. With two characters to a cell it comes out about square, and the second joins up lines. */
final class TextBoard {
    private static final Look EXIT = Look.of(Shape.EXIT);
    private static final Colour FLOOR = Palette.of(Shape.FLOOR);
    private static final Colour WALL = Palette.of(Shape.WALL);
    private static final int RIGHT = Icon.joint(Direction.RIGHT);

    /** What one cell shows; {@code filler} is its second character. */
    private record Spot(char glyph, Colour pen, Colour paper, char filler, Colour fillerPen) {}

    private final Blueprint grid;
    private final Sheet sheet;
    private final boolean wide;
    private final boolean colour;
    private final Glyphs glyphs;
    private final RouteCells route;
    private final BitSet exits;
    private final BitSet stranded;
    private final BitSet unreachable;
    private final Map<Cell, Icon> icons = new HashMap<>();
    private final Map<Cell, Spot> lettering = new HashMap<>();
    private final List<Area> unnamedAreas = new ArrayList<>();

    /** Uses two characters a cell, and sets floors side by side, as far as the columns allow. */
    TextBoard(Playthrough playthrough, int columns, boolean colour) {
        this.colour = colour;
        grid = playthrough.grid();
        wide = 2 * grid.width() <= columns;
        sheet = Sheet.atMost(grid, (columns / cellWidth() + 1) / (grid.width() + 1));
        glyphs = new Glyphs(grid);
        route = new RouteCells(playthrough);
        exits = cells(grid.exits());
        stranded = cells(playthrough.story().stranded());
        unreachable = cells(
                playthrough.story().unreachable().stream().map(Unreachable::at).toList());
        for (Area area : grid.areas()) {
            if (!writeName(area)) {
                unnamedAreas.add(area);
            }
        }
    }

    /** The levels of a world that have no wall long enough for their name. */
    List<Area> unnamedAreas() {
        return unnamedAreas;
    }

    Sheet sheet() {
        return sheet;
    }

    int cellWidth() {
        return wide ? 2 : 1;
    }

    /** Shows these figures, and the route up to a tick no earlier than the last one shown. */
    void show(List<BoardFigure> figures, int tick) {
        icons.clear();
        for (BoardFigure figure : figures) {
            for (Cell cell :
                    new Sprite(figure.icon().look(), figure.at(), figure.icon().footprint(), "").cells()) {
                icons.put(cell, figure.icon());
            }
        }
        route.walkUntil(tick);
    }

    /** Part of one row of the sheet. */
    String line(int row, int firstColumn, int columns) {
        AnsiLine ink = new AnsiLine(colour);
        int end = Math.min(sheet.columns(), firstColumn + columns);
        for (int column = firstColumn; column < end; column++) {
            Cell cell = sheet.cellAt(row, column);
            if (cell != null) {
                Spot spot = spot(cell);
                ink.write(spot.glyph(), spot.pen(), spot.paper());
                if (wide) {
                    ink.write(spot.filler(), spot.fillerPen(), spot.paper());
                }
            } else {
                String heading = sheet.headingAt(row, column);
                int span = heading.isEmpty() ? 1 : Math.min(grid.width(), end - column);
                int room = span * cellWidth();
                ink.write(Strings.padEnd(heading, room, ' ').substring(Math.max(0, heading.length() - room)));
                column += span - 1;
            }
        }
        return ink.take();
    }

    /** On the first stretch of wall that is long enough. */
    private boolean writeName(Area area) {
        String name = Terminal.printable(area.name());
        int length = (name.length() + cellWidth() - 1) / cellWidth();
        for (int row = area.top(); row < area.top() + area.size().height(); row++) {
            for (int column = area.left(), run = 0;
                    column < area.left() + area.size().width();
                    column++) {
                Cell cell = new Cell(area.floor(), row, column);
                run = grid.contains(cell) && grid.tile(cell).isWall() ? run + 1 : 0;
                if (run == length + 2) {
                    for (int i = 0; i < length; i++) {
                        String part = (name + " ").substring(i * cellWidth());
                        lettering.put(
                                new Cell(area.floor(), row, column - length + i),
                                new Spot(part.charAt(0), Palette.INK, WALL, part.charAt(1), Palette.INK));
                    }
                    return true;
                }
            }
        }
        return false;
    }

    private Spot spot(Cell cell) {
        int index = grid.index(cell);
        Tile terrain = grid.tile(index).terrain();
        Icon icon = icons.get(cell);
        if (icon != null && icon.length() > 1) {
            Colour own = Palette.of(icon.look());
            char glyph = glyphs.of(icon, cell);
            boolean goesOn = icon.equals(icons.get(cell.step(Direction.RIGHT)));
            return new Spot(glyph, Palette.DARK_INK, own, goesOn ? glyph : ' ', Palette.DARK_INK);
        }
        if (icon != null) {
            return icon.isBodyPart() ? bodyPart(icon, cell) : thing(index, glyphs.of(icon, cell), icon.look());
        }
        if (exits.get(index) && !terrain.isExit()) {
            return thing(index, Glyphs.of(grid.notation().tile("exit").orElse(terrain), '*'), EXIT);
        }
        if (terrain.look().equals(Look.of(Shape.WALL))) {
            return lettering.getOrDefault(cell, new Spot(Glyphs.WALL, WALL, WALL, Glyphs.WALL, WALL));
        }
        return terrain.equals(grid.notation().ground())
                ? ground(index)
                : thing(index, Glyphs.of(terrain, grid.glyph(cell)), terrain.look());
    }

    private Spot ground(int index) {
        if (stranded.get(index)) {
            return joined(index, Glyphs.STRANDED, Palette.DANGER, FLOOR);
        }
        return route.passed(index)
                ? joined(index, Glyphs.line(route.sides(index)), route.colour(index), FLOOR)
                : joined(index, Glyphs.GROUND, WALL, FLOOR);
    }

    private Spot thing(int index, char glyph, Look look) {
        Colour own = Palette.of(look);
        Spot spot = switch (look.shape()) {
            case DOOR, GATE, EXIT, PLAYER -> joined(index, glyph, Palette.DARK_INK, own);
            case PLATFORM, ROPE, SPIKES ->
                joinsRight(index) ? joined(index, glyph, own, FLOOR) : new Spot(glyph, own, FLOOR, glyph, own);
            default -> joined(index, glyph, own, FLOOR);
        };
        if (unreachable.get(index)) {
            return new Spot(glyph, Palette.DARK_INK, Palette.WARNING, '?', Palette.DARK_INK);
        }
        return stranded.get(index)
                ? new Spot(glyph, Palette.DARK_INK, Palette.DANGER, Glyphs.STRANDED, Palette.DARK_INK)
                : spot;
    }

    private Spot bodyPart(Icon icon, Cell cell) {
        char filler = (Glyphs.sides(icon) & RIGHT) != 0 ? '━' : ' ';
        return new Spot(glyphs.of(icon, cell), Palette.of(icon.look()), FLOOR, filler, Palette.of(Shape.SEGMENT));
    }

    private Spot joined(int index, char glyph, Colour pen, Colour paper) {
        return joinsRight(index)
                ? new Spot(glyph, pen, paper, '─', paper.argb() == FLOOR.argb() ? route.colour(index) : pen)
                : new Spot(glyph, pen, paper, ' ', pen);
    }

    private boolean joinsRight(int index) {
        return (route.sides(index) & RIGHT) != 0;
    }

    private BitSet cells(List<Cell> cells) {
        BitSet set = new BitSet();
        for (Cell cell : cells) {
            if (grid.contains(cell)) {
                set.set(grid.index(cell));
            }
        }
        return set;
    }
}
