package dev.gridsolve.snowbros.reach;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseFlood;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Mechanism;
import dev.gridsolve.snowbros.stage.Physics;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Unreachable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Finds the targets, coins and exits that no play can reach, and tells why by trying kinder physics. */
public final class OutOfReach {
    private static final String NO_SIMPLE_CAUSE = "no sequence of moves wins";

    private record Thing(String what, Cell at) {}

    private final Model model;
    private final Stage stage;

    private OutOfReach(Model model) {
        this.model = model;
        this.stage = model.stage;
    }

    /** Targets first, then exits, then coins and items that need not be taken. */
    public static List<Unreachable> in(Model model) {
        return new OutOfReach(model).list();
    }

    /** The cause of a level that is proven unsolvable, as exact as the budget allows. */
    public static String cause(Model model) {
        try {
            return cause(model, in(model));
        } catch (Budget.Spent e) {
            return NO_SIMPLE_CAUSE;
        }
    }

    /** The same, with what is out of reach already known. */
    public static String cause(Model model, List<Unreachable> unreachable) {
        int targets = 0;
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            targets += model.removers.get(target).isEmpty() ? 1 : 0;
        }
        long exits = unreachable.stream()
                .filter(thing -> thing.what().equals("exit"))
                .count();
        if (targets == 0 && (exits == 0 || exits < model.stage.exits().size())) {
            return conflict(model);
        }
        Unreachable first = unreachable.get(0);
        long others = (targets > 0 ? targets : exits) - 1;
        return "the " + first.what() + " at " + model.stage.place(first.at()) + " cannot be reached: " + first.why()
                + (others == 0 ? "" : "; nor can " + others + " more");
    }

    private static String conflict(Model model) {
        try {
            return new Conflict(model, model.startPoses(), model.allPieces()).describe();
        } catch (Budget.Spent e) {
            return NO_SIMPLE_CAUSE;
        }
    }

    private List<Unreachable> list() {
        List<Thing> things = find();
        if (things.isEmpty()) {
            return List.of();
        }
        Physics real = stage.physics();
        Predicate<Cell> inTheOpen = reached(PoseGraph.weightless(stage, 1, model.budget()));
        Predicate<Cell> withHeadroom = reached(PoseGraph.weightless(stage, real.height(), model.budget()));
        Predicate<Cell> byDropping = reached(new PoseGraph(stage, real.droppingThrough(), model.budget()));
        Predicate<Cell> pastSnowballs = reached(new PoseGraph(stage, real, model.budget()));
        List<Unreachable> unreachable = new ArrayList<>();
        for (Thing thing : things) {
            String why;
            if (!inTheOpen.test(thing.at())) {
                why = "walls or spikes seal it off";
            } else if (!withHeadroom.test(thing.at())) {
                why = "the way is too low for a player of height " + real.height();
            } else if (pastSnowballs.test(thing.at())) {
                why = "a snowball that cannot be kicked is in the way";
            } else if (byDropping.test(thing.at())) {
                why = "the way leads down through a platform, and drop-through is off";
            } else {
                why = "no jump or fall gets there, with jump " + real.jump() + " and drift " + real.drift();
            }
            unreachable.add(new Unreachable(thing.what(), thing.at(), why));
        }
        return unreachable;
    }

    private List<Thing> find() {
        List<Thing> things = new ArrayList<>();
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            if (model.removers.get(target).isEmpty()) {
                things.add(new Thing(
                        model.pieces.get(target).noun(),
                        model.pieces.get(target).at()));
            }
        }
        PoseGraph graph = model.worlds.start().relaxed().graph();
        Predicate<Cell> reached = reached(graph, model.worlds.start().relaxed().flood());
        for (Cell exit : stage.exits()) {
            if (!reached.test(exit)) {
                things.add(new Thing("exit", exit));
            }
        }
        for (int piece = 0; piece < stage.pieceCount() && things.size() < Blueprint.MAX_TARGETS; piece++) {
            boolean spareCoin =
                    stage.pieceKind(piece) == Kind.COIN && !stage.piece(piece).wanted();
            if (spareCoin && !reached.test(stage.pieceCell(piece))) {
                things.add(new Thing("coin", stage.pieceCell(piece)));
            }
        }
        for (Mechanism mechanism : stage.mechanisms()) {
            if (mechanism.behaviour().has(Clause.Gives.class)
                    && stage.kind(mechanism.at()) != Kind.COIN
                    && !stage.isExit(mechanism.at())
                    && !reached.test(mechanism.at())) {
                things.add(new Thing(mechanism.tile().name(), mechanism.at()));
            }
        }
        return things;
    }

    private Predicate<Cell> reached(PoseGraph graph) {
        return reached(graph, new PoseFlood(graph, model.budget()));
    }

    private Predicate<Cell> reached(PoseGraph graph, PoseFlood flood) {
        flood.run(graph.poses(stage.starts()), 0, (pose, ticks) -> PoseFlood.Then.GO_ON);
        return cell -> flood.reached(graph.spent(graph.pose(cell)));
    }
}
