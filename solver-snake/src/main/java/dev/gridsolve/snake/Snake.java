package dev.gridsolve.snake;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import java.util.List;

/**
 * One game of Snake. Immutable, and safe to use from many threads.
 *
 * <pre>{@code
 * Answer.Win win = Snake.open(30, 30).withSeed(7).solve().orElseThrow();
 * System.out.println(win.cost() + " moves");
 * }</pre>
 *
 * @param start where the snake begins, with length 1
 * @param seed fixes where the foods fall
 */
public record Snake(Board board, Cell start, long seed, Effort effort) {
    public Snake {
        if (!board.contains(start)) {
            throw new LevelException("start " + start + " is outside the " + board.size() + " board");
        }
        if (!board.isOpen(board.cell(start.row(), start.column()))) {
            throw new LevelException("start " + start + " is inside a wall; draw '@' or give start: ROW,COLUMN");
        }
    }

    /** A board with no walls, started in the middle, with seed 0 and normal effort. */
    public static Snake open(int width, int height) {
        return read("", new Setting(SnakeNotation.SIZE.name(), new Size(width, height).toString()));
    }

    /**
     * Reads a level from its text.
     *
     * @param overrides options that win over the header's
     * @throws LevelException if the text is no level of Snake
     */
    public static Snake read(String text, Setting... overrides) {
        return of(SnakeNotation.NOTATION.read(text, List.of(overrides)));
    }

    /** Gives meaning to a level that has been read in Snake's notation. */
    public static Snake of(Blueprint blueprint) {
        Blueprint grid = SnakeNotation.withGrid(blueprint);
        Options options = grid.options();
        Size size = new Size(grid.width(), grid.height());
        Size stated = options.find(SnakeNotation.SIZE).orElse(size);
        if (!stated.equals(size)) {
            throw options.error(SnakeNotation.SIZE, 0, "size is " + stated + ", but the grid that is drawn is " + size);
        }
        List<Cell> starts = grid.hasStart() ? grid.starts() : List.of(new Cell(size.height() / 2, size.width() / 2));
        if (starts.size() > 1) {
            throw grid.error(starts.get(1), "there is one snake, but the level has " + starts.size() + " starts");
        }
        Board board = new Board(new Arena(size, index -> grid.tile(index).isWall()));
        return new Snake(board, starts.get(0), options.get(Notation.SEED), options.get(SnakeNotation.EFFORT));
    }

    public Snake withStart(Cell start) {
        return new Snake(board, start, seed, effort);
    }

    public Snake withSeed(long seed) {
        return new Snake(board, start, seed, effort);
    }

    public Snake withEffort(Effort effort) {
        return new Snake(board, start, seed, effort);
    }

    /** What winning means here. */
    public String goal() {
        return "fill all " + board.area() + " open cells of the " + board.size() + " board";
    }

    /** Lets the default agent play, with no limit but the heap. */
    public Answer solve() {
        return solve(Limits.NONE);
    }

    public Answer solve(Limits limits) {
        return solve(StandardAgent.AUTO, limits.start());
    }

    /** Lets any agent play. A win is feasible, never optimal, since no agent knows the later foods. */
    public Answer solve(SnakeAgent agent, Budget budget) {
        return Match.play(this, agent, budget);
    }

    /** Plays moves through the rules. */
    public Replay replay(String moves) {
        return Replay.of(play(), moves);
    }

    /** A new game, to be played a move at a time. */
    public Play play() {
        return new SnakePlay(this);
    }

    int startCell() {
        return board.cell(start.row(), start.column());
    }
}
