package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Contour;
import dev.gridsolve.cli.format.map.EditorMap;
import dev.gridsolve.cli.format.map.EditorWorld;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Setting;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The properties of a map that set a game's options. */
final class MapOptions {
    /** A row and a column, with no floor. */
    private static final Pattern CELL = Pattern.compile("(?<![\\d,-])(?<!, )(\\d{1,6}), ?(\\d{1,6})(?![\\d,])");

    /** What maps often have, and is a letter away from an option without being a slip for it. */
    private static final Set<String> OTHER_WORDS = Set.of("title", "time", "file", "wind", "stars", "weight", "speed");

    private final Notation notation;
    private final Location location;
    private final Map<Option<?>, List<Label>> values = new LinkedHashMap<>();
    private final List<Label> others = new ArrayList<>();

    MapOptions(EditorWorld.Level level, Notation notation) {
        EditorMap map = level.map().get();
        this.notation = notation;
        this.location = level.locate(map.location());
        for (Label label : map.labels()) {
            optionOf(label)
                    .ifPresentOrElse(
                            option -> values.computeIfAbsent(option, key -> new ArrayList<>())
                                    .add(label),
                            () -> others.add(label));
        }
    }

    Location location() {
        return location;
    }

    boolean sets(String name) {
        return values.keySet().stream().anyMatch(option -> option.name().equals(name));
    }

    /** The settings that name no cell, and so are known before the levels are laid out. */
    List<Setting> general() {
        List<Setting> settings = new ArrayList<>();
        values.forEach((option, labels) -> labels.stream()
                .filter(label -> !takesCells(option))
                .flatMap(label -> label.value().lines())
                .map(line -> line.strip().replaceFirst("^" + Pattern.quote(option.name()) + ": ", ""))
                .filter(line -> !line.isEmpty())
                .forEach(line -> settings.add(new Setting(option.name(), line, location))));
        return settings;
    }

    /** The settings that name cells. The points of one field are the stops of one route. */
    List<Setting> placed(Plot plot) {
        List<Setting> settings = new ArrayList<>();
        values.forEach((option, labels) -> {
            if (takesCells(option)) {
                List<String> lines = labels.stream()
                        .flatMap(label -> cellsOf(label, plot).lines())
                        .filter(line -> !line.isBlank())
                        .toList();
                boolean isOneRoute = Lexicon.takesStops(option) && labels.get(0).form() == Label.Form.POINT;
                (isOneRoute ? List.of(String.join(" ", lines)) : lines)
                        .forEach(line -> settings.add(new Setting(option.name(), line.strip(), location)));
            }
        });
        return settings;
    }

    /** The map's other labels, of which the legend can only waive any. */
    Meaning rest(MapLegend legend) {
        Meaning rest = new Meaning(others, null);
        if (!values.isEmpty()) {
            // The members of the map's class are its options.
            rest.unused.removeIf(label -> label.form() == Label.Form.DEFINED_CLASS);
        }
        legend.matches(others).stream()
                .filter(match -> match.tile() == null)
                .forEach(match -> match.labels().forEach(rest::waive));
        List<String> names = notation.options().stream().map(Option::name).toList();
        for (Label label : rest.unused) {
            if (label.kind() == Label.Kind.LAYER
                    && Lexicon.speaksOfWalls(label.name())
                    && legend.fallback(label).isEmpty()) {
                throw new LevelException(
                        "the layer " + Words.quote(label.name())
                                + " is an image, whose pixels are not read; draw its walls as"
                                + " tiles or objects, and give --legend '" + label.key() + "=ignore' or rename it",
                        location);
            }
            String suggestion = Words.suggestion(Words.hyphenate(label.member()), names);
            if (!suggestion.isEmpty()
                    && label.kind() == Label.Kind.PROPERTY
                    && !OTHER_WORDS.contains(Words.fold(label.member()))
                    && legend.fallback(label).isEmpty()) {
                throw new LevelException(
                        "the map's property " + Words.quote(label.name()) + " is no option" + suggestion
                                + "; if it means something else, give --legend '" + label.key(false) + "=ignore'",
                        location);
            }
        }
        return rest;
    }

    /** The flag, with each cell that is given as {@code LEVEL R,C} replaced by the world's. */
    static Setting inWorld(Setting flag, List<Plot> plots, Notation notation) {
        if (!namesCells(flag, notation)) {
            return flag;
        }
        String text = flag.value();
        // "Great Hall" goes before "Hall".
        Comparator<Plot> longestFirst =
                Comparator.comparingInt(plot -> -plot.area().name().length());
        for (Plot plot : plots.stream().sorted(longestFirst).toList()) {
            String name = plot.area().name();
            if (!name.isEmpty()) {
                text = Pattern.compile("(?<!\\S)" + Pattern.quote(name) + " (\\d{1,6},\\d{1,6})(?!\\S)")
                        .matcher(text)
                        .replaceAll(place -> inWorld(place.group(1), plot));
            }
        }
        return new Setting(flag.name(), text, flag.location());
    }

    /** The text, with each of the level's own cells in it replaced by the world's. */
    static String inWorld(String text, Plot plot) {
        return CELL.matcher(text).replaceAll(cell -> {
            Cell own = new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)));
            return plot.inWorld(own).toString();
        });
    }

    private static String cellsOf(Label label, Plot plot) {
        return label.form() == Label.Form.POINT
                ? plot.inWorld(Contour.cellAt(plot.inCells(label.point()))).toString()
                : inWorld(label.value(), plot);
    }

    /** One that may be repeated can be named in the plural. */
    private Optional<Option<?>> optionOf(Label label) {
        if (label.kind() != Label.Kind.PROPERTY || label.form() == Label.Form.REFERENCE) {
            return Optional.empty();
        }
        return notation.optionCalled(label.member())
                .or(() -> notation.optionCalled(label.member().replaceFirst("s$", ""))
                        .filter(Option::repeatable));
    }

    static boolean namesCells(Setting setting, Notation notation) {
        return notation.optionCalled(setting.name())
                .filter(MapOptions::takesCells)
                .isPresent();
    }

    private static boolean takesCells(Option<?> option) {
        return option.syntax().startsWith("R,C");
    }
}
