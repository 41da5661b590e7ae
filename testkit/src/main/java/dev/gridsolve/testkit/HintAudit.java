package dev.gridsolve.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.rules.RuleBasedGame;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.Step;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.Problem;
import dev.gridsolve.search.Search;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Holds a game's own {@code solveFrom} against a plain search of its rules. For small levels. */
public final class HintAudit {
    private static final int MAX_MOVES = 24;

    private HintAudit() {}

    /** Makes random moves, and fails unless the game's answer from there, which is returned, is true. */
    public static <L> Answer confirm(RuleBasedGame<L> game, Blueprint blueprint, long seed) {
        SplitMix random = new SplitMix(seed);
        L level = game.level(blueprint);
        Play play = game.play(level);
        List<Move> played = new ArrayList<>();
        for (int left = random.nextInt(MAX_MOVES); left > 0 && !play.won(); left--) {
            List<Move> legal = play.legalMoves();
            if (!legal.isEmpty()) {
                played.add(legal.get(random.nextInt(legal.size())));
                play.move(played.get(played.size() - 1));
            }
        }
        Answer answer = game.solveFrom(level, played, Budget.unlimited());
        String context = answer + " after " + play.syntax().write(played) + " in\n" + blueprint.text();
        Optional<Long> cheapest = cheapest(game.rules(level), played);
        assertEquals(cheapest.isEmpty(), answer instanceof Answer.Unsolvable, context);
        assertEquals(cheapest.isPresent(), answer instanceof Answer.Win, context);
        if (answer instanceof Answer.Win win) {
            long before = play.cost();
            for (Move move : play.syntax().read(win.moves()).moves()) {
                assertEquals(Optional.empty(), play.move(move), context);
            }
            assertTrue(play.won(), context);
            assertEquals(win.cost(), play.cost() - before, context);
            assertTrue(win.lowerBound().orElse(0) <= cheapest.orElseThrow(), context);
        }
        return answer;
    }

    private static <S> Optional<Long> cheapest(Rules<S> rules, List<Move> played) {
        S from = rules.start();
        for (Move move : played) {
            from = ((Step.Legal<S>) rules.step(from, move)).state();
        }
        Problem.Successors<S> steps = (state, edges) -> {
            for (Move move : rules.candidates(state)) {
                if (rules.step(state, move) instanceof Step.Legal<S> step) {
                    edges.add(step.state(), step.cost());
                }
            }
        };
        return Search.DIJKSTRA.run(Problem.of(from, steps, rules::won)) instanceof Outcome.Found<List<S>> found
                ? Optional.of(found.cost())
                : Optional.empty();
    }
}
