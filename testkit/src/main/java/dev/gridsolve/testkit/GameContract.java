package dev.gridsolve.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Tile;
import dev.gridsolve.rules.RuleBasedGame;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.RulesSpace;
import dev.gridsolve.rules.Step;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.EstimateAudit;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Problem;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.spi.Verdict;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Extend this in a game's tests, and give it a few levels.
 *
 * @param <L> the game's level
 */
public abstract class GameContract<L> {
    private static final int STATES_AUDITED = 20_000;
    private static final List<Long> TIGHT_LIMITS = List.of(0L, 1L, 5L, 50L);

    protected GameContract() {}

    protected abstract Game<L> game();

    /** The text of small levels that every solver finishes at once. Cover each rule, and include one that is unsolvable. */
    protected abstract List<String> levels();

    /** A level that no solver or checker can finish without real work. It is only ever started. */
    protected abstract String hardLevel();

    @Test
    @SuppressWarnings("rawtypes") // A class literal has no type argument.
    public void isRegisteredAsAService() {
        assertTrue(
                ServiceLoader.load(Game.class).stream()
                        .anyMatch(provider -> provider.get().id().equals(game().id())),
                "list the game in META-INF/services/" + Game.class.getName());
    }

    @Test
    public void declaresDistinctNames() {
        assertTrue(Game.isValidId(game().id()), "an id is lower-case letters, digits and hyphens");
        assertFalse(game().solvers().isEmpty(), "a game needs a solver");
        Notation notation = game().notation();
        assertDistinct("solver", game().solvers().stream().map(Solver::name));
        assertDistinct("option", notation.options().stream().map(Option::name));
        assertDistinct("tile", notation.tiles().stream().map(Tile::name));
        assertDistinct(
                "glyph",
                notation.tiles().stream().flatMap(tile -> tile.glyphs().chars().mapToObj(Character::toString)));
    }

    @TestFactory
    public Stream<DynamicTest> canonicalTextReadsBackAsTheSameLevel() {
        return eachLevel(text -> {
            String canonical = game().notation().read(text).text();
            assertEquals(canonical, game().notation().read(canonical).text());
            assertEquals(solve(text), solve(canonical));
            assertEquals(solve(text), solve(text.replace("\n", "\r\n")));
        });
    }

    @TestFactory
    public Stream<DynamicTest> answersRepeatOnAnyThread() {
        return eachLevel(text -> {
            L level = game().read(text);
            CompletableFuture<Map<String, Answer>> elsewhere =
                    CompletableFuture.supplyAsync(() -> answers(level, Limits.NONE));
            assertEquals(answers(level, Limits.NONE), elsewhere.join());
        });
    }

    @TestFactory
    public Stream<DynamicTest> winsReplayAndSolversAgree() {
        return eachLevel(text -> {
            L level = game().read(text);
            Map<String, Answer> answers = answers(level, Limits.NONE);
            assertTrue(
                    answers.values().stream().anyMatch(answer -> !(answer instanceof Answer.Unknown)),
                    "no solver has an answer");
            new Claims<>(game(), level).add(answers);
        });
    }

    @TestFactory
    public Stream<DynamicTest> aLimitNeverMakesAFalseProof() {
        return eachLevel(text -> {
            L level = game().read(text);
            Claims<L> claims = new Claims<>(game(), level).add(answers(level, Limits.NONE));
            for (long states : TIGHT_LIMITS) {
                Limits limits = Limits.NONE.withStates(states);
                claims.add(answers(level, limits));
                game().checker()
                        .ifPresent(checker -> unlessRefused(() -> checker.check(level, limits.start()))
                                .ifPresent(verdict -> claims.add(checker, verdict)));
            }
        });
    }

    @Test
    public void cancellationIsHeeded() {
        L level = game().read(hardLevel());
        for (Solver<L> solver : game().solvers()) {
            Budget budget = Limits.NONE.withCancellation(() -> true).start();
            unlessRefused(() -> solver.solve(level, budget)).ifPresent(answer -> {
                assertEquals(Stop.INTERRUPTED, budget.stop(), solver.name() + " never looked at its budget");
                new Claims<>(game(), level).add(Map.of(solver.name(), answer));
            });
        }
    }

    @TestFactory
    public Stream<DynamicTest> estimatesNeverOverestimateAndCodecsRoundTrip() {
        return game() instanceof RuleBasedGame<L> game
                ? eachLevel(text -> audit(game.rules(game.read(text))))
                : Stream.empty();
    }

