package dev.gridsolve.snowbros.solve;

import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseFlood;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.reach.Winnability.Phase;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plays nearest first. That needs no table of distances, so it is quick on a map of any size. */
final class NearestFirst {
    private final Model model;
    private final Script script;

    private NearestFirst(Model model) {
        this.model = model;
        this.script = new Script(model);
    }

    /** With no plan at all; empty if that leads into a dead end. */
    static Optional<Script> greedy(Model model) {
        return new NearestFirst(model).playGreedily();
    }

    static Script following(Model model, List<Phase> plan) {
        return new NearestFirst(model)
                .play(plan, false)
                .or(() -> new NearestFirst(model).play(plan, true))
                .orElseThrow();
    }

    private Optional<Script> playGreedily() {
        BitSet targets = model.targets();
        BitSet idle = new BitSet();
        while (targets.intersects(script.left())) {
            targets.and(script.left());
            int player = leastBusy(idle);
            if (player < 0 && !kickASnowball()) {
                return Optional.empty();
            } else if (player < 0) {
                idle.clear();
            } else if (!runNearest(player, action -> action.hits(targets) > 0)) {
                idle.set(player);
            }
        }
        while (!script.walkToExits()) {
            if (!kickASnowball()) {
                return Optional.empty();
            }
        }
        return Optional.of(script);
    }

    private boolean kickASnowball() {
        for (int player = 0; player < model.players && model.snowballs > 0; player++) {
            if (runNearest(player, action -> action.piece < model.snowballs)) {
                return true;
            }
        }
        return false;
    }

    /** @param careful whether players take the lineups of the plan, which is seldom needed */
    private Optional<Script> play(List<Phase> plan, boolean careful) {
        for (Phase phase : plan) {
            if (careful) {
                lineUp(phase.lineup());
            }
            if (!play(phase.subgoals())) {
                return Optional.empty();
            }
        }
        return script.walkToExits() ? Optional.of(script) : Optional.empty();
    }

    private void lineUp(List<Integer> lineup) {
        PoseGraph graph = model.worlds.start().graph();
        for (int player = 0; player < lineup.size(); player++) {
            int station = lineup.get(player);
            script.walk(
                    player,
                    PoseGraph.ANYWHERE,
                    (pose, ticks) -> graph.covers(pose, station) ? PoseFlood.Then.STOP : PoseFlood.Then.GO_ON);
        }
    }

    /** Returns false if a subgoal is out of reach. */
    private boolean play(List<Subgoal> subgoals) {
        while (true) {
            BitSet idle = new BitSet();
            idle.set(0, model.players);
            BitSet allowed = new BitSet();
            for (Subgoal subgoal : subgoals) {
                if (subgoal.action().possible(script.left())) {
                    idle.clear(subgoal.player());
                    allowed.set(model.number(subgoal.player(), subgoal.action()));
                }
            }
            int player = leastBusy(idle);
            if (player < 0 || !runNearest(player, action -> allowed.get(model.number(player, action)))) {
                return player < 0;
            }
        }
    }

    /** Negative if all are idle. */
    private int leastBusy(BitSet idle) {
        int least = -1;
        for (int player = idle.nextClearBit(0); player < model.players; player = idle.nextClearBit(player + 1)) {
            least = least < 0 || script.clock(player) < script.clock(least) ? player : least;
        }
        return least;
    }

    private boolean runNearest(int player, Predicate<Action> allowed) {
        Nearest nearest = new Nearest(allowed);
        script.walk(player, PoseGraph.SITE, nearest);
        if (nearest.found != null && nearest.found.isKick()) {
            script.kick(player, nearest.found);
        }
        return nearest.found != null;
    }

    /** Stops where an allowed action is possible, and there picks the one that removes most. */
    private final class Nearest implements PoseFlood.Visitor {
        private final Predicate<Action> allowed;

        @Nullable
        Action found;

        Nearest(Predicate<Action> allowed) {
            this.allowed = allowed;
        }

        @Override
        public PoseFlood.Then visit(int pose, int ticks) {
            BitSet left = script.left();
            for (Action action : model.actionsWithin(pose)) {
                if (action.possible(left)
                        && allowed.test(action)
                        && (found == null || action.hits(left) > found.hits(left))) {
                    found = action;
                }
            }
            return found == null ? PoseFlood.Then.GO_ON : PoseFlood.Then.STOP;
        }
    }
}
