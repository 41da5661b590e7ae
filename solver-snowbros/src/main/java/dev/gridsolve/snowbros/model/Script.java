package dev.gridsolve.snowbros.model;

import dev.gridsolve.snowbros.model.PoseFlood.Then;
import dev.gridsolve.spi.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Writes the players' moves, a walk or an action at a time. Players work side by side, and one waits only where going
 * ahead would spoil something that was written earlier.
 */
public final class Script {
    /** A world, and the turn in which it came about. */
    private record Change(World world, long turn) {}

    private final Model model;
    private final PoseGraph graph;
    private final StringBuilder[] moves;
    private final List<Integer> poses;
    private final BitSet left;
    private final List<Subgoal> route = new ArrayList<>();
    // By piece, in turns: tick times players, plus player.
    private final long[] kickedAt;
    private final long[] removedAt;
    private final List<Change> history = new ArrayList<>();

    public Script(Model model) {
        this.model = model;
        graph = model.graph;
        moves = new StringBuilder[model.players];
        Arrays.setAll(moves, player -> new StringBuilder());
        poses = new ArrayList<>(model.start().poses());
        left = model.start().left();
        kickedAt = new long[model.pieces.size()];
        removedAt = new long[model.pieces.size()];
        Arrays.fill(removedAt, Long.MAX_VALUE);
        history.add(new Change(model.worlds.start(), 0));
    }

    /** The script of a route that wins. */
    public static Script of(Model model, List<Subgoal> route) {
        Script script = new Script(model);
        for (Subgoal subgoal : route) {
            // A coin may have been taken in passing.
            if (script.left.get(subgoal.action().piece)) {
                script.run(subgoal);
            }
        }
        return script.finish();
    }

    /** Ends a script in which every target has gone, and from which an exit is known to be in reach. */
    public Script finish() {
        if (!walkToExits()) {
            throw new IllegalStateException("the route leads to no exit");
        }
        return this;
    }

    /** Walks by a shortest way to where the visitor stops a flood, if it does. */
    public void walk(int player, int marks, PoseFlood.Visitor visitor) {
        PoseFlood flood = world().flood();
        if (flood.run(poses.get(player), marks, visitor) != PoseGraph.NONE) {
            follow(player, history.get(history.size() - 1).turn(), flood.way());
        }
    }

    /** As {@link #walk}, but rather than wait for others to kick snowballs, it may go round them. */
    private boolean walkSoonest(int player, int marks, PoseFlood.Visitor visitor) {
        PoseFlood.Way bestWay = null;
        long bestDeparture = 0;
        long bestArrival = Long.MAX_VALUE;
        for (int i = history.size() - 1; i >= 0; i--) {
            Change waitedFor = history.get(i);
            PoseFlood flood = world().safelySince(waitedFor.world()).flood();
            if (flood.run(poses.get(player), marks, visitor) != PoseGraph.NONE) {
                PoseFlood.Way way = flood.way();
                long arrival = Math.max(clock(player), Math.floorDiv(waitedFor.turn() - player, model.players))
                        + way.moves().length();
                if (arrival < bestArrival) {
                    bestWay = way;
                    bestDeparture = waitedFor.turn();
                    bestArrival = arrival;
                }
            }
            if (waitedFor.turn() < lastTurn(player) + model.players) {
                break;
            }
        }
        if (bestWay != null) {
            follow(player, bestDeparture, bestWay);
        }
        return bestWay != null;
    }

    private void follow(int player, long afterTurn, PoseFlood.Way way) {
        if (!way.moves().isEmpty()) {
            waitPast(player, afterTurn);
            poses.set(player, way.poses().last());
        }
        moves[player].append(way.moves());
        for (int i = 0; i < way.poses().size(); i++) {
            Action coin = model.coinAt(way.poses().get(i), left);
            if (coin != null) {
                left.clear(coin.piece);
                route.add(new Subgoal(player, coin));
            }
        }
    }

    /** Walks to a subgoal's spot, or a stronger one, and does it. */
    private void run(Subgoal subgoal) {
        int goal = model.spots.get(subgoal.action().spot).pose;

        if (!walkSoonest(subgoal.player(), PoseGraph.SITE, (pose, ticks) -> Then.stopIf(graph.covers(pose, goal)))) {
            throw new IllegalStateException("the route has no way to " + graph.cell(goal));
        }
        if (subgoal.action().isKick()) {
            kick(subgoal.player(), subgoal.action());
        }
    }

    /** Makes a kick at whose spot the player is. */
    public void kick(int player, Action kick) {
        boolean changesWorld = world().changedBy(kick);
        long notBefore = kick.blocker < 0 ? 0 : removedAt[kick.blocker];
        for (int piece : kick.removes) {
            notBefore = Math.max(notBefore, kickedAt[piece]);
        }
        for (int other = 0; changesWorld && other < moves.length; other++) {
            notBefore = Math.max(notBefore, lastTurn(other));
        }
        waitPast(player, notBefore);
        moves[player].append(kick.symbol);
        kickedAt[kick.piece] = lastTurn(player);
        for (int piece : kick.removes) {
            left.clear(piece);
            removedAt[piece] = Math.min(removedAt[piece], lastTurn(player));
        }
        if (changesWorld) {
            history.add(new Change(world().after(kick), lastTurn(player)));
        }
        route.add(new Subgoal(player, kick));
    }

    /** Returns false if some player has no way to one. */
    public boolean walkToExits() {
        for (int player = 0; player < moves.length && model.hasExits(); player++) {
            if (!walkSoonest(player, PoseGraph.EXIT, (pose, ticks) -> Then.STOP)) {
                return false;
            }
        }
        return true;
    }

    /** The pieces that are still there. Changes as the script grows. */
    public BitSet left() {
        return left;
    }

    /** The subgoals so far, coins taken in passing included. */
    public List<Subgoal> route() {
        return route;
    }

    /** The number of moves that a player has made. */
    public int clock(int player) {
        return moves[player].length();
    }

    /** The cost, once every target is gone. */
    public long cost() {
        long cost = 0;
        for (int player = 0; player < moves.length; player++) {
            cost = Math.max(cost, clock(player));
        }
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            cost += model.threats[target] * (removedAt[target] / model.players);
        }
        return cost;
    }

    /** Each player's moves in turn, with a digit to hand over. */
    public String text() {
        StringBuilder text = new StringBuilder(moves[0]);
        for (int player = 1; player < moves.length; player++) {
            if (clock(player) > 0) {
                text.append(player + 1).append(moves[player]);
            }
        }
        return text.toString();
    }

    /** The same for moves in the order in which they are made. */
    public static String text(List<Move> played) {
        return Move.format(
                played.stream().sorted(Comparator.comparingInt(Move::player)).toList());
    }

    private World world() {
        return history.get(history.size() - 1).world();
    }

    private long lastTurn(int player) {
        return (long) clock(player) * model.players + player;
    }

    /** Waits until the player's next move comes after the given turn. */
    private void waitPast(int player, long turn) {
        while (lastTurn(player) + model.players <= turn) {
            moves[player].append('W');
        }
    }
}
