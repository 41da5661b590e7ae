package dev.gridsolve.snake.cycle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.Games;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.SnakeState;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpareGatesTest {
    private static final int LAST_FOODS = 5;

    /** The ways in which the foods after the first can fall. */
    private static final int FUTURES = 4 * 3 * 2;

    @ParameterizedTest
    @ValueSource(strings = {"size: 3x3", "size: 5x5", "size: 9x3", "size: 7x9"})
    void foretellsTheMeanOverEveryWayThatTheFoodsCanFall(String level) {
        Arena board = Games.arena(level);
        Cycle cycle = Cycle.find(board, Budget.unlimited()).orElseThrow();
        for (int tail : board.cells().filter(cell -> cell != cycle.spare()).toArray()) {
            int[] body = new int[board.area() - LAST_FOODS];
            for (int index = body.length - 1, cell = tail; index >= 0; index--, cell = cycle.next(cell)) {
                body[index] = cell;
            }
            SpareGates gates = new SpareGates(board, new Circuit(cycle, body[0]), LAST_FOODS);
            for (int food :
                    board.cells().filter(new SnakeState(board, body)::isFree).toArray()) {
                double mean = IntStream.range(0, FUTURES)
                        .map(future -> play(cycle, body, food, future))
                        .average()
                        .orElseThrow();
                assertThat((double) gates.moves(food, LAST_FOODS, 0)).isCloseTo(mean, within(1e-3));
            }
        }
    }

    private static int play(Cycle cycle, int[] body, int firstFood, int future) {
        SnakeState state = new SnakeState(cycle.board(), body);
        OddEndgame endgame = new OddEndgame(cycle, state, 0);
        state.placeFoodAt(firstFood);
        int draws = future;
        for (int moves = 1; ; moves++) {
            if (state.advance(endgame.move(state))) {
                if (state.freeCount() == 0) {
                    return moves;
                }
                state.placeFood(draws % state.freeCount());
                draws /= state.freeCount();
            }
        }
    }
}
