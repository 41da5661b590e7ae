package dev.gridsolve.cli.command;

import dev.gridsolve.cli.report.Solution;
import dev.gridsolve.spi.Game;
import jakarta.inject.Inject;
import picocli.CommandLine.Model.CommandSpec;

/** The best moves for each level. */
final class SolveCommand implements GameCommand {
    private final LevelRunner runner;

    @Inject
    SolveCommand(LevelRunner runner) {
        this.runner = runner;
    }

    @Override
    public String summary() {
        return "Finds the best moves for each level.";
    }

    @Override
    public void declare(CommandSpec spec, Game<?> game) {
        Flags.declareLevels(
                spec,
                game,
                Flags.algorithm(game, "the first is the default"),
                Flags.RENDER,
                Flags.REPORT,
                LevelRunner.WATCH);
    }

    @Override
    public <L> int run(Game<L> game, Arguments arguments) {
        // A misspelt flag is told of once, and not for each level.
        Algorithms.chosen(game, arguments);
        return runner.run(
                game,
                arguments,
                LevelRunner.Task.judged(
                        "solve",
                        "status",
                        options ->
                                (puzzle, budget) -> Solution.find(puzzle, Algorithms.chosen(game, options), budget)));
    }
}
