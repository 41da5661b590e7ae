package dev.gridsolve.snake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Wrap;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snake.plugin.SnakeGame;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Solver;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AgentsTest {
    /** Someone's own agent. */
    public static final class Rightwards implements SnakeAgent {
        @Override
        public String id() {
            return "rightwards";
        }

        @Override
        public String summary() {
            return "always goes right";
        }

        @Override
        public Pilot start(Board board, Effort effort, Budget budget) {
            return position -> Direction.RIGHT;
        }
    }

    @ParameterizedTest
    @EnumSource
    void movesDoNotDependOnFoodsNotYetPlaced(StandardAgent agent) {
        Snake level = Snake.open(8, 8).withEffort(Effort.FAST);
        int sharedFoods = 12;
        String first = movesWhileDrawsAgree(level.withSeed(1), agent, sharedFoods, 100);
        assertThat(movesWhileDrawsAgree(level.withSeed(2), agent, sharedFoods, 200))
                .isEqualTo(first);
        assertThat(movesWhileDrawsAgree(level, agent, sharedFoods + 1, 100))
                .startsWith(first)
                .isNotEqualTo(first);
    }

    @ParameterizedTest
    @EnumSource
    void theSmallestBoardsAreWins(StandardAgent agent) {
        assertThat(Games.win(Snake.open(1, 1), agent)).isEmpty();
        assertThat(Games.win(Snake.open(1, 2), agent)).isEqualTo("U");
        assertThat(Games.win(Snake.open(2, 1), agent)).isEqualTo("L");
    }

    @ParameterizedTest
    @EnumSource
    void aCorridorIsWonWhenTheFoodsFallInOrder(StandardAgent agent) {
        assertThat(Games.play(Snake.read("@....."), agent, () -> 0)
                        .orElseThrow()
                        .moves())
                .isEqualTo("RRRRR");
    }

    @Test
    void autoSaysWhenItCannotBeSureAndHowFarItCame() {
        assertThat(Games.play(Snake.read("@..."), StandardAgent.AUTO, () -> 2))
                .isInstanceOfSatisfying(Answer.Unknown.class, lost -> {
                    assertThat(lost.reason()).isEqualTo(Stop.GAVE_UP);
                    assertThat(lost.note()).contains("length 1 of 4", "no Hamiltonian cycle");
                });
    }

    @Test
    void autoNeedsFarFewerMovesThanTheCycle() {
        Snake level = Snake.open(10, 10).withEffort(Effort.FAST);
        assertThat(meanMoves(level, StandardAgent.AUTO)).isLessThan(910);
        assertThat(meanMoves(level, StandardAgent.CYCLE)).isBetween(1000.0, 2000.0);
    }

    @Test
    void theLastFoodOfAnOddBoardIsTakenFromEitherSideOfTheSpareCell() {
        Snake level = Snake.read("size: 3x3\nbody: 2,1 1,1 1,2 0,2 0,1 0,0 1,0 2,0\nfood: 2,2");
        assertThat(Games.win(level, StandardAgent.AUTO)).isEqualTo("R");
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 9})
    void wrappingSavesMoves(int side) {
        Snake level = Snake.open(side, side).withEffort(Effort.FAST);
        assertThat(Stream.of(Wrap.BOTH, Wrap.SIDES, Wrap.NONE)
                        .map(wrap -> meanMoves(level.withWrap(wrap), StandardAgent.AUTO)))
                .isSorted();
    }

    @ParameterizedTest
    @EnumSource(names = {"GREEDY", "GREEDY_BIDIRECTIONAL"})
    void greedyAlwaysEndsAndOftenWins(StandardAgent agent) {
        List<Answer> answers = IntStream.range(0, 30)
                .mapToObj(seed -> Games.play(Snake.open(6, 6).withSeed(seed), agent))
                .toList();
        assertThat(answers).filteredOn(Answer.Feasible.class::isInstance).hasSizeGreaterThan(10);
        assertThat(answers)
                .filteredOn(Answer.Unknown.class::isInstance)
                .allMatch(lost -> ((Answer.Unknown) lost).reason() == Stop.GAVE_UP);
    }

    @Test
    void aBoardTooLargeForTheMemoryLimitIsUnknown() {
        Budget small = Limits.NONE.withBytes(1 << 20).start();
        assertThat(Snake.open(500, 500).solve(StandardAgent.AUTO, small))
                .isInstanceOfSatisfying(
                        Answer.Unknown.class,
                        answer -> assertThat(answer.reason()).isEqualTo(Stop.MEMORY));
    }

    @Test
    void anOutsideAgentBecomesASolverAndABrokenOneIsSkipped(@TempDir Path jar) throws IOException {
        Path services = Files.createDirectories(jar.resolve("META-INF/services"));
        Files.write(services.resolve(SnakeAgent.class.getName()), List.of("no.such.Agent", Rightwards.class.getName()));
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        try (URLClassLoader plugins = new URLClassLoader(new URL[] {jar.toUri().toURL()}, before)) {
            thread.setContextClassLoader(plugins);
            List<Solver<Snake>> solvers = new SnakeGame().solvers();
            assertThat(solvers)
                    .extracting(Solver::name)
                    .containsExactly("auto", "cycle", "greedy", "greedy-bidirectional", "rightwards");
            assertThat(solvers.get(4).solve(Snake.read("@."), Budget.unlimited()))
                    .isInstanceOf(Answer.Feasible.class);
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    private static double meanMoves(Snake level, SnakeAgent agent) {
        return IntStream.range(0, 30)
                .map(seed -> Games.win(level.withSeed(seed), agent).length())
                .average()
                .orElseThrow();
    }

    /** The moves up to the last shared food, in a game whose later foods come from another stream. */
    private static String movesWhileDrawsAgree(Snake level, SnakeAgent agent, int sharedFoods, long laterSeed) {
        SplitMix shared = new SplitMix(7);
        SplitMix later = new SplitMix(laterSeed);
        int[] drawn = {0};
        SnakePlay play = new SnakePlay(level, () -> (drawn[0]++ < sharedFoods ? shared : later).nextLong());
        SnakeAgent.Pilot pilot = agent.start(level.board(), level.effort(), Budget.unlimited());
        StringBuilder moves = new StringBuilder();
        while (play.view().length() <= sharedFoods) {
            Direction direction = pilot.move(play.view());
            assertThat(play.move(direction)).isEmpty();
            moves.append(direction.symbol());
        }
        return moves.toString();
    }
}
