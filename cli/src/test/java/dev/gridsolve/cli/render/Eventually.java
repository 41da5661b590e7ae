package dev.gridsolve.cli.render;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;

/** Waits for a window or a page to catch up. */
public final class Eventually {
    private static final int ATTEMPTS = 2000;
    private static final Duration PAUSE = Duration.ofMillis(25);

    private Eventually() {}

    /** Repeats the assertion until it holds, and at last lets it fail. */
    public static void eventually(Runnable assertion) {
        for (int attempt = 1; attempt < ATTEMPTS; attempt++) {
            try {
                assertion.run();
                return;
            } catch (AssertionError notYet) {
                Uninterruptibles.sleepUninterruptibly(PAUSE);
            }
        }
        assertion.run();
    }
}
