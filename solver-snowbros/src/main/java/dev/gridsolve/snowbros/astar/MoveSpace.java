package dev.gridsolve.snowbros.astar;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Wrap;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Interner;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.World;
import dev.gridsolve.snowbros.route.WinningRoute;
import dev.gridsolve.spi.Move;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The level a move to an edge: exact for anything, but large. A state is the pose of the player whose turn it is, under
 * the number of everything else.
 */
public final class MoveSpace implements PackedSpace {
    /** About how many nanoseconds an expansion takes. */
    public static final long EFFORT_PER_STATE = 4000;

    /**
     * All but the mover's pose.
     *
     * @param waiting the other players' poses, in the order of their next turns
     */
    private record Scene(List<Integer> waiting, BitSet left, int turn) {}

    private final Model model;
    private final Interner<Scene> scenes = new Interner<>();
    private final BitSet targets;
    private final PoseGraph graph;
    // The corners of the box round the exits.
    private int exitTop = Integer.MAX_VALUE;
    private int exitLeft = Integer.MAX_VALUE;
    private int exitBottom;
    private int exitRight;

    public MoveSpace(Model model) {
        this.model = model;
        targets = model.targets();
        graph = model.worlds.start().graph();
        for (Cell exit : model.stage.exits()) {
            exitTop = Math.min(exitTop, exit.row());
            exitLeft = Math.min(exitLeft, exit.column());
            exitBottom = Math.max(exitBottom, exit.row());
            exitRight = Math.max(exitRight, exit.column());
        }
    }

    /** Searches, tells the best so far what it finds, and returns what stopped it if anything did. */
    public Stop solve(Search search, Budget budget, Incumbent<WinningRoute> best) {
        Outcome<PackedPath> outcome = search.run(this, budget);
        if (outcome instanceof Outcome.Stopped<PackedPath> stopped) {
            best.raiseBound(stopped.lowerBound());
            return stopped.reason();
        }
        if (outcome instanceof Outcome.Found<PackedPath> found) {
            best.offer(new WinningRoute(List.of(), Optional.of(moves(found.path()))), found.cost());
        }
        best.close();
        return Stop.GAVE_UP;
    }

    @Override
    public long start() {
        List<Integer> poses = new ArrayList<>();
        for (int pose : model.startPoses()) {
            poses.add(pose);
        }
        return pack(new Scene(poses.subList(1, poses.size()), model.allPieces(), 0), poses.get(0));
    }

    @Override
    public boolean isGoal(long state) {
        Scene scene = sceneOf(state);
        boolean won = scene.turn() == 0 && !scene.left().intersects(targets);
        for (int i = 0; won && model.hasExits() && i < model.players; i++) {
            won = graph.has(poseOf(state, scene, i), PoseGraph.EXIT);
        }
        return won;
    }

    @Override
    public void expand(long state, Edges edges) {
        Scene scene = sceneOf(state);
        BitSet left = scene.left();
        int pose = (int) state;
        long cost = scene.turn() == 0 ? 1 + threatOf(left) : 0;
        World world = model.worlds.of(left);
        for (int move = 0; move < graph.moves(); move++) {
            // Asked for each time, since reporting an edge may look at another world.
            int next = world.graph().next(pose, move);
            if (next != PoseGraph.NONE) {
                edges.add(after(state, next, withoutCoinAt(next, left)), cost, PoseGraph.MOVES.charAt(move));
            }
        }
        for (Action action : actionsAt(pose)) {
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
            return model.hasExits() && model.stage.physics().wrap() == Wrap.NONE
                    ? toExitBox(graph.cell((int) state))
                    : 0;
        }
        Scene scene = sceneOf(state);
        int[][] distances = new int[model.players][];
        int ticks = 0;
        for (int i = 0; i < model.players; i++) {
            distances[i] = model.worlds.start().relaxed().fromPose(poseOf(state, scene, i));
            ticks = Math.max(ticks, unpaid(distances[i][model.exitColumn()], scene, i));
        }
        long threat = 0;
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            int earliest = scene.left().get(target) ? earliestRemoval(target, scene, distances) : 0;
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
            for (int i = 0; i < model.players && scene.left().get(action.piece); i++) {
                earliest = Math.min(earliest, unpaid(distances[i][action.spot] + action.ticks, scene, i));
            }
        }
        return earliest;
    }

    /** A tick is paid for at its first turn, so a move that is still to come in it is free. */
    private int unpaid(int moves, Scene scene, int placeInLine) {
        boolean movesInThisTick = scene.turn() > 0 && scene.turn() + placeInLine < model.players;
        return Math.max(0, moves - (movesInThisTick ? 1 : 0));
    }

    private int toExitBox(Cell at) {
        return Math.max(0, Math.max(exitTop - at.row(), at.row() - exitBottom))
                + Math.max(0, Math.max(exitLeft - at.column(), at.column() - exitRight));
    }

    private long threatOf(BitSet left) {
        long threat = 0;
        for (int piece = left.nextSetBit(0); piece >= 0; piece = left.nextSetBit(piece + 1)) {
            threat += model.threats[piece];
        }
        return threat;
    }

    private List<Action> actionsAt(int pose) {
        return graph.has(pose, PoseGraph.SITE) ? model.actionsAt(pose) : List.of();
    }

    private BitSet withoutCoinAt(int pose, BitSet left) {
        for (Action action : actionsAt(pose)) {
            if (!action.isKick() && action.possible(left)) {
                return action.appliedTo(left);
            }
        }
        return left;
    }

    /** The state once the mover has come to a pose and left these pieces. */
    private long after(long state, int pose, BitSet left) {
        Scene scene = sceneOf(state);
        if (model.players == 1 && left.equals(scene.left())) {
            return state - (int) state + pose;
        }
        List<Integer> line = new ArrayList<>(scene.waiting());
        line.add(pose);
        int mover = line.remove(0);
        return pack(new Scene(line, left, (scene.turn() + 1) % model.players), mover);
    }

    private String moves(PackedPath path) {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < path.length(); i++) {
            moves.add(Move.of(i % model.players, (char) path.move(i)));
        }
        moves.sort(Comparator.comparingInt(Move::player));
        return Move.format(moves);
    }

    private long pack(Scene scene, int pose) {
        return (scenes.encode(scene) << Integer.SIZE) | pose;
    }

    private Scene sceneOf(long state) {
        return scenes.decode(state >>> Integer.SIZE);
    }

    private static int poseOf(long state, Scene scene, int placeInLine) {
        return placeInLine == 0 ? (int) state : scene.waiting().get(placeInLine - 1);
    }
}
