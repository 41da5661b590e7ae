package dev.gridsolve.cli.format;

import dev.gridsolve.level.Location;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A level and the file that it is in.
 *
 * @param fileName what answers call the file
 */
record FiledLevel(LevelSource level, String fileName, Path path, Supplier<LevelSource.Loaded> loader)
        implements LevelSource {
    FiledLevel(LevelSource level, String fileName, Path path) {
        this(level, fileName, path, level::load);
    }

    @Override
    public String name() {
        return level.name();
    }

    @Override
    public Loaded load() {
        return loader.get();
    }

    @Override
    public Optional<Path> file() {
        return Optional.of(path);
    }

    @Override
    public String part() {
        if (name().equals(fileName)) {
            return "";
        }
        return name().startsWith(fileName + "#") ? name().substring(fileName.length() + 1) : name();
    }

    @Override
    public Location locate(Location inLevel) {
        return inLevel.file().isEmpty() ? level.locate(inLevel) : inLevel;
    }

    @Override
    public LevelSource loadedBy(Supplier<Loaded> other) {
        return new FiledLevel(level, fileName, path, other);
    }
}
