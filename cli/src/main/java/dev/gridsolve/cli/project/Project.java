package dev.gridsolve.cli.project;

import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.spi.Game;
import dev.gridsolve.text.Words;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A game's levels, and the options to read and judge them with.
 *
 * @param root the folder of the project file
 */
public record Project(Path root, Game<?> game, List<Listing> listings, Options options, List<Section> sections) {
    public static final String FILE_NAME = "gridsolve.toml";

    /** An entry of {@code levels}. One that excludes takes files out of those that are listed before it. */
    record Listing(String written, FilePattern files, boolean excludes, Location location) {}

    /**
     * A {@code [level."FILE#PART"]} table.
     *
     * @param part empty for every level in the files
     */
    record Section(FilePattern files, String part, List<Setting> settings, Location location) {
        boolean covers(Path file, String level) {
            return (part.isEmpty() || part.equals(level)) && files.matches(file);
        }
    }

    /** A file's path from a folder, with {@code /} on every system. */
    public static String nameIn(Path folder, Path file) {
        Path from = folder.toAbsolutePath().normalize();
        Path to = file.toAbsolutePath().normalize();
        Path path = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
        return path.toString().replace(File.separatorChar, '/');
    }

    /**
     * The files that hold its levels now, by their paths from the root.
     *
     * @throws UsageException if a pattern matches none
     */
    public List<String> files() {
        Set<String> files = new LinkedHashSet<>();
        for (Listing listing : listings) {
            List<String> matches = listing.files().files();
            if (matches.isEmpty()) {
                throw error(listing.location(), matchesNothing(listing.written()));
            }
            if (listing.excludes()) {
                matches.forEach(files::remove);
            } else {
                files.addAll(matches);
            }
        }
        if (files.isEmpty()) {
            throw error(listings.get(listings.size() - 1).location(), "this leaves no levels");
        }
        return List.copyOf(files);
    }

    /** Refuses a table for a level that is not among those that its file is read as. */
    public void requireParts(Function<List<String>, Iterator<LevelSource>> open) {
        for (Section section : sections) {
            if (section.part().isEmpty()) {
                continue;
            }
            List<String> parts = new ArrayList<>();
            open.apply(section.files().files()).forEachRemaining(level -> parts.add(level.part()));
            if (!parts.contains(section.part())) {
                String hint = parts.equals(List.of(""))
                        ? "; the file is read as one level"
                        : Words.suggestion(section.part(), parts);
                throw error(section.location(), "there is no level called " + Words.quote(section.part()) + hint);
            }
        }
    }

    /** What it sets for a level: {@code [options]}, then each table that covers the level, in the order written. */
    public Options optionsOf(Optional<Path> file, String part) {
        Options all = options;
        for (Section section : sections) {
            all = file.isPresent() && section.covers(file.get(), part) ? all.with(section.settings()) : all;
        }
        return all;
    }

    static String matchesNothing(String pattern) {
        return "'" + pattern + "' matches no file; paths start from the folder of " + FILE_NAME;
    }

    static UsageException error(Location location, String problem) {
        return new UsageException(location + ": " + problem);
    }
}
