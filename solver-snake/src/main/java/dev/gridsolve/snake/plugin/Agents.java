package dev.gridsolve.snake.plugin;

import dev.gridsolve.snake.SnakeAgent;
import dev.gridsolve.snake.StandardAgent;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Finds the agents that are installed. */
final class Agents {
    /** A loader that cannot even list its providers fails on every call, so it is not asked for ever. */
    private static final int MAX_FAILURES = 20;

    private Agents() {}

    /** The standard agents, then those that the thread's context class loader offers. A broken one costs a warning. */
    static List<SnakeAgent> installed() {
        List<SnakeAgent> agents = new ArrayList<>(List.of(StandardAgent.values()));
        Iterator<SnakeAgent> providers = ServiceLoader.load(SnakeAgent.class).iterator();
        for (int failures = 0; failures < MAX_FAILURES; failures++) {
            try {
                providers.forEachRemaining(agent -> add(agent, agents));
                break;
            } catch (ServiceConfigurationError | LinkageError e) {
                warn(e.toString());
            }
        }
        return agents;
    }

    private static void add(SnakeAgent agent, List<SnakeAgent> agents) {
        if (agents.stream().anyMatch(other -> other.id().equals(agent.id()))) {
            warn(agent.getClass().getName() + " takes the name '" + agent.id() + "', which is in use");
        } else {
            agents.add(agent);
        }
    }

    private static void warn(String problem) {
        System.getLogger(Agents.class.getName()).log(Level.WARNING, "skipped a snake agent: " + problem);
    }
}
