package dev.gridsolve.cli.io;

import java.nio.file.Path;
import java.util.Map;

/**
 * Where the process runs.
 *
 * @param folder where the search for a project starts
 */
public record Environment(Path folder, Map<String, String> variables) {
    /** The working folder, and no variables. */
    public static final Environment PLAIN = new Environment(Path.of(""), Map.of());

    public boolean isGitHubActions() {
        return "true".equals(variables.get("GITHUB_ACTIONS"));
    }
}
