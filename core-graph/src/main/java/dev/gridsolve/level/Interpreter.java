package dev.gridsolve.level;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.rows.SymbolGrid;
import dev.gridsolve.level.rows.Symbols;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives the symbols of a grid their tiles. */
final class Interpreter {
    private final SymbolGrid grid;
    private final Vocabulary vocabulary;
    private final Notation notation;
    private final Function<Cell, @Nullable Location> locator;
    private final IntList codes = new IntList();

    Interpreter(SymbolGrid grid, Vocabulary vocabulary, Function<Cell, @Nullable Location> locator) {
        this.grid = grid;
        this.vocabulary = vocabulary;
        this.notation = vocabulary.notation();
        this.locator = locator;
        for (int code = 0; code < Symbols.CODES; code++) {
            if (grid.symbols().isUsed(code)) {
                codes.add(code);
            }
        }
    }

    TileGrid tiles(Options options) {
        refuseJoinedKeys();
        Map<Character, Tile> dialect = dialect();
        List<TileGrid.Kind> kinds = new ArrayList<>(codes.size());
        int firstUnknown = Integer.MAX_VALUE;
        for (int i = 0; i < codes.size(); i++) {
            int code = codes.get(i);
            String symbol = grid.symbols().symbol(code);
            Tile tile = code == Symbols.MISSING ? notation.wall() : meaning(symbol, dialect);
            if (tile == null) {
                firstUnknown = Math.min(firstUnknown, grid.cells().indexOf(code));
            } else {
                kinds.add(new TileGrid.Kind(
                        code, tile, symbol.length() == 1 ? symbol.charAt(0) : TileGrid.usualGlyph(tile)));
            }
        }
        if (firstUnknown < Integer.MAX_VALUE) {
            throw unknown(firstUnknown);
        }
        return new TileGrid(grid.size(), grid.floors(), grid.cells(), kinds, notation.ground(), options);
    }

    private @Nullable Tile meaning(String symbol, Map<Character, Tile> dialect) {
        boolean mayChange = !dialect.isEmpty() && symbol.length() == 1 && vocabulary.named(symbol) == null;
        Tile changed = mayChange ? dialect.get(symbol.charAt(0)) : null;
        return changed != null ? notation.redefined(changed) : vocabulary.meaning(symbol);
    }

    private Map<Character, Tile> dialect() {
        StringBuilder drawn = new StringBuilder();
        Set<Tile> named = new HashSet<>();
        for (int i = 0; i < codes.size() && codes.get(i) < Symbols.EMPTY; i++) {
            String symbol = grid.symbols().symbol(codes.get(i));
            Tile tile = symbol.length() == 1 ? vocabulary.named(symbol) : vocabulary.meaning(symbol);
            if (tile != null) {
                named.add(tile);
            } else if (symbol.length() == 1) {
                drawn.append(symbol.charAt(0));
            }
        }
        return notation.dialect().meanings(drawn.toString(), named);
    }

    /** Left alone, {@code XY=wall} would name nothing, and X and Y would quietly keep their meanings. */
    private void refuseJoinedKeys() {
        for (Legend.Entry entry : grid.hasCellsApart() ? List.<Legend.Entry>of() : vocabulary.legend.values()) {
            String key = entry.key();
            boolean joined = key.codePointCount(0, key.length()) > 1 && key.indexOf(':') < 0;
            if (joined && key.chars().anyMatch(glyph -> grid.symbols().isDrawn(glyph))) {
                throw new LevelException(
                        "the legend names " + quote(key) + ", but each cell here is one glyph; give each its own entry",
                        entry.location());
            }
        }
    }

    private LevelException unknown(int index) {
        int width = grid.size().width();
        int height = grid.size().height();
        Location location = locator.apply(new Cell(index / width / height, index / width % height, index % width));
        String symbol = grid.symbols().symbol(grid.cells().charAt(index));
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
