package dev.gridsolve.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.report.Verification;
import dev.gridsolve.level.Option;
import dev.gridsolve.spi.Game;
import jakarta.inject.Inject;
import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;

/** Replays a user's moves. */
final class VerifyCommand implements GameCommand {
    private static final Option<String> MOVES =
            Option.of("moves", "MOVES", "the moves, or - to read them from standard input", moves -> moves);

    private final LevelRunner runner;
    private final Terminal terminal;

    @Inject
    VerifyCommand(LevelRunner runner, Terminal terminal) {
        this.runner = runner;
        this.terminal = terminal;
    }

    @Override
    public String summary() {
        return "Replays moves: their cost, or the first illegal one and why.";
    }

    @Override
    public void declare(CommandSpec spec, Game<?> game) {
        Flags.declareLevels(spec, game, MOVES, Flags.RENDER);
    }

    @Override
    public <L> int run(Game<L> game, Arguments arguments) {
        String moves = moves(arguments);
        return runner.run(
                game,
                arguments,
                new LevelRunner.Task<>("status", true, (puzzle, budget) -> Verification.of(puzzle, moves)));
    }

    private String moves(Arguments arguments) {
        String given = arguments.find(MOVES).orElseThrow(() -> new UsageException("verify needs --moves"));
        if (!given.equals("-")) {
            return given;
        }
        if (arguments.files().contains("-")) {
            throw new UsageException("the level and the moves cannot both come from standard input");
        }
        try {
            return new String(terminal.in().readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UsageException("cannot read the moves", e);
        }
    }
}
