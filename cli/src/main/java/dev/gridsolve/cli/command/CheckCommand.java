package dev.gridsolve.cli.command;

import dev.gridsolve.cli.project.Standard;
import dev.gridsolve.cli.report.Inspection;
import dev.gridsolve.level.Option;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Game;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import picocli.CommandLine.Model.CommandSpec;

/** Whether each level can be won, and whether it can strand the player. */
final class CheckCommand implements GameCommand {
    static final Option<Boolean> SUGGEST =
            Option.flag("suggest", "add up to three single changes that are proven to make the level sound", false);

    private final LevelRunner runner;
    private final Provider<Continuous> continuous;

    @Inject
    CheckCommand(LevelRunner runner, Provider<Continuous> continuous) {
        this.continuous = continuous;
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
        Flags.declareLevels(spec, game, SUGGEST, Flags.RENDER, Flags.REPORT, Standard.FAIL_ON, Continuous.FLAG);
    }

    @Override
    public <L> int run(Game<L> game, Arguments arguments) {
        Checker<L> checker = game.checker().orElseThrow();
        LevelRunner.Task<L> task = LevelRunner.Task.judged("check", "verdict", options -> (puzzle, budget) -> {
            Inspection<L> inspection = Inspection.of(puzzle, checker, budget);
            return arguments.get(SUGGEST) ? inspection.withFixes(budget) : inspection;
        });
        return arguments.get(Continuous.FLAG)
                ? continuous.get().run(game, arguments, task)
                : runner.run(game, arguments, task);
    }
}
