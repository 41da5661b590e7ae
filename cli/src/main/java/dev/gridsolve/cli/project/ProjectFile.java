package dev.gridsolve.cli.project;

import static java.util.Objects.requireNonNull;

import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.spi.Game;
import dev.gridsolve.text.Words;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Reads a {@code gridsolve.toml}. Every fault in it is told with its line. */
final class ProjectFile {
    private static final String GAME = "game";
    private static final String LEVELS = "levels";
    private static final String OPTIONS = "options";
    private static final String LEVEL = "level";
    private static final List<String> KEYS = List.of(GAME, LEVELS, Standard.FAIL_ON.name(), OPTIONS, LEVEL);

    private final Path file;
    private final Path root;
    private final TomlParseResult toml;

    private ProjectFile(Path file) {
        this.file = file;
        root = file.resolveSibling("");
        toml = Toml.parse(InputFiles.decode(InputFiles.read(file)));
    }

    /**
     * Reads the file.
     *
     * @param hostOptions those that a project may set beside its game's own
     */
    static Project read(Path file, List<Game<?>> games, List<Option<?>> hostOptions) {
        try {
            return new ProjectFile(file).project(games, hostOptions);
        } catch (LevelException e) {
            throw new UsageException(e.location().map(Location::toString).orElse(file.toString()) + ": " + e.problem());
        }
    }

    private Project project(List<Game<?>> games, List<Option<?>> hostOptions) {
        if (toml.hasErrors()) {
            TomlParseError first = toml.errors().get(0);
            throw new LevelException("this is not valid TOML: " + first.getMessage(), locate(first.position()));
        }
        for (String key : toml.keySet()) {
            if (!KEYS.contains(key)) {
                throw new LevelException(
                        "unknown key " + Words.quote(key) + Words.suggestion(key, KEYS) + "; the keys are "
                                + String.join(", ", KEYS) + ", and options go under [options]",
                        locate(toml, key));
            }
        }
        Game<?> game = game(games);
        List<Option<?>> declared = new ArrayList<>(game.notation().options());
        declared.addAll(hostOptions);
        Options options =
                Options.of(declared, settings(toml, Standard.FAIL_ON.name())).with(settings(table(toml, OPTIONS)));
        return new Project(root, game, listings(), options, sections(declared));
    }

    private Game<?> game(List<Game<?>> games) {
        List<String> ids = games.stream().map(Game::id).toList();
        List<Setting> named = values(toml, GAME);
        if (named.size() != 1) {
            throw new LevelException("name one game, as in game = \"" + ids.get(0) + "\"", locate(toml, GAME));
        }
        String id = named.get(0).value();
        if (!ids.contains(id)) {
            throw new LevelException(
                    "there is no game " + Words.quote(id) + Words.suggestion(id, ids) + "; the games are "
                            + String.join(", ", ids) + ", and those that --plugins adds",
                    locate(toml, GAME));
        }
        return games.get(ids.indexOf(id));
    }

    private List<Project.Listing> listings() {
        List<Project.Listing> listings = new ArrayList<>();
        for (Setting entry : values(toml, LEVELS)) {
            Location location = requireNonNull(entry.location());
            boolean excludes = entry.value().startsWith("!");
            FilePattern files = pattern(entry.value().substring(excludes ? 1 : 0), location);
            listings.add(new Project.Listing(entry.value(), files, excludes, location));
        }
        if (listings.isEmpty()) {
            throw new LevelException(
                    "say where the levels are, as in levels = [\"maps/**/*.tmx\"]", locate(toml, LEVELS));
        }
        return listings;
    }

    private List<Project.Section> sections(List<Option<?>> declared) {
        List<Project.Section> sections = new ArrayList<>();
        TomlTable tables = table(toml, LEVEL);
        for (String key : tables.keySet()) {
            Location location = locate(tables, key);
            int mark = key.lastIndexOf('#');
            boolean hasPart = mark > 0 && pattern(key, location).files().isEmpty();
            FilePattern files = pattern(hasPart ? key.substring(0, mark) : key, location);
            if (files.files().isEmpty()) {
                throw new LevelException(Project.matchesNothing(key) + ", and go in quotes", location);
            }
            List<Setting> settings =
                    Options.of(declared, settings(table(tables, key))).settings();
            sections.add(new Project.Section(files, hasPart ? key.substring(mark + 1) : "", settings, location));
        }
        return sections;
    }

    private FilePattern pattern(String text, Location location) {
        try {
            if (text.isBlank()) {
                throw new LevelException("the path is empty", location);
            }
            return new FilePattern(root, text);
        } catch (PatternSyntaxException e) {
            throw new LevelException(Words.quote(text) + " is no pattern: " + e.getDescription(), location);
        } catch (InvalidPathException e) {
            throw new LevelException(Words.quote(text) + " is no path: " + e.getReason(), location);
        }
    }

    private TomlTable table(TomlTable parent, String key) {
        if (parent.contains(List.of(key)) && !parent.isTable(List.of(key))) {
            String heading = parent.equals(toml) && key.equals(OPTIONS) ? "[options]" : "[level.\"maps/trap.tmx\"]";
            throw new LevelException(Words.quote(key) + " must be a table, as in " + heading, locate(parent, key));
        }
        return parent.getTableOrEmpty(List.of(key));
    }

    private List<Setting> settings(TomlTable table) {
        return table.keySet().stream()
                .flatMap(key -> settings(table, key).stream())
                .toList();
    }

    /** A list gives an option once for each of its values. */
    private List<Setting> settings(TomlTable table, String key) {
        List<Setting> settings = values(table, key);
        if (settings.isEmpty() && table.contains(List.of(key))) {
            // An empty list must still have a name that exists, and replace what it stands in for.
            boolean isList = Words.fold(key).equals(Words.fold(Standard.FAIL_ON.name()));
            return List.of(new Setting(key, isList ? "none" : "", locate(table, key)));
        }
        return settings;
    }

    private List<Setting> values(TomlTable table, String key) {
        Object value = table.get(List.of(key));
        if (!(value instanceof TomlArray list)) {
            return value == null ? List.of() : List.of(setting(key, value, locate(table, key)));
        }
        return IntStream.range(0, list.size())
                .mapToObj(i -> setting(key, list.get(i), locate(list.inputPositionOf(i))))
                .toList();
    }

    private static Setting setting(String key, Object value, Location location) {
        if (value instanceof TomlTable || value instanceof TomlArray) {
            throw new LevelException(
                    Words.quote(key) + " takes text in quotes, a number, true or false, or a list of those", location);
        }
        return new Setting(key, value.toString(), location);
    }

    private Location locate(TomlTable table, String key) {
        return locate(table.inputPositionOf(List.of(key)));
    }

    private Location locate(@Nullable TomlPosition position) {
        return (position == null ? new Location(1, 1) : new Location(position.line(), position.column()))
                .in(file.toString());
    }
}
