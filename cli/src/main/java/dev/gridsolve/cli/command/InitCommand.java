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
import jakarta.inject.Provider;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Writes a first project file. */
public record InitCommand(Terminal terminal, Environment environment, Catalog catalog, LevelSources sources)
        implements Provider<Command> {
    @Inject
    public InitCommand {}

    @Override
    public Command get() {
        String summary = "Writes " + Project.FILE_NAME + " for the levels in this folder and below.";
        var game = new Command.Parameter(
                "GAME", "0..1", "the game (default: the one that makes most sense of the levels)");
        return new Command(summary, Optional.of(game), List.of(), this::run);
    }

    private int run(Arguments arguments) {
        Path file = environment.folder().resolve(Project.FILE_NAME);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new UsageException(file + " is there already; edit it, or remove it first");
        }
        ProjectDraft draft = ProjectDraft.of(environment.folder(), games(arguments.files()), sources);
        OutputFiles.write(file, draft.text().getBytes(UTF_8));
        PrintWriter out = terminal.out();
        String guess = arguments.files().isEmpty() ? " (the game is a guess; gridsolve init GAME names one)" : "";
        out.print("Wrote " + Project.FILE_NAME + " for " + Words.count(draft.fileCount(), "file") + " of "
                + draft.game().id() + " levels" + guess + ".\n");
        if (!draft.legend().isEmpty()) {
            out.print("Its legend is guessed from names, so read it"
                    + (draft.undecided() == 0 ? "" : ", and put a tile or ignore for each ?") + ".\n");
        }
        out.print("Next: gridsolve " + (draft.game().checker().isPresent() ? "check" : "solve") + "\n");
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
