package dev.gridsolve.cli.format.document;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Records which files lead to which as maps are read: to their tilesets, their templates, the maps of a world. */
public final class FileReferences {
    /** Inherited, because a batch reads its levels on threads that it starts. */
    private static final ThreadLocal<@Nullable FileReferences> RECORDING = new InheritableThreadLocal<>();

    private final Map<Path, Set<Path>> referred = new ConcurrentHashMap<>();

    /** Does the work, and notes the references that it follows. */
    public <T> T record(Supplier<T> work) {
        RECORDING.set(this);
        try {
            return work.get();
        } finally {
            RECORDING.remove();
        }
    }

    /** The file itself, then all that it leads to, by their absolute paths. */
    public Set<Path> reachedFrom(Path file) {
        Set<Path> reached = new LinkedHashSet<>();
        Deque<Path> pending = new ArrayDeque<>(List.of(absolute(file)));
        while (!pending.isEmpty()) {
            Path next = pending.remove();
            if (reached.add(next)) {
                pending.addAll(referred.getOrDefault(next, Set.of()));
            }
        }
        return reached;
    }

    static void note(Path from, Path file) {
        FileReferences recording = RECORDING.get();
        if (recording != null) {
            recording
                    .referred
                    .computeIfAbsent(absolute(from), key -> ConcurrentHashMap.newKeySet())
                    .add(absolute(file));
        }
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