    @TestFactory
    public Stream<DynamicTest> verdictsAgreeWithTheSolvers() {
        return game().checker().stream()
                .flatMap(checker -> eachLevel(text -> {
                    L level = game().read(text);
                    unlessRefused(() -> checker.check(level, Budget.unlimited()))
                            .ifPresent(verdict -> {
                                assertFalse(verdict instanceof Verdict.Unknown, "the checker has no verdict");
                                new Claims<>(game(), level)
                                        .add(answers(level, Limits.NONE))
                                        .add(checker, verdict);
                            });
                }));
    }

    @TestFactory
    public Stream<DynamicTest> spritesStayOnTheBoard() {
        return eachLevel(text -> {
            Blueprint backdrop = game().backdrop(game().notation().read(text));
            Play play = game().play(game().read(text));
            Runnable look = () -> play.sprites()
                    .forEach(sprite -> assertTrue(
                            backdrop.graph().isPresent()
                                    || sprite.cells().stream().allMatch(backdrop::contains),
                            sprite::toString));
            look.run();
            Replay.of(play, solve(text) instanceof Answer.Win win ? win.moves() : "", move -> look.run());
        });
    }

    @TestFactory
    public Stream<DynamicTest> generatedLevelsRepeatAndCanBeWon() {
        return game().generator().stream()
                .flatMap(generator -> LongStream.range(0, 3)
                        .mapToObj(seed -> DynamicTest.dynamicTest("seed " + seed, () -> {
                            Options defaults = Options.of(generator.options(), List.of());
                            String text = generator
                                    .generate(seed, defaults, Budget.unlimited())
                                    .orElseThrow();
                            assertEquals(Optional.of(text), generator.generate(seed, defaults, Budget.unlimited()));
                            assertEquals(
                                    Optional.empty(),
                                    assertInstanceOf(Answer.Win.class, solve(text))
                                            .fault(game().play(game().read(text))));
                        })));
    }

    private static <S> void audit(Rules<S> rules) {
        List<Move> all = rules.syntax().all(rules.players());
        assertEquals(all, rules.syntax().read(rules.syntax().write(all)).moves(), "moves change when written and read");
        Problem.Successors<S> audited = (state, edges) -> {
            rules.codec()
                    .ifPresent(codec ->
                            assertEquals(state, codec.decode(codec.encode(state)), "the codec changes a state"));
            Set<Move> candidates = new HashSet<>(rules.candidates(state));
            for (Move move : all) {
                if (rules.step(state, move) instanceof Step.Legal<S> legal) {
                    assertTrue(
                            candidates.contains(move),
                            () -> "the candidates of " + state + " lack "
                                    + rules.syntax().name(move));
                    edges.add(legal.state(), 1);
                }
            }
        };
        Search.DIJKSTRA.run(
                Problem.of(rules.start(), audited, state -> false),
                Limits.NONE.withStates(STATES_AUDITED).start());
        RulesSpace<S> space = new RulesSpace<>(rules);
        Optional<String> fault = EstimateAudit.find(
                        space, Limits.NONE.withStates(STATES_AUDITED).start())
                .map(over -> space.decode(over.state()) + " is estimated at " + over.estimate() + " but wins for "
                        + over.trueCost());
        assertEquals(Optional.empty(), fault);
    }

    private Answer solve(String text) {
        return game().solvers().get(0).solve(game().read(text), Budget.unlimited());
    }

    /** By solver, without those that refuse the level. */
    private Map<String, Answer> answers(L level, Limits limits) {
        Map<String, Answer> answers = new LinkedHashMap<>();
        for (Solver<L> solver : game().solvers()) {
            unlessRefused(() -> solver.solve(level, limits.start()))
                    .ifPresent(answer -> answers.put(solver.name(), answer));
        }
        return answers;
    }

    private static <T> Optional<T> unlessRefused(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (LevelException refusal) {
            return Optional.empty();
        }
    }

    private Stream<DynamicTest> eachLevel(Consumer<String> test) {
        assertFalse(levels().isEmpty(), "the contract needs levels");
        return levels().stream()
                .map(text ->
                        DynamicTest.dynamicTest("level " + text.strip().replace('\n', '/'), () -> test.accept(text)));
    }

    private static void assertDistinct(String kind, Stream<String> names) {
        Set<String> seen = new HashSet<>();
        names.forEach(name -> assertTrue(seen.add(name), "the " + kind + " '" + name + "' is declared twice"));
    }
}
