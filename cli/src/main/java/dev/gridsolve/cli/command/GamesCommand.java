package dev.gridsolve.cli.command;

import static java.util.stream.Collectors.joining;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.plugin.Catalog;
import dev.gridsolve.cli.report.Table;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Tile;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Solver;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lists what is installed. */
public record GamesCommand(Terminal terminal, Catalog catalog) implements Provider<Command> {
    @Inject
    public GamesCommand {}

    @Override
    public Command get() {
        String summary = "Lists the installed games, with their algorithms, options and tiles.";
        return new Command(summary, Optional.empty(), List.of(Flags.JSON), this::run);
    }

    private int run(Arguments arguments) {
        for (Game<?> game : catalog.games()) {
            terminal.out().print(arguments.json() ? json(game).toString() : plain(game));
        }
        return 0;
    }

    private static JsonLine json(Game<?> game) {
        List<JsonLine> options = game.notation().options().stream()
                .map(option -> new JsonLine()
                        .put("name", option.name())
                        .put("values", option.syntax())
                        .put("default", option.fallbackText().orElse(null))
                        .put("description", option.description()))
                .toList();
        List<JsonLine> tiles = game.notation().tiles().stream()
                .map(tile -> new JsonLine().put("name", tile.name()).put("glyphs", tile.glyphs()))
                .toList();
        return new JsonLine()
                .put("game", game.id())
                .put("summary", game.summary())
                .put("algorithms", Algorithms.names(game))
                .put("options", options)
                .put("tiles", tiles);
    }

    private static String plain(Game<?> game) {
        Table table = new Table("llll");
        String label = "algorithms";
        for (Solver<?> solver : game.solvers()) {
            table.row("", label, solver.name(), solver.summary());
            label = "";
        }
        label = "options";
        for (Option<?> option : game.notation().options()) {
            String fallback = option.fallbackText()
                    .map(text -> " (default: " + text + ")")
                    .orElse("");
            table.row("", label, option.name() + ": " + option.syntax(), option.description() + fallback);
            label = "";
        }
        return Terminal.printable(game.id() + ": " + game.summary()) + "\n" + table + "  tiles       "
                + Terminal.printable(tiles(game.notation())) + "\n\n";
    }

    /** A family such as {@code key-a} to {@code key-z} is shown by its ends. */
    private static String tiles(Notation notation) {
        Map<String, List<String>> families = new LinkedHashMap<>();
        for (Tile tile : notation.tiles()) {
            String glyph = tile.glyphs().isEmpty() ? "" : "'" + tile.glyphs().charAt(0) + "' ";
            families.computeIfAbsent(tile.name().replaceFirst("-.$", "-"), family -> new ArrayList<>())
                    .add(glyph + tile.name());
        }
        return families.values().stream()
                .map(family -> family.get(0) + (family.size() > 1 ? " … " + family.get(family.size() - 1) : ""))
                .collect(joining(", "));
    }
}
