package dev.gridsolve.tomb.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.rules.Step;
import dev.gridsolve.spi.Move;
import dev.gridsolve.tomb.model.Collect;
import dev.gridsolve.tomb.model.Guard;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.TombNotation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules on a grid: a {@link Movement}, and then a step of each guard. */
final class MazeRules extends TombRules {
    private final TileMap map;
    private final Maze maze;

    /** Whether nothing can get in the way of a step onto bare ground. */
    private final boolean calm;

    private @Nullable Scenery scenery;

    MazeRules(TileMap map) {
        super(map.maze, map.wanted);
        this.map = map;
        maze = map.maze;
        calm = maze.guards().isEmpty()
                && maze.collect() != Collect.CELLS
                && maze.blueprint().tiles().stream()
                        .noneMatch(tile ->
                                TombNotation.isBlock(tile) || tile.look().shape() == Shape.ARROW);
    }

    @Override
    public String moves() {
        return "UDLR><W";
    }

    @Override
    public TombState start() {
        NumberSet none = NumberSet.empty(maze.size());
        BlockPositions blocks = BlockPositions.at(maze.cellsOf(TombNotation::isBlock));
        Inventory items = Inventory.of(maze.mechanics().held());
        Turn turn = new Turn(new TombState(maze.starts(), items, none, none, blocks, 0, false, none), 0, false);
        for (int start : maze.starts()) {
            turn.take(maze.thing(start), map.behaviour(start, blocks));
            turn.visit(start, map.wanted.get(start));
        }
        return turn.state(0);
    }

    /** Most moves are a step onto bare ground, which changes nothing else and takes half as long without a turn. */
    @Override
    public Step<TombState> step(TombState state, Move move) {
        char way = move.symbol();
        int from = state.at()[move.player()];
        int to = map.beside(from, way);
        boolean uneventful = way != '>'
                && way != '<'
                && map.ground(to).bare()
                && !state.stranded()
                && (calm || isClear(state, from, way, to));
        return uneventful ? Step.to(state.withExplorerAt(move.player(), to), 1) : super.step(state, move);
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
        int from = turn.here();
        String why = new Movement(map, turn).play(move.symbol());
        return why != null || turn.stranded ? why : capture(state.tick(), turn, from);
    }

    @Override
    int held(TombState state, String item) {
        return map.held(new Turn(state, 0, false), item);
    }

    @Override
    Cell cell(int place) {
        return maze.cell(place);
    }

    private boolean isClear(TombState state, int from, char way, int to) {
        return !map.ground(from).opposes(way)
                && !map.wanted.get(to)
                && !state.blocks().occupy(to)
                && maze.guards().isEmpty();
    }

    private @Nullable String capture(long tick, Turn turn, int from) {
        for (Guard guard : maze.guards()) {
            int next = guard.at(tick + 1);
            if (turn.isOn(next)) {
                return "a guard catches an explorer at " + map.place(next);
            }
            if (guard.at(tick) == turn.here() && next == from) {
                return "a guard comes the other way";
            }
        }
        return null;
    }
}
