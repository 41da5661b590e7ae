package dev.gridsolve.snake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Size;
import dev.gridsolve.grid.Wrap;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.SnakeState;
import dev.gridsolve.spi.Answer;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class UnfillableTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "@.#../..#.. | cut 0,3 off",
                "@../#.# | dead ends",
                "..#../@..../##.##/#..##/#..## | meet only at 1,2",
                ".@.#/..../..../#... | chessboard",
                "size: 3x3/body: 0,0 0,1 1,1 1,0 2,0 | no move",
                "size: 5x1/body: 0,0 0,1 0,2/food: 0,4 | no move",
                "size: 5x1/body: 0,2 0,1 | corridor",
                "size: 5x1 | corridor"
            })
    void namesTheCause(String lines, String cause) {
        assertThat(Snake.read(lines.replace('/', '\n')).solve())
                .isInstanceOfSatisfying(
                        Answer.Unsolvable.class,
                        answer -> assertThat(answer.reason()).contains(cause));
    }

    @ParameterizedTest
    @EnumSource
    void noSmallBoardThatSomeLuckCouldFillIsCalledUnsolvable(Wrap wrap) {
        int proofs = 0;
        for (int walls = 0; walls < 1 << 12; walls++) {
            int mask = walls;
            Board board = new Board(new Arena(new Size(4, 3), index -> (mask >> index & 1) != 0).with(wrap));
            for (int start : board.cells().toArray()) {
                if (Unfillable.find(new SnakeState(board.arena, start), Budget.unlimited())
                        .isPresent()) {
                    proofs++;
                    assertThat(canFill(board, start))
                            .as("walls %d, start %d", walls, start)
                            .isFalse();
                }
            }
        }
        assertThat(proofs).isPositive();
    }

    /** The last body is a path through every cell; in a corridor, one that begins at the start. */
    private static boolean canFill(Board board, int start) {
        boolean corridor = board.cells().allMatch(cell -> board.degree(cell) <= 2);
        return board.cells()
                .filter(cell -> !corridor || cell == start)
                .anyMatch(cell -> extend(board, cell, new HashSet<>()));
    }

    private static boolean extend(Board board, int cell, Set<Integer> path) {
        if (!board.isOpen(cell) || !path.add(cell)) {
            return false;
        }
        boolean fills = path.size() == board.area()
                || Direction.ALL.stream().anyMatch(way -> extend(board, board.step(cell, way), path));
        path.remove(cell);
        return fills;
    }
}
