package dev.gridsolve.level;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A level that cannot be read, or that an algorithm cannot take. The message is one line, for the level's author. */
public final class LevelException extends IllegalArgumentException {
    private final String problem;
    private final @Nullable Location location;

    public LevelException(String problem) {
        this(problem, null);
    }

    public LevelException(String problem, @Nullable Location location) {
        super(
                location == null
                        ? problem
                        : "line " + location.line() + ", column " + location.column() + ": " + problem);
        this.problem = problem;
        this.location = location;
    }

    /** The message without its location. */
    public String problem() {
        return problem;
    }

    public Optional<Location> location() {
        return Optional.ofNullable(location);
    }
}
