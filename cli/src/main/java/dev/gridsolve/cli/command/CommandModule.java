package dev.gridsolve.cli.command;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.MapBinder;

/** Binds the commands by name, in the order that help lists them. */
public final class CommandModule extends AbstractModule {
    @Override
    protected void configure() {
        MapBinder<String, Command> commands = MapBinder.newMapBinder(binder(), String.class, Command.class);
        commands.addBinding("init").to(InitCommand.class);
        commands.addBinding("games").to(GamesCommand.class);
        commands.addBinding("completion").to(CompletionCommand.class);

        MapBinder<String, GameCommand> verbs = MapBinder.newMapBinder(binder(), String.class, GameCommand.class);
        verbs.addBinding("solve").to(SolveCommand.class);
        verbs.addBinding("verify").to(VerifyCommand.class);
        verbs.addBinding("check").to(CheckCommand.class);
        verbs.addBinding("compare").to(CompareCommand.class);
        verbs.addBinding("generate").to(GenerateCommand.class);
        verbs.addBinding("show").to(ShowCommand.class);
        verbs.addBinding("play").to(PlayCommand.class);
        verbs.addBinding("view").to(ViewCommand.class);
    }
}
