package dev.gridsolve.cli.command;

import dev.gridsolve.cli.io.Terminal;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Optional;
import picocli.AutoComplete;
import picocli.CommandLine.Model.CommandSpec;

/** Prints a completion script, which knows the installed plugins too. */
final class CompletionCommand implements Command {
    private final Terminal terminal;
    private final Provider<CommandTree> tree;

    @Inject
    CompletionCommand(Terminal terminal, Provider<CommandTree> tree) {
        this.terminal = terminal;
        this.tree = tree;
    }

    @Override
    public String summary() {
        return "Prints a completion script for bash and zsh.";
    }

    @Override
    public void declare(CommandSpec spec) {}

    @Override
    public int run(Arguments arguments) {
        terminal.out()
                .print(AutoComplete.bash("gridsolve", tree.get().build(name -> true, Optional.empty(), List.of())));
        return 0;
    }
}
