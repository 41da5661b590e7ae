package dev.gridsolve.cli.report;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Stops;
import dev.gridsolve.cli.plugin.PluginGuard;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.search.Stop;
import java.util.function.Supplier;

/**
 * A level that got no answer: it could not be read, or reading or working on it broke down.
 *
 * @param statusKey what the command's JSON calls the status
 */
public record Failure(String game, String level, String statusKey, Throwable cause) implements Report {
    /** The work's report, or whatever went wrong in it. */
    public static Report guard(String game, String level, String statusKey, Supplier<Report> work) {
        try {
            return work.get();
        } catch (RuntimeException | LinkageError | VirtualMachineError | AssertionError failure) {
            return new Failure(game, level, statusKey, failure);
        }
    }

    @Override
    public Status status() {
        return cause instanceof LevelException ? Status.INVALID : Status.UNKNOWN;
    }

    @Override
    public boolean starved() {
        return cause instanceof OutOfMemoryError;
    }

    @Override
    public JsonLine json() {
        JsonLine json = new JsonLine().put("game", game).put("level", level).put(statusKey, status().toString());
        if (cause instanceof LevelException invalid) {
            json.put("reason", line());
            invalid.location()
                    .ifPresent(at -> json.putIfAny("file", at.file())
                            .put("line", at.line())
                            .put("column", at.column()));
            return json;
        }
        return json.put("reason", Stops.reason(starved() ? Stop.MEMORY : Stop.GAVE_UP))
                .putIfAny("note", starved() ? "" : problem());
    }

    @Override
    public String line() {
        return line(problem());
    }

    /** The line, with the problem in other words. */
    public String line(String problem) {
        if (cause instanceof LevelException invalid) {
            return level
                    + invalid.location()
                            .map(at -> (at.file().isEmpty() ? ":" : ": ") + at)
                            .orElse("") + ": " + problem;
        }
        return level + ": unknown: " + problem;
    }

    /** What went wrong, without where. */
    public String problem() {
        if (cause instanceof LevelException invalid) {
            return invalid.problem();
        }
        return starved()
                ? Stops.describe(Stop.MEMORY)
                : "the game " + game + " failed with " + PluginGuard.describe(cause);
    }
}
