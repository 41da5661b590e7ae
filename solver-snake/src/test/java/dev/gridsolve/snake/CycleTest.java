package dev.gridsolve.snake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.cycle.Cycle;
import java.util.BitSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CycleTest {
    @Test
    void everyOpenBoardHasOne() {
        for (int width = 2; width <= 17; width++) {
            for (int height = 2; height <= 17; height++) {
                assertFindsCycle(Snake.open(width, height).board(), width + "x" + height);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"8, 0.4, 100", "14, 0.3, 40", "14, 0.6, 40", "32, 0.5, 8", "32, 0.8, 8"})
    void findsThoseThatWalledBoardsWereGrownFrom(int side, double fill, int boards) {
        for (int seed = 0; seed < boards; seed++) {
            String text = Games.grownBoard(side, fill, seed);
            assertFindsCycle(Snake.read(text).board(), text);
        }
    }

    @Test
    void leavesOutACellWithATwinOnAnOddWalledBoard() {
        String text = """
                @....##
                .....##
                ..#....
                ..#....
                .......
                """;
        assertFindsCycle(Snake.read(text).board(), text);
    }

    @Test
    void findsNoneWhereTwoRoomsShareOneDoor() {
        Board board = Snake.read("@.##..\n......\n").board();
        assertThat(Cycle.find(board.arena, Budget.unlimited())).isEmpty();
    }

    private static void assertFindsCycle(Board board, String name) {
        Cycle cycle =
                Cycle.find(board.arena, Budget.unlimited()).orElseThrow(() -> new AssertionError("none in\n" + name));
        BitSet visited = new BitSet();
        int first = cycle.stopOf(board.cells().findFirst().orElseThrow());
        int stop = first;
        for (int steps = 0; steps < cycle.length(); steps++) {
            visited.set(stop);
            assertThat(board.distance(stop, cycle.next(stop))).isOne();
            stop = cycle.next(stop);
        }
        assertThat(stop).isEqualTo(first);
        assertThat(visited.cardinality()).isEqualTo(cycle.length());
        assertThat(board.cells().allMatch(cell -> visited.get(cycle.stopOf(cell))))
                .isTrue();
    }
}
