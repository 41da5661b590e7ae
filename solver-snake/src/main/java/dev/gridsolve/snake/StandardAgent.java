package dev.gridsolve.snake;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
import dev.gridsolve.snake.cycle.Cycle;
import dev.gridsolve.snake.cycle.CyclePilot;
import dev.gridsolve.snake.cycle.SafePolicy;
import dev.gridsolve.snake.greedy.GreedyPilot;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.Policy;
import dev.gridsolve.snake.model.SnakeState;
import dev.gridsolve.snake.recovery.RecoveringPilot;
import dev.gridsolve.snake.streets.StreetPilot;
import dev.gridsolve.text.Values;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The agents that come with the game. */
public enum StandardAgent implements SnakeAgent {
    AUTO("anneals each route over one-way streets; the fewest moves, and cannot lose"),
    CYCLE("follows a Hamiltonian cycle, with safe shortcuts; cannot lose"),
    GREEDY("A* to the food while the tail stays in reach; may lose"),
    GREEDY_BIDIRECTIONAL("greedy, with bidirectional A*");

    private final String summary;

    StandardAgent(String summary) {
        this.summary = summary;
    }

    @Override
    public String id() {
        return Values.spell(this);
    }

    @Override
    public String summary() {
        return summary;
    }

    @Override
    public Pilot start(Board board, Effort effort, Budget budget) {
        Policy policy = policies(board.arena, effort, budget).get();
        return new Pilot() {
            @Override
            public Direction move(Position position) {
                return policy.move(position.state);
            }

            @Override
            public String note() {
                return policy.note();
            }
        };
    }

    /** Does the work that a board needs once. Each policy can then take over a snake in any position on it. */
    Supplier<Policy> policies(Arena board, Effort effort, Budget budget) {
        return switch (this) {
            case AUTO -> withCycle(board, budget, cycle -> new StreetPilot(cycle, effort.pace(board, budget), budget));
            case CYCLE -> withCycle(board, budget, CyclePilot::new);
            case GREEDY -> () -> new GreedyPilot(board, Search.A_STAR, budget);
            case GREEDY_BIDIRECTIONAL -> () -> new GreedyPilot(board, Search.BIDIRECTIONAL_A_STAR, budget);
        };
    }

    private static Supplier<Policy> withCycle(Arena board, Budget budget, Function<Cycle, SafePolicy> safePolicy) {
        Optional<Cycle> cycle = Cycle.find(board, budget);
        return () -> cycle.isPresent()
                ? new RecoveringPilot(cycle.get(), safePolicy, budget)
                : new Unguarded(new GreedyPilot(board, Search.A_STAR, budget));
    }

    /** Stands in for a policy that cannot lose, and says so. */
    private record Unguarded(Policy policy) implements Policy {
        @Override
        public Direction move(SnakeState state) {
            return policy.move(state);
        }

        @Override
        public String note() {
            return "no Hamiltonian cycle was found, so the snake played greedily, with no guarantee of a win";
        }
    }
}
