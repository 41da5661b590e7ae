package dev.gridsolve.cli.format.map;

import dev.gridsolve.level.Location;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A layer of tiles or of objects.
 *
 * @param labels those of the groups that it is in, the outermost first, and last its own
 * @param cell the width and height of its cells
 * @param stamps what each id in its patches stands for
 */
public record Layer(
        List<List<Label>> labels,
        Content content,
        Point cell,
        Location location,
        List<Patch> patches,
        IntFunction<Stamp> stamps,
        List<MapObject> objects) {

    /** What a layer holds, in the order in which layers have a say in the size of the level's cells. */
    public enum Content {
        VALUES,
        TILES,
        OBJECTS
    }

    /** A rectangle of a layer's cells, so many wide. */
    public record Patch(Point corner, int width, Cells cells) {}

    /** Where a tile in one of its patches is drawn. */
    public Contour square(Patch patch, int index, Stamp stamp) {
        int row = index / patch.width();
        Point inPatch = new Point((index % patch.width()) * cell.x(), row * cell.y());
        return Contour.box(patch.corner().plus(stamp.offset()).plus(inPatch), cell.x(), cell.y());
    }

    public static Layer ofObjects(List<List<Label>> labels, Point cell, Location location, List<MapObject> objects) {
        return new Layer(labels, Content.OBJECTS, cell, location, List.of(), id -> new Stamp(List.of()), objects);
    }
}
