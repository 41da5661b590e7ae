package dev.gridsolve.snake;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.snake.model.SnakeState;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;

/** The rules. It alone holds the draws that place the foods. */
final class SnakePlay implements Play {
    /** A snake starves after this many moves for each open cell. */
    private static final long PATIENCE = 10;

    private final Board board;
    private final SnakeState state;
    private final Position view;
    private final LongSupplier draws;
    private Direction heading;
    private long moves;
    private long hunger;

    SnakePlay(Snake level) {
        this(level, new SplitMix(level.seed())::nextLong);
    }

    SnakePlay(Snake level, LongSupplier draws) {
        this.draws = draws;
        board = level.board();
        state = new SnakeState(board.arena, board.locate(level.body(), level.food()));
        view = new Position(board, state);
        heading = state.length() > 1 ? board.direction(state.segment(1), state.head()) : Direction.RIGHT;
        if (level.food().isPresent()) {
            state.placeFoodAt(board.arena.cell(level.food().get()));
        } else {
            dropFood();
        }
    }

    Position view() {
        return view;
    }

    @Override
    public String moves() {
        return "UDLR";
    }

    @Override
    public Optional<String> move(Move move) {
        return move(Direction.of(move.symbol()));
    }

    Optional<String> move(Direction direction) {
        if (won()) {
            return Optional.of("the board is already full");
        }
        if (hunger >= PATIENCE * board.area()) {
            return Optional.of("the snake has gone " + hunger + " moves without eating");
        }
        if (!state.allows(direction)) {
            return Optional.of(crash(board.step(state.head(), direction)));
        }
        heading = direction;
        moves++;
        hunger++;
        if (state.advance(direction)) {
            hunger = 0;
            dropFood();
        }
        return Optional.empty();
    }

    @Override
    public long cost() {
        return moves;
    }

    @Override
    public boolean won() {
        return state.freeCount() == 0;
    }

    @Override
    public String remaining() {
        return won() ? "" : "the snake reached length " + state.length() + " of " + board.area();
    }

    @Override
    public Cell position(int player) {
        return board.place(state.head());
    }

    @Override
    public List<Sprite> sprites() {
        List<Sprite> sprites = new ArrayList<>(state.length() + 1);
        if (!won()) {
            sprites.add(new Sprite(Shape.FOOD, board.place(state.food())));
        }
        Look body = Look.of(Shape.SEGMENT);
        for (int behindHead = state.length() - 1; behindHead > 0; behindHead--) {
            int cell = state.segment(behindHead);
            Direction onward = board.direction(cell, state.segment(behindHead - 1));
            sprites.add(new Sprite(body.facing(onward), board.place(cell)));
        }
        sprites.add(new Sprite(Look.of(Shape.HEAD).facing(heading), position(0)));
        return sprites;
    }

    private void dropFood() {
        if (!won()) {
            state.placeFood((int) Long.remainderUnsigned(draws.getAsLong(), state.freeCount()));
        }
    }

    private String crash(int cell) {
        Cell place = board.place(cell);
        if (board.isOpen(cell)) {
            return "the snake runs into its own body at " + place;
        }
        return board.contains(place) ? "the snake runs into the wall at " + place : "the snake leaves the board";
    }
}
