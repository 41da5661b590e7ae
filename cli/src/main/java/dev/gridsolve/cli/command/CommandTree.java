package dev.gridsolve.cli.command;

import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.plugin.Catalog;
import dev.gridsolve.cli.project.Project;
import dev.gridsolve.cli.project.Projects;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.spi.Game;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Builds the picocli commands from the installed games, and runs the one that is named. */
public final class CommandTree {
    /** Names that no game may take. */
    public static final Set<String> RESERVED_NAMES =
            Set.of("games", "path", "completion", "help", "init", "check", "solve");

    private static final String PLUGINS_FLAG = "--" + Flags.PLUGINS.name();

    private final Terminal terminal;
    private final Environment environment;
    private final Projects projects;
    private final Catalog catalog;
    private final Map<String, Provider<Command>> commands;
    private final GameCommands gameCommands;

    @Inject
    CommandTree(
            Terminal terminal,
            Environment environment,
            Catalog catalog,
            Map<String, Provider<Command>> commands,
            GameCommands gameCommands) {
        this.terminal = terminal;
        this.environment = environment;
        projects = new Projects(catalog.games(), Flags.PER_LEVEL);
        this.catalog = catalog;
        this.commands = commands;
        this.gameCommands = gameCommands;
    }

    /** The install's plugin folder and those on the line, which must be known before the line can be parsed. */
    public static List<Path> pluginFolders(String... args) {
        List<Path> folders = new ArrayList<>();
        String installed = System.getProperty("gridsolve.plugins");
        if (installed != null && Files.isDirectory(Path.of(installed))) {
            folders.add(Path.of(installed));
        }
        for (int i = 0; i < args.length; i++) {
            if (args[i].equals(PLUGINS_FLAG) && i + 1 < args.length) {
                folders.add(Path.of(args[++i]));
            } else if (args[i].startsWith(PLUGINS_FLAG + "=")) {
                folders.add(Path.of(args[i].substring(PLUGINS_FLAG.length() + 1)));
            }
        }
        return folders;
    }

    /** Returns the exit code. */
    public int run(String... args) {
        ParseResult parsed = parse(build(List.of(args), Set.copyOf(List.of(args))::contains), args);
        if (CommandLine.printHelpIfRequested(parsed)) {
            return 0;
        }
        while (parsed.hasSubcommand()) {
            parsed = parsed.subcommand();
        }
        if (!(parsed.commandSpec().userObject() instanceof Command command)) {
            parsed.commandSpec().commandLine().usage(terminal.err());
            return Status.INVALID.exitCode();
        }
        List<String> files = List.of(parsed.matchedPositionalValue(0, new String[0]));
        Scope scope = new Scope(projects, environment.folder(), Optional.empty(), files, false);
        return command.action().applyAsInt(new Arguments(parsed, scope));
    }

    private static String firstWord(List<String> line) {
        for (int i = 0; i < line.size(); i += line.get(i).equals(PLUGINS_FLAG) ? 2 : 1) {
            if (!line.get(i).startsWith("-")) {
                return line.get(i);
            }
        }
        return "";
    }

    /**
     * Only the commands that are wanted get their flags, and a line that begins with a game and its command gets no
     * other: declaring them all would slow every start.
     */
    private CommandLine build(List<String> line, Predicate<String> wanted) {
        CommandSpec root = Specs.root();
        addNamedGameCommand(root, line);
        if (root.subcommands().isEmpty()) {
            addAllCommands(root, firstWord(line), wanted);
        }
        return new CommandLine(root)
                .setExpandAtFiles(false)
                .setOptionsCaseInsensitive(true)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(32)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setOut(terminal.out())
                .setErr(terminal.err());
    }

    private void addNamedGameCommand(CommandSpec root, List<String> line) {
        for (Game<?> game : catalog.games()) {
            for (Verb verb : Verb.values()) {
                if (line.size() > 1
                        && line.get(0).equals(game.id())
                        && line.get(1).equals(verb.toString())) {
                    gameCommands
                            .of(game, verb)
                            .ifPresent(command -> Specs.add(Specs.addGame(root, game), line.get(1), command, true));
                }
            }
        }
    }

    private void addAllCommands(CommandSpec root, String firstWord, Predicate<String> wanted) {
        for (Game<?> game : catalog.games()) {
            CommandSpec spec = Specs.addGame(root, game);
            for (Verb verb : wanted.test(game.id()) ? Verb.values() : new Verb[0]) {
                String name = verb.toString();
                gameCommands.of(game, verb).ifPresent(command -> Specs.add(spec, name, command, wanted.test(name)));
            }
        }
        for (Verb verb : List.of(Verb.CHECK, Verb.SOLVE)) {
            Optional<Project> project =
                    verb.toString().equals(firstWord) ? projects.around(environment.folder()) : Optional.empty();
            addProjectCommand(root, verb, project.flatMap(found -> gameCommands.of(found.game(), verb)));
        }
        commands.forEach((name, command) -> Specs.add(root, name, command.get(), wanted.test(name)));
        String summary = "Prints a completion script for bash and zsh.";
        Specs.add(root, "completion", new Command(summary, Optional.empty(), List.of(), this::printCompletion), true);
    }

    /** A game's command, for the project's game and by default for its levels. */
    private static void addProjectCommand(CommandSpec root, Verb verb, Optional<Command> games) {
        Command command = new Command(
                "Does a game's " + verb + " on the levels that " + Project.FILE_NAME + " lists.",
                Optional.of(new Command.Parameter("FILE", "0..*", "only these levels (default: all of the project's)")),
                games.map(Command::flags).orElse(List.of()),
                arguments -> {
                    Scope scope = arguments.scope().ofProject();
                    String game = scope.project().orElseThrow().game().id();
                    return games.orElseThrow(
                                    () -> new UsageException("the project's game, " + game + ", has no " + verb))
                            .action()
                            .applyAsInt(arguments.in(scope));
                });
        // With nothing to run, the thing to tell is why, whatever follows.
        Specs.add(root, verb.toString(), command, true).parser().unmatchedOptionsArePositionalParams(games.isEmpty());
    }

    private int printCompletion(Arguments arguments) {
        terminal.out().print(AutoComplete.bash("gridsolve", build(List.of(), name -> true)));
        return 0;
    }

    private static ParseResult parse(CommandLine line, String... args) {
        try {
            return line.parseArgs(args);
        } catch (ParameterException e) {
            throw new UsageException(explain(e));
        }
    }

    private static String explain(ParameterException mistake) {
        CommandSpec spec = mistake.getCommandLine().getCommandSpec();
        String help = "see " + spec.qualifiedName() + " --help";
        if (!(mistake instanceof CommandLine.UnmatchedArgumentException unmatched)) {
            return mistake.getMessage() + "; " + help;
        }
        String word = unmatched.getUnmatched().get(0);
        if (unmatched.isUnknownOption()) {
            List<String> names =
                    spec.options().stream().map(OptionSpec::longestName).toList();
            return "unknown option '" + word + "'; the options are " + String.join(", ", names);
        }
        if (spec.subcommands().isEmpty()) {
            return "unexpected '" + word + "'; " + help;
        }
        return "'" + word + "' is not one of "
                + String.join(", ", spec.subcommands().keySet());
    }
}
