package dev.gridsolve.rules;

import dev.gridsolve.level.Blueprint;
import org.jspecify.annotations.Nullable;

/** Rules that broke their contract. Going on would turn a plugin's bug into a false proof, or blame the host for it. */
final class Breach extends IllegalStateException {
    private Breach(Rules<?> rules, String method, String what) {
        super(rules.getClass().getName() + "." + method + " returned " + what);
    }

    static <T> T ifNull(@Nullable T value, Rules<?> rules, String method) {
        if (value == null) {
            throw new Breach(rules, method, "null");
        }
        return value;
    }

    static void ifTooManyPlayers(Rules<?> rules) {
        if (rules.players() < 0 || rules.players() > Blueprint.MAX_PLAYERS) {
            throw new Breach(rules, "players", rules.players() + "; a game has 0 to " + Blueprint.MAX_PLAYERS);
        }
    }
}
