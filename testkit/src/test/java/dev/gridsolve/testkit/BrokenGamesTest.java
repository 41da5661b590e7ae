package dev.gridsolve.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Codec;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.spi.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;

/** Each clause of the contract catches the fault that it is there for. */
class BrokenGamesTest {
    @Test
    void illegalMoves() {
        Game<Blueprint> game = withSolver((level, budget) -> new Answer.Optimal(3, "UUU"));
        assertFails(contract(game).winsReplayAndSolversAgree(), "move 1 (U) is illegal");
    }

    @Test
    void aDetourCalledOptimal() {
        Game<Blueprint> game = withSolver((level, budget) -> new Answer.Optimal(5, "DRRRU"));
        assertFails(contract(game).winsReplayAndSolversAgree(), "suspect says Optimal[cost=5");
    }

    @Test
    void aLimitCalledUnsolvable() {
        Game<Blueprint> game = withSolver(
                (level, budget) -> budget.spend() ? new Answer.Unknown(Stop.GAVE_UP) : new Answer.Unsolvable("tired"));
        assertFails(contract(game).aLimitNeverMakesAFalseProof(), "tired");
    }

    @Test
    void anIgnoredBudget() {
        Game<Blueprint> game = withSolver((level, budget) -> new Answer.Unknown(Stop.GAVE_UP));
        assertThatThrownBy(contract(game)::cancellationIsHeeded)
                .hasMessageContaining("suspect never looked at its budget");
    }

    @Test
    void answersThatVary() {
        AtomicInteger calls = new AtomicInteger();
        Game<Blueprint> game =
                withSolver((level, budget) -> new Answer.Unknown(Stop.GAVE_UP, "call " + calls.incrementAndGet()));
        assertFails(contract(game).answersRepeatOnAnyThread(), "call 2");
    }

    @Test
    void anOverestimate() {
        Game<Blueprint> game = withRules(level -> new Corridor.Walking(level) {
            @Override
            public long estimate(Cell at) {
                return 2L * at.distanceTo(level.exits().get(0));
            }
        });
        assertFails(contract(game).estimatesNeverOverestimateAndCodecsRoundTrip(), "estimated at 2 but wins for 1");
    }

    @Test
    void aLossyCodec() {
        Game<Blueprint> game = withRules(level -> new Corridor.Walking(level) {
            @Override
            public Optional<Codec<Cell>> codec() {
                return Optional.of(Codec.of(Cell::column, bits -> new Cell(0, (int) bits)));
            }
        });
        assertFails(contract(game).estimatesNeverOverestimateAndCodecsRoundTrip(), "the codec changes a state");
    }

    @Test
    void aLegalMoveThatIsNoCandidate() {
        Game<Blueprint> game = withRules(level -> new Corridor.Walking(level) {
            @Override
            public List<Move> candidates(Cell at) {
                return Move.parse("UDL");
            }
        });
        assertFails(contract(game).estimatesNeverOverestimateAndCodecsRoundTrip(), "lack R");
    }

    @Test
    void aSpriteOffTheBoard() {
        Game<Blueprint> game = withRules(level -> new Corridor.Walking(level) {
            @Override
            public List<Sprite> pieces(Cell at) {
                return List.of(new Sprite(Shape.BOX, at.step(Direction.RIGHT)));
            }
        });
        assertFails(contract(game).spritesStayOnTheBoard(), "0,4");
    }

    @Test
    void aCheckerThatCallsEverythingSound() {
        Game<Blueprint> game = new Corridor() {
            @Override
            public Optional<Checker<Blueprint>> checker() {
                return Optional.of((level, budget) -> new Verdict.Sound(List.of()));
            }
        };
        assertFails(contract(game).verdictsAgreeWithTheSolvers(), "the checker says Sound");
    }

    private static void assertFails(Stream<DynamicTest> tests, String message) {
        assertThatThrownBy(() -> {
                    for (DynamicTest test : tests.toList()) {
                        test.getExecutable().execute();
                    }
                })
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(message);
    }

    private static GameContract<Blueprint> contract(Game<Blueprint> game) {
        return new CorridorTest() {
            @Override
            protected Game<Blueprint> game() {
                return game;
            }
        };
    }

    private static Game<Blueprint> withSolver(BiFunction<Blueprint, Budget, Answer> suspect) {
        return new Corridor() {
            @Override
            public List<Solver<Blueprint>> solvers() {
                return List.of(super.solvers().get(0), new Solver<>("suspect", "", suspect));
            }
        };
    }

    private static Game<Blueprint> withRules(Function<Blueprint, Rules<Cell>> rules) {
        return new Corridor() {
            @Override
            public Rules<Cell> rules(Blueprint level) {
                return rules.apply(level);
            }
        };
    }
}
