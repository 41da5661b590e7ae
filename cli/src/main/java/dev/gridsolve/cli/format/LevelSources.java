package dev.gridsolve.cli.format;

import com.google.common.collect.Iterators;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.level.Excerpt;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.text.Words;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns command-line arguments into levels: files, folders, {@code -}, and {@code FILE#NAME} for one level of many.
 *
 * @param collections the notation of a game that finds the levels in a text file itself
 * @param base what names are relative to
 */
public record LevelSources(
        Terminal terminal,
        Set<LevelFormat> formats,
        @Nullable Notation collections,
        Path base) {
    @Inject
    LevelSources(Terminal terminal, Set<LevelFormat> formats) {
        this(terminal, formats, null, Path.of(""));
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
        return openEach(arguments, file -> Grouping.APART);
    }

    /** The same, where each file's grouping may make one level of a world's. */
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
        return input(name).text();
    }

    /** The arguments with each folder replaced by the files in it, and for each the file that it is read from. */
    public Map<String, Path> filesOf(List<String> arguments) {
        Map<String, Path> files = new LinkedHashMap<>();
        for (String argument : arguments) {
            Path path = path(fileOf(argument));
            if (Files.isDirectory(path)) {
                Folders.levelFiles(path)
                        .filter(file -> !Folders.hasOtherContent(file))
                        .forEach(file -> files.put(nameOf(file, argument), file));
            } else {
                files.put(argument, path);
            }
        }
        return files;
    }

    /** A folder that cannot be listed is its own entry, and keeps the name that it was given. */
    private String nameOf(Path entry, String folder) {
        return entry.equals(path(folder)) ? folder : entry.toString();
    }

    /** The argument, less the {@code #NAME} that picks a level of a file. */
    private String fileOf(String argument) {
        int mark = argument.lastIndexOf('#');
        boolean picks =
                mark > 0 && !Files.exists(path(argument)) && Files.isRegularFile(path(argument.substring(0, mark)));
        return picks ? argument.substring(0, mark) : argument;
    }

    private Iterator<LevelSource> levelsNamed(String name, Function<Optional<Path>, Grouping> grouping) {
        Path path = path(name);
        if (!name.equals(Input.STANDARD) && Files.isDirectory(path)) {
            Iterator<Iterator<LevelSource>> each = Iterators.transform(
                    Folders.levelFiles(path).iterator(),
                    file -> guarded(
                            nameOf(file, name), () -> levelsOfEntry(Input.of(file.toString(), file), grouping)));
            return atLeastOne(Iterators.concat(each), "the folder has no levels in it");
        }
        String file = fileOf(name);
        if (!file.equals(name)) {
            String wanted = name.substring(file.length() + 1);
            Iterator<LevelSource> matches = Iterators.filter(
                    list(input(file), Grouping.APART),
                    level -> level.name().equals(name) || level.name().equals(wanted));
            return atLeastOne(matches, "the file has no level called " + Words.quote(wanted));
        }
        return levelsIn(input(name), grouping);
    }

    private Iterator<LevelSource> levelsOfEntry(Input input, Function<Optional<Path>, Grouping> grouping) {
        if (Folders.isTable(input)) {
            terminal.err()
                    .print(Terminal.printable(input.name() + ": skipped, as a table with column headings") + "\n");
            terminal.err().flush();
            return Collections.emptyIterator();
        }
        return Folders.isCompanion(input) ? Collections.emptyIterator() : levelsIn(input, grouping);
    }

    private Iterator<LevelSource> levelsIn(Input input, Function<Optional<Path>, Grouping> grouping) {
        Grouping own = grouping.apply(input.file());
        try {
            return list(input, own);
        } catch (LevelException | OutOfMemoryError e) {
            return Iterators.singletonIterator(input.failed(e));
        }
    }

    private Iterator<LevelSource> list(Input input, Grouping grouping) {
        for (LevelFormat format : formats) {
            if (format.recognises(input)) {
                return atLeastOne(format.open(input, grouping), "the file has no levels in it");
            }
        }
        return collections == null
                ? Iterators.singletonIterator(input.level(input.name(), () -> new LevelSource.Text(input.text())))
                : levelsOfCollection(input, collections.split(input.text()));
    }

    /** Each of several levels is {@code FILE#NUMBER}, from 1. */
    private static Iterator<LevelSource> levelsOfCollection(Input input, List<Excerpt> excerpts) {
        List<LevelSource> levels = new ArrayList<>();
        for (Excerpt excerpt : excerpts) {
            String name = input.name() + (excerpts.size() == 1 ? "" : "#" + (levels.size() + 1));
            levels.add(input.level(name, () -> (notation, flags) -> notation.read(excerpt, flags)));
        }
        return levels.iterator();
    }

    private Input input(String name) {
        return name.equals(Input.STANDARD) ? Input.of(name, path(name), terminal.in()) : Input.of(name, path(name));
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

    private static Iterator<LevelSource> atLeastOne(Iterator<LevelSource> levels, String problem) {
        if (!levels.hasNext()) {
            throw new LevelException(problem);
        }
        return levels;
    }

    /** Turns a failure to list levels into one bad level, so that the run goes on. */
    private static Iterator<LevelSource> guarded(String name, Supplier<Iterator<LevelSource>> listing) {
        try {
            return listing.get();
        } catch (LevelException | OutOfMemoryError e) {
            return Iterators.singletonIterator(LevelSource.ofText(name, "").loadedBy(LevelSource.failing(e)));
        }
    }
}
