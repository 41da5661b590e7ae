package dev.gridsolve.cli.command;

import dev.gridsolve.spi.Game;
import picocli.CommandLine.Model.CommandSpec;

/** A command that games have, such as {@code solve}. */
interface GameCommand {
    /** One line of help. */
    String summary();

    default boolean supports(Game<?> game) {
        return true;
    }

    /** Adds its parameters and flags. */
    void declare(CommandSpec spec, Game<?> game);

    /** Returns the exit code. */
    <L> int run(Game<L> game, Arguments arguments);
}
