package dev.gridsolve.cli.format;

import dev.gridsolve.cli.format.document.TextFiles;
import java.io.IOException;
import java.util.Iterator;

/** One {@code {"id": …, "level": "…"}} a line. */
final class JsonLinesFormat implements LevelFormat {
    @Override
    public boolean recognises(Input input) {
        if (input.extension().equals("jsonl") || input.extension().equals("ndjson")) {
            return true;
        }
        // An object that is spread over several lines has a comma or a bracket at the end of the first.
        String first = input.head();
        boolean continues = first.length() < Input.LONGEST_HEAD / 4 && !first.endsWith("}");
        return input.startsJsonObject() && !continues && first.matches("[^\n]*\"level\"\\s*:.*");
    }

    @Override
    public Iterator<LevelSource> open(Input input) {
        try {
            return new JsonLines(input.name(), input.stream());
        } catch (IOException e) {
            throw TextFiles.failure(e);
        }
    }
}
