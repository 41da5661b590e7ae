package dev.gridsolve.tomb.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.spi.Move;
import dev.gridsolve.tomb.model.Guard;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.TombNotation;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules on a grid: a {@link Movement}, and then a step of each guard. */
final class MazeRules extends TombRules {
    private final Board board;
    private final Maze maze;
    private final long period;
    private @Nullable Scenery scenery;

    MazeRules(Board board) {
        super(board.maze, board.wanted);
        this.board = board;
        maze = board.maze;
        period = maze.period();
    }

    @Override
    public String moves() {
        return "UDLR><W";
    }

    @Override
    public TombState start() {
        List<Cell> starts = Arrays.stream(maze.starts()).mapToObj(maze::cell).toList();
        NumberSet none = NumberSet.empty(maze.size());
        Blocks blocks = Blocks.at(board.blueprint.find(TombNotation::isBlock));
        Inventory items = Inventory.of(maze.mechanics().held());
        Turn turn = new Turn(new TombState(starts, items, none, none, blocks, 0, false, none), 0, false);
        for (Cell start : starts) {
            turn.take(board.thing(start), board.behaviour(start, blocks));
            if (board.wanted.get(board.number(start))) {
                turn.visited = turn.visited.with(board.number(start));
            }
        }
        return turn.state(0);
    }

    @Override
    public List<Sprite> pieces(TombState state) {
        if (scenery == null) {
            scenery = new Scenery(board);
        }
        return scenery.sprites(state);
    }

    @Override
    @Nullable
    String play(TombState state, Turn turn, Move move) {
        Cell from = turn.here();
        String why = new Movement(board, turn).play(move.symbol());
        return why != null || turn.stranded ? why : capture(state.tick(), turn, from);
    }

    @Override
    long nextTick(long tick) {
        return tick + 1 == period ? 0 : tick + 1;
    }

    @Override
    boolean mayFinish(int explorer, Cell cell) {
        return maze.mayFinish(explorer, board.number(cell));
    }

    @Override
    int held(TombState state, String item) {
        return board.held(new Turn(state, 0, false), item);
    }

    @Override
    Cell cell(int place) {
        return maze.cell(place);
    }

    private @Nullable String capture(long tick, Turn turn, Cell from) {
        for (Guard guard : maze.guards()) {
            int next = guard.at(tick + 1);
            for (Cell explorer : turn.at) {
                if (board.number(explorer) == next) {
                    return "a guard catches an explorer at " + board.blueprint.place(explorer);
                }
            }
            if (guard.at(tick) == board.number(turn.here()) && next == board.number(from)) {
                return "a guard comes the other way";
            }
        }
        return null;
    }
}
