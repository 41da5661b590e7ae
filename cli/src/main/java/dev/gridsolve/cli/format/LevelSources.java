package dev.gridsolve.cli.format;

import com.google.common.collect.Iterators;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.level.Excerpt;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.text.Words;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns command-line arguments into levels: files, folders, {@code -}, and {@code FILE#NAME} for one level of many. */
public final class LevelSources {
    private static final String STANDARD_INPUT = "-";

    private final Terminal terminal;
    private final Set<LevelFormat> formats;
    /** The notation of a game that finds the levels in a text file itself. */
    private final @Nullable Notation collections;

    /** What names are relative to. */
    private final Path base;

    @Inject
    LevelSources(Terminal terminal, Set<LevelFormat> formats) {
        this(terminal, formats, null, Path.of(""));
    }

    private LevelSources(Terminal terminal, Set<LevelFormat> formats, @Nullable Notation collections, Path base) {
        this.base = base;
        this.terminal = terminal;
        this.formats = formats;
        this.collections = collections;
    }

    /** The same sources, with text files split into levels as the notation says. */
    public LevelSources splitBy(Notation notation) {
        return notation.hasCollections() ? new LevelSources(terminal, formats, notation, base) : this;
    }

    /** The same sources, for the names of files that are relative to a folder. */
    public LevelSources in(Path folder) {
        return new LevelSources(terminal, formats, collections, folder);
    }

    /** Every level that the arguments name, lazily and in order. A bad one fails when it is loaded, never here. */
    public Iterator<LevelSource> open(List<String> arguments) {
        return open(arguments, Grouping.APART);
    }

    /** The same, where the grouping may make one level of a world's. */
    public Iterator<LevelSource> open(List<String> arguments, Grouping grouping) {
        return openEach(arguments, file -> grouping);
    }

    /** The same, where each file has a grouping of its own. */
    public Iterator<LevelSource> openEach(List<String> arguments, Function<Optional<Path>, Grouping> grouping) {
        return Iterators.concat(Iterators.transform(
                arguments.iterator(), name -> guarded(name, () -> levelsNamed(name, grouping))));
    }

    /**
     * The text of a file or of {@code -}, whatever is in it.
     *
     * @throws LevelException if it cannot be read, or is past the size limit
     */
    public String text(String name) {
        try {
            return input(name).text();
        } catch (IOException e) {
            throw InputFiles.failure(e);
        }
    }

    /** The arguments with each folder replaced by the files in it, and for each the file that it is read from. */
    public Map<String, Path> filesOf(List<String> arguments) {
        Map<String, Path> files = new LinkedHashMap<>();
        for (String argument : arguments) {
            Path path = path(fileOf(argument));
            if (!Files.isDirectory(path)) {
                files.put(argument, path);
                continue;
            }
            try {
                files.putAll(filesOf(Folders.entries(path).stream()
                        .filter(entry -> !Folders.hasOtherContent(entry))
                        .map(Path::toString)
                        .toList()));
            } catch (IOException e) {
                throw new UsageException("cannot list " + argument, e);
            }
        }
        return files;
    }

    /** The argument, less the {@code #NAME} that picks a level of a file. */
    private String fileOf(String argument) {
        int mark = argument.lastIndexOf('#');
        boolean picks =
                mark > 0 && !Files.exists(path(argument)) && Files.isRegularFile(path(argument.substring(0, mark)));
        return picks ? argument.substring(0, mark) : argument;
    }

    private Iterator<LevelSource> levelsNamed(String name, Function<Optional<Path>, Grouping> grouping)
            throws IOException {
        Path path = path(name);
        if (!name.equals(STANDARD_INPUT) && Files.isDirectory(path)) {
            return orElse(levelsUnder(path, grouping), name, "the folder has no levels in it");
        }
        String file = fileOf(name);
        if (!file.equals(name)) {
            String wanted = name.substring(file.length() + 1);
            Iterator<LevelSource> matches = Iterators.filter(
                    levelsIn(input(file), any -> Grouping.APART),
                    level -> level.name().equals(name) || level.name().equals(wanted));
            return orElse(matches, name, "the file has no level called " + Words.quote(wanted));
        }
        return levelsIn(input(name), grouping);
    }

    private Iterator<LevelSource> levelsUnder(Path folder, Function<Optional<Path>, Grouping> grouping)
            throws IOException {
        return Iterators.concat(Iterators.transform(
                Folders.entries(folder).iterator(),
                entry -> guarded(entry.toString(), () -> levelsOfEntry(entry, grouping))));
    }

    private Iterator<LevelSource> levelsOfEntry(Path entry, Function<Optional<Path>, Grouping> grouping)
            throws IOException {
        if (Files.isDirectory(entry)) {
            return levelsUnder(entry, grouping);
        }
        Input input = Input.of(entry.toString(), entry);
        if (Folders.isTable(input)) {
            terminal.err().print(Terminal.printable(entry + ": skipped, as a table with column headings") + "\n");
            terminal.err().flush();
            return List.<LevelSource>of().iterator();
        }
        return Folders.isCompanion(input) ? List.<LevelSource>of().iterator() : levelsIn(input, grouping);
    }

    private Iterator<LevelSource> levelsIn(Input input, Function<Optional<Path>, Grouping> grouping)
            throws IOException {
        if (input.name().equals(STANDARD_INPUT)) {
            return list(input, grouping.apply(Optional.empty()));
        }
        Grouping own = grouping.apply(Optional.of(input.path()));
        return Iterators.transform(
                guarded(input.name(), () -> list(input, own)),
                level -> new FiledLevel(level, input.name(), input.path()));
    }

    private Iterator<LevelSource> list(Input input, Grouping grouping) throws IOException {
        for (LevelFormat format : formats) {
            if (format.recognises(input)) {
                return orElse(format.open(input, grouping), input.name(), "the file has no levels in it");
            }
        }
        if (collections != null) {
            return levelsOfCollection(input.name(), collections.split(input.text()));
        }
        return Iterators.singletonIterator(LevelSource.of(input.name(), () -> new LevelSource.Text(input.text())));
    }

    /** Each of several levels is {@code FILE#NUMBER}, from 1. */
    private static Iterator<LevelSource> levelsOfCollection(String file, List<Excerpt> excerpts) {
        List<LevelSource> levels = new ArrayList<>();
        for (Excerpt excerpt : excerpts) {
            levels.add(LevelSource.of(
                    excerpts.size() == 1 ? file : file + "#" + (levels.size() + 1),
                    () -> (notation, flags) -> notation.read(excerpt, flags)));
        }
        return levels.iterator();
    }

    private Input input(String name) throws IOException {
        return name.equals(STANDARD_INPUT) ? Input.of(name, path(name), terminal.in()) : Input.of(name, path(name));
    }

    private Path path(String name) {
        if (name.isEmpty()) {
            throw new LevelException("the file's name is empty");
        }
        try {
            return base.resolve(name);
        } catch (InvalidPathException e) {
            throw new LevelException("this cannot be a file's name: " + e.getReason());
        }
    }

    private static Iterator<LevelSource> orElse(Iterator<LevelSource> levels, String name, String problem) {
        return levels.hasNext() ? levels : failed(name, new LevelException(problem));
    }

    private interface Listing {
        Iterator<LevelSource> list() throws IOException;
    }

    /** Turns a failure to list levels into one bad level, so that the run goes on. */
    private static Iterator<LevelSource> guarded(String name, Listing listing) {
        try {
            return listing.list();
        } catch (IOException e) {
            return failed(name, InputFiles.failure(e));
        } catch (LevelException | OutOfMemoryError e) {
            return failed(name, e);
        }
    }

    private static Iterator<LevelSource> failed(String name, Throwable fault) {
        return Iterators.singletonIterator(LevelSource.failed(name, fault));
    }
}
