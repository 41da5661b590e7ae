package dev.gridsolve.snowbros.model;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.collect.StateTable;
import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.snowbros.stage.StagePiece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * A level as spots and actions. For one thread.
 *
 * <p>Only the pieces that matter are numbered: first the snowballs that can go, then the targets, then the enemies that
 * are only of use against snowballs. The first spots are the starts, one for each player.
 */
public final class Model {
    public final Stage stage;

    public final int players;
    public final List<StagePiece> pieces = new ArrayList<>();
    /** The number of snowballs, and so the first target. */
    public final int snowballs;
    /** The piece after the last target. */
    public final int targetsEnd;
    /** By piece. */
    public final int[] threats;

    public final List<Spot> spots = new ArrayList<>();
    public final List<Action> actions = new ArrayList<>();
    /** By piece: the actions that remove it. */
    public final List<List<Action>> removers = new ArrayList<>();
    /** About how many poses a flood of the whole level visits. */
    public final int extent;

    public final Worlds worlds;

    /** Set to whichever world was last used. */
    public final PoseGraph graph;
    /** The one flood that all worlds share. */
    public final PoseFlood flood;
    /** Numbers the cells that have spots. Those of one cell are consecutive. */
    private final StateTable sites = new StateTable();

    private final IntList firstSpots = new IntList();

    public Model(Stage stage, Budget budget) {
        this.stage = stage;

        players = stage.starts.size();
        graph = new PoseGraph(stage, stage.physics, budget);
        flood = new PoseFlood(graph, budget);
        Grounding grounding = new Grounding(stage, graph, flood, budget);
        extent = flood.size();
        snowballs = grounding.loose.cardinality();
        targetsEnd = snowballs + grounding.targets.cardinality();
        StateTable numbers = numberPieces(grounding);
        threats = pieces.stream().mapToInt(StagePiece::threat).toArray();
        for (int start : start().poses()) {
            spots.add(new Spot(start, 0, List.of(), new int[0]));
        }
        for (Integer pose = grounding.arrivals.ceilingKey(0); pose != null; ) {
            int nextCell = graph.spent(pose) + graph.posesPerCell();
            addSite(grounding.arrivals.subMap(pose, nextCell), grounding.operatorsAt(pose), numbers);
            pose = grounding.arrivals.ceilingKey(nextCell);
        }
        firstSpots.add(spots.size());
        worlds = new Worlds(this);
    }

    /** What all work on the model is held to. Any of it may throw {@link Budget.Spent}. */
    public Budget budget() {
        return flood.budget();
    }

    /** The players at their starts, and every piece. */
    public Configuration start() {
        BitSet all = new BitSet();
        all.set(0, pieces.size());
        return new Configuration(graph.poses(stage.starts), all);
    }

    /** Every target, as a new set. */
    public BitSet targets() {
        BitSet targets = new BitSet();
        targets.set(snowballs, targetsEnd);
        return targets;
    }

    public int targetCount() {
        return targetsEnd - snowballs;
    }

    public boolean isTarget(int piece) {
        return piece >= snowballs && piece < targetsEnd;
    }

    /** The sum over some pieces. */
    public int threatOf(BitSet some) {
        int total = 0;
        for (int piece = some.nextSetBit(0); piece >= 0; piece = some.nextSetBit(piece + 1)) {
            total += threats[piece];
        }
        return total;
    }

    /** No target goes before this tick. */
    public long earliestRemoval(int target) {
        int earliest = World.FAR;
        for (Action action : removers.get(target)) {
            earliest = Math.min(earliest, spots.get(action.spot).earliest + action.ticks);
        }
        return earliest;
    }

    public boolean hasExits() {
        return !stage.exits.isEmpty();
    }

    /** Where a row of {@link World#from distances} holds the way to the nearest exit. */
    public int exitColumn() {
        return spots.size();
    }

    /** Whether some kick removes more than what is kicked. */
    public boolean hasSweeps() {
        return actions.stream().anyMatch(action -> action.removes.length > 1);
    }

    /**
     * Whether the players can be planned one walk at a time. They cannot if one may kick away a snowball while another
     * is halfway over it.
     */
    public boolean walksAreIndependent() {
        return players == 1 || snowballs == 0;
    }

    /** A number for a subgoal, from 0. */
    public int number(int player, Action action) {
        return action.id * players + player;
    }

    public Subgoal subgoal(int number) {
        return new Subgoal(number % players, actions.get(number / players));
    }

