package dev.gridsolve.cli;

import com.google.inject.Binder;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.multibindings.MapBinder;
import dev.gridsolve.cli.command.Command;
import dev.gridsolve.cli.command.CommandTree;
import dev.gridsolve.cli.command.GamesCommand;
import dev.gridsolve.cli.command.InitCommand;
import dev.gridsolve.cli.format.FormatModule;
import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.path.PathCommand;
import dev.gridsolve.cli.plugin.Catalog;
import dev.gridsolve.cli.plugin.PluginGuard;
import dev.gridsolve.cli.render.file.RenderModule;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.level.LevelException;

/** One run of the command line, from arguments to exit code. Nothing leaves it as a stack trace. */
public record Cli(Terminal terminal, Interruption interruption, Environment environment) {
    public int run(String... args) {
        Thread thread = Thread.currentThread();
        ClassLoader callersLoader = thread.getContextClassLoader();
        try {
            Catalog catalog =
                    Catalog.load(CommandTree.pluginFolders(args), CommandTree.RESERVED_NAMES, terminal::complain);
            thread.setContextClassLoader(catalog.services());
            return run(catalog, args);
        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            return fail(failure);
        } finally {
            thread.setContextClassLoader(callersLoader);
        }
    }

    /** Runs with these games in place of the installed ones. */
    public int run(Catalog catalog, String... args) {
        try {
            Injector injector =
                    Guice.createInjector(binder -> wire(binder, catalog), new FormatModule(), new RenderModule());
            int exitCode = injector.getInstance(CommandTree.class).run(args);
            return terminal.flush() ? exitCode : fail(new UsageException("could not write to standard output"));
        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            return fail(failure);
        }
    }

    private void wire(Binder binder, Catalog catalog) {
        binder.bind(Terminal.class).toInstance(terminal);
        binder.bind(Interruption.class).toInstance(interruption);
        binder.bind(Environment.class).toInstance(environment);
        binder.bind(Catalog.class).toInstance(catalog);
        MapBinder<String, Command> commands = MapBinder.newMapBinder(binder, String.class, Command.class);
        commands.addBinding("init").toProvider(InitCommand.class);
        commands.addBinding("games").toProvider(GamesCommand.class);
        commands.addBinding("path").toProvider(PathCommand.class);
    }

    private int fail(Throwable failure) {
        if (failure instanceof UsageException || failure instanceof LevelException) {
            terminal.complain("gridsolve: " + failure.getMessage());
            return Status.INVALID.exitCode();
        }
        terminal.complain("gridsolve: "
                + (failure instanceof OutOfMemoryError
                        ? "out of memory; raise -Xmx in JAVA_OPTS"
                        : "failed with " + PluginGuard.describe(failure)));
        return Status.UNKNOWN.exitCode();
    }
}
