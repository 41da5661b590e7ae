package dev.gridsolve.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Verdict;
import java.util.Map;
import java.util.Optional;

/** Everything that has been said about one level. Each new claim must replay, and must contradict none before it. */
final class Claims<L> {
    private static final long NO_WIN = Long.MAX_VALUE;

    private final Game<L> game;
    private final L level;
    private long lowest;
    private String lowestSaidBy = "";
    private long highest = NO_WIN;
    private String highestSaidBy = "";

    Claims(Game<L> game, L level) {
        this.game = game;
        this.level = level;
    }

    Claims<L> add(Map<String, Answer> answersBySolver) {
        answersBySolver.forEach((solver, answer) -> {
            if (answer instanceof Answer.Win win) {
                assertEquals(Optional.empty(), win.fault(game.play(level)), solver);
                narrow(solver + " says " + answer, win.lowerBound().orElse(0), win.cost());
            } else if (answer instanceof Answer.Unsolvable) {
                narrow(solver + " says " + answer, NO_WIN, NO_WIN);
            }
        });
        return this;
    }

    void add(Checker<L> checker, Verdict verdict) {
        String claim = "the checker says " + verdict;
        if (verdict instanceof Verdict.Unsolvable) {
            narrow(claim, NO_WIN, NO_WIN);
        } else if (!(verdict instanceof Verdict.Unknown)) {
            narrow(claim, 0, NO_WIN - 1);
        }
        if (verdict instanceof Verdict.SoftLock lock) {
            assertInstanceOf(
                    Replay.Unfinished.class, Replay.of(game.play(checker.judged(level)), lock.stuckMoves()), claim);
        }
    }

    /** Every claim puts the best cost in a range; unsolvable is a cost above all others. */
    private void narrow(String claim, long atLeast, long atMost) {
        assertTrue(atLeast <= highest, () -> claim + ", but " + highestSaidBy);
        assertTrue(atMost >= lowest, () -> claim + ", but " + lowestSaidBy);
        if (atLeast > lowest) {
            lowest = atLeast;
            lowestSaidBy = claim;
        }
        if (atMost < highest) {
            highest = atMost;
            highestSaidBy = claim;
        }
    }
}
