package dev.gridsolve.level;

import dev.gridsolve.grid.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads header lines and a grid of glyphs. */
final class LevelText {
    private static final Pattern HEADER = Pattern.compile("([A-Za-z][A-Za-z-]*):\\s*(.*)");

    private record Row(int floor, int row, int line, String glyphs) {}

    private LevelText() {}

    static Blueprint read(Notation notation, String text, List<Setting> overrides) {
        List<Setting> header = new ArrayList<>();
        List<Row> rows = new ArrayList<>();
        int floor = 0;
        int row = 0;
        int number = 0;
        int width = 0;
        int height = 0;
        for (String written : text.lines().toList()) {
            String line = written.stripTrailing();
            number++;
            Matcher option = HEADER.matcher(line);
            if (option.matches()) {
                header.add(new Setting(option.group(1), option.group(2), new Location(number, 1)));
            } else if (notation.hasFloors() && line.equals("---")) {
                floor++;
                row = 0;
            } else if (!line.isEmpty() && !line.startsWith(";")) {
                rows.add(new Row(floor, row++, number, line));
                width = Math.max(width, line.length());
                height = Math.max(height, row);
            }
        }
        if (rows.isEmpty() && !notation.isGridOptional()) {
            throw new LevelException("the level has no grid");
        }
        Options options = Options.of(notation.options(), header).with(overrides);
        return build(notation, options, rows, new Size(width, height), floor + 1);
    }

    private static Blueprint build(Notation notation, Options options, List<Row> rows, Size size, int floors) {
        StringBuilder glyphs = new StringBuilder();
        byte[] codes = new byte[floors * size.height() * size.width()];
        for (Row row : rows) {
            for (int column = 0; column < row.glyphs().length(); column++) {
                String glyph = row.glyphs().substring(column, column + 1);
                if (glyphs.indexOf(glyph) < 0) {
                    glyphs.append(glyph);
                }
                codes[(row.floor() * size.height() + row.row()) * size.width() + column] = (byte) glyphs.indexOf(glyph);
            }
        }
        List<Tile> palette = palette(notation, options, glyphs.toString());
        return new Blueprint(
                notation,
                options,
                size,
                floors,
                codes,
                palette,
                glyphs.toString(),
                cell -> rows.stream()
                        .filter(row -> row.floor() == cell.floor() && row.row() == cell.row())
                        .map(row -> new Location(row.line(), cell.column() + 1))
                        .findFirst()
                        .orElse(null));
    }

    private static List<Tile> palette(Notation notation, Options options, String glyphs) {
        Map<Character, Tile> meanings = new HashMap<>();
        for (String entry : String.join(" ", options.all(Notation.LEGEND)).split(" ", -1)) {
            if (entry.length() > 2 && glyphs.indexOf(entry.charAt(0)) >= 0) {
                String name = entry.substring(2);
                meanings.put(
                        entry.charAt(0),
                        notation.tile(name).orElseThrow(() -> new LevelException("unknown tile " + name)));
            }
        }
        StringBuilder unnamed = new StringBuilder();
        glyphs.chars().filter(glyph -> !meanings.containsKey((char) glyph)).forEach(unnamed::appendCodePoint);
        meanings.putAll(notation.dialect().meanings(unnamed.toString(), Set.copyOf(meanings.values())));
        List<Tile> palette = new ArrayList<>();
        for (int i = 0; i < glyphs.length(); i++) {
            char glyph = glyphs.charAt(i);
            Tile tile = Optional.ofNullable(meanings.get(glyph))
                    .or(() -> notation.tile(glyph))
                    .orElseThrow(() -> new LevelException("unknown glyph '" + glyph + "'"));
            boolean replaced = (tile.isStart() && options.find(Notation.START).isPresent())
                    || (tile.isExit() && options.find(Notation.EXIT).isPresent());
            palette.add(!replaced ? tile : tile.under() == null ? notation.ground() : tile.terrain());
        }
        return palette;
    }
}
