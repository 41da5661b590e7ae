package dev.gridsolve.cli.render.play;

import dev.gridsolve.cli.io.Stops;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Solves from where the player is, while they play on. Work on a moment that they have left is cancelled. */
final class Coach {
    private final Playground playground;
    private final Executor worker;
    private final Runnable onNews;
    private volatile @Nullable Moment present;

    Coach(Playground playground, Executor worker, Runnable onNews) {
        this.playground = playground;
        this.worker = worker;
        this.onNews = onNews;
    }

    void follow(Moment moment) {
        present = moment;
        worker.execute(() -> {
            Prospect prospect = study(moment, moment);
            if (prospect instanceof Prospect.Lost) {
                findTheMistake(moment);
            } else if (prospect instanceof Prospect.Route route && route.moves().isEmpty()) {
                // A win is compared with the best, which a quick start may have left unknown.
                study(moment.history().get(0), moment);
            }
            onNews.run();
        });
    }

    void stop() {
        present = null;
    }

    /** A quick player may be some moves past it. A lost game stays lost, so bisection finds it. */
    private void findTheMistake(Moment lost) {
        List<Moment> history = lost.history();
        int firstLost = history.size() - 1;
        for (int low = 0; low < firstLost; ) {
            int middle = history.get(firstLost - 1).prospect instanceof Prospect.Route
                    ? firstLost - 1
                    : (low + firstLost) >>> 1;
            if (study(history.get(middle), lost) instanceof Prospect.Lost proof) {
                history.subList(middle, firstLost).forEach(moment -> moment.prospect = proof);
                firstLost = middle;
            } else {
                low = middle + 1;
            }
        }
    }

    /** Leaves the moment pending if the player leaves the one that it was asked for. */
    private Prospect study(Moment moment, Moment wantedAt) {
        if (moment.prospect instanceof Prospect.Pending && wantedAt.equals(present)) {
            Limits limits = playground.limits().withCancellation(() -> !wantedAt.equals(present));
            Budget budget = limits.start();
            Prospect found = solve(moment.moves(), budget);
            if (found instanceof Prospect.Lost || budget.stop() != Stop.INTERRUPTED) {
                moment.prospect = found;
            }
        }
        return moment.prospect;
    }

    private Prospect solve(List<Move> played, Budget budget) {
        try {
            Play play = playground.after(played);
            if (play.won()) {
                return new Prospect.Route(List.of(), true);
            }
            Answer answer = playground.solver().apply(played, budget);
            if (answer instanceof Answer.Win win) {
                List<Move> route = play.syntax().read(win.moves()).moves();
                boolean wins = route.stream().allMatch(move -> play.move(move).isEmpty()) && play.won();
                return wins
                        ? new Prospect.Route(route, win instanceof Answer.Optimal)
                        : new Prospect.Undecided("the solver's moves do not win");
            }
            if (answer instanceof Answer.Unsolvable lost) {
                return new Prospect.Lost(lost.reason());
            }
            // A move that is refused changes nothing, and the first that is made ends the test.
            boolean stuck =
                    play.legalMoves().stream().allMatch(move -> play.move(move).isPresent());
            return stuck
                    ? new Prospect.Lost("no move is left")
                    : new Prospect.Undecided(Stops.describe(((Answer.Unknown) answer).reason()));
        } catch (RuntimeException | OutOfMemoryError failure) {
            return new Prospect.Undecided("the solver failed: " + failure);
        }
    }
}
