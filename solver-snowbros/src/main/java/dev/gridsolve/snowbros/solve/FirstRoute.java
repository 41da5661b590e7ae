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
import org.jspecify.annotations.Nullable;

/** Plays a winning plan nearest first. It needs no table of distances, so it is quick on a map of any size. */
final class FirstRoute {
    private final Model model;
    private final Script script;

    private FirstRoute(Model model) {
        this.model = model;
        this.script = new Script(model);
    }

    static Script of(Model model, List<Phase> phases) {
        return new FirstRoute(model)
                .play(phases, false)
                .or(() -> new FirstRoute(model).play(phases, true))
                .orElseThrow();
    }

    /** @param careful whether players go back to their stations before each errand of another's that may strand them */
    private Optional<Script> play(List<Phase> phases, boolean careful) {
        for (Phase phase : phases) {
            if (careful && phase.errands().size() == 1) {
                returnTo(phase.stations());
            }
            if (!play(phase.errands())) {
                return Optional.empty();
            }
        }
        return script.walkToExits() ? Optional.of(script) : Optional.empty();
    }

    private void returnTo(List<Integer> stations) {
        Terrain terrain = model.worlds.start().terrain();
        for (int player = 0; player < model.players; player++) {
            int station = stations.get(player);
            script.walk(
                    player,
                    Terrain.ANYWHERE,
                    (pose, ticks) -> terrain.covers(pose, station) ? Flood.Then.STOP : Flood.Then.GO_ON);
        }
    }

    /** Whoever is least busy goes next. Returns false if an errand is out of reach. */
    private boolean play(List<Errand> errands) {
        while (true) {
            int player = -1;
            for (Errand errand : errands) {
                if ((player < 0 || script.clock(errand.player()) < script.clock(player)) && possible(errand.action())) {
                    player = errand.player();
                }
            }
            if (player < 0) {
                return true;
            }
            Nearest nearest = new Nearest(errands, player);
            script.walk(player, Terrain.SITE, nearest);
            if (nearest.found == null) {
                return false;
            }
            if (nearest.found.isKick()) {
                script.kick(player, nearest.found);
            }
        }
    }

    private boolean possible(Action action) {
        return action.possible(script.left());
    }

    /** Stops at the first of a player's errands, and there picks the one that removes most. */
    private final class Nearest implements Flood.Visitor {
        private final BitSet allowed = new BitSet();

        @Nullable
        Action found;

        Nearest(List<Errand> errands, int player) {
            for (Errand errand : errands) {
                if (errand.player() == player && possible(errand.action())) {
                    allowed.set(errand.action().id);
                }
            }
        }

        @Override
        public Flood.Then visit(int pose, int ticks) {
            for (Action action : model.actionsWithin(pose)) {
                if (allowed.get(action.id)
                        && (found == null || action.hits(script.left()) > found.hits(script.left()))) {
                    found = action;
                }
            }
            return found == null ? Flood.Then.GO_ON : Flood.Then.STOP;
        }
    }
}
