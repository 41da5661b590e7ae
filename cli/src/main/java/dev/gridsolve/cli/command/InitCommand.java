package dev.gridsolve.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.OutputFiles;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.plugin.Catalog;
import dev.gridsolve.cli.project.Project;
import dev.gridsolve.cli.project.ProjectDraft;
import dev.gridsolve.spi.Game;
import dev.gridsolve.text.Words;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** Writes a first project file. */
final class InitCommand implements Command {
    private final Terminal terminal;
    private final Environment environment;
    private final Catalog catalog;
    private final LevelSources sources;

    @Inject
    InitCommand(Terminal terminal, Environment environment, Catalog catalog, LevelSources sources) {
        this.terminal = terminal;
        this.environment = environment;
        this.catalog = catalog;
        this.sources = sources;
    }

    @Override
    public String summary() {
        return "Writes " + Project.FILE_NAME + " for the levels in this folder and below.";
    }

    @Override
    public void declare(CommandSpec spec) {
        Flags.declareFiles(spec, "GAME", "0..1", "the game (default: the one that makes most sense of the levels)");
    }

    @Override
    public int run(Arguments arguments) {
        Path file = environment.folder().resolve(Project.FILE_NAME);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new UsageException(file + " is there already; edit it, or remove it first");
        }
        ProjectDraft draft = ProjectDraft.of(environment.folder(), games(arguments.files()), sources);
        OutputFiles.write(file, out -> out.write(draft.text().getBytes(UTF_8)));
        String id = draft.game().id();
        terminal.out()
                .print("Wrote " + Project.FILE_NAME + " for " + Words.count(draft.fileCount(), "file") + " of " + id
                        + " levels"
                        + (arguments.files().isEmpty() ? " (the game is a guess; gridsolve init GAME names one)" : "")
                        + ".\n");
        if (!draft.legend().isEmpty()) {
            terminal.out()
                    .print("Its legend is guessed from names, so read it"
                            + (draft.undecided() == 0 ? "" : ", and put a tile or ignore for each ?") + ".\n");
        }
        terminal.out().print("Next: gridsolve " + (draft.game().checker().isPresent() ? "check" : "solve") + "\n");
        return 0;
    }

    private List<Game<?>> games(List<String> named) {
        List<Game<?>> games = catalog.games().stream()
                .filter(game -> named.isEmpty() || named.contains(game.id()))
                .toList();
        if (games.isEmpty() && !named.isEmpty()) {
            throw new UsageException(Words.quote(named.get(0)) + " is not one of "
                    + catalog.games().stream().map(Game::id).collect(joining(", ")));
        }
        return games;
    }
}
