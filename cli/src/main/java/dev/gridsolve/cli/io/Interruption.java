package dev.gridsolve.cli.io;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/** Ctrl-C as a request to stop: work ends with its best answer so far, and the process with its usual exit code. */
public final class Interruption {
    /** Work that does not heed the request, such as a read from the keyboard, is left behind after this long. */
    private static final long PATIENCE_SECONDS = 5;

    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile boolean requested;
    private volatile int exitCode;

    public void request() {
        requested = true;
    }

    public boolean requested() {
        return requested;
    }

    /** Runs the whole program, turning a signal into a request while it does. */
    public int guard(IntSupplier program) {
        Runtime.getRuntime().addShutdownHook(new Thread(this::onShutdown));
        try {
            exitCode = program.getAsInt();
            return exitCode;
        } finally {
            finished.countDown();
        }
    }

    private void onShutdown() {
        if (finished.getCount() > 0) {
            request();
            if (Uninterruptibles.awaitUninterruptibly(finished, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                // An exit that is under way takes no other code.
                Runtime.getRuntime().halt(exitCode);
            }
        }
    }
}
