package dev.gridsolve.cli.path;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import java.util.List;
import java.util.Optional;

/** A path as a game whose only move is to go on, which is how the renderers take a route. */
final class PathPlay implements Play {
    static final String ONWARD = "O";

    private final List<Cell> cells;
    private int steps;

    PathPlay(List<Cell> cells) {
        this.cells = cells;
    }

    @Override
    public String moves() {
        return ONWARD;
    }

    @Override
    public Optional<String> move(Move move) {
        if (won()) {
            return Optional.of("the path has ended");
        }
        steps++;
        return Optional.empty();
    }

    @Override
    public long cost() {
        return steps;
    }

    @Override
    public boolean won() {
        return steps == cells.size() - 1;
    }

    @Override
    public Cell position(int player) {
        return cells.get(steps);
    }

    @Override
    public List<Sprite> sprites() {
        return List.of(new Sprite(Shape.PLAYER, position(0)));
    }
}
