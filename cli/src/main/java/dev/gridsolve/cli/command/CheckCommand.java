package dev.gridsolve.cli.command;

import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.project.Standard;
import dev.gridsolve.cli.report.Inspection;
import dev.gridsolve.level.Option;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Game;
import jakarta.inject.Inject;
import picocli.CommandLine.Model.CommandSpec;

/** Whether each level can be won, and whether it can strand the player. */
final class CheckCommand implements GameCommand {
    private static final Option<Boolean> CONTINUOUS =
            Option.flag("continuous", "check again whatever is saved, until Ctrl-C", false);

    private final Terminal terminal;
    private final Interruption interruption;
    private final LevelSources sources;
    private final LevelRunner runner;

    @Inject
    CheckCommand(Terminal terminal, Interruption interruption, LevelSources sources, LevelRunner runner) {
        this.terminal = terminal;
        this.interruption = interruption;
        this.sources = sources;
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
        Flags.declareLevels(spec, game, Flags.SUGGEST, Flags.RENDER, Flags.REPORT, Standard.FAIL_ON, CONTINUOUS);
    }

    @Override
    public <L> int run(Game<L> game, Arguments arguments) {
        Checker<L> checker = game.checker().orElseThrow();
        LevelRunner.Task<L> task = LevelRunner.Task.judged("check", "verdict", options -> (puzzle, budget) -> {
            Inspection<L> inspection = Inspection.of(puzzle, checker, budget);
            return options.get(Flags.SUGGEST) ? inspection.withFixes(budget) : inspection;
        });
        return arguments.get(CONTINUOUS)
                ? new Continuous<>(terminal, sources, runner, game, arguments, task).run(interruption)
                : runner.run(game, arguments, task);
    }
}
