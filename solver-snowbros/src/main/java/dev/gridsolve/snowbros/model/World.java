package dev.gridsolve.snowbros.model;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.StrongComponents;
import dev.gridsolve.snowbros.model.PoseGraph.Presence;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The level with some of its snowballs still resting, and the distances and regions that follow. Filled on demand. */
public final class World implements Digraph {
    /** The distance to what cannot be reached. Three of these can be added without overflow. */
    public static final int FAR = Integer.MAX_VALUE / 4;

    private final Model model;
    private final BitSet resting;
    /** Snowballs that are neither resting nor gone, but as {@link #doubt} says. */
    private final BitSet doubtful;

    private final Presence doubt;
    private final Map<Integer, int[]> byPose = new HashMap<>();
    private final Map<Action, World> successors = new HashMap<>();
    private final Map<World, World> sinceEarlier = new HashMap<>();
    private int[][] bySpot = new int[0][];
    private @Nullable World relaxed;
    private @Nullable World inHindsight;
    private @Nullable StrongComponents regions;

    World(Model model, BitSet resting) {
        this(model, resting, new BitSet(), Presence.GONE);
    }

    private World(Model model, BitSet resting, BitSet doubtful, Presence doubt) {
        this.model = model;
        this.resting = resting;
        this.doubtful = doubtful;
        this.doubt = doubt;
    }

    /** A world in which no way is longer than in this one or in any that can follow it. */
    public World relaxed() {
        if (relaxed == null) {
            relaxed = resting.isEmpty() ? this : new World(model, new BitSet(), resting, Presence.HELPFUL);
        }
        return relaxed;
    }

    /** A world in which no way is longer than one walked while snowballs went, up to this world. */
    public World inHindsight() {
        if (inHindsight == null) {
            inHindsight = changedFrom(model.worlds.start(), Presence.HELPFUL);
        }
        return inHindsight;
    }

    /** A world whose ways stay open while an earlier world turns into this one. */
    public World safelySince(World earlier) {
        return sinceEarlier.computeIfAbsent(earlier, known -> changedFrom(earlier, Presence.AVOIDED));
    }

    /** Whether the action removes a snowball that rests here. */
    public boolean changedBy(Action action) {
        for (int i = 0; i < action.removes.length && action.removes[i] < model.snowballs; i++) {
            if (resting.get(action.removes[i])) {
                return true;
            }
        }
        return false;
    }

    public World after(Action action) {
        if (!changedBy(action)) {
            return this;
        }
        World next = successors.get(action);
        if (next == null) {
            next = model.worlds.of(action.appliedTo(resting));
            successors.put(action, next);
        }
        return next;
    }

    /**
     * The ticks from a spot to each spot or a stronger one, then to the nearest exit, which is 0 on a level with none.
     * Not to be modified.
     */
    public int[] from(int spot) {
        if (spot < bySpot.length && bySpot[spot] != null) {
            return bySpot[spot];
        }
        if (bySpot.length == 0) {
            model.worlds.charge((long) Integer.BYTES * model.spots.size());
            bySpot = new int[model.spots.size()][];
        }
        bySpot[spot] = fromPose(model.spots.get(spot).pose);
        return bySpot[spot];
    }

    /** As {@link #from}, for any pose. */
    public int[] fromPose(int pose) {
        int[] distances = byPose.get(pose);
        if (distances == null) {
            model.worlds.charge((long) Integer.BYTES * (model.exitColumn() + 16));
            Measure measure = new Measure();
            flood().run(pose, PoseGraph.SITE | PoseGraph.EXIT, measure);
            distances = measure.distances;
            byPose.put(pose, distances);
        }
        return distances;
    }

    @Override
    public int degree(int pose) {
        return model.graph.moves();
    }

    @Override
    public int successor(int pose, int move) {
        return graph().next(pose, move);
    }

    /** Within a region a player can go anywhere and come back. */
    public StrongComponents regions() {
        if (regions == null) {
            model.worlds.charge((long) Integer.BYTES * model.graph.poseLimit());
            regions = new StrongComponents(this, model.graph.poseLimit(), model.budget());
        }
        return regions;
    }

    /** The shared flood, set to this world until another is used. */
    public PoseFlood flood() {
        return model.worlds.enter(this);
    }

    /** The shared graph, set to this world until another is used. */
    public PoseGraph graph() {
        model.worlds.enter(this);
        return model.graph;
    }

    Presence presence(int snowball) {
        return resting.get(snowball) ? Presence.RESTING : doubtful.get(snowball) ? doubt : Presence.GONE;
    }

    void forgetSuccessors() {
        successors.clear();
    }

    private World changedFrom(World earlier, Presence meanwhile) {
        BitSet gone = (BitSet) earlier.resting.clone();
        gone.andNot(resting);
        return gone.isEmpty() ? this : new World(model, resting, gone, meanwhile);
    }

    private final class Measure implements PoseFlood.Visitor {
        final int[] distances = new int[model.exitColumn() + 1];
        private int missing = model.spots.size() - model.players + (model.hasExits() ? 1 : 0);

        Measure() {
            Arrays.fill(distances, FAR);
            distances[model.exitColumn()] = model.hasExits() ? FAR : 0;
        }

        @Override
        public PoseFlood.Then visit(int pose, int ticks) {
            if (model.graph.has(pose, PoseGraph.EXIT)) {
                record(model.exitColumn(), ticks);
            }
            int site = model.siteOf(pose);
            for (int spot = model.firstSpot(site); spot < model.firstSpot(site + 1); spot++) {
                if (model.graph.covers(pose, model.spots.get(spot).pose)) {
                    record(spot, ticks);
                }
            }
            return PoseFlood.Then.stopIf(missing == 0);
        }

        private void record(int column, int ticks) {
            if (distances[column] == FAR) {
                distances[column] = ticks;
                missing--;
            }
        }
    }
}
