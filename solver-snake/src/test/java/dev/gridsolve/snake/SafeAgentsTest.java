package dev.gridsolve.snake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.spi.Answer;
import java.util.List;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The agents that promise never to lose. */
class SafeAgentsTest {
    @ParameterizedTest
    @EnumSource(names = {"AUTO", "CYCLE"})
    void winUnderEveryFoodSequenceFromEveryStart(StandardAgent agent) {
        for (int[] size : new int[][] {{2, 2}, {2, 3}, {3, 2}}) {
            Snake level = Snake.open(size[0], size[1]).withEffort(Effort.FAST);
            Board board = level.board();
            int sequences = board.area() == 4 ? 3 * 2 : 5 * 4 * 3 * 2;
            board.cells().forEach(start -> {
                for (int number = 0; number < sequences; number++) {
                    assertThat(Games.play(level.withStart(board.place(start)), agent, sequence(number, board.area())))
                            .isInstanceOf(Answer.Feasible.class);
                }
            });
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "CYCLE"})
    void winOnEveryShapeFromEveryStart(StandardAgent agent) {
        SplitMix seeds = new SplitMix(1);
        for (int width = 2; width <= 6; width++) {
            for (int height = 2; height <= 6; height++) {
                Snake level = Snake.open(width, height).withEffort(Effort.FAST);
                level.board()
                        .cells()
                        .mapToObj(level.board()::place)
                        .forEach(start -> Games.win(level.withStart(start).withSeed(seeds.nextLong()), agent));
            }
        }
    }

    /** The last draws pick the bottom right corner, where the spare cell lies, far more often than chance would. */
    @ParameterizedTest
    @EnumSource(names = {"AUTO", "CYCLE"})
    void winWhenFoodKeepsFallingOnTheSpareCell(StandardAgent agent) {
        for (int seed = 0; seed < 300; seed++) {
            Snake level = Snake.open(3 + seed % 2 * 2, 3).withEffort(Effort.FAST);
            SplitMix random = new SplitMix(seed);
            int[] free = {level.board().area()};
            LongSupplier draws = () -> random.nextInt(2) == 0 ? --free[0] - 1 : random.nextInt(--free[0]);
            assertThat(Games.play(level, agent, draws)).isInstanceOf(Answer.Feasible.class);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "CYCLE"})
    void winOnLongThinBoards(StandardAgent agent) {
        for (int[] size : new int[][] {{70, 2}, {2, 35}, {35, 3}, {66, 4}}) {
            Games.win(Snake.open(size[0], size[1]).withEffort(Effort.FAST), agent);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "CYCLE"})
    void winOnWalledBoardsWithACycle(StandardAgent agent) {
        for (int seed = 0; seed < 20; seed++) {
            Snake level = Snake.read(Games.grownBoard(10, 0.3 + seed * 0.016, seed));
            Games.win(level.withSeed(seed).withEffort(Effort.FAST), agent);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "CYCLE"})
    void winWhereOnlyWrappingMakesACycle(StandardAgent agent) {
        for (String level :
                List.of("wrap: both\n..#..\n@.#..", "wrap: sides\nsize: 5x1", "wrap: sides\n@.#..\n.....")) {
            Games.win(Snake.read(level), agent);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "CYCLE"})
    void winFromABodyAgainstTheTraffic(StandardAgent agent) {
        for (int seed = 0; seed < 10; seed++) {
            Games.win(
                    Snake.read("size: 4x4\nbody: 1,1 1,0 0,0")
                            .withFood(new Cell(1, 3))
                            .withSeed(seed),
                    agent);
            Games.win(
                    Snake.read("size: 5x3\nwrap: sides\nbody: 0,0 0,4 1,4 1,3 0,3")
                            .withSeed(seed),
                    agent);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "CYCLE"})
    void winFromEveryBodyOfTwo(StandardAgent agent) {
        for (Snake level : List.of(Snake.open(3, 2), Snake.open(2, 5), Snake.open(3, 3), Snake.open(5, 3))) {
            Board board = level.board();
            board.cells()
                    .forEach(head -> board.cells()
                            .filter(neck -> board.distance(head, neck) == 1)
                            .mapToObj(neck -> level.withBody(List.of(board.place(head), board.place(neck))))
                            .forEach(start -> Games.win(start.withEffort(Effort.FAST), agent)));
        }
    }

    @Test
    void autoWinsOnAWrappedBoardWithASpareCell() {
        for (int seed = 3250; seed < 3260; seed++) {
            Games.win(Snake.read("wrap: both\neffort: fast\n#..\n...\n#.@").withSeed(seed), StandardAgent.AUTO);
        }
    }

    /** The draws that spell a number in the factorial base. */
    private static LongSupplier sequence(int number, int area) {
        int[] rest = {number};
        int[] free = {area};
        return () -> {
            int draw = rest[0] % --free[0];
            rest[0] /= free[0];
            return draw;
        };
    }
}
