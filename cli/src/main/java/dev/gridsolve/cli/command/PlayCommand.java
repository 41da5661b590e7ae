package dev.gridsolve.cli.command;

import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.play.Playground;
import dev.gridsolve.cli.render.play.Situation;
import dev.gridsolve.cli.render.terminal.HandPlay;
import dev.gridsolve.cli.report.Page;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.spi.Game;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** Lets a person play a level in the terminal. */
final class PlayCommand implements GameCommand {
    private final Terminal terminal;
    private final LevelSources sources;
    private final Provider<HandPlay> screen;

    @Inject
    PlayCommand(Terminal terminal, LevelSources sources, Provider<HandPlay> screen) {
        this.terminal = terminal;
        this.sources = sources;
        this.screen = screen;
    }

    @Override
    public String summary() {
        return "Lets you play in the terminal, with undo, hints and a notice when the game is lost.";
    }

    @Override
    public void declare(CommandSpec spec, Game<?> game) {
        Flags.declareFiles(spec, "FILE", game.notation().isGridOptional() ? "0..1" : "1", "the level");
        Flags.declare(spec, List.of(Flags.TIME_LIMIT, Flags.WORLD));
        Flags.declare(spec, game.notation().options());
    }

    @Override
    public <L> int run(Game<L> game, Arguments arguments) {
        if (arguments.files().contains("-")) {
            throw new UsageException("play reads keys from standard input, so the level must be in a file");
        }
        Playground playground;
        try {
            Request<L> request = Request.of(game, arguments, sources);
            playground = request.playground(request.first());
        } catch (LevelException invalid) {
            throw new UsageException(invalid.problem());
        }
        Situation end = screen.get().play(playground);
        terminal.out()
                .print(Page.labelled(
                        "Result", end.verdict().isEmpty() ? "Not finished · " + end.status() : end.verdict()));
        if (!end.story().moves().isEmpty()) {
            terminal.out()
                    .print(Page.labelled("Moves", Terminal.printable(end.story().moves())));
        }
        return 0;
    }
}
