package dev.gridsolve.cli.project;

import com.google.common.collect.Iterables;
import dev.gridsolve.cli.format.document.FileReferences;
import dev.gridsolve.cli.io.FileVersion;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Tells which files of levels must be read again: those of which a map, a tileset or the project file was saved. */
public final class Saves {
    private final FileReferences references = new FileReferences();

    /** For each file, all that it was last read from. */
    private final Map<Path, Map<Path, FileVersion>> read = new HashMap<>();

    private Map<Path, FileVersion> latest = new HashMap<>();

    /** The files that are new or out of date; no answer while one has changed since the last call, and may be half written. */
    public Optional<Set<Path>> among(Collection<Path> files) {
        Map<Path, FileVersion> before = latest;
        latest = new HashMap<>();
        read.keySet().retainAll(new HashSet<>(files));
        Set<Path> saved = new LinkedHashSet<>();
        for (Path file : files) {
            if (!versions(file).equals(read.get(file))) {
                saved.add(file);
            }
        }
        boolean isSettled = latest.entrySet().stream()
                .allMatch(now -> now.getValue().equals(before.getOrDefault(now.getKey(), now.getValue())));
        return isSettled ? Optional.of(saved) : Optional.empty();
    }

    /** Does work that reads the files. They count as read at their versions from before it, so no save is missed. */
    public <T> T read(Set<Path> files, Supplier<T> work) {
        try {
            return references.record(work);
        } finally {
            files.forEach(file -> read.put(file, versions(file)));
        }
    }

    private Map<Path, FileVersion> versions(Path file) {
        Map<Path, FileVersion> versions = new HashMap<>();
        for (Path source :
                Iterables.concat(references.reachedFrom(file), Projects.candidates(file.resolveSibling("")))) {
            versions.put(source, latest.computeIfAbsent(source, FileVersion::of));
        }
        return versions;
    }
}
