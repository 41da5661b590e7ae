package dev.gridsolve.snowbros.reach;

import dev.gridsolve.graph.StrongComponents;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Spot;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.model.World;
import dev.gridsolve.snowbros.stage.Stage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a position can be won, at any cost. It is a depth-first search on regions that branches only on what
 * cannot be undone: targets in a player's own region that bear on nothing else are cleared all at once.
 */
public final class Winnability {
    private static final int BYTES_PER_POSITION = 160;

    /**
     * Subgoals to run, in any order, until none of them is possible.
     *
     * @param lineup where the players may have to be first, if it is one subgoal that cannot be undone; else empty
     */
    public record Phase(List<Subgoal> subgoals, List<Integer> lineup) {}

    private record Position(List<Integer> regions, BitSet left) {}

    /** Why an action might be worth doing, the best reason first. */
    private enum Aim {
        DISTANT_TARGET,
        TARGET,
        OTHER
    }

    /** @param descent how far down the order of regions it leads */
    private record Choice(Subgoal subgoal, Aim aim, int descent, int distance) {}

    /** A snowball may be a step that is still needed, so it waits until no target is in reach. */
    private static final Comparator<Choice> LIKELIEST_FIRST = Comparator.comparing(
                    (Choice choice) -> choice.aim() == Aim.OTHER)
            .thenComparingInt(Choice::descent)
            .thenComparing(Choice::aim)
            .thenComparingInt(Choice::distance);

    private final Model model;
    private final BitSet wanted;
    private final Set<Position> lost = new HashSet<>();

    /** @param wanted the targets that count */
    public Winnability(Model model, BitSet wanted) {
        this.model = model;
        this.wanted = wanted;
    }

    /** Whether a level can be won from its start. */
    public static boolean of(Stage stage, Budget budget) {
        Model model = new Model(stage, budget);
        return !new Winnability(model, model.targets()).isLost(model.startPoses(), model.allPieces());
    }

    /** A way to win; empty if there is proven to be none. */
    public Optional<List<Phase>> plan(int[] poses, BitSet left) {
        Deque<Frame> stack = new ArrayDeque<>();
        stack.addLast(new Frame(poses, left));
        while (!stack.isEmpty()) {
            model.budget().charge();
            Frame frame = stack.getLast();
            if (frame.won) {
                return Optional.of(phases(stack));
            }
            if (frame.advance()) {
                stack.addLast(frame.after());
            } else {
                lost.add(stack.removeLast().position);
                model.budget().reserve(2L * lost.size() * (BYTES_PER_POSITION + left.size() / Byte.SIZE));
            }
        }
        return Optional.empty();
    }

    public boolean isLost(int[] poses, BitSet left) {
        return plan(poses, left).isEmpty();
    }

    private static List<Phase> phases(Deque<Frame> stack) {
        List<Phase> phases = new ArrayList<>();
        for (Frame frame : stack) {
            phases.add(new Phase(frame.harmless, List.of()));
            if (!frame.won && frame.chosen != null) {
                phases.add(new Phase(List.of(frame.chosen), boxed(frame.lineup)));
            }
        }
        return phases;
    }

    private static List<Integer> boxed(int[] poses) {
        return Arrays.stream(poses).boxed().toList();
    }

    /** A position after its harmless subgoals, and the choices still to be tried there. */
    private final class Frame {
        final List<Subgoal> harmless = new ArrayList<>();
        final Position position;

        final boolean won;

        @Nullable
        Subgoal chosen;

        int[] lineup = {};

        private final Iterator<Choice> choices;
        private Iterator<int[]> lineups = Collections.emptyIterator();
        private final int[] stations;
        private final World world;
        private final StrongComponents regions;
        /** The representative of each player's region. */
        private final int[] poses;

        private final BitSet left;
        /** Targets that are not in any player's region. */
        private final BitSet distant;
        /** Distant targets, snowballs, and whatever can act on them. */
        private final BitSet delicate;

