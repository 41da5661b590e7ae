package dev.gridsolve.snowbros.astar;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Wrap;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Interner;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.Search;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Configuration;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.World;
import dev.gridsolve.spi.Move;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;

/**
 * The level a move to an edge: exact for anything, but large. A state is the pose of the player whose turn it is, under
 * the number of everything else.
 */
public final class MoveSpace implements PackedSpace {
    /** About how many nanoseconds an expansion takes. */
    public static final long EFFORT_PER_STATE = 4000;

    /** @param position with no pose for the player whose turn it is */
    private record Scene(Configuration position, int turn) {}

    private final Model model;
    private final Interner<Scene> scenes = new Interner<>();
    private final BitSet targets;
    private final PoseGraph graph;

    // The box round the exits.
    private final IntSummaryStatistics exitRows;
    private final IntSummaryStatistics exitColumns;

    public MoveSpace(Model model) {
        this.model = model;
        targets = model.targets();
        graph = model.graph;
        exitRows = model.stage.exits.stream().mapToInt(Cell::row).summaryStatistics();
        exitColumns = model.stage.exits.stream().mapToInt(Cell::column).summaryStatistics();
    }

    public Outcome<String> search(Search search, Budget budget) {
        return search.run(this, budget)
                .map(path -> Script.text(IntStream.range(0, path.length())
                        .mapToObj(i -> Move.of(i % model.players, (char) path.move(i)))
                        .toList()));
    }

    @Override
    public long start() {
        return pack(model.start(), 0);
    }

    @Override
    public boolean isGoal(long state) {
        Scene scene = sceneOf(state);
        boolean won = scene.turn() == 0 && !scene.position().left().intersects(targets);
        for (int player = 0; won && model.hasExits() && player < model.players; player++) {
            won = graph.has(poseOf(state, player), PoseGraph.EXIT);
        }
        return won;
    }

    @Override
    public void expand(long state, Edges edges) {
        BitSet left = sceneOf(state).position().left();
        int pose = (int) state;
        long cost = sceneOf(state).turn() == 0 ? 1 + model.threatOf(left) : 0;
        World world = model.worlds.of(left);
        for (int move = 0; move < graph.moves(); move++) {
            // Asked for each time, since reporting an edge may look at another world.
            int next = world.graph().next(pose, move);
            if (next != PoseGraph.NONE) {
                Action coin = model.coinAt(next, left);
                edges.add(
                        after(state, next, coin == null ? left : coin.appliedTo(left)),
                        cost,
                        PoseGraph.MOVES.charAt(move));
            }
        }
        for (Action action : model.actionsAt(pose)) {
            if (action.isKick() && action.possible(left)) {
                edges.add(after(state, pose, action.appliedTo(left)), cost, action.symbol);
            }
        }
        if (model.players > 1) {
            edges.add(after(state, pose, left), cost, 'W');
        }
    }

    /** Each target goes no sooner than the nearest player could remove it. */
    @Override
    public long estimate(long state) {
        if (model.pieces.isEmpty() && model.players == 1) {
            Cell at = graph.cell((int) state);
            boolean guided = model.hasExits() && model.stage.physics.wrap() == Wrap.NONE;
            return guided ? distance(at.row(), exitRows) + distance(at.column(), exitColumns) : 0;
        }
        Scene scene = sceneOf(state);
        int[][] distances = new int[model.players][];
        int ticks = 0;
        for (int player = 0; player < model.players; player++) {
            distances[player] = model.worlds.start().relaxed().fromPose(poseOf(state, player));
            ticks = Math.max(ticks, unpaid(distances[player][model.exitColumn()], scene, player));
        }
        long threat = 0;
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            int earliest = scene.position().left().get(target) ? earliestRemoval(target, scene, distances) : 0;
            ticks = Math.max(ticks, earliest);
            threat += (long) model.threats[target] * earliest;
        }
        return ticks >= World.FAR - 1 ? HOPELESS : ticks + threat;
    }

    @Override
    public long bytes() {
        return 2 * scenes.bytes() + model.worlds.bytes();
    }

    private int earliestRemoval(int target, Scene scene, int[][] distances) {
        int earliest = World.FAR;
        for (Action action : model.removers.get(target)) {
            for (int player = 0;
                    player < model.players && scene.position().left().get(action.piece);
                    player++) {
                earliest = Math.min(earliest, unpaid(distances[player][action.spot] + action.ticks, scene, player));
            }
        }
        return earliest;
    }

    /** A tick is paid for at its first turn, so a move that is still to come in it is free. */
    private static int unpaid(int moves, Scene scene, int player) {
        return Math.max(0, moves - (scene.turn() > 0 && player >= scene.turn() ? 1 : 0));
    }

    private static int distance(int from, IntSummaryStatistics range) {
        return Math.max(0, Math.max(range.getMin() - from, from - range.getMax()));
    }

    /** The state once the mover has come to a pose and left these pieces. */
    private long after(long state, int pose, BitSet left) {
        Scene scene = sceneOf(state);
        if (model.players == 1 && left.equals(scene.position().left())) {
            return state - (int) state + pose;
        }
        return pack(
                new Configuration(scene.position().poses(), left).moved(scene.turn(), pose),
                (scene.turn() + 1) % model.players);
    }

    private long pack(Configuration position, int turn) {
        Scene scene = new Scene(position.moved(turn, PoseGraph.NONE), turn);
        return (scenes.encode(scene) << Integer.SIZE) | position.poses().get(turn);
    }

    private Scene sceneOf(long state) {
        return scenes.decode(state >>> Integer.SIZE);
    }

    private int poseOf(long state, int player) {
        Scene scene = sceneOf(state);
        return player == scene.turn() ? (int) state : scene.position().poses().get(player);
    }
}
