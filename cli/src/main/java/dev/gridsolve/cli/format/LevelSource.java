package dev.gridsolve.cli.format;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import dev.gridsolve.cli.format.dot.DotLevels;
import dev.gridsolve.cli.format.translate.Translated;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One level that is waiting to be read. Listing it is cheap; the work is done by whichever thread loads it.
 *
 * @param file the one that it is in; empty for standard input
 * @param fileName what answers call that
 * @param quotedAt where the JSON object is that has the level's text; it gives null if there is none
 */
public record LevelSource(
        Optional<Path> file,
        String fileName,
        Supplier<String> naming,
        Supplier<Loaded> loader,
        Supplier<@Nullable Location> quotedAt) {

    /** A level in memory. */
    @FunctionalInterface
    public interface Loaded {
        /**
         * Parses it.
         *
         * @throws LevelException without the level's name, which the caller adds
         */
        Blueprint read(Notation notation, List<Setting> flags);

        /** Parses it, and tells what was left out. */
        default Translated translate(Notation notation, List<Setting> flags) {
            return new Translated(read(notation, flags), List.of());
        }

        /** What was written, if it is level text and not an editor's map. */
        default Optional<String> text() {
            return Optional.empty();
        }
    }

    /** Level text in memory. */
    record Text(String written) implements Loaded {
        @Override
        public Blueprint read(Notation notation, List<Setting> flags) {
            boolean isDot = written.indexOf('{') >= 0 && DotLevels.isDot(written);
            return isDot ? DotLevels.read(written, notation, flags) : notation.read(written, flags);
        }

        @Override
        public Optional<String> text() {
            return Optional.of(written);
        }
    }

    public static LevelSource ofText(String name, String text) {
        return new LevelSource(Optional.empty(), name, () -> name, () -> new Text(text), () -> null);
    }

    /** Loads a level that is already known to be bad, or not to fit in the heap. */
    public static Supplier<Loaded> failing(Throwable fault) {
        return () -> {
            Throwables.throwIfUnchecked(fault);
            throw new IllegalStateException(fault);
        };
    }

    /** The same level, loaded in another way. */
    public LevelSource loadedBy(Supplier<Loaded> other) {
        return new LevelSource(file, fileName, naming, other, quotedAt);
    }

    /** What answers call it: the file as it was given, or the id of a line in a {@code .jsonl}. */
    public String name() {
        return naming.get();
    }

    /**
     * Does the file access, which an answer's time leaves out.
     *
     * @throws LevelException if the level cannot be had
     */
    public Loaded load() {
        return loader.get();
    }

    /** What follows the {@code #} in {@code FILE#NAME}; empty if the level is the whole file. */
    public String part() {
        if (name().equals(fileName)) {
            return "";
        }
        return name().startsWith(fileName + "#") ? name().substring(fileName.length() + 1) : name();
    }

    /** Where in its file a location in the level is. */
    public Location locate(Location inLevel) {
        return inLevel.file().isEmpty() ? requireNonNullElse(quotedAt.get(), inLevel) : inLevel;
    }
}