    /** What can be done in exactly this pose. */
    public List<Action> actionsAt(int pose) {
        int site = siteOf(pose);
        for (int spot = firstSpot(site); spot < firstSpot(site + 1); spot++) {
            if (spots.get(spot).pose == pose) {
                return spots.get(spot).actions;
            }
        }
        return List.of();
    }

    /** The action that takes a coin in this pose, if it is among the pieces left. */
    public @Nullable Action coinAt(int pose, BitSet left) {
        List<Action> here = actionsAt(pose);
        return here.isEmpty() || here.get(0).isKick() || !left.get(here.get(0).piece) ? null : here.get(0);
    }

    /** What can be done in this pose, or in a weaker one in its cell. */
    public List<Action> actionsWithin(int pose) {
        List<Action> found = new ArrayList<>();
        int site = siteOf(pose);
        for (int spot = firstSpot(site); spot < firstSpot(site + 1); spot++) {
            if (graph.covers(pose, spots.get(spot).pose)) {
                found.addAll(spots.get(spot).actions);
            }
        }
        return found;
    }

    /**
     * These pieces and whatever can act on them, directly or through others.
     *
     * @param left only these can act
     */
    public BitSet withInfluences(BitSet seeds, BitSet left) {
        Flood found = new Flood(pieces.size()).startAt(seeds.stream().toArray());
        for (int piece = found.next(); piece != Digraph.NONE; piece = found.next()) {
            for (Action action : removers.get(piece)) {
                for (int actor : new int[] {action.piece, action.blocker}) {
                    if (actor >= 0 && left.get(actor)) {
                        found.reach(actor, piece);
                    }
                }
            }
        }
        return found.nodes();
    }

    /** The site of a pose's cell; negative if it has no spots. */
    int siteOf(int pose) {
        return graph.has(pose, PoseGraph.SITE) ? sites.find(graph.spent(pose)) : -1;
    }

    /** The spots of a site run from its first to the next site's first. */
    int firstSpot(int site) {
        return site < 0 ? players : firstSpots.get(site);
    }

    private StateTable numberPieces(Grounding grounding) {
        StateTable numbers = new StateTable();
        grounding.loose.stream().forEach(numbers::intern);
        grounding.targets.stream().forEach(numbers::intern);
        if (snowballs > 0) {
            for (int pose : grounding.arrivals.keySet()) {
                grounding.operatorsAt(pose).forEach(operator -> numbers.intern(operator.piece()));
            }
        }
        for (int piece = 0; piece < numbers.size(); piece++) {
            pieces.add(stage.piece((int) numbers.state(piece)));
            removers.add(new ArrayList<>());
        }
        return numbers;
    }

    private void addSite(SortedMap<Integer, Integer> arrivals, List<Grounding.Operator> operators, StateTable numbers) {
        budget().check();
        int first = spots.size();
        sites.intern(graph.spent(arrivals.firstKey()));
        firstSpots.add(first);
        for (Map.Entry<Integer, Integer> arrival : arrivals.entrySet()) {
            int pose = arrival.getKey();
            IntList stronger = new IntList();
            int spot = first;
            for (int other : arrivals.keySet()) {
                if (other != pose && graph.covers(other, pose)) {
                    stronger.add(spot);
                }
                spot++;
            }
            spots.add(new Spot(pose, arrival.getValue(), addActions(operators, numbers), stronger.toArray()));
        }
    }

    private static int[] renumbered(int[] stagePieces, StateTable numbers) {
        IntList known = new IntList(stagePieces.length);
        for (int piece : stagePieces) {
            int number = numbers.find(piece);
            if (number >= 0) {
                known.add(number);
            }
        }
        return known.toSortedSet();
    }

    /** The actions of the next spot. Two kicks that remove the same count as one. */
    private List<Action> addActions(List<Grounding.Operator> operators, StateTable numbers) {
        List<Action> added = new ArrayList<>();
        for (Grounding.Operator operator : operators) {
            int piece = numbers.find(operator.piece());
            int[] removes = renumbered(operator.removes(), numbers);
            boolean known = piece < 0;
            for (Action other : added) {
                known |= other.piece == piece && Arrays.equals(other.removes, removes);
            }
            if (!known) {
                int blocker = operator.blocker() < 0 ? -1 : numbers.find(operator.blocker());
                Action action = new Action(actions.size(), spots.size(), piece, operator.symbol(), removes, blocker);
                actions.add(action);
                added.add(action);
                for (int removed : removes) {
                    removers.get(removed).add(action);
                }
            }
        }
        return added;
    }
}
