package dev.gridsolve.cli.command;

import static java.util.Objects.requireNonNull;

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
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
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

    /** The games' commands that a project can stand in for the game of. */
    private static final List<String> PROJECT_COMMANDS = List.of("check", "solve");

    private static final String PLUGINS_FLAG = "--" + Flags.PLUGINS.name();

    private final Terminal terminal;
    private final Environment environment;
    private final Projects projects;
    private final Catalog catalog;
    private final Map<String, Provider<Command>> commands;
    private final Map<String, Provider<GameCommand>> gameCommands;
    private final IdentityHashMap<CommandSpec, ToIntFunction<Arguments>> actions = new IdentityHashMap<>();

    @Inject
    CommandTree(
            Terminal terminal,
            Environment environment,
            Catalog catalog,
            Map<String, Provider<Command>> commands,
            Map<String, Provider<GameCommand>> gameCommands) {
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
        Optional<Project> project =
                PROJECT_COMMANDS.contains(firstWord(args)) ? projects.around(environment.folder()) : Optional.empty();
        ParseResult parsed = parse(build(Set.copyOf(Arrays.asList(args))::contains, project, List.of(args)), args);
        if (CommandLine.printHelpIfRequested(parsed)) {
            return 0;
        }
        while (parsed.hasSubcommand()) {
            parsed = parsed.subcommand();
        }
        ToIntFunction<Arguments> action = actions.get(parsed.commandSpec());
        if (action == null) {
            parsed.commandSpec().commandLine().usage(terminal.err());
            return Status.INVALID.exitCode();
        }
        return action.applyAsInt(Arguments.of(parsed, projects, environment.folder()));
    }

    private static String firstWord(String... args) {
        for (int i = 0; i < args.length; i += args[i].equals(PLUGINS_FLAG) ? 2 : 1) {
            if (!args[i].startsWith("-")) {
                return args[i];
            }
        }
        return "";
    }

    /**
     * Only the commands that are wanted get their flags, and a line that begins with a game and its command gets no
     * other: declaring them all would slow every start.
     */
    CommandLine build(Predicate<String> wanted, Optional<Project> project, List<String> line) {
        CommandSpec root = node("gridsolve", "Solves grid games and proves its answers.");
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("print the version")
                .build());
        root.version("gridsolve "
                + Objects.toString(CommandTree.class.getPackage().getImplementationVersion(), "(not packaged)"));
        root.usageMessage().footer("%nTry: gridsolve GAME solve FILE, or gridsolve GAME --help");
        Game<?> named = line.size() < 2 ? null : gameCalled(line.get(0));
        Provider<GameCommand> verb = named == null ? null : gameCommands.get(line.get(1));
        if (named != null && verb != null && verb.get().supports(named)) {
            CommandSpec spec = node(named.id(), named.summary());
            addGameCommand(spec, named, line.get(1), true);
            root.addSubcommand(named.id(), spec);
        } else {
            addAllCommands(root, wanted, project);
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

    private @Nullable Game<?> gameCalled(String id) {
        for (Game<?> game : catalog.games()) {
            if (game.id().equals(id)) {
                return game;
            }
        }
        return null;
    }

    private void addAllCommands(CommandSpec root, Predicate<String> wanted, Optional<Project> project) {
        for (Game<?> game : catalog.games()) {
            CommandSpec spec = node(game.id(), game.summary());
            if (wanted.test(game.id())) {
                gameCommands.keySet().forEach(name -> addGameCommand(spec, game, name, wanted.test(name)));
            }
            root.addSubcommand(game.id(), spec);
        }
        for (String name : PROJECT_COMMANDS) {
            root.addSubcommand(name, projectCommand(name, project));
        }
        commands.forEach((name, provider) -> {
            Command command = provider.get();
            CommandSpec spec = node(name, command.summary());
            if (wanted.test(name)) {
                command.declare(spec);
            }
            actions.put(spec, command::run);
            root.addSubcommand(name, spec);
        });
    }

    private void addGameCommand(CommandSpec gameSpec, Game<?> game, String name, boolean isWanted) {
        GameCommand command = requireNonNull(gameCommands.get(name)).get();
        if (command.supports(game)) {
            CommandSpec spec = node(name, command.summary());
            if (isWanted) {
                command.declare(spec, game);
            }
            actions.put(spec, arguments -> command.run(game, arguments));
            gameSpec.addSubcommand(name, spec);
        }
    }

    /** A game's command, for the project's game and by default for its levels. */
    private CommandSpec projectCommand(String name, Optional<Project> project) {
        CommandSpec spec = node(name, "Does a game's " + name + " on the levels that " + Project.FILE_NAME + " lists.");
        Provider<GameCommand> command = requireNonNull(gameCommands.get(name));
        if (project.isPresent() && command.get().supports(project.get().game())) {
            command.get().declare(spec, project.get().game());
            spec.remove(spec.positionalParameters().get(0));
        } else {
            // Whatever follows, the thing to tell is why there is nothing to run.
            spec.parser().unmatchedOptionsArePositionalParams(true);
        }
        Flags.declareFiles(spec, "FILE", "0..*", "only these levels (default: all of the project's)");
        actions.put(spec, arguments -> {
            Scope scope = arguments.scope().ofProject();
            Game<?> game = scope.project().orElseThrow().game();
            if (!command.get().supports(game)) {
                throw new UsageException("the project's game, " + game.id() + ", has no " + name);
            }
            return command.get().run(game, arguments.in(scope));
        });
        return spec;
    }

    private static CommandSpec node(String name, String summary) {
        CommandSpec spec = CommandSpec.create().name(name);
        spec.usageMessage()
                .description(Flags.help(summary))
                .abbreviateSynopsis(true)
                .sortOptions(false);
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("print this help")
                .build());
        Flags.declare(spec, List.of(Flags.PLUGINS));
        return spec;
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
