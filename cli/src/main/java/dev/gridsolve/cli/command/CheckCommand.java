package dev.gridsolve.cli.command;

import dev.gridsolve.cli.report.Inspection;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Game;
import jakarta.inject.Inject;
import picocli.CommandLine.Model.CommandSpec;

/** Whether each level can be won, and whether it can strand the player. */
final class CheckCommand implements GameCommand {
    private final LevelRunner runner;

    @Inject
    CheckCommand(LevelRunner runner) {
        this.runner = runner;
    }

    @Override
    public String summary() {
        return "Proves that each level can be won and cannot strand the player.";
    }

    @Override
    public boolean supports(Game<?> game) {
        return game.checker().isPresent();
    }

    @Override
    public void declare(CommandSpec spec, Game<?> game) {
        Flags.declareLevels(spec, game, Flags.RENDER);
    }

    @Override
    public <L> int run(Game<L> game, Arguments arguments) {
        Checker<L> checker = game.checker().orElseThrow();
        return runner.run(
                game,
                arguments,
                new LevelRunner.Task<>("verdict", true, (puzzle, budget) -> Inspection.of(puzzle, checker, budget)));
    }
}
