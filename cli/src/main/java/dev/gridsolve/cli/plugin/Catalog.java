package dev.gridsolve.cli.plugin;

import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.spi.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The installed games.
 *
 * @param services sees the host and every plugin jar
 */
public record Catalog(List<Game<?>> games, ClassLoader services) {

    /**
     * The games on the class path, then those in each folder's jars, by file name.
     *
     * @param reserved ids that no game may take
     * @param skipped told, in one line, of each plugin that cannot be used
     */
    public static Catalog load(List<Path> folders, Set<String> reserved, Consumer<String> skipped) {
        GameFinder finder = new GameFinder(reserved, skipped);
        finder.findIn(Catalog.class.getClassLoader(), "the class path");
        folders.forEach(folder -> jarsIn(folder).forEach(finder::findIn));
        return finder.catalog();
    }

    private static List<Path> jarsIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (NotDirectoryException e) {
            throw new UsageException("--plugins takes a folder of jars, and " + folder + " is a file");
        } catch (IOException e) {
            throw new UsageException("cannot list the plugins in " + folder, e);
        }
    }
}
