package dev.gridsolve.cli;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.gridsolve.cli.command.CommandTree;
import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.plugin.Catalog;
import dev.gridsolve.cli.plugin.PluginGuard;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.level.LevelException;

/** One run of the command line, from arguments to exit code. Nothing leaves it as a stack trace. */
public final class Cli {
    private final Terminal terminal;
    private final Interruption interruption;
    private final Environment environment;

    public Cli(Terminal terminal, Interruption interruption) {
        this(terminal, interruption, Environment.PLAIN);
    }

    public Cli(Terminal terminal, Interruption interruption, Environment environment) {
        this.environment = environment;
        this.terminal = terminal;
        this.interruption = interruption;
    }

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
            Injector injector = Guice.createInjector(new CliModule(terminal, interruption, environment, catalog));
            int exitCode = injector.getInstance(CommandTree.class).run(args);
            return terminal.flush() ? exitCode : fail(new UsageException("could not write to standard output"));
        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            return fail(failure);
        }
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
