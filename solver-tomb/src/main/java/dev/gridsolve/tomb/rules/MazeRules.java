package dev.gridsolve.tomb.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.rules.Step;
import dev.gridsolve.spi.Move;
import dev.gridsolve.tomb.model.Guard;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.TombNotation;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules on a grid: a {@link Movement}, and then a step of each guard. */
final class MazeRules extends TombRules {
    private final TileMap map;
    private final Maze maze;
    private @Nullable Scenery scenery;

    MazeRules(TileMap map) {
        super(map.maze, map.wanted);
        this.map = map;
        maze = map.maze;
    }

    @Override
    public String moves() {
        return "UDLR><W";
    }

    @Override
    public TombState start() {
        List<Cell> starts = Arrays.stream(maze.starts()).mapToObj(maze::cell).toList();
        NumberSet none = NumberSet.empty(maze.size());
        BlockPositions blocks = BlockPositions.at(map.blueprint.find(TombNotation::isBlock));
        Inventory items = Inventory.of(maze.mechanics().held());
        Turn turn = new Turn(new TombState(starts, items, none, none, blocks, 0, false, none), 0, false);
        for (Cell start : starts) {
            turn.take(map.thing(start), map.behaviour(start, blocks));
            if (map.wanted.get(map.number(start))) {
                turn.visited = turn.visited.with(map.number(start));
            }
        }
        return turn.state(0);
    }

    /** Most moves are a step onto bare ground, which changes nothing else and takes half as long without a turn. */
    @Override
    public Step<TombState> step(TombState state, Move move) {
        Direction way = TileMap.direction(move.symbol());
        if (way != null && !state.stranded() && maze.guards().isEmpty()) {
            Cell from = position(state, move.player());
            Cell to = from.step(way);
            if (map.isUneventful(from, move.symbol(), to) && !state.blocks().occupy(to)) {
                return Step.to(state.withExplorerAt(move.player(), to), 1);
            }
        }
        return super.step(state, move);
    }

    @Override
    public List<Sprite> pieces(TombState state) {
        if (scenery == null) {
            scenery = new Scenery(map);
        }
        return scenery.sprites(state);
    }

    @Override
    @Nullable
    String play(TombState state, Turn turn, Move move) {
        Cell from = turn.here();
        String why = new Movement(map, turn).play(move.symbol());
        return why != null || turn.stranded ? why : capture(state.tick(), turn, from);
    }

    @Override
    boolean mayFinish(int explorer, Cell cell) {
        return maze.mayFinish(explorer, map.number(cell));
    }

    @Override
    int held(TombState state, String item) {
        return map.held(new Turn(state, 0, false), item);
    }

    @Override
    Cell cell(int place) {
        return maze.cell(place);
    }

    private @Nullable String capture(long tick, Turn turn, Cell from) {
        for (Guard guard : maze.guards()) {
            int next = guard.at(tick + 1);
            for (Cell explorer : turn.at) {
                if (map.number(explorer) == next) {
                    return "a guard catches an explorer at " + map.blueprint.place(explorer);
                }
            }
            if (guard.at(tick) == map.number(turn.here()) && next == map.number(from)) {
                return "a guard comes the other way";
            }
        }
        return null;
    }
}
