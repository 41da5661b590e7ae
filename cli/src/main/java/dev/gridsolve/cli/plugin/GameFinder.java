package dev.gridsolve.cli.plugin;

import com.google.common.base.Throwables;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.spi.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Consumer;
import java.util.jar.JarFile;

/** Collects games one provider at a time, so that a bad plugin costs only itself. */
final class GameFinder {
    private final Map<String, Game<?>> games = new LinkedHashMap<>();
    private final List<PluginLoader> jars = new ArrayList<>();
    private final Set<String> reserved;
    private final Consumer<String> skipped;

    GameFinder(Set<String> reserved, Consumer<String> skipped) {
        this.reserved = reserved;
        this.skipped = skipped;
    }

    Catalog catalog() {
        return new Catalog(List.copyOf(games.values()), new AllPlugins(jars));
    }

    void findIn(Path jar) {
        try {
            // A class loader would pass over a damaged jar in silence.
            new JarFile(jar.toFile()).close();
            PluginLoader loader = new PluginLoader(jar);
            findIn(loader, jar.toString());
            jars.add(loader);
        } catch (IOException e) {
            skip(jar.toString(), "it is not a readable jar (" + UsageException.explain(e) + ")");
        }
    }

    @SuppressWarnings("rawtypes") // A class literal has no type argument.
    void findIn(ClassLoader loader, String origin) {
        Iterator<Game> providers = ServiceLoader.load(Game.class, loader).iterator();
        // After an error the iterator moves on to the next provider, but it does not promise to.
        Set<String> failures = new HashSet<>();
        while (true) {
            try {
                if (!providers.hasNext()) {
                    return;
                }
                admit(providers.next(), origin, loader instanceof PluginLoader);
            } catch (ServiceConfigurationError | LinkageError | RuntimeException failure) {
                if (!failures.add(failure.toString())) {
                    return;
                }
                skip(origin, explain(failure));
            }
        }
    }

    private void admit(Game<?> found, String origin, boolean stranger) {
        Game<?> game = stranger ? PluginGuard.around(found) : found;
        String id = game.id();
        if (!Game.isValidId(id)) {
            skip(origin, "its id '" + id + "' is not lower-case letters, digits and hyphens");
        } else if (reserved.contains(id) || games.containsKey(id)) {
            skip(origin, "its id '" + id + "' is taken");
        } else {
            games.put(id, stranger ? probed(game) : game);
        }
    }

    /** Asks for all that help needs, so that a broken plugin fails here and not in another game's command. */
    private static Game<?> probed(Game<?> game) {
        game.summary();
        game.notation();
        game.checker();
        game.generator();
        if (game.solvers().isEmpty()) {
            throw new IllegalStateException("it has no solver");
        }
        return game;
    }

    private static String explain(Throwable failure) {
        Throwable cause = Throwables.getRootCause(failure);
        if (cause instanceof UnsupportedClassVersionError) {
            return "it was built for a newer Java than this one, "
                    + Runtime.version().feature();
        }
        return cause instanceof ServiceConfigurationError
                ? String.valueOf(cause.getMessage())
                : PluginGuard.describe(cause);
    }

    private void skip(String origin, String why) {
        skipped.accept("gridsolve: skipped a plugin in " + origin + ": " + why);
    }
}
