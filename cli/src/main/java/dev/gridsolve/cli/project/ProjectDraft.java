package dev.gridsolve.cli.project;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import dev.gridsolve.cli.format.Folders;
import dev.gridsolve.cli.format.Grouping;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.format.document.FileReferences;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.translate.DraftLegend;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.spi.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;

/** A first project file, made from the levels that a game can read in a folder. */
public final class ProjectDraft {
    /** Files that are levels even if they cannot be read yet. */
    private static final Set<String> MAP_ENDINGS = Set.of("tmx", "tmj", "ldtk", "world");

    /** What a build or a package manager has copied or fetched. */
    private static final Set<String> OTHER_FOLDERS = Set.of("build", "target", "dist", "node_modules", "Library");

    /** A file of an unknown kind is tried only up to this size. */
    private static final long LARGEST_GUESS = 8 << 20;

    private final Path root;
    private final Game<?> game;
    private final List<Path> files;
    private final Set<Path> levels = new TreeSet<>();
    private final Set<Path> parts = new HashSet<>();
    private @Nullable DraftLegend legend;
    private int understood;

    private ProjectDraft(Path root, Game<?> game, List<Path> files, LevelSources sources) {
        this.root = root;
        this.game = game;
        this.files = files;
        FileReferences references = new FileReferences();
        // Worlds go first, since the maps in one are not levels by themselves.
        for (Path file : files.stream()
                .sorted(Comparator.comparing(file -> !InputFiles.extension(file).equals("world")))
                .toList()) {
            if (!parts.contains(file) && references.record(() -> read(file, sources))) {
                levels.add(file);
                Iterables.skip(references.reachedFrom(file), 1).forEach(parts::add);
            }
        }
    }

    /**
     * Drafts for the game that makes most sense of the files; the first, of those that do equally well.
     *
     * @throws UsageException if none finds a level
     */
    public static ProjectDraft of(Path folder, List<Game<?>> games, LevelSources sources) {
        Path root = folder.toAbsolutePath().normalize();
        List<Path> files = FilePattern.under(root, Integer.MAX_VALUE).stream()
                .filter(file ->
                        !OTHER_FOLDERS.contains(root.relativize(file).getName(0).toString()))
                .filter(file -> isMap(file)
                        || !(Folders.hasOtherName(file)
                                || file.toFile().length() > LARGEST_GUESS
                                || Folders.hasOtherContent(file)))
                .toList();
        return games.stream()
                .map(game -> new ProjectDraft(root, game, files, sources.splitBy(game.notation())))
                .filter(draft -> !draft.levels.isEmpty())
                .min(Comparator.comparingInt((ProjectDraft draft) -> -draft.understood)
                        .thenComparingLong(ProjectDraft::undecided))
                .orElseThrow(
                        () -> new UsageException(
                                "found no map or level that can be read in this folder or below; gridsolve GAME show FILE tells why one cannot"));
    }

    public Game<?> game() {
        return game;
    }

    /** How many files have levels. */
    public int fileCount() {
        return levels.size();
    }

    public List<String> legend() {
        return legend == null ? List.of() : legend.entries();
    }

    /** How many entries of the legend have no guess. */
    public long undecided() {
        return legend().stream()
                .filter(entry -> entry.endsWith("=" + DraftLegend.UNDECIDED))
                .count();
    }

    /** The project file. */
    public String text() {
        String options = legend == null
                ? "# legend = \"B=wall\"\n"
                : "# Guessed from the names in the maps. Correct what is wrong, and put a tile or ignore for each ?.\n"
                        + "# The tiles are " + Terminal.printable(legend.tiles()) + ".\n"
                        + "legend = " + list(legend()) + "\n";
        return """
                game = %s
                levels = %s
                # fail-on = ["unreachable"]  # beside anything that is not sound

                [options]
                %s
                # [level.%s]
                # expect = "soft-lock"  # known; any other verdict fails
                """.formatted(
                        quoted(game.id()),
                        list(patterns()),
                        options,
                        quoted(name(levels.iterator().next())));
    }

    /** Returns whether the file has levels. One whose first is no level is not read on. */
    private boolean read(Path file, LevelSources sources) {
        Iterator<LevelSource> all = sources.openEach(
                List.of(file.toString()), any -> Grouping.of(Optional.empty(), game.notation(), List.of()));
        boolean hasLevels = isMap(file);
        while (all.hasNext()) {
            hasLevels |= read(all.next());
            if (!hasLevels) {
                break;
            }
        }
        return hasLevels;
    }

    private boolean read(LevelSource source) {
        try {
            Blueprint blueprint = source.load().read(game.notation(), List.of());
            if (!blueprint.hasGrid()
                    && blueprint.graph().isEmpty()
                    && blueprint.options().settings().isEmpty()) {
                return false;
            }
            game.level(blueprint);
            understood++;
            return true;
        } catch (LevelException e) {
            Optional<DraftLegend> own = DraftLegend.of(e);
            own.ifPresent(more -> legend = legend == null ? more : legend.and(more));
            understood += own.isPresent() ? 1 : 0;
            return own.isPresent();
        }
    }

    /** One for each top folder and ending, so that new levels are found. Among mostly other files, levels go by name. */
    private List<String> patterns() {
        Map<String, List<Path>> kinds =
                files.stream().collect(Collectors.groupingBy(this::patternOf, TreeMap::new, Collectors.toList()));
        List<String> patterns = new ArrayList<>();
        kinds.forEach((pattern, kind) -> {
            List<Path> own = kind.stream().filter(levels::contains).toList();
            boolean isShelf = 2 * own.size() > kind.size()
                    && !InputFiles.extension(kind.get(0)).isEmpty()
                    && (pattern.contains("/") || own.size() == kind.size());
            if (isShelf) {
                patterns.add(pattern);
                kind.stream().filter(parts::contains).forEach(part -> patterns.add("!" + name(part)));
            } else {
                own.forEach(file -> patterns.add(name(file)));
            }
        });
        return patterns;
    }

    private String patternOf(Path file) {
        Path path = root.relativize(file);
        String folder = CharMatcher.anyOf("!*?[]{}").replaceFrom(path.getName(0).toString(), '?');
        return (path.getNameCount() == 1 ? "" : folder + "/**/") + "*." + MoreFiles.getFileExtension(file);
    }

    private String name(Path file) {
        String name = Project.nameIn(root, file);
        return name.startsWith("!") ? "./" + name : name;
    }

    private static boolean isMap(Path file) {
        return MAP_ENDINGS.contains(InputFiles.extension(file));
    }

    private static String list(List<String> values) {
        return values.size() == 1
                ? "[" + quoted(values.get(0)) + "]"
                : values.stream().map(value -> "  " + quoted(value) + ",\n").collect(joining("", "[\n", "]"));
    }

    private static String quoted(String text) {
        return "\"" + Toml.tomlEscape(text) + "\"";
    }
}
