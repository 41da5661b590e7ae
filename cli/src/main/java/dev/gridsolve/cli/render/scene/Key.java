package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;
import static dev.gridsolve.cli.render.draw.Outlines.line;
import static dev.gridsolve.cli.render.draw.Outlines.polygon;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.draw.Drawing;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Link;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The key to a picture's symbols, in the game's own words. */
public final class Key {
    private static final int MAX_TILES = 30;

    /** A stamp and what it means. */
    public record Entry(Drawing stamp, String meaning) {}

    private final Map<String, Drawing> stamps = new LinkedHashMap<>();
    private final Set<Shape> explained = EnumSet.noneOf(Shape.class);

    private Key(Playthrough playthrough, List<Sprite> sprites) {
        addTiles(playthrough, sprites);
        if (!playthrough.grid().exits().isEmpty()) {
            addShape(Look.of(Shape.EXIT));
        }
        sprites.stream().map(Sprite::look).forEach(this::addShape);
        for (Link link : playthrough.story().links()) {
            stamps.put(
                    link.kind() == Link.Kind.WORKS ? "works" : "leads to",
                    canvas -> LinkLines.stroke(canvas, line(8, 50, 94, 50), link.kind(), 11, Palette.FAINT_INK));
        }
        addRoutes(playthrough);
        if (!playthrough.story().stranded().isEmpty()) {
            stamps.put("stranded", Mark.STRANDED);
        }
        if (!playthrough.story().unreachable().isEmpty()) {
            stamps.put("out of reach", Mark.UNREACHABLE);
        }
    }

    public static List<Entry> ofFilm(Playthrough playthrough) {
        return new Key(playthrough, playthrough.opening()).entries();
    }

    static List<Entry> ofStill(Playthrough playthrough) {
        Key key = new Key(playthrough, playthrough.portrait());
        if (playthrough.rolled().size() > 1) {
            key.stamps.put("rolling ball", Mark.ROLLED);
        }
        for (Shape shape : new TreeSet<>(playthrough.roamed().values())) {
            key.stamps.put(name(shape) + "'s way", new Mark.Roamed(shape));
        }
        return key.entries();
    }

    private List<Entry> entries() {
        return stamps.entrySet().stream()
                .map(entry -> new Entry(entry.getValue(), Terminal.printable(entry.getKey())))
                .toList();
    }

    /** A thing that stands on a tile is listed only if it is drawn. */
    private void addTiles(Playthrough playthrough, List<Sprite> sprites) {
        List<Tile> tiles = new ArrayList<>();
        for (Tile tile : playthrough.grid().tiles()) {
            tiles.add(tile.terrain());
            if (sprites.stream()
                    .anyMatch(sprite -> sprite.look().shape() == tile.look().shape())) {
                tiles.add(tile);
            }
        }
        tiles.removeIf(tile -> tile.isWall()
                || tile.look().equals(playthrough.grid().notation().ground().look()));
        tiles.sort(Comparator.comparing((Tile tile) -> tile.look().shape()).thenComparing(Tile::name));
        for (Tile tile : tiles) {
            if (!tile.isStart() && stamps.size() < MAX_TILES) {
                stamps.putIfAbsent(kind(tile), new Icon(tile.look()));
                explained.add(tile.look().shape());
            }
        }
    }

    /** Tiles such as key-a and one-way-left stand for their whole family. */
    private static String kind(Tile tile) {
        String name = tile.name();
        int hyphen = name.lastIndexOf('-');
        String variant = name.substring(hyphen + 1);
        Look look = tile.look();
        boolean ofFamily = variant.equalsIgnoreCase(look.label()) || look.facing() != null;
        return (hyphen > 0 && ofFamily ? name.substring(0, hyphen) : name).replace('-', ' ');
    }

    private void addShape(Look look) {
        if (explained.add(look.shape())) {
            if (look.shape() == Shape.SEGMENT) {
                stamps.put("body", new Icon(look.facing(Direction.RIGHT), Icon.joint(Direction.LEFT), Sprite.ONE_CELL));
            } else {
                stamps.putIfAbsent(name(look.shape()), new Icon(look));
            }
        }
    }

    private static String name(Shape shape) {
        return shape.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private void addRoutes(Playthrough playthrough) {
        int players = playthrough.ticks() == 0 ? 0 : playthrough.tracks().size();
        if (players == 1) {
            stamps.put("route, dark to light", canvas -> {
                for (int part = 0; part < 4; part++) {
                    canvas.fill(box(4 + 16 * part, 43, 17, 14), Palette.route(part / 4.0));
                }
                arrowhead(canvas, Palette.route(1));
            });
        }
        for (int player = 0; player < players && players > 1; player++) {
            Colour colour = Palette.group(player);
            stamps.put("player " + (player + 1), canvas -> {
                canvas.stroke(line(10, 50, 70, 50), 14, colour);
                arrowhead(canvas, colour);
            });
        }
    }

    private static void arrowhead(Canvas canvas, Colour colour) {
        canvas.fill(polygon(66, 28, 98, 50, 66, 72), colour);
    }
}
