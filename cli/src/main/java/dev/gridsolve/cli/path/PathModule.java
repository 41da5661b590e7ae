package dev.gridsolve.cli.path;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.MapBinder;
import dev.gridsolve.cli.command.Command;

/** Binds the {@code path} command. */
public final class PathModule extends AbstractModule {
    @Override
    protected void configure() {
        MapBinder.newMapBinder(binder(), String.class, Command.class)
                .addBinding(PathCommand.NAME)
                .to(PathCommand.class);
    }
}
