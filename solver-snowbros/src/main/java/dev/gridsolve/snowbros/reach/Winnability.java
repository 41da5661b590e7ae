package dev.gridsolve.snowbros.reach;

import dev.gridsolve.graph.StrongComponents;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Configuration;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Spot;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.model.World;
import dev.gridsolve.snowbros.stage.Stage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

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

    /** Why an action might be worth doing, the best reason first. */
    private enum Aim {
        DISTANT_TARGET,
        TARGET,
        OTHER
    }

    private record Choice(Subgoal subgoal, Aim aim, int descent, int distance) {}

    /** A snowball may be a step that is still needed, so it waits until no target is in reach. */
    private static final Comparator<Choice> LIKELIEST_FIRST = Comparator.comparing(
                    (Choice choice) -> choice.aim() == Aim.OTHER)
            .thenComparingInt(Choice::descent)
            .thenComparing(Choice::aim)
            .thenComparingInt(Choice::distance);

    private final Model model;
    private final BitSet wanted;
    /** With each player at the representative of their region. */
    private final Set<Configuration> lost = new HashSet<>();

    /** @param wanted the targets that count */
    public Winnability(Model model, BitSet wanted) {
        this.model = model;
        this.wanted = wanted;
    }

    /** Whether a level can be won from its start. */
    public static boolean of(Stage stage, Budget budget) {
        Model model = new Model(stage, budget);
        return !new Winnability(model, model.targets()).isLost(model.start());
    }

    /** A way to win; empty if there is proven to be none. */
    public Optional<List<Phase>> plan(Configuration from) {
        Deque<Frame> stack = new ArrayDeque<>(List.of(new Frame(from, new Phase(List.of(), List.of()))));
        while (!stack.isEmpty()) {
            model.budget().charge();
            Frame frame = stack.getLast();
            if (frame.won) {
                return Optional.of(stack.stream()
                        .flatMap(step -> Stream.of(step.arrival, new Phase(step.harmless, List.of())))
                        .toList());
            }
            if (frame.onwards.hasNext()) {
                Phase next = frame.onwards.next();
                stack.addLast(new Frame(
                        new Configuration(next.lineup(), frame.left)
                                .after(next.subgoals().get(0).action()),
                        next));
            } else {
                lost.add(stack.removeLast().position);
                model.budget().reserve(2L * lost.size() * (BYTES_PER_POSITION + frame.left.size() / Byte.SIZE));
            }
        }
        return Optional.empty();
    }

    public boolean isLost(Configuration position) {
        return plan(position).isEmpty();
    }

    /** A position after its harmless subgoals, and the choices still to be tried there. */
    private final class Frame {
        final List<Subgoal> harmless = new ArrayList<>();
        final Configuration position;

        final boolean won;

        /** The choice that led here. */
        final Phase arrival;

        final Iterator<Phase> onwards;
        private final Configuration entered;
        private final World world;
        private final StrongComponents regions;
        /** The representative of each player's region. */
        private final List<Integer> poses;

        private final BitSet left;
        /** Targets that are not in any player's region. */
        private final BitSet distant;
        /** Distant targets, snowballs, and whatever can act on them. */
        private final BitSet delicate;

        Frame(Configuration entered, Phase arrival) {
            this.entered = entered;
            this.arrival = arrival;
            world = model.worlds.of(entered.left());
            regions = world.regions();
            poses = entered.poses().stream().map(regions::representative).toList();
            left = (BitSet) entered.left().clone();
            List<Subgoal> local = localSubgoals();
            distant = remaining();
            local.forEach(subgoal -> distant.clear(subgoal.action().piece));
            BitSet seeds = left.get(0, model.snowballs);
            seeds.or(distant);
            delicate = model.withInfluences(seeds, left);
            for (Subgoal subgoal : local) {
                if (!delicate.get(subgoal.action().piece)) {
                    harmless.add(subgoal);
                    left.clear(subgoal.action().piece);
                }
            }
            position = new Configuration(poses, left);
            won = remaining().isEmpty() && everyoneCanLeave(world);
            boolean open = !won && !lost.contains(position) && !hopeless();
            onwards = open ? choices().stream().flatMap(this::lineups).iterator() : Collections.emptyIterator();
        }

        private Stream<Phase> lineups(Choice choice) {
            return Lineups.at(model, entered, choice.subgoal(), pose -> true).stream()
                    .map(lineup -> new Phase(List.of(choice.subgoal()), lineup.poses()));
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
            return !model.hasExits()
                    || poses.stream().allMatch(pose -> in.fromPose(pose)[model.exitColumn()] < World.FAR);
        }

        private List<Subgoal> localSubgoals() {
            List<Subgoal> local = new ArrayList<>();
            for (Action action : model.actions) {
                for (int player = 0; player < model.players; player++) {
                    if (wanted.get(action.piece) && left.get(action.piece) && descent(player, action) == 0) {
                        local.add(new Subgoal(player, action));
                    }
                }
            }
            return local;
        }

        /** How far down the order of regions an action is from a player. */
        private int descent(int player, Action action) {
            return regions.known(poses.get(player)) - regions.known(model.spots.get(action.spot).pose);
        }

        private List<Choice> choices() {
            List<Choice> found = new ArrayList<>();
            for (int player = 0; player < model.players; player++) {
                int[] distances = world.fromPose(poses.get(player));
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

            Aim aim = action.hits(distant) > 0 ? Aim.DISTANT_TARGET : wanted.get(action.piece) ? Aim.TARGET : Aim.OTHER;
            Cell at = model.pieces.get(action.piece).at();
            return new Choice(
                    new Subgoal(player, action),
                    aim,
                    descent(player, action),
                    at.distanceTo(world.graph().cell(entered.poses().get(player))));
        }
    }
}
