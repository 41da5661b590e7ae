package dev.gridsolve.snowbros.reach;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseFlood;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.World;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Mechanism;
import dev.gridsolve.snowbros.stage.Physics;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Unreachable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Finds the targets, exits, coins and items that no play can reach, and tells why by trying kinder physics. */
public final class OutOfReach {
    public static final String NO_SIMPLE_CAUSE = "no sequence of moves wins";

    private OutOfReach() {}

    /** The cells worth asking about: targets first, then exits, then other coins and items. */
    public static List<Cell> prizes(Stage stage) {
        Set<Cell> prizes = new LinkedHashSet<>();
        stage.targetsToClear().forEach(target -> prizes.add(stage.pieceCell(target)));
        prizes.addAll(stage.exits);
        stage.pieces(Kind.COIN).mapToObj(stage::pieceCell).forEach(prizes::add);
        for (Mechanism mechanism : stage.mechanisms()) {
            if (mechanism.behaviour().has(Clause.Gives.class)) {
                prizes.add(mechanism.at());
            }
        }
        return List.copyOf(prizes);
    }

    public static List<Unreachable> in(Model model) {
        Set<Cell> removable = new HashSet<>();
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            if (!model.removers.get(target).isEmpty()) {
                removable.add(model.pieces.get(target).at());
            }
        }
        World relaxed = model.worlds.start().relaxed();
        Predicate<Cell> reached = reached(relaxed.graph(), relaxed.flood(), model.stage.starts);
        List<Cell> missed = prizes(model.stage).stream()
                .filter(prize -> !reached.test(prize) && (!removable.contains(prize) || model.stage.isExit(prize)))
                .toList();
        return explain(model.stage, missed, prize -> Optional.empty(), model.budget());
    }

    /**
     * Says why each of some prizes is out of reach.
     *
     * @param byGates the cause, where it is not one of movement
     */
    public static List<Unreachable> explain(
            Stage stage, List<Cell> missed, Function<Cell, Optional<String>> byGates, Budget budget) {
        if (missed.isEmpty()) {
            return List.of();
        }
        Physics real = stage.physics;
        List<Cell> entrances = new ArrayList<>(stage.starts);
        stage.mechanisms().forEach(pad -> pad.destination().ifPresent(entrances::add));
        Predicate<Cell> inTheOpen = reached(PoseGraph.weightless(stage, 1, budget), entrances, budget);
        Predicate<Cell> withHeadroom = real.height() == 1
                ? inTheOpen
                : reached(PoseGraph.weightless(stage, real.height(), budget), entrances, budget);
        Predicate<Cell> byDropping =
                reached(new PoseGraph(stage, real.droppingThrough(), budget), stage.starts, budget);
        Predicate<Cell> pastSnowballs = reached(new PoseGraph(stage, real, budget), stage.starts, budget);
        List<Unreachable> unreachable = new ArrayList<>();
        for (Cell at : missed.subList(0, Math.min(missed.size(), Blueprint.MAX_TARGETS))) {
            String why;
            if (!inTheOpen.test(at)) {
                why = "walls or spikes seal it off";
            } else if (!withHeadroom.test(at)) {
                why = "the way is too low for a player of height " + real.height();
            } else if (pastSnowballs.test(at)) {
                why = "a snowball that cannot be kicked is in the way";
            } else if (byDropping.test(at)) {
                why = "the way leads down through a platform, and drop-through is off";
            } else {
                why = "no jump or fall gets there, with jump " + real.jump() + " and drift " + real.drift();
            }
            unreachable.add(
                    new Unreachable(noun(stage, at), at, byGates.apply(at).orElse(why)));
        }
        return unreachable;
    }

    /** The cause of a level that is proven unsolvable: the exact one, if the budget allows. */
    public static String causeIfTime(Supplier<String> exact) {
        try {
            return exact.get();
        } catch (Budget.Spent | OutOfMemoryError e) {
            return NO_SIMPLE_CAUSE;
        }
    }

    /** The exact cause for a model, given what is out of its reach. */
    public static String cause(Model model, List<Unreachable> unreachable) {
        return blame(model.stage, unreachable).orElseGet(() -> new Conflict(model, model.start()).describe());
    }

    /** Names a target that is out of reach, or an exit if all are. */
    public static Optional<String> blame(Stage stage, List<Unreachable> unreachable) {
        Set<Cell> targets =
                stage.targetsToClear().stream().map(stage::pieceCell).collect(Collectors.toSet());
        List<Unreachable> exits =
                unreachable.stream().filter(thing -> stage.isExit(thing.at())).toList();
        List<Unreachable> missed = unreachable.stream()
                .filter(thing -> targets.contains(thing.at()) && !stage.isExit(thing.at()))
                .toList();
        List<Unreachable> fatal = missed.isEmpty() && exits.size() == stage.exits.size() ? exits : missed;
        return fatal.stream()
                .findFirst()
                .map(first -> "the " + first.what() + " at " + stage.place(first.at()) + " cannot be reached: "
                        + first.why() + (fatal.size() == 1 ? "" : "; nor can " + (fatal.size() - 1) + " more"));
    }

    private static String noun(Stage stage, Cell at) {
        return stage.isExit(at)
                ? "exit"
                : stage.kind(at) == Kind.ENEMY
                        ? "enemy"
                        : stage.blueprint.tile(at).name();
    }

    private static Predicate<Cell> reached(PoseGraph graph, List<Cell> from, Budget budget) {
        return reached(graph, new PoseFlood(graph, budget), from);
    }

    private static Predicate<Cell> reached(PoseGraph graph, PoseFlood flood, List<Cell> from) {
        flood.fill(graph.poses(from));
        return cell -> flood.reached(graph.spent(graph.pose(cell)));
    }
}
