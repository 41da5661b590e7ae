package dev.gridsolve.cli.format.map;

import dev.gridsolve.level.Location;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A layer of tiles or of objects. Distances are in the map's cells.
 *
 * @param labels its own, then those of the groups that it is in
 * @param brushes what each id in its patches stands for
 */
public record Layer(
        String name,
        List<Label> labels,
        Location location,
        List<Patch> patches,
        IntFunction<Brush> brushes,
        List<Figure> figures) {

    /**
     * A rectangle of a layer's cells.
     *
     * @param scale the side of one of its cells
     */
    public record Patch(double left, double top, int width, double scale, Cells cells) {}

    public static Layer ofObjects(String name, List<Label> labels, Location location, List<Figure> figures) {
        return new Layer(name, labels, location, List.of(), id -> new Brush(List.of()), figures);
    }
}
