package dev.gridsolve.cli;

import com.google.inject.AbstractModule;
import dev.gridsolve.cli.command.CommandModule;
import dev.gridsolve.cli.format.FormatModule;
import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.path.PathModule;
import dev.gridsolve.cli.plugin.Catalog;
import dev.gridsolve.cli.render.file.RenderModule;

/** Wires the host. */
final class CliModule extends AbstractModule {
    private final Terminal terminal;
    private final Interruption interruption;
    private final Environment environment;
    private final Catalog catalog;

    CliModule(Terminal terminal, Interruption interruption, Environment environment, Catalog catalog) {
        this.terminal = terminal;
        this.interruption = interruption;
        this.environment = environment;
        this.catalog = catalog;
    }

    @Override
    protected void configure() {
        bind(Terminal.class).toInstance(terminal);
        bind(Interruption.class).toInstance(interruption);
        bind(Environment.class).toInstance(environment);
        bind(Catalog.class).toInstance(catalog);
        install(new CommandModule());
        install(new FormatModule());
        install(new RenderModule());
        install(new PathModule());
    }
}
