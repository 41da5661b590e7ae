package dev.gridsolve.cli.io;

import dev.gridsolve.level.Values;
import dev.gridsolve.search.Stop;
import java.time.Duration;

/** Figures and reasons as people read them. */
public final class Words {
    private Words() {}

    /** The {@code reason} of an unknown answer in JSON. */
    public static String reason(Stop stop) {
        return Values.spell(stop == Stop.STATES ? Stop.GAVE_UP : stop);
    }

    public static String stop(Stop stop) {
        return switch (stop) {
            case TIME -> "out of time (raise --time-limit)";
            case MEMORY -> "out of memory (raise -Xmx in JAVA_OPTS)";
            case INTERRUPTED -> "interrupted";
            case STATES, GAVE_UP -> "gave up";
        };
    }

    /** Groups of three digits. {@code String.format} would load the locale data, a tenth of a short run. */
    public static String number(long value) {
        StringBuilder digits = new StringBuilder().append(value);
        for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** With one decimal place; not negative. */
    public static String decimal(double value) {
        long tenths = Math.round(10 * value);
        return number(tenths / 10) + "." + tenths % 10;
    }

    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String time(Duration time) {
        long micros = time.toNanos() / 1000;
        if (micros < 1000) {
            return micros + " µs";
        }
        return micros < 1_000_000 ? decimal(micros / 1e3) + " ms" : decimal(micros / 1e6) + " s";
    }
}
