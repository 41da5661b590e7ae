package dev.gridsolve.cli.format;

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

/** One level that is waiting to be read. Listing it is cheap; the work is done by whichever thread loads it. */
public interface LevelSource {
    /** What answers call it: the file as it was given, or the id of a line in a {@code .jsonl}. */
    String name();

    /**
     * Does the file access, which an answer's time leaves out.
     *
     * @throws LevelException if the level cannot be had
     */
    Loaded load();

    /** The file that it is in; empty for standard input. */
    default Optional<Path> file() {
        return Optional.empty();
    }

    /** What follows the {@code #} in {@code FILE#NAME}; empty if the level is the whole file. */
    default String part() {
        return "";
    }

    /** Where in its file a location in the level is. They differ for level text that is quoted in JSON. */
    default Location locate(Location inLevel) {
        return inLevel;
    }

    /** The same level, loaded in another way. */
    default LevelSource loadedBy(Supplier<Loaded> loader) {
        return of(name(), loader);
    }

    /** A level in memory. */
    @FunctionalInterface
    interface Loaded {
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

    static LevelSource of(String name, Supplier<Loaded> loader) {
        return new LevelSource() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public Loaded load() {
                return loader.get();
            }
        };
    }

    static LevelSource ofText(String name, String text) {
        return of(name, () -> new Text(text));
    }

    /** A level that is already known to be bad, or not to fit in the heap. */
    static LevelSource failed(String name, Throwable fault) {
        return of(name, () -> {
            Throwables.throwIfUnchecked(fault);
            throw new IllegalStateException(fault);
        });
    }
}
