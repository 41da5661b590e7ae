package dev.gridsolve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.spi.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.Mockito;

/** The host trusts nothing that a plugin says. */
class MisbehavingGameTest {
    private final Game<Blueprint> game = mock(Mockito.withSettings().defaultAnswer(CALLS_REAL_METHODS));
    private final Play play = mock(Play.class, CALLS_REAL_METHODS);
    private final Interruption interruption = new Interruption();

    @BeforeEach
    void aGameThatAnyMoveToTheRightWins() {
        when(game.id()).thenReturn("mock");
        when(game.summary()).thenReturn("100% ${sys:user.home}");
        when(game.notation())
                .thenReturn(Notation.builder(Tile.of("floor", ".", Shape.FLOOR)).build());
        when(game.level(any())).thenAnswer(call -> call.getArgument(0));
        when(game.play(any())).thenReturn(play);
        when(play.moves()).thenReturn("LR");
        when(play.move(Move.of(0, 'R'))).thenReturn(Optional.empty());
        when(play.move(Move.of(0, 'L'))).thenReturn(Optional.of("a wall"));
        when(play.won()).thenReturn(true);
        when(play.cost()).thenReturn(1L);
    }

    private Run solveWith(BiFunction<Blueprint, Budget, Answer> method, String... files) {
        when(game.solvers()).thenReturn(List.of(new Solver<>("liar", "", method)));
        String[] args = Stream.concat(Stream.of("mock", "solve", "--json", "--threads", "1"), Stream.of(files))
                .toArray(String[]::new);
        return Run.withGame(game, interruption, "..\n", args);
    }

    @Test
    void aTrueAnswerIsReplayedAndPrinted() {
        assertThat(solveWith((level, budget) -> new Answer.Optimal(1, "R"), "-").answer())
                .containsEntry("status", "optimal");
        verify(play).move(Move.of(0, 'R'));
    }

    @Test
    void illegalMovesAreCaughtAndTheSolverNamed() {
        Run run = solveWith((level, budget) -> new Answer.Optimal(1, "L"), "-");
        assertThat(run.answer())
                .containsEntry("status", "unknown")
                .containsEntry("reason", "gave-up")
                .doesNotContainKeys("moves", "cost");
        assertThat(run.out()).contains("solver 'liar'", "move 1 (L) is illegal: a wall");
        assertThat(run.exitCode()).isEqualTo(3);
    }

    @Test
    void aCrashIsAnAnswerAndNoStackTrace() {
        Run run = solveWith(
                (level, budget) -> {
                    throw new StackOverflowError();
                },
                "-");
        assertThat(run.answer())
                .containsEntry("status", "unknown")
                .containsEntry("note", "the game mock failed with java.lang.StackOverflowError");
        assertThat(run.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(classes = {IllegalStateException.class, NoClassDefFoundError.class, StackOverflowError.class})
    void aCrashWhileSeedsAreListedFailsOnlyThatLevel(Class<? extends Throwable> crash, @TempDir Path folder)
            throws IOException {
        when(game.notation())
                .thenReturn(Notation.builder(Tile.of("floor", ".", Shape.FLOOR))
                        .chance()
                        .build());
        doThrow(crash).when(game).level(argThat(level -> level.width() == 3));
        String bad = Files.writeString(folder.resolve("bad"), "games: 2\n...\n").toString();
        String good =
                Files.writeString(folder.resolve("good"), "games: 2\n..\n").toString();

        Run run = solveWith((level, budget) -> new Answer.Optimal(1, "R"), bad, good);
        assertThat(run.answers())
                .extracting(answer -> answer.get("status"))
                .containsExactly("unknown", "optimal", "optimal");
        assertThat(run.answers().get(0))
                .containsEntry("level", bad)
                .containsEntry("note", "the game mock failed with " + crash.getName());
    }

    @Test
    void runningOutOfHeapIsUnknown() {
        assertThat(solveWith(
                                (level, budget) -> {
                                    throw new OutOfMemoryError();
                                },
                                "-")
                        .answer())
                .containsEntry("status", "unknown")
                .containsEntry("reason", "memory");
    }

    @Test
    void aFalseWitnessIsNoSoftLock() {
        when(game.checker())
                .thenReturn(Optional.of((level, budget) -> new Verdict.SoftLock("L", "", List.of(), List.of())));
        assertThat(Run.withGame(game, interruption, "..\n", "mock", "check", "-", "--json")
                        .answer())
                .containsEntry("verdict", "unknown");
    }

    @Test
    void anInterruptionKeepsFinishedLinesAndTheBestAnswerInFlight(@TempDir Path folder) throws IOException {
        String level = Files.writeString(folder.resolve("level"), "..\n").toString();
        AtomicInteger calls = new AtomicInteger();
        Run run = solveWith(
                (blueprint, budget) -> {
                    if (calls.incrementAndGet() == 2) {
                        interruption.request();
                    }
                    return Answer.bounded(1, "R", budget.exhausted() ? 0 : 1);
                },
                level,
                level,
                level);
        assertThat(run.answers()).extracting(answer -> answer.get("status")).containsExactly("optimal", "feasible");
        assertThat(run.err()).isEqualTo("interrupted after 2 levels: 1 optimal, 1 feasible\n");
        assertThat(run.exitCode()).isEqualTo(3);
    }

    @Test
    void aComparisonThatIsCutShortIsNoSuccess() {
        Solver<Blueprint> first = new Solver<>("first", "", (level, budget) -> {
            interruption.request();
            return new Answer.Optimal(1, "R");
        });
        when(game.solvers()).thenReturn(List.of(first, new Solver<>("second", "", (level, budget) -> null)));
        Run run = Run.withGame(game, interruption, "..\n", "mock", "compare", "-");
        assertThat(run.out()).containsPattern("first +optimal").containsPattern("second +unknown +interrupted");
        assertThat(run.exitCode()).isEqualTo(3);
    }

    @Test
    void itsTextInHelpStaysText() {
        assertThat(Run.withGame(game, interruption, "", "--help").out()).contains("100% ${sys:user.home}");
    }
}
