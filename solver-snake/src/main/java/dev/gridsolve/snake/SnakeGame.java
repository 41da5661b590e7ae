package dev.gridsolve.snake;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** Snake as a plugin. Each agent, built in or found through {@link ServiceLoader}, is one of its solvers. */
public final class SnakeGame implements Game<SnakeLevel> {
    /** Loaded only when a level of Snake is read. */
    private static final class Syntax {
        static final Option<Size> SIZE =
                Option.size("size", "the board, if none is drawn").orElse(new Size(10, 10));
        static final Option<Effort> EFFORT = Option.choice("effort", "trades time for fewer moves", Effort.class)
                .orElse(Effort.NORMAL);
        static final Tile EMPTY = Tile.of("empty", ".", Shape.FLOOR);
        static final Notation NOTATION = Notation.builder(EMPTY)
                .tiles(
                        Tile.of("wall", "#", Shape.WALL),
                        Tile.of("start", "@", Shape.HEAD).on(EMPTY))
                .options(SIZE, EFFORT)
                .chance()
                .gridOptional()
                .build();
    }

    @Override
    public String id() {
        return "snake";
    }

    @Override
    public String summary() {
        return "fill the board in the fewest moves";
    }

    @Override
    public Notation notation() {
        return Syntax.NOTATION;
    }

    @Override
    public Blueprint backdrop(Blueprint blueprint) {
        return blueprint.hasGrid()
                ? blueprint
                : blueprint.withOpenGrid(blueprint.options().get(Syntax.SIZE));
    }

    @Override
    public SnakeLevel level(Blueprint blueprint) {
        Blueprint grid = backdrop(blueprint);
        Options options = grid.options();
        Size size = new Size(grid.width(), grid.height());
        Size stated = options.find(Syntax.SIZE).orElse(size);
        if (!stated.equals(size)) {
            throw options.error(Syntax.SIZE, 0, "size is " + stated + ", but the grid that is drawn is " + size);
        }
        Board board = new Board(size, index -> grid.tile(index).isWall());
        Cell start = grid.hasStart() ? onlyStart(grid) : SnakeLevel.middle(size);
        return new SnakeLevel(board, start, options.get(Notation.SEED), options.get(Syntax.EFFORT));
    }

    @Override
    public Play play(SnakeLevel level) {
        return new SnakePlay(level);
    }

    @Override
    public List<Solver<SnakeLevel>> solvers() {
        List<Solver<SnakeLevel>> solvers = new ArrayList<>();
        for (SnakeAgent agent : Agents.installed()) {
            solvers.add(
                    new Solver<>(agent.id(), agent.summary(), (level, budget) -> Snake.solve(level, agent, budget)));
        }
        return solvers;
    }

    @Override
    public String goal(SnakeLevel level) {
        return "fill all " + level.board().area() + " open cells of the "
                + level.board().size() + " board";
    }

    private static Cell onlyStart(Blueprint grid) {
        List<Cell> starts = grid.starts();
        if (starts.size() > 1) {
            throw grid.error(starts.get(1), "there is one snake, but the level has " + starts.size() + " starts");
        }
        return starts.get(0);
    }
}
