package dev.gridsolve.cli.format;

import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.document.Json;
import java.io.IOException;
import java.util.Iterator;

/** One {@code {"id": …, "level": "…"}} a line. */
final class JsonLinesFormat implements LevelFormat {
    @Override
    public boolean recognises(Input input) {
        if (input.extension().equals("jsonl") || input.extension().equals("ndjson")) {
            return true;
        }
        // Its first object is on one line, which may be too long to have been seen whole.
        return input.startsWithMember(JsonEntry.LEVEL)
                && (input.head().length() >= Input.LONGEST_HEAD / 4
                        || Json.opening(input.head()).isClosed());
    }

    @Override
    public Iterator<LevelSource> open(Input input, Grouping grouping) {
        try {
            return new JsonLines(input.name(), input.stream());
        } catch (IOException e) {
            throw InputFiles.failure(e);
        }
    }
}
