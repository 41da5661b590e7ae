package dev.gridsolve.cli.format.translate;

import static dev.gridsolve.text.Words.quote;
import static java.util.stream.Collectors.joining;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.Stamp;
import dev.gridsolve.grid.Cell;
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

    private final Plot plot;
    private final Notation notation;
    private final Map<Option<?>, List<Label>> values = new LinkedHashMap<>();

    /** The map itself, with its other labels. */
    private final Thing rest;

    MapOptions(Plot plot, Notation notation) {
        this.plot = plot;
        this.notation = notation;
        rest = new Thing(plot, new Stamp(plot.map.labels()), null, plot.map.location(), null);
        for (Label label : rest.labels) {
            optionOf(label).ifPresent(option -> {
                values.computeIfAbsent(option, key -> new ArrayList<>()).add(label);
                rest.use(label);
            });
        }
    }

    boolean setsStart() {
        return values.keySet().stream().anyMatch(option -> option.name().equals(Notation.START.name()));
    }

    /**
     * Each line is one value, but the points of one field are the stops of one route.
     *
     * @param namesCells whether to give the settings that do, which are known only once the levels are laid out
     */
    List<Setting> settings(boolean namesCells) {
        List<Setting> settings = new ArrayList<>();
        values.forEach((option, labels) -> {
            if (takesCells(option) == namesCells) {
                labels.stream()
                        .map(label -> namesCells ? cellsOf(label) : label.value())
                        .collect(joining(
                                Lexicon.takesStops(option) && labels.get(0).isPoint() ? " " : "\n"))
                        .lines()
                        .map(line -> line.strip().replaceFirst("^" + Pattern.quote(option.name()) + ": ", ""))
                        .filter(line -> !line.isEmpty())
                        .forEach(line -> settings.add(new Setting(option.name(), line, rest.location)));
            }
        });
        return settings;
    }

    /** The map's other labels, of which the legend can only waive any. */
    Thing rest(MapLegend legend) {
        legend.matches(rest.unused).stream()
                .filter(match -> match.tile() == null)
                .forEach(match -> match.labels().forEach(rest::waive));
        // The members of the map's class are its options.
        rest.unused.removeIf(label -> label.form() == Label.Form.DEFINED_CLASS && !values.isEmpty());
        List<String> names = notation.options().stream().map(Option::name).toList();
        for (Label label : rest.unused(label -> legend.fallback(label).isEmpty())) {
            if (label.kind() == Label.Kind.LAYER && Lexicon.speaksOfWalls(label.name())) {
                throw rest.error("the layer " + quote(label.name())
                        + " is an image, whose pixels are not read; draw its walls as"
                        + " tiles or objects, and give --legend '" + label.key() + "=ignore' or rename it");
            }
            String suggestion = Words.suggestion(Words.hyphenate(label.member()), names);
            if (!suggestion.isEmpty() && label.isProperty() && !OTHER_WORDS.contains(Words.fold(label.member()))) {
                throw rest.error("the map's property " + quote(label.name()) + " is no option" + suggestion
                        + "; if it means something else, give --legend '" + label.key(false) + "=ignore'");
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
                Comparator.comparingInt(plot -> -plot.area.name().length());
        for (Plot plot : plots.stream().sorted(longestFirst).toList()) {
            String name = plot.area.name();
            if (!name.isEmpty()) {
                text = Pattern.compile("(?<!\\S)" + Pattern.quote(name) + " (\\d{1,6},\\d{1,6})(?!\\S)")
                        .matcher(text)
                        .replaceAll(place -> inWorld(place.group(1), plot));
            }
        }
        return new Setting(flag.name(), text, flag.location());
    }

    /** The text, with each of the level's own cells in it replaced by the world's. */
    private static String inWorld(String text, Plot plot) {
        return CELL.matcher(text).replaceAll(cell -> {
            Cell own = new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)));
            return plot.inWorld(own).toString();
        });
    }

    private String cellsOf(Label label) {
        return label.isPoint() ? plot.inWorld(label).toString() : inWorld(label.value(), plot);
    }

    /** One that may be repeated can be named in the plural. */
    private Optional<Option<?>> optionOf(Label label) {
        if (!label.isProperty() || label.form() == Label.Form.REFERENCE) {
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
