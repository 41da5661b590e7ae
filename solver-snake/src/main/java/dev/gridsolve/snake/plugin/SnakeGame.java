package dev.gridsolve.snake.plugin;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.paint.Curve;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.Snake;
import dev.gridsolve.snake.SnakeAgent;
import dev.gridsolve.snake.SnakeNotation;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** Snake as a plugin. Each agent, built in or found through {@link ServiceLoader}, is one of its solvers. */
public final class SnakeGame implements Game<Snake> {
    @Override
    public String id() {
        return "snake";
    }

    @Override
    public String summary() {
        return "Fill the board in the fewest moves.";
    }

    @Override
    public Notation notation() {
        return SnakeNotation.NOTATION;
    }

    @Override
    public Blueprint backdrop(Blueprint blueprint) {
        return SnakeNotation.withGrid(blueprint);
    }

    @Override
    public Snake level(Blueprint blueprint) {
        return Snake.of(blueprint);
    }

    @Override
    public Play play(Snake level) {
        return level.play();
    }

    @Override
    public List<Solver<Snake>> solvers() {
        List<Solver<Snake>> solvers = new ArrayList<>();
        for (SnakeAgent agent : Agents.installed()) {
            solvers.add(new Solver<>(agent.id(), agent.summary(), (level, budget) -> level.solve(agent, budget)));
        }
        return solvers;
    }

    @Override
    public Answer solveFrom(Snake level, List<Move> played, Budget budget) {
        return level.solveFrom(played, Agents.installed().get(0), budget);
    }

    @Override
    public String goal(Snake level) {
        return level.goal();
    }

    @Override
    public Optional<Curve> curve(Snake level, String winningMoves) {
        return Optional.of(Growth.of(level, winningMoves));
    }
}
