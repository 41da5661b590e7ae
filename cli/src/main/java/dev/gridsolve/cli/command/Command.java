package dev.gridsolve.cli.command;

import dev.gridsolve.level.Option;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * What a command takes and does.
 *
 * @param summary one line of help
 * @param action returns the exit code
 */
public record Command(
        String summary, Optional<Parameter> parameter, List<Option<?>> flags, ToIntFunction<Arguments> action) {
    /**
     * The words that are not flags.
     *
     * @param arity how many: {@code 1}, {@code 0..1}, {@code 1..*}
     */
    public record Parameter(String label, String arity, String description) {}
}
