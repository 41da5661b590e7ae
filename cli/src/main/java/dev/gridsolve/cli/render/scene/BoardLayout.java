package dev.gridsolve.cli.render.scene;

import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.film.BoardFigure;
import dev.gridsolve.cli.render.film.Sheet;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Area;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.paint.Shape;
import java.awt.geom.Rectangle2D;

/**
 * Where each cell lies in pixels.
 *
 * @param cell the side of a cell: a whole number, or one over a whole number, so that edges stay sharp
 */
public record BoardLayout(Sheet sheet, double cell) {
    /** Below this, a cell has no room for artwork and is one flat colour. */
    private static final int MIN_DETAILED_CELL = 8;

    private static final int MIN_ICON = 14;
    private static final int MIN_PLAYER = 22;
    private static final int MAX_CELL = 48;
    private static final int MAX_SIDE = 4096;
    private static final int USUAL_PIXELS = 2_000_000;
    private static final int MOST_PIXELS = 4_200_000;

    /** For a still picture. */
    public static BoardLayout of(Blueprint grid) {
        return within(grid, USUAL_PIXELS, MOST_PIXELS, MAX_CELL);
    }

    /** Goes past the usual number of pixels only to keep cells as large as an icon. */
    public static BoardLayout within(Blueprint grid, int usualPixels, int mostPixels, int maxCell) {
        Sheet sheet = Sheet.of(grid);
        double cells = (double) sheet.columns() * sheet.rows();
        double wanted = Math.max(MIN_ICON, Math.min(maxCell, Math.sqrt(usualPixels / cells)));
        return fitting(sheet, MAX_SIDE, MAX_SIDE, Math.min(wanted, Math.sqrt(mostPixels / cells)));
    }

    public static BoardLayout fitting(Sheet sheet, double width, double height, double maxCell) {
        double cell = Math.min(maxCell, Math.min(width / sheet.columns(), height / sheet.rows()));
        return new BoardLayout(sheet, cell >= 1 ? Math.floor(cell) : 1 / Math.ceil(1 / cell));
    }

    public Blueprint grid() {
        return sheet.grid();
    }

    public int width() {
        return (int) Math.ceil(sheet.columns() * cell);
    }

    public int height() {
        return (int) Math.ceil(sheet.rows() * cell);
    }

    /** Of the cell's centre. */
    public double x(Cell at) {
        return (sheet.column(at) + 0.5) * cell;
    }

    /** Of the cell's centre. */
    public double y(Cell at) {
        return (sheet.row(at) + 0.5) * cell;
    }

    /** Icons outgrow cells that are too small to show them, except those that must join up. */
    public double side(Icon icon) {
        if (icon.isBodyPart() || icon.length() > 1) {
            return cell * icon.length();
        }
        return icon.look().shape() == Shape.PLAYER ? Math.max(MIN_PLAYER, cell) : iconSide();
    }

    /** Of one of a world's levels. */
    Rectangle2D bounds(Area area) {
        double left = sheet.left(area.floor()) + area.left();
        double top = sheet.top(area.floor()) + area.top();
        return new Rectangle2D.Double(
                left * cell, top * cell, area.size().width() * cell, area.size().height() * cell);
    }

    double iconSide() {
        return Math.max(MIN_ICON, cell);
    }

    /** For stamps that cover an area, and so must not overlap. */
    double markSide() {
        return isDetailed() ? cell : MIN_ICON;
    }

    boolean isDetailed() {
        return cell >= MIN_DETAILED_CELL;
    }

    /** Draws a figure this share of the way from where it was. */
    void stamp(Canvas canvas, BoardFigure figure, Cell from, double share) {
        Size size = figure.icon().footprint();
        canvas.stamp(
                figure.icon(),
                x(from) + share * (x(figure.at()) - x(from)) + cell * (size.width() - 1) / 2,
                y(from) + share * (y(figure.at()) - y(from)) + cell * (size.height() - 1) / 2,
                side(figure.icon()));
    }

    void stamp(Canvas canvas, BoardFigure figure) {
        stamp(canvas, figure, figure.at(), 0);
    }
}
