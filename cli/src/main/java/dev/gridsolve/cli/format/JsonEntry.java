package dev.gridsolve.cli.format;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Ints;
import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.document.Json;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import java.util.Set;
import java.util.function.Supplier;

/** A line of a {@code .jsonl} file, parsed by the thread that first asks about it. */
final class JsonEntry implements LevelSource {
    /** The level's text, or an array of its rows. */
    static final String LEVEL = "level";

    private static final Set<String> VERBATIM = Set.of(LEVEL);

    private final String file;
    private final long number;
    private final Supplier<LevelSource> parsed;

    JsonEntry(String file, long number, byte[] line) {
        this.file = file;
        this.number = number;
        parsed = Suppliers.memoize(() -> parse(line));
    }

    /** Its id, or {@code FILE#LINE} if it has none. A line that is not JSON is a fault of the file. */
    @Override
    public String name() {
        try {
            return parsed.get().name();
        } catch (OutOfMemoryError tooLongForTheHeap) {
            return file + "#" + number;
        }
    }

    @Override
    public Loaded load() {
        return parsed.get().load();
    }

    @Override
    public Location locate(Location inLevel) {
        return new Location(Ints.saturatedCast(number), 1);
    }

    private LevelSource parse(byte[] line) {
        try {
            Element entry = Json.parse(InputFiles.decode(line), number, VERBATIM);
            String id = entry.hasText("id") && !entry.text("id").isEmpty() ? entry.text("id") : file + "#" + number;
            return entry.hasText(LEVEL)
                    ? LevelSource.ofText(id, entry.text(LEVEL))
                    : LevelSource.failed(
                            id,
                            new LevelException(
                                    "line " + number + " of " + file + " has no \"level\" with text or rows"));
        } catch (LevelException e) {
            return LevelSource.failed(file, e);
        }
    }
}