        Frame(int[] stations, BitSet startLeft) {
            this.stations = stations;
            world = model.worlds.of(startLeft);
            regions = world.regions();
            poses = new int[stations.length];
            for (int player = 0; player < poses.length; player++) {
                poses[player] = regions.representative(stations[player]);
            }
            left = (BitSet) startLeft.clone();
            List<Subgoal> local = localSubgoals();
            distant = remaining();
            for (Subgoal subgoal : local) {
                distant.clear(subgoal.action().piece);
            }
            BitSet seeds = left.get(0, model.snowballs);
            seeds.or(distant);
            delicate = model.withInfluences(seeds, left);
            for (Subgoal subgoal : local) {
                if (!delicate.get(subgoal.action().piece)) {
                    harmless.add(subgoal);
                    left.clear(subgoal.action().piece);
                }
            }
            position = new Position(boxed(poses), left);
            won = remaining().isEmpty() && everyoneCanLeave(world);
            boolean open = !won && !lost.contains(position) && !hopeless();
            choices = (open ? choices() : List.<Choice>of()).iterator();
        }

        /** Moves on to the next choice and lineup, if there is one. */
        boolean advance() {
            if (!lineups.hasNext()) {
                if (!choices.hasNext()) {
                    return false;
                }
                chosen = choices.next().subgoal();
                lineups =
                        Lineups.at(model, world, stations, chosen, pose -> true).iterator();
            }
            lineup = lineups.next();
            return true;
        }

        Frame after() {
            return new Frame(lineup, Objects.requireNonNull(chosen).action().appliedTo(left));
        }

        /** Even if snowballs came and went as needed, something is out of reach. */
        private boolean hopeless() {
            World relaxed = world.relaxed();
            BitSet unreached = remaining();
            for (int pose : poses) {
                int[] distances = relaxed.fromPose(pose);
                for (Action action : model.actions) {
                    if (distances[action.spot] < World.FAR && left.get(action.piece)) {
                        for (int piece : action.removes) {
                            unreached.clear(piece);
                        }
                    }
                }
            }
            return !unreached.isEmpty() || !everyoneCanLeave(relaxed);
        }

        private BitSet remaining() {
            BitSet remaining = (BitSet) left.clone();
            remaining.and(wanted);
            return remaining;
        }

        private boolean everyoneCanLeave(World in) {
            for (int player = 0; player < poses.length && model.hasExits(); player++) {
                if (in.fromPose(poses[player])[model.exitColumn()] == World.FAR) {
                    return false;
                }
            }
            return true;
        }

        private List<Subgoal> localSubgoals() {
            List<Subgoal> local = new ArrayList<>();
            for (Action action : model.actions) {
                for (int player = 0; player < poses.length; player++) {
                    if (wanted.get(action.piece) && left.get(action.piece) && isLocal(player, action)) {
                        local.add(new Subgoal(player, action));
                    }
                }
            }
            return local;
        }

        private boolean isLocal(int player, Action action) {
            return regions.known(model.spots.get(action.spot).pose) == regions.known(poses[player]);
        }

        private List<Choice> choices() {
            List<Choice> found = new ArrayList<>();
            for (int player = 0; player < poses.length; player++) {
                int[] distances = world.fromPose(poses[player]);
                for (Action action : model.actions) {
                    Spot spot = model.spots.get(action.spot);
                    boolean strongestInReach =
                            distances[action.spot] < World.FAR && !spot.outdone(distances, World.FAR - 1);
                    if (strongestInReach && delicate.get(action.piece) && action.possible(left)) {
                        found.add(choice(player, action));
                    }
                }
            }
            found.sort(LIKELIEST_FIRST);
            return found;
        }

        private Choice choice(int player, Action action) {
            int descent = regions.known(poses[player]) - regions.known(model.spots.get(action.spot).pose);
            Aim aim = action.hits(distant) > 0 ? Aim.DISTANT_TARGET : wanted.get(action.piece) ? Aim.TARGET : Aim.OTHER;
            Cell at = model.pieces.get(action.piece).at();
            return new Choice(
                    new Subgoal(player, action),
                    aim,
                    descent,
                    at.distanceTo(world.graph().cell(stations[player])));
        }
    }
}
