package dev.gridsolve.cli.format.map;

import dev.gridsolve.cli.format.document.Extent;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads one editor's map as a level of one game. */
final class Translation {
    /** More different tiles than any set of tilesets has, so the layer is noise. */
    private static final int MOST_BRUSHES = 1 << 16;

    private final EditorMap map;
    private final Notation notation;
    private final List<Setting> flags;
    private final List<Setting> properties = new ArrayList<>();
    private final Meanings meanings;
    private final Leftovers leftovers;
    private final List<Layer> layers;
    private final Rectangle2D window;
    private final Flattener flattener;

    Translation(EditorMap map, Notation notation, List<Setting> flags) {
        this.map = map;
        this.notation = notation;
        this.flags = flags;
        for (Setting property : map.properties()) {
            if (notation.optionCalled(property.name()).isPresent()
                    && !property.value().isEmpty()) {
                properties.add(property);
            }
        }
        meanings = new Meanings(notation, options().settings());
        meanings.refuseMisspeltLayers(map.layers());
        leftovers = new Leftovers(meanings, notation);
        layers = map.layers().stream().filter(layer -> !meanings.ignores(layer)).toList();
        Size size = map.size();
        window = size == null ? measure() : new Rectangle2D.Double(0, 0, size.width(), size.height());
        flattener = new Flattener(notation, new Size((int) window.getWidth(), (int) window.getHeight()));
    }

    Blueprint blueprint() {
        for (Layer layer : layers) {
            Map<Integer, Tile> tiles = new HashMap<>();
            layer.patches().forEach(patch -> draw(patch, layer, tiles));
            for (Figure figure : layer.figures()) {
                if (!readAsRoute(figure, layer)) {
                    draw(figure, leftovers.resolve(figure.brush(), layer, figure.location()));
                }
            }
        }
        leftovers.requireNone(layers);
        return flattener.blueprint(options());
    }

    private Options options() {
        return Options.of(notation.options(), properties).with(flags);
    }

    private void draw(Layer.Patch patch, Layer layer, Map<Integer, Tile> tiles) {
        int left = (int) Math.round(patch.left()) - (int) window.getX();
        int top = (int) Math.round(patch.top()) - (int) window.getY();
        patch.cells().forEach((index, id) -> {
            Tile tile = tiles.get(id);
            if (tile == null) {
                if (tiles.size() == MOST_BRUSHES) {
                    throw new LevelException(
                            "the layer has over " + MOST_BRUSHES + " different tiles", layer.location());
                }
                tile = leftovers.resolve(layer.brushes().apply(id), layer, layer.location());
                tiles.put(id, tile);
            }
            int row = index / patch.width();
            int column = index % patch.width();
            if (patch.scale() != 1) {
                double side = patch.scale();
                Rectangle2D square =
                        new Rectangle2D.Double(patch.left() + column * side, patch.top() + row * side, side, side);
                draw(new Figure(new Brush(List.of()), square, false, layer.location()), tile);
            } else if (!tile.equals(notation.ground())) {
                flattener.put(new Cell(top + row, left + column), tile, layer.location());
            }
        });
    }

    /** Terrain and barriers fill their outline. Anything else is one thing, however large its picture. */
    private void draw(Figure figure, Tile tile) {
        if (tile.equals(notation.ground())) {
            return;
        }
        boolean inSight = figure.extent().intersects(window);
        if (fills(tile) && inSight) {
            figure.cover(window, cell -> flattener.put(inWindow(cell), tile, figure.location()));
        } else {
            flattener.put(inWindow(figure.foot()), tile, figure.location());
        }
    }

    private static boolean fills(Tile tile) {
        Shape shape = tile.look().shape();
        return !tile.isStart() && (tile.under() == null || shape == Shape.DOOR || shape == Shape.LOCK);
    }

    /** A line or polygon that is named after an option, such as a guard's patrol, gives it its corners. */
    private boolean readAsRoute(Figure figure, Layer layer) {
        Optional<Option<?>> option = routeOption(figure, layer);
        option.ifPresent(route -> properties.add(new Setting(
                route.name(),
                figure.stops().stream().map(stop -> inWindow(stop).toString()).collect(Collectors.joining(" ")),
                figure.location())));
        return option.isPresent();
    }

    private Optional<Option<?>> routeOption(Figure figure, Layer layer) {
        List<Label> labels = new ArrayList<>(figure.brush().labels());
        labels.addAll(layer.labels());
        return labels.stream()
                .filter(label -> label.kind() != Label.Kind.PROPERTY)
                .flatMap(label -> notation.optionCalled(label.word()).stream())
                .filter(option -> option.syntax().startsWith("R,C")
                        && notation.tile(option.name()).isEmpty())
                .findFirst()
                .filter(option -> meanings.of(figure.brush(), layer).isEmpty());
    }

    private Cell inWindow(Cell cell) {
        return new Cell(cell.row() - (int) window.getY(), cell.column() - (int) window.getX());
    }

    /** The box round all that is drawn on a map without edges. */
    private Rectangle2D measure() {
        Rectangle2D box = new Rectangle2D.Double();
        for (Layer layer : layers) {
            for (Layer.Patch patch : layer.patches()) {
                int left = (int) Math.round(patch.left());
                int top = (int) Math.round(patch.top());
                patch.cells()
                        .forEach((index, id) -> include(
                                box, square(new Cell(top + index / patch.width(), left + index % patch.width()))));
            }
            for (Figure figure : layer.figures()) {
                meanings.of(figure.brush(), layer)
                        .filter(tile -> !tile.equals(notation.ground()))
                        .ifPresent(tile -> include(box, fills(tile) ? figure.extent() : square(figure.foot())));
            }
        }
        Extent.check((long) box.getWidth(), (long) box.getHeight(), 1, map.location());
        return box.isEmpty() ? square(new Cell(0, 0)) : box;
    }

    private static void include(Rectangle2D box, Rectangle2D more) {
        Rectangle2D.union(box.isEmpty() ? more : box, more, box);
    }

    private static Rectangle2D square(Cell cell) {
        return new Rectangle2D.Double(cell.column(), cell.row(), 1, 1);
    }
}
