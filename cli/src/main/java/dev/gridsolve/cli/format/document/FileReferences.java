package dev.gridsolve.cli.format.document;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import com.google.common.graph.Traverser;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Records which files lead to which as maps are read: to their tilesets, their templates, the maps of a world. */
public final class FileReferences {
    /** Inherited, because a batch reads its levels on threads that it starts. */
    private static final ThreadLocal<@Nullable FileReferences> RECORDING = new InheritableThreadLocal<>();

    private final Multimap<Path, Path> referred = Multimaps.synchronizedMultimap(HashMultimap.create());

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
    public Iterable<Path> reachedFrom(Path file) {
        return Traverser.<Path>forGraph(from -> List.copyOf(referred.get(from))).breadthFirst(absolute(file));
    }

    static void note(Path from, Path file) {
        FileReferences recording = RECORDING.get();
        if (recording != null) {
            recording.referred.put(absolute(from), absolute(file));
        }
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
