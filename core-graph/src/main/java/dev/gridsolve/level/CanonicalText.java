package dev.gridsolve.level;

import dev.gridsolve.level.rows.PlainRows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Writes a blueprint in the game's own glyphs, with a legend only for what those cannot say. */
final class CanonicalText {
    /** For tiles that have no glyph. Accented capitals follow when these run out. */
    private static final String SPARE_GLYPHS = "%&?|_()0";

    private final Blueprint blueprint;
    private final Notation notation;
    private final Map<Tile, Character> glyphs = new LinkedHashMap<>();
    private final Set<Tile> inLegend = new HashSet<>();
    private int spares;

    private CanonicalText(Blueprint blueprint) {
        this.blueprint = blueprint;
        this.notation = blueprint.notation();
        blueprint.tiles().stream()
                .sorted(Comparator.comparing(Tile::name))
                .forEach(tile -> glyphs.put(tile, glyphFor(tile)));
        while (pinWhatTheDialectChanges()) {
            // Naming one glyph can change what the dialect makes of the others.
        }
    }

    static String of(Blueprint blueprint) {
        return new CanonicalText(blueprint).write();
    }

    private String write() {
        List<Tile> tiles = new ArrayList<>(glyphs.keySet());
        List<Character> byIndex = new ArrayList<>(glyphs.values());
        byte[] cells = blueprint.translate(tiles::indexOf);
        StringBuilder grid = new StringBuilder(cells.length + cells.length / 8);
        for (int row = 0, at = 0; at < cells.length; row++) {
            if (row > 0 && row % blueprint.height() == 0) {
                grid.append(PlainRows.FLOOR_BREAK).append('\n');
            }
            for (int column = 0; column < blueprint.width(); column++) {
                grid.append(byIndex.get(cells[at++] & 0xff).charValue());
            }
            grid.append('\n');
        }
        return grid.insert(0, header(grid.substring(0, blueprint.width()))).toString();
    }

    private String header(String firstRow) {
        StringBuilder header = new StringBuilder();
        // An empty title says that a first row of letters is a row.
        if (!blueprint.title().isEmpty() || (Titles.isSuspect(firstRow) && Titles.hasWord(firstRow))) {
            header.append(line(Outline.TITLE, blueprint.title()));
        }
        for (Area area : blueprint.areas()) {
            header.append(line(Outline.AREA.name(), area.toString()));
        }
        for (Setting setting : blueprint.options().settings()) {
            if (!setting.name().equals(Notation.LEGEND.name())) {
                header.append(line(setting.name(), setting.value()));
            }
        }
        StringJoiner legend = new StringJoiner(" ");
        glyphs.forEach((tile, glyph) -> {
            if (inLegend.contains(tile)) {
                legend.add(Legend.spell(glyph.toString(), tile.name()));
            }
        });
        return header + (inLegend.isEmpty() ? "" : line(Notation.LEGEND.name(), legend.toString()));
    }

    private static String line(String name, String value) {
        StringBuilder line = new StringBuilder(name).append(": ");
        value.codePoints().forEach(point -> line.appendCodePoint(Character.isISOControl(point) ? ' ' : point));
        return line.toString().strip() + "\n";
    }

    /** A space would be lost at the end of a row, and a row of dashes may start a floor. */
    private char glyphFor(Tile tile) {
        // A dialect may have made its own copy of the tile, with the glyph that it gave that meaning.
        String usual = notation.tile(tile.name()).orElse(tile).glyphs();
        for (int i = 0; i < usual.length(); i++) {
            char glyph = usual.charAt(i);
            if (glyph != ' ' && notation.tile(glyph).isPresent() && !(glyph == '-' && notation.hasFloors())) {
                return glyph;
            }
        }
        inLegend.add(tile);
        char spare;
        do {
            spare = spares < SPARE_GLYPHS.length() ? SPARE_GLYPHS.charAt(spares) : (char) ('\u0100' + spares);
            spares++;
        } while (notation.tile(spare).isPresent());
        return spare;
    }

    /** Whether the legend grew. */
    private boolean pinWhatTheDialectChanges() {
        StringBuilder drawn = new StringBuilder();
        glyphs.forEach((tile, glyph) -> drawn.append(inLegend.contains(tile) ? "" : glyph));
        Map<Character, Tile> meanings = notation.dialect().meanings(drawn.toString(), Set.copyOf(inLegend));
        int before = inLegend.size();
        glyphs.forEach((tile, glyph) -> {
            if (!meanings.getOrDefault(glyph, tile).equals(tile)) {
                inLegend.add(tile);
            }
        });
        return inLegend.size() > before;
    }
}
