package dev.gridsolve.cli.render.window;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sampling;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Solves and films off the UI thread, one level at a time. A new request cancels the one before. */
final class BackgroundSolver {
    private final Viewer subject;
    private final Consumer<Film> onFilm;
    private final Consumer<String> onProblem;
    private final AtomicInteger latest = new AtomicInteger();
    private final ExecutorService worker = Executors.newSingleThreadExecutor(
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("solver").build());

    /** The two listeners are told on the UI thread, and only about the latest request. */
    BackgroundSolver(Viewer subject, Consumer<Film> onFilm, Consumer<String> onProblem) {
        this.subject = subject;
        this.onFilm = onFilm;
        this.onProblem = onProblem;
    }

    void start(String algorithm) {
        int request = latest.incrementAndGet();
        BooleanSupplier superseded = () -> latest.get() != request;
        if (!worker.isShutdown()) {
            worker.execute(() -> {
                Runnable report = solve(algorithm, superseded);
                SwingUtilities.invokeLater(() -> {
                    if (!superseded.getAsBoolean()) {
                        report.run();
                    }
                });
            });
        }
    }

    void cancel() {
        latest.incrementAndGet();
    }

    void stop() {
        cancel();
        worker.shutdown();
    }

    private Runnable solve(String algorithm, BooleanSupplier superseded) {
        try {
            Story story = subject.solver().apply(algorithm, superseded);
            Film film = Film.of(new Playthrough(story), Sampling.INTERACTIVE);
            return () -> onFilm.accept(film);
        } catch (RuntimeException | OutOfMemoryError e) {
            String problem = Terminal.printable(Objects.toString(e.getMessage(), e.toString()));
            return () -> onProblem.accept(problem);
        }
    }
}
