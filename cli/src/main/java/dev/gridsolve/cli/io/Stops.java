package dev.gridsolve.cli.io;

import dev.gridsolve.search.Stop;
import dev.gridsolve.text.Values;

/** Why a run ended without a proof, for scripts and for people. */
public final class Stops {
    private Stops() {}

    /** The {@code reason} of an unknown answer in JSON. */
    public static String reason(Stop stop) {
        return Values.spell(stop == Stop.STATES ? Stop.GAVE_UP : stop);
    }

    public static String describe(Stop stop) {
        return switch (stop) {
            case TIME -> "out of time (raise --time-limit)";
            case MEMORY -> "out of memory (raise -Xmx in JAVA_OPTS)";
            case INTERRUPTED -> "interrupted";
            case STATES, GAVE_UP -> "gave up";
        };
    }
}
