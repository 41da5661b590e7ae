package dev.gridsolve.snowbros.solve;

import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Errand;
import dev.gridsolve.snowbros.model.Flood;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.Terrain;
import dev.gridsolve.snowbros.reach.Winnability.Phase;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plays nearest first. That needs no table of distances, so it is quick on a map of any size. */
final class FirstRoute {
    private final Model model;
    private final Script script;

    private FirstRoute(Model model) {
        this.model = model;
        this.script = new Script(model);
    }

    /** With no plan at all; empty if that leads into a dead end. */
    static Optional<Script> greedy(Model model) {
        return new FirstRoute(model).playGreedily();
    }

    static Script following(Model model, List<Phase> plan) {
        return new FirstRoute(model)
                .play(plan, false)
                .or(() -> new FirstRoute(model).play(plan, true))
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
            if (!play(phase.errands())) {
                return Optional.empty();
            }
        }
        return script.walkToExits() ? Optional.of(script) : Optional.empty();
    }

    private void lineUp(List<Integer> lineup) {
        Terrain terrain = model.worlds.start().terrain();
        for (int player = 0; player < lineup.size(); player++) {
            int station = lineup.get(player);
            script.walk(
                    player,
                    Terrain.ANYWHERE,
                    (pose, ticks) -> terrain.covers(pose, station) ? Flood.Then.STOP : Flood.Then.GO_ON);
        }
    }

    /** Returns false if an errand is out of reach. */
    private boolean play(List<Errand> errands) {
        while (true) {
            BitSet idle = new BitSet();
            idle.set(0, model.players);
            BitSet allowed = new BitSet();
            for (Errand errand : errands) {
                if (errand.action().possible(script.left())) {
                    idle.clear(errand.player());
                    allowed.set(model.number(errand.player(), errand.action()));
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
        script.walk(player, Terrain.SITE, nearest);
        if (nearest.found != null && nearest.found.isKick()) {
            script.kick(player, nearest.found);
        }
        return nearest.found != null;
    }

    /** Stops where an allowed action is possible, and there picks the one that removes most. */
    private final class Nearest implements Flood.Visitor {
        private final Predicate<Action> allowed;

        @Nullable
        Action found;

        Nearest(Predicate<Action> allowed) {
            this.allowed = allowed;
        }

        @Override
        public Flood.Then visit(int pose, int ticks) {
            BitSet left = script.left();
            for (Action action : model.actionsWithin(pose)) {
                if (action.possible(left)
                        && allowed.test(action)
                        && (found == null || action.hits(left) > found.hits(left))) {
                    found = action;
                }
            }
            return found == null ? Flood.Then.GO_ON : Flood.Then.STOP;
        }
    }
}
