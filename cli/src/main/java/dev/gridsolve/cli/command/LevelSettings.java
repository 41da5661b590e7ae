package dev.gridsolve.cli.command;

import dev.gridsolve.cli.format.Grouping;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.project.Project;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.spi.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the flags and the projects say for each level. A flag beats a level's header, which beats its project. */
final class LevelSettings {
    private final Game<?> game;
    private final Scope scope;
    private final List<Setting> flags;
    private final List<Option<?>> hostOptions;
    private final Options hostFlags;

    LevelSettings(Game<?> game, Arguments arguments) {
        this.game = game;
        scope = arguments.scope();
        flags = arguments.options(game.notation().options()).settings();
        // A game's own option keeps its name.
        hostOptions = new ArrayList<>(Flags.PER_LEVEL);
        hostOptions.removeIf(
                option -> game.notation().optionCalled(option.name()).isPresent());
        hostFlags = arguments.options(hostOptions);
    }

    /** The flags that are the game's options. */
    List<Setting> flags() {
        return flags;
    }

    /** The game's notation, with the project's options as its defaults. */
    Notation notation(LevelSource source) {
        return notation(source.file(), source.part());
    }

    /** The options that are not the game's, such as the time limit. */
    Options host(LevelSource source) {
        return host(source.file(), source.part());
    }

    Optional<Project> project(LevelSource source) {
        return scope.projectOf(source.file(), game);
    }

    Grouping grouping(Optional<Path> file) {
        return Grouping.of(host(file, "").find(Flags.WORLD), notation(file, ""), flags);
    }

    private Notation notation(Optional<Path> file, String part) {
        return game.notation().withDefaults(ofProject(file, part, true));
    }

    private Options host(Optional<Path> file, String part) {
        List<Setting> settings = ofProject(file, part, false);
        return settings.isEmpty()
                ? hostFlags
                : Options.of(hostOptions, settings).with(hostFlags.settings());
    }

    private List<Setting> ofProject(Optional<Path> file, String part, boolean isTheGames) {
        Optional<Project> project = scope.projectOf(file, game);
        if (project.isEmpty()) {
            return List.of();
        }
        return project.get().optionsOf(file, part).settings().stream()
                .filter(setting -> game.notation().optionCalled(setting.name()).isPresent() == isTheGames)
                .toList();
    }
}
