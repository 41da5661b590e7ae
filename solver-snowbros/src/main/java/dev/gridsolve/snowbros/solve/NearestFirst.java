package dev.gridsolve.snowbros.solve;

import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseFlood.Then;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.reach.Winnability.Phase;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays nearest first. That needs no table of distances, so it is quick on a map of any size. */
final class NearestFirst {
    private final Model model;
    private final Script script;

    /** What the last walk has come to. */
    private @Nullable Action found;

    private NearestFirst(Model model) {
        this.model = model;
        this.script = new Script(model);
    }

    /** With no plan at all; empty if that leads into a dead end. */
    static Optional<Script> greedy(Model model) {
        NearestFirst game = new NearestFirst(model);
        BitSet targets = model.targets();
        do {
            game.clear(targets);
            if (targets.isEmpty() && game.script.walkToExits()) {
                return Optional.of(game.script);
            }
        } while (game.kickASnowball());
        return Optional.empty();
    }

    static Script following(Model model, List<Phase> plan) {
        NearestFirst game = new NearestFirst(model);
        for (Phase phase : plan) {
            if (!model.walksAreIndependent()) {
                game.lineUp(phase.lineup());
            }
            game.play(phase.subgoals());
        }
        return game.script.finish();
    }

    /** Removes the targets that are in reach, from the set too. */
    private void clear(BitSet targets) {
        BitSet able = new BitSet();
        able.set(0, model.players);
        while (!targets.isEmpty() && !able.isEmpty()) {
            int player = leastBusy(able);
            able.set(player, runNearest(player, action -> action.hits(targets) > 0));
            targets.and(script.left());
        }
    }

    private boolean kickASnowball() {
        return model.snowballs > 0
                && IntStream.range(0, model.players)
                        .anyMatch(player -> runNearest(player, action -> action.piece < model.snowballs));
    }

    private void lineUp(List<Integer> lineup) {

        for (int player = 0; player < lineup.size(); player++) {
            int station = lineup.get(player);
            script.walk(player, PoseGraph.ANYWHERE, (pose, ticks) -> Then.stopIf(model.graph.covers(pose, station)));
        }
    }

    private void play(List<Subgoal> subgoals) {
        while (true) {
            BitSet able = new BitSet();
            BitSet allowed = new BitSet();
            for (Subgoal subgoal : subgoals) {
                if (subgoal.action().possible(script.left())) {
                    able.set(subgoal.player());
                    allowed.set(model.number(subgoal.player(), subgoal.action()));
                }
            }
            if (able.isEmpty()) {
                return;
            }
            int player = leastBusy(able);
            if (!runNearest(player, action -> allowed.get(model.number(player, action)))) {
                throw new IllegalStateException("the plan has no way to its next subgoal");
            }
        }
    }

    private int leastBusy(BitSet players) {
        int least = players.nextSetBit(0);
        for (int player = least; player >= 0; player = players.nextSetBit(player + 1)) {
            least = script.clock(player) < script.clock(least) ? player : least;
        }
        return least;
    }

    /** Walks to where an allowed action is possible, and there does the one that removes most. */
    private boolean runNearest(int player, Predicate<Action> allowed) {
        BitSet left = script.left();
        found = null;
        script.walk(player, PoseGraph.SITE, (pose, ticks) -> {
            for (Action action : model.actionsWithin(pose)) {
                if (action.possible(left)
                        && allowed.test(action)
                        && (found == null || action.hits(left) > found.hits(left))) {
                    found = action;
                }
            }
            return Then.stopIf(found != null);
        });
        if (found != null && found.isKick()) {
            script.kick(player, found);
        }
        return found != null;
    }
}
