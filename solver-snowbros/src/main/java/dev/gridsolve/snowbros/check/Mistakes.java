package dev.gridsolve.snowbros.check;

import dev.gridsolve.search.Interner;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Flood;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Regions;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.Terrain;
import dev.gridsolve.snowbros.model.World;
import dev.gridsolve.snowbros.reach.Winnability;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The search for a way to get stuck. An edge is a walk that ends in a kick that may do harm, in a coin, or at last in a
 * region where the player stays. A goal is a position, with everybody standing, that cannot be won.
 *
 * <p>Only the watched coins are ever taken; the others are thought to stay, which can only make winning harder.
 */
final class Mistakes implements PackedSpace {
    /** @param standing how many players, from the first, have come to their last place */
    record Position(List<Integer> poses, BitSet left, int standing) {
        int[] poseArray() {
            return poses.stream().mapToInt(Integer::intValue).toArray();
        }
    }

    /** Every edge is this much dearer than its walk, so that of two equal witnesses the one with fewer kicks is told. */
    private static final int TICK = 16;

    private final Model model;
    private final Winnability winnability;
    private final BitSet targets;
    private final BitSet tools;
    private final BitSet watchedCoins;
    private final boolean hasty;
    private final Interner<Position> positions = new Interner<>();

    /**
     * @param tools the pieces whose loss may do harm
     * @param hasty whether to waste as many tools as possible first, rather than to look for the shortest way
     */
    Mistakes(Model model, Winnability winnability, BitSet tools, BitSet watchedCoins, boolean hasty) {
        this.model = model;
        this.winnability = winnability;
        this.targets = model.targets();
        this.tools = tools;
        this.watchedCoins = watchedCoins;
        this.hasty = hasty;
    }

    Position position(long state) {
        return positions.decode(state);
    }

    /** The moves of a path. They may take coins that are not watched. */
    Script script(PackedPath path) {
        Script script = new Script(model);
        for (int i = 0; i < path.length(); i++) {
            Position before = position(path.state(i));
            int player = path.move(i) % model.players;
            int goal = position(path.state(i + 1)).poses().get(player);
            Terrain terrain = model.worlds.of(before.left()).terrain();
            script.walk(player, Terrain.ANYWHERE, (pose, ticks) -> {
                boolean passable = coinAt(pose, before) < 0 && !winsAt(pose, before, terrain);
                return pose == goal ? Flood.Then.STOP : passable ? Flood.Then.GO_ON : Flood.Then.GO_ROUND;
            });
            int action = path.move(i) / model.players - 1;
            if (action >= 0 && model.actions.get(action).isKick()) {
                script.kick(player, model.actions.get(action));
            }
        }
        return script;
    }

    @Override
    public long start() {
        List<Integer> poses = new ArrayList<>();
        for (int pose : model.startPoses()) {
            poses.add(pose);
        }
        return positions.encode(new Position(poses, model.allPieces(), 0));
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

    /** No bound, but an order: where tools are gone and targets are not, a position is likely to be lost. */
    @Override
    public long estimate(long state) {
        Position position = position(state);
        if (!hasty || position.standing() > 0) {
            return 0;
        }
        long promise = 1;
        for (int piece = 0; piece < model.pieces.size(); piece++) {
            if (tools.get(piece)) {
                promise += position.left().get(piece) ? 1 : 0;
            } else if (!position.left().get(piece) && !watchedCoins.get(piece)) {
                promise += 1;
            }
        }
        return promise;
    }

    @Override
    public long bytes() {
        return 2 * positions.bytes() + model.worlds.bytes();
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
    private boolean winsAt(int pose, Position position, Terrain terrain) {
        return model.players == 1
                && terrain.has(pose, Terrain.EXIT)
                && !position.left().intersects(targets);
    }

    /** One player's edges from one position. */
    private final class Walks implements Flood.Visitor {
        private final Position position;
        private final int player;
        private final Edges edges;
        private final World world;
        private final Regions regions;
        private final Terrain terrain;
        private final Set<Integer> regionsStoodIn = new HashSet<>();
        private int lastRegion = Regions.UNSEEN;

        Walks(Position position, int player, Edges edges) {
            this.position = position;
            this.player = player;
            this.edges = edges;
            world = model.worlds.of(position.left());
            regions = world.regions();
            terrain = world.terrain();
        }

        void report() {
            int from = position.poses().get(player);
            regions.of(from);
            world.flood().run(from, Terrain.FOOTING | Terrain.SITE | Terrain.EXIT, this);
        }

        @Override
        public Flood.Then visit(int pose, int ticks) {
            boolean site = terrain.has(pose, Terrain.SITE);
            int coin = site ? coinAt(pose, position) : -1;
            if (coin >= 0 && position.standing() == 0) {
                act(model.actions.get(coin), pose, ticks);
            }
            if (coin >= 0 || winsAt(pose, position, terrain)) {
                return Flood.Then.GO_ROUND;
            }
            if (player == position.standing() && terrain.has(pose, Terrain.FOOTING) && isFirstInItsRegion(pose)) {
                add(pose, position.left(), player + 1, ticks, player);
            }
            for (Action action : site && position.standing() == 0 ? model.actionsAt(pose) : List.<Action>of()) {
                if (tools.get(action.piece) && action.possible(position.left())) {
                    act(action, pose, ticks);
                }
            }
            return Flood.Then.GO_ON;
        }

        private boolean isFirstInItsRegion(int pose) {
            boolean first = regions.known(pose) != lastRegion && regionsStoodIn.add(regions.known(pose));
            lastRegion = regions.known(pose);
            return first;
        }

        private void act(Action action, int pose, int ticks) {
            int label = (action.id + 1) * model.players + player;
            add(pose, action.appliedTo(position.left()), 0, ticks + action.ticks, label);
        }

        private void add(int pose, BitSet left, int standing, int ticks, int label) {
            List<Integer> poses = new ArrayList<>(position.poses());
            poses.set(player, pose);
            edges.add(
                    positions.encode(new Position(poses, left, standing)), hasty ? 0 : (long) TICK * ticks + 1, label);
        }
    }
}
