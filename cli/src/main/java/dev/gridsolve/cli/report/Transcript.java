package dev.gridsolve.cli.report;

import static java.util.stream.Collectors.joining;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Terminal;

/** A level as it was understood, in canonical text. Its JSON is a line of a {@code .jsonl} file of levels. */
public record Transcript(Puzzle<?> puzzle) implements Report {
    @Override
    public Status status() {
        return Status.READ;
    }

    @Override
    public JsonLine json() {
        return json(puzzle.name(), puzzle.blueprint().text());
    }

    public static JsonLine json(String id, String level) {
        return new JsonLine().put("id", id).put("level", level);
    }

    @Override
    public String line() {
        return "; " + puzzle.name();
    }

    @Override
    public String page(boolean colour) {
        return puzzle.blueprint()
                .text()
                .lines()
                .map(line -> Terminal.printable(line) + "\n")
                .collect(joining());
    }
}
