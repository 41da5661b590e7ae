package dev.gridsolve.snowbros.check;

import dev.gridsolve.graph.StrongComponents;
import dev.gridsolve.search.Interner;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Configuration;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseFlood.Then;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.model.World;
import dev.gridsolve.snowbros.reach.Lineups;
import dev.gridsolve.snowbros.reach.Winnability;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The search for a way to get stuck. An edge is a walk that ends in a kick that may do harm, in a coin, or at last in a
 * region where the player stays. A goal is a position, with everybody standing, that cannot be won.
 *
 * <p>Only the watched coins are ever taken; the others are thought to stay, which can only make winning harder.
 */
final class SoftLockSpace implements PackedSpace {
    /** @param standing how many players, from the first, have come to their last place */
    private record Node(Configuration position, int standing) {}

    /** A tick costs this much and an edge 1, so that of two equal witnesses the one with fewer kicks is told. */
    private static final int TICK = 16;

    private static final int NO_KICK = -1;

    private final Model model;
    private final Winnability winnability;
    private final BitSet targets;
    private final Hazards hazards;
    private final BitSet watchedCoins;
    private final boolean greedy;
    private final Interner<Node> nodes = new Interner<>();

    /** @param greedy whether to waste as many tools as possible first, rather than to look for the shortest way */
    SoftLockSpace(Model model, Winnability winnability, Hazards hazards, BitSet watchedCoins, boolean greedy) {
        this.model = model;
        this.winnability = winnability;
        this.targets = model.targets();
        this.hazards = hazards;
        this.watchedCoins = watchedCoins;
        this.greedy = greedy;
    }

    Configuration position(long state) {
        return nodes.decode(state).position();
    }

    /** The moves of a path. They may take coins that are not watched. */
    Script script(PackedPath path) {
        Script script = new Script(model);
        for (int i = 0; i < path.length(); i++) {
            BitSet left = position(path.state(i)).left();
            for (int player = 0; player < model.players; player++) {
                int goal = position(path.state(i + 1)).poses().get(player);
                script.walk(
                        player,
                        PoseGraph.ANYWHERE,
                        (pose, ticks) -> pose == goal ? Then.STOP : endsAWalk(pose, left) ? Then.GO_ROUND : Then.GO_ON);
            }
            if (path.move(i) != NO_KICK) {
                Subgoal kick = model.subgoal(path.move(i));
                script.kick(kick.player(), kick.action());
            }
        }
        return script;
    }

    @Override
    public long start() {
        return nodes.encode(new Node(model.start(), 0));
    }

    @Override
    public boolean isGoal(long state) {
        return nodes.decode(state).standing() == model.players && winnability.isLost(position(state));
    }

    @Override
    public void expand(long state, Edges edges) {
        Node node = nodes.decode(state);
        if (model.hasExits() || node.position().left().intersects(targets)) {
            int movers = node.standing() == 0 ? model.players : Math.min(node.standing() + 1, model.players);
            for (int player = node.standing(); player < movers; player++) {
                addWalks(node.position(), node.standing(), player, edges);
            }
        }
    }

    /** No bound, but an order in which to look. */
    @Override
    public long estimate(long state) {
        return greedy && nodes.decode(state).standing() == 0
                ? 1 + hazards.safety(position(state).left())
                : 0;
    }

    @Override
    public long bytes() {
        return 2 * nodes.bytes() + model.worlds.bytes();
    }

    private void addWalks(Configuration from, int standing, int player, Edges edges) {
        BitSet left = from.left();
        World world = model.worlds.of(left);
        StrongComponents regions = world.regions();
        regions.of(from.poses().get(player));
        BitSet stoodIn = new BitSet();
        Map<Action, Integer> ticksUntil = new LinkedHashMap<>();
        int marks = PoseGraph.FOOTING | PoseGraph.SITE | PoseGraph.EXIT;
        world.flood().run(from.poses().get(player), marks, (pose, ticks) -> {
            boolean ends = endsAWalk(pose, left);
            for (Action action : standing == 0 ? model.actionsAt(pose) : List.<Action>of()) {
                if ((ends ? watchedCoins : hazards.tools).get(action.piece) && action.possible(left)) {
                    ticksUntil.put(action, ticks + action.ticks);
                }
            }
            if (!ends
                    && player == standing
                    && model.graph.has(pose, PoseGraph.FOOTING)
                    && !stoodIn.get(regions.known(pose))) {
                stoodIn.set(regions.known(pose));
                edges.add(nodes.encode(new Node(from.moved(player, pose), player + 1)), cost(ticks), NO_KICK);
            }
            return ends ? Then.GO_ROUND : Then.GO_ON;
        });
        ticksUntil.forEach((action, ticks) -> {
            int label = action.isKick() ? model.number(player, action) : NO_KICK;
            for (Configuration lineup :
                    Lineups.at(model, from, new Subgoal(player, action), pose -> !endsAWalk(pose, left))) {
                edges.add(nodes.encode(new Node(lineup.after(action), 0)), cost(ticks), label);
            }
        });
    }

    /** At a watched coin, or a win. Several players are let walk on past that, and the witness is tested for it. */
    private boolean endsAWalk(int pose, BitSet left) {
        Action coin = watchedCoins.isEmpty() ? null : model.coinAt(pose, left);
        return (coin != null && watchedCoins.get(coin.piece))
                || (model.players == 1 && model.graph.has(pose, PoseGraph.EXIT) && !left.intersects(targets));
    }

    private long cost(int ticks) {
        return greedy ? 0 : (long) TICK * ticks + 1;
    }
}
