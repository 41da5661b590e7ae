package dev.gridsolve.level;

import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import org.jspecify.annotations.Nullable;

/**
 * One kind of cell. Three names mean something to every game: {@code wall}, {@code exit}, and {@code start} or anything
 * that begins with {@code start-}.
 *
 * @param name what a legend calls it: lower case, with hyphens
 * @param glyphs the characters that draw it, the usual one first; empty if only a legend can name it
 * @param under the terrain beneath a thing that moves or vanishes; null for terrain itself
 */
public record Tile(
        String name, String glyphs, Look look, @Nullable Tile under) {
    /** Terrain, which looks the same all through a game. */
    public static Tile of(String name, String glyphs, Look look) {
        return new Tile(name, glyphs, look, null);
    }

    public static Tile of(String name, String glyphs, Shape shape) {
        return of(name, glyphs, Look.of(shape));
    }

    /** This tile as a thing that stands on the given terrain. In play it is drawn as a sprite. */
    public Tile on(Tile terrain) {
        return new Tile(name, glyphs, look, terrain);
    }

    /** What is left when the thing here has gone. */
    public Tile terrain() {
        return under == null ? this : under;
    }

    public boolean isStart() {
        return name.equals("start") || name.startsWith("start-");
    }

    public boolean isExit() {
        return name.equals("exit");
    }

    public boolean isWall() {
        return name.equals("wall");
    }

    /** Names are unique within a game. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Tile tile && name.equals(tile.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
