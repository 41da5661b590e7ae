package dev.gridsolve.cli.format;

import com.google.common.primitives.Ints;
import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.document.Json;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A line of a {@code .jsonl} file, parsed by the thread that first asks about it. */
final class JsonEntry implements LevelSource {
    /** The level's text, or an array of its rows. */
    static final String LEVEL = "level";

    private static final Set<String> VERBATIM = Set.of(LEVEL);

    private final String file;
    private final long number;
    private final byte[] line;
    private volatile @Nullable LevelSource parsed;

    JsonEntry(String file, long number, byte[] line) {
        this.file = file;
        this.number = number;
        this.line = line;
    }

    /** Its id, or {@code FILE#LINE} if it has none. A line that is not JSON is a fault of the file. */
    @Override
    public String name() {
        try {
            return parsed().name();
        } catch (OutOfMemoryError tooLongForTheHeap) {
            return file + "#" + number;
        }
    }

    @Override
    public Loaded load() {
        return parsed().load();
    }

    @Override
    public Location locate(Location inLevel) {
        return new Location(Ints.saturatedCast(number), 1);
    }

    private LevelSource parsed() {
        LevelSource known = parsed;
        if (known == null) {
            known = parse();
            parsed = known;
        }
        return known;
    }

    private LevelSource parse() {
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
