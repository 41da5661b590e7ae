package dev.gridsolve.snake;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.grid.Wrap;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import java.util.List;
import java.util.Optional;

/**
 * One game of Snake. Immutable, and safe to use from many threads.
 *
 * <pre>{@code
 * Answer.Win win = Snake.open(30, 30).withSeed(7).solve().orElseThrow();
 * System.out.println(win.cost() + " moves");
 * }</pre>
 *
 * @param body where the snake begins, head first
 * @param food the first food, if that is not left to the seed
 * @param seed fixes where the foods fall
 */
public record Snake(Board board, List<Cell> body, Optional<Cell> food, long seed, Effort effort) {
    public Snake {
        body = List.copyOf(body);
        board.locate(body, food);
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
        Arena walls = new Arena(size, index -> grid.tile(index).isWall());
        return new Snake(
                new Board(walls.with(options.get(SnakeNotation.WRAP))),
                body(grid),
                options.find(SnakeNotation.FOOD),
                options.get(Notation.SEED),
                options.get(SnakeNotation.EFFORT));
    }

    private static List<Cell> body(Blueprint grid) {
        List<Cell> starts = grid.hasStart() ? grid.starts() : List.of(new Cell(grid.height() / 2, grid.width() / 2));
        if (starts.size() > 1) {
            throw grid.error(starts.get(1), "there is one snake, but the level has " + starts.size() + " starts");
        }
        Options options = grid.options();
        List<Cell> body = options.find(SnakeNotation.BODY).orElse(starts);
        if (options.has(Notation.START) && !body.get(0).equals(starts.get(0))) {
            throw options.error(
                    SnakeNotation.BODY, 0, "the body's head is " + body.get(0) + ", but start is " + starts.get(0));
        }
        return body;
    }

    /** Where the head begins. */
    public Cell start() {
        return body.get(0);
    }

    /** Begins with a snake of length 1. */
    public Snake withStart(Cell start) {
        return withBody(List.of(start));
    }

    public Snake withBody(List<Cell> body) {
        return new Snake(board, body, food, seed, effort);
    }

    public Snake withFood(Cell food) {
        return new Snake(board, body, Optional.of(food), seed, effort);
    }

    public Snake withWrap(Wrap wrap) {
        return new Snake(board.withWrap(wrap), body, food, seed, effort);
    }

    public Snake withSeed(long seed) {
        return new Snake(board, body, food, seed, effort);
    }

    public Snake withEffort(Effort effort) {
        return new Snake(board, body, food, seed, effort);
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
        return solveFrom(List.of(), agent, budget);
    }

    /** Lets an agent take over after these legal moves. The answer has only the rest of the game. */
    public Answer solveFrom(List<Move> played, SnakeAgent agent, Budget budget) {
        return Match.play(this, agent, played, budget);
    }

    /** Plays moves through the rules. */
    public Replay replay(String moves) {
        return Replay.of(play(), moves);
    }

    /** A new game, to be played a move at a time. */
    public Play play() {
        return new SnakePlay(this);
    }
}
