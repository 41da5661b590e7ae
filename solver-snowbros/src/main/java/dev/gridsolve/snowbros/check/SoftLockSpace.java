package dev.gridsolve.snowbros.check;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.StrongComponents;
import dev.gridsolve.search.Interner;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseFlood;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.model.World;
import dev.gridsolve.snowbros.reach.Lineups;
import dev.gridsolve.snowbros.reach.Winnability;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * The search for a way to get stuck. An edge is a walk that ends in a kick that may do harm, in a coin, or at last in a
 * region where the player stays. A goal is a position, with everybody standing, that cannot be won.
 *
 * <p>Only the watched coins are ever taken; the others are thought to stay, which can only make winning harder.
 */
final class SoftLockSpace implements PackedSpace {
    /** @param standing how many players, from the first, have come to their last place */
    record Position(List<Integer> poses, BitSet left, int standing) {
        int[] poseArray() {
            return poses.stream().mapToInt(Integer::intValue).toArray();
        }
    }

    /** A tick costs this much and an edge 1, so that of two equal witnesses the one with fewer kicks is told. */
    private static final int TICK = 16;

    private static final int NO_KICK = -1;

    private final Model model;
    private final Winnability winnability;
    private final BitSet targets;
    private final Hazards hazards;
    private final BitSet watchedCoins;
    private final boolean greedy;
    private final Interner<Position> positions = new Interner<>();

    /** @param greedy whether to waste as many tools as possible first, rather than to look for the shortest way */
    SoftLockSpace(Model model, Winnability winnability, Hazards hazards, BitSet watchedCoins, boolean greedy) {
        this.model = model;
        this.winnability = winnability;
        this.targets = model.targets();
        this.hazards = hazards;
        this.watchedCoins = watchedCoins;
        this.greedy = greedy;
    }

    Position position(long state) {
        return positions.decode(state);
    }

    /** The moves of a path. They may take coins that are not watched. */
    Script script(PackedPath path) {
        Script script = new Script(model);
        for (int i = 0; i < path.length(); i++) {
            List<Integer> goals = position(path.state(i + 1)).poses();
            for (int player = 0; player < model.players; player++) {
                walk(script, player, position(path.state(i)), goals.get(player));
            }
            if (path.move(i) != NO_KICK) {
                Subgoal kick = model.subgoal(path.move(i));
                script.kick(kick.player(), kick.action());
            }
        }
        return script;
    }

    private void walk(Script script, int player, Position from, int goal) {
        PoseGraph graph = model.worlds.of(from.left()).graph();
        script.walk(player, PoseGraph.ANYWHERE, (pose, ticks) -> {
            boolean passable = coinAt(pose, from) < 0 && !winsAt(pose, from, graph);
            return pose == goal ? PoseFlood.Then.STOP : passable ? PoseFlood.Then.GO_ON : PoseFlood.Then.GO_ROUND;
        });
    }

    @Override
    public long start() {
        return stateOf(model.startPoses(), model.allPieces(), 0);
    }

    @Override
    public boolean isGoal(long state) {
        Position position = position(state);
        return position.standing() == model.players && winnability.isLost(position.poseArray(), position.left());
    }

    @Override
    public void expand(long state, Edges edges) {
        Position position = position(state);
        if (!model.hasExits() && !position.left().intersects(targets)) {
            return;
        }
        int lastToMove =
                position.standing() == 0 ? model.players - 1 : Math.min(position.standing(), model.players - 1);
        for (int player = position.standing(); player <= lastToMove; player++) {
            new Walks(position, player, edges).report();
        }
    }

    /** No bound, but an order in which to look. */
    @Override
    public long estimate(long state) {
        Position position = position(state);
        return greedy && position.standing() == 0 ? 1 + hazards.safety(position.left()) : 0;
    }

    @Override
    public long bytes() {
        return 2 * positions.bytes() + model.worlds.bytes();
    }

    private long stateOf(int[] poses, BitSet left, int standing) {
        return positions.encode(new Position(Arrays.stream(poses).boxed().toList(), left, standing));
    }

    /** The action that takes a watched coin in this pose, or -1. */
    private int coinAt(int pose, Position position) {
        for (Action action : watchedCoins.isEmpty() ? List.<Action>of() : model.actionsAt(pose)) {
            if (watchedCoins.get(action.piece) && action.possible(position.left())) {
                return action.id;
            }
        }
        return -1;
    }

    /** Play ends at the first win. Several players are let walk on, and the witness is tested for that. */
    private boolean winsAt(int pose, Position position, PoseGraph graph) {
        return model.players == 1
                && graph.has(pose, PoseGraph.EXIT)
                && !position.left().intersects(targets);
    }

    /** One player's edges from one position. */
    private final class Walks implements PoseFlood.Visitor {
        private final Position position;
        private final int player;
        private final Edges edges;
        private final World world;
        private final StrongComponents regions;
        private final PoseGraph graph;
        private final Set<Integer> regionsStoodIn = new HashSet<>();
        private final Map<Action, Integer> ticksUntil = new LinkedHashMap<>();
        private int lastRegion = Digraph.NONE;

        Walks(Position position, int player, Edges edges) {
            this.position = position;
            this.player = player;
            this.edges = edges;
            world = model.worlds.of(position.left());
            regions = world.regions();
            graph = world.graph();
        }

        void report() {
            int from = position.poses().get(player);
            regions.of(from);
            world.flood().run(from, PoseGraph.FOOTING | PoseGraph.SITE | PoseGraph.EXIT, this);
            for (Map.Entry<Action, Integer> reached : ticksUntil.entrySet()) {
                Action action = reached.getKey();
                Subgoal subgoal = new Subgoal(player, action);
                int label = action.isKick() ? model.number(player, action) : NO_KICK;
                IntPredicate passable = pose -> coinAt(pose, position) < 0;
                for (int[] lineup : Lineups.at(model, world, position.poseArray(), subgoal, passable)) {
                    edges.add(stateOf(lineup, action.appliedTo(position.left()), 0), cost(reached.getValue()), label);
                }
            }
        }

        @Override
        public PoseFlood.Then visit(int pose, int ticks) {
            boolean site = graph.has(pose, PoseGraph.SITE);
            int coin = site ? coinAt(pose, position) : -1;
            if (coin >= 0 && position.standing() == 0) {
                ticksUntil.put(model.actions.get(coin), ticks);
            }
            if (coin >= 0 || winsAt(pose, position, graph)) {
                return PoseFlood.Then.GO_ROUND;
            }
            if (player == position.standing() && graph.has(pose, PoseGraph.FOOTING) && isFirstInItsRegion(pose)) {
                int[] poses = position.poseArray();
                poses[player] = pose;
                edges.add(stateOf(poses, position.left(), player + 1), cost(ticks), NO_KICK);
            }
            for (Action action : site && position.standing() == 0 ? model.actionsAt(pose) : List.<Action>of()) {
                if (hazards.tools.get(action.piece) && action.possible(position.left())) {
                    ticksUntil.put(action, ticks + action.ticks);
                }
            }
            return PoseFlood.Then.GO_ON;
        }

        private boolean isFirstInItsRegion(int pose) {
            boolean first = regions.known(pose) != lastRegion && regionsStoodIn.add(regions.known(pose));
            lastRegion = regions.known(pose);
            return first;
        }

        private long cost(int ticks) {
            return greedy ? 0 : (long) TICK * ticks + 1;
        }
    }
}
