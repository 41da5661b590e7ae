package dev.gridsolve.cli.command;

import picocli.CommandLine.Model.CommandSpec;

/** A command that stands beside the games, such as {@code games} or {@code path}. */
public interface Command {
    /** One line of help. */
    String summary();

    /** Adds its parameters and flags. Called only if the command is named on the line. */
    void declare(CommandSpec spec);

    /** Returns the exit code. */
    int run(Arguments arguments);
}
