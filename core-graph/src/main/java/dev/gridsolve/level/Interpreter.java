package dev.gridsolve.level;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives the symbols on a canvas their tiles. */
final class Interpreter {
    private static final int MISSING = Byte.toUnsignedInt(Symbols.MISSING);

    private final Canvas canvas;
    private final Vocabulary vocabulary;
    private final Notation notation;
    private final boolean[] used;

    private Interpreter(Canvas canvas, Vocabulary vocabulary) {
        this.canvas = canvas;
        this.vocabulary = vocabulary;
        this.notation = vocabulary.notation();
        this.used = canvas.used();
    }

    static Blueprint interpret(Canvas canvas, Vocabulary vocabulary, Options options, String title, List<Area> areas) {
        return new Interpreter(canvas, vocabulary).interpret(options, title, areas);
    }

    private Blueprint interpret(Options options, String title, List<Area> areas) {
        refuseJoinedKeys();
        Map<Character, Tile> dialect = dialect();
        Palette palette = new Palette(notation, options);
        byte[] unknown = null;
        for (int code = 0; code < MISSING; code++) {
            if (!used[code]) {
                continue;
            }
            String symbol = canvas.symbols().symbol(code);
            Tile tile = meaning(symbol, dialect);
            if (tile != null) {
                char glyph = symbol.length() == 1 ? symbol.charAt(0) : Palette.usualGlyph(tile);
                palette.put(code, tile, glyph);
            } else {
                unknown = unknown == null ? new byte[Symbols.CODES] : unknown;
                unknown[code] = 1;
            }
        }
        if (unknown != null) {
            throw firstUnknown(unknown);
        }
        if (used[MISSING]) {
            palette.put(MISSING, notation.wall(), Palette.usualGlyph(notation.wall()));
        }
        return new Blueprint(
                notation,
                options,
                title,
                canvas.size(),
                canvas.floors(),
                canvas.codes(),
                palette,
                canvas.locator(),
                areas,
                null);
    }

    private @Nullable Tile meaning(String symbol, Map<Character, Tile> dialect) {
        boolean mayChange = !dialect.isEmpty() && symbol.length() == 1 && vocabulary.named(symbol) == null;
        Tile changed = mayChange ? dialect.get(symbol.charAt(0)) : null;
        return changed != null ? notation.redefined(changed) : vocabulary.meaning(symbol);
    }

    private Map<Character, Tile> dialect() {
        StringBuilder drawn = new StringBuilder(Symbols.ASCII);
        Set<Tile> named = new HashSet<>();
        for (int code = 0; code < Byte.toUnsignedInt(Symbols.EMPTY); code++) {
            if (used[code]) {
                String symbol = canvas.symbols().symbol(code);
                Tile tile = symbol.length() == 1 ? vocabulary.named(symbol) : vocabulary.meaning(symbol);
                if (tile != null) {
                    named.add(tile);
                } else if (symbol.length() == 1) {
                    drawn.append(symbol.charAt(0));
                }
            }
        }
        return notation.dialect().meanings(drawn.toString(), named);
    }

    /** Left alone, {@code XY=wall} would name nothing, and X and Y would quietly keep their meanings. */
    private void refuseJoinedKeys() {
        for (Legend.Entry entry : canvas.hasCellsApart() ? List.<Legend.Entry>of() : vocabulary.legend()) {
            String key = entry.key();
            boolean joined = key.codePointCount(0, key.length()) > 1 && key.indexOf(':') < 0;
            if (joined
                    && key.chars()
                            .anyMatch(glyph -> glyph < Symbols.ASCII
                                    && used[glyph]
                                    && canvas.symbols().isOwnCode(glyph))) {
                throw new LevelException(
                        "the legend names " + quote(key) + ", but each cell here is one glyph; give each its own entry",
                        entry.location());
            }
        }
    }

    private LevelException firstUnknown(byte[] unknown) {
        int index = canvas.codes().indexOfAny(unknown, 0);
        int width = canvas.size().width();
        int height = canvas.size().height();
        Location location =
                canvas.locator().apply(new Cell(index / width / height, index / width % height, index % width));
        String symbol = canvas.symbols().symbol(canvas.codes().get(index));
        if (symbol.startsWith("# ")) {
            return new LevelException("a comment starts with ';' and not with '#'", location);
        }
        if (symbol.codePointCount(0, symbol.length()) > 1) {
            return new LevelException(
                    "unknown cell " + quote(symbol) + Words.suggestion(symbol, notation.tileNames())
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
