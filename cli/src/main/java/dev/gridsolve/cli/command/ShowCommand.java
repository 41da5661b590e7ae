package dev.gridsolve.cli.command;

import dev.gridsolve.cli.report.Transcript;
import dev.gridsolve.spi.Game;
import jakarta.inject.Inject;
import picocli.CommandLine.Model.CommandSpec;

/** Prints levels as they were understood, which also converts them to text. */
final class ShowCommand implements GameCommand {
    private final LevelRunner runner;

    @Inject
    ShowCommand(LevelRunner runner) {
        this.runner = runner;
    }

    @Override
    public String summary() {
        return "Prints each level as it was understood, in canonical text.";
    }

    @Override
    public void declare(CommandSpec spec, Game<?> game) {
        Flags.declareLevels(spec, game);
    }

    @Override
    public <L> int run(Game<L> game, Arguments arguments) {
        return runner.run(
                game, arguments, new LevelRunner.Task<>("status", false, (puzzle, budget) -> new Transcript(puzzle)));
    }
}
