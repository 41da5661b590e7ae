package dev.gridsolve.level;

import static dev.gridsolve.level.Wording.quote;

import dev.gridsolve.grid.Cell;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives the symbols of a drawing their tiles. */
final class Interpreter {
    private static final int MISSING = Byte.toUnsignedInt(Symbols.MISSING);

    private final Drawing drawing;
    private final Vocabulary vocabulary;
    private final Notation notation;
    private final byte[] codes;
    private final boolean[] used;
    private final Palette palette = new Palette();

    private Interpreter(Drawing drawing, Vocabulary vocabulary) {
        this.drawing = drawing;
        this.vocabulary = vocabulary;
        this.notation = vocabulary.notation();
        this.codes = drawing.codes();
        this.used = Palette.used(codes);
    }

    static Blueprint interpret(Drawing drawing, Vocabulary vocabulary, Options options, String title) {
        return new Interpreter(drawing, vocabulary).interpret(options, title);
    }

    private Blueprint interpret(Options options, String title) {
        refuseJoinedKeys();
        Map<Character, Tile> dialect = dialect();
        boolean[] unknown = null;
        for (int code = 0; code < MISSING; code++) {
            if (!used[code]) {
                continue;
            }
            String symbol = drawing.symbols().symbol(code);
            Tile tile = meaning(symbol, dialect);
            if (tile != null) {
                char glyph = symbol.length() == 1 ? symbol.charAt(0) : Palette.usualGlyph(tile);
                palette.put(code, tile, glyph, notation, options);
            } else {
                unknown = unknown == null ? new boolean[Symbols.CODES] : unknown;
                unknown[code] = true;
            }
        }
        if (unknown != null) {
            throw firstUnknown(unknown);
        }
        if (used[MISSING]) {
            Tile filling = notation.tile("wall").orElse(notation.ground());
            palette.put(MISSING, filling, Palette.usualGlyph(filling), notation, options);
        }
        int floors = Math.max(1, drawing.floors().size());
        Blueprint blueprint =
                new Blueprint(notation, options, title, drawing.size(), floors, codes, palette, drawing::locate);
        if (used[MISSING] && !drawing.hasSpaces()) {
            ShortRows.requireSealed(drawing, blueprint);
        }
        return blueprint;
    }

    private @Nullable Tile meaning(String symbol, Map<Character, Tile> dialect) {
        boolean mayChange = !dialect.isEmpty() && symbol.length() == 1 && vocabulary.named(symbol) == null;
        Tile changed = mayChange ? dialect.get(symbol.charAt(0)) : null;
        return changed != null ? changed : vocabulary.meaning(symbol);
    }

    private Map<Character, Tile> dialect() {
        StringBuilder drawn = new StringBuilder();
        Set<Tile> named = new HashSet<>();
        for (int code = 0; code < Byte.toUnsignedInt(Symbols.EMPTY); code++) {
            if (used[code]) {
                String symbol = drawing.symbols().symbol(code);
                Tile tile = symbol.length() == 1 ? vocabulary.named(symbol) : vocabulary.meaning(symbol);
                if (tile != null) {
                    named.add(tile);
                } else if (symbol.length() == 1) {
                    drawn.append(symbol);
                }
            }
        }
        return notation.dialect().meanings(drawn.toString(), named);
    }

    /** Left alone, {@code XY=wall} would name nothing, and X and Y would quietly keep their meanings. */
    private void refuseJoinedKeys() {
        for (Legend.Entry entry : drawing.hasCellsApart() ? List.<Legend.Entry>of() : vocabulary.legend()) {
            String key = entry.key();
            boolean joined = key.codePointCount(0, key.length()) > 1 && key.indexOf(':') < 0;
            if (joined && key.chars().anyMatch(glyph -> glyph < 128 && used[glyph])) {
                throw new LevelException(
                        "the legend names " + quote(key) + ", but each cell here is one glyph; give each its own entry",
                        entry.location());
            }
        }
    }

    private LevelException firstUnknown(boolean[] unknown) {
        int index = 0;
        while (!unknown[codes[index] & 0xff]) {
            index++;
        }
        int width = drawing.size().width();
        int height = drawing.size().height();
        Location location = drawing.locate(new Cell(index / width / height, index / width % height, index % width));
        String symbol = drawing.symbols().symbol(codes[index] & 0xff);
        if (symbol.codePointCount(0, symbol.length()) > 1) {
            return new LevelException(
                    "unknown cell " + quote(symbol) + Wording.suggestion(symbol, notation.tileNames())
                            + "; a cell is a tile's name, a key of the legend, or one of " + notation.describeGlyphs(),
                    location);
        }
        if (symbol.equals("\t")) {
            return new LevelException(
                    "a tab in a row has no fixed width; use spaces, or tabs between all cells", location);
        }
        return new LevelException(
                "unknown glyph " + quote(symbol) + "; the glyphs are " + notation.describeGlyphs()
                        + ", and a legend can add others",
                location);
    }
}
