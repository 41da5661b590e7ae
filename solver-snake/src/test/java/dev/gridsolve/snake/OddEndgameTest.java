package dev.gridsolve.snake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.cycle.Cycle;
import dev.gridsolve.snake.cycle.CyclePilot;
import dev.gridsolve.snake.cycle.OddEndgame;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.Policy;
import dev.gridsolve.snake.model.SnakeState;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OddEndgameTest {
    private static final int LAST_FOODS = 5;

    @ParameterizedTest
    @ValueSource(strings = {"size: 3x3", "size: 9x3", "size: 5x7", "size: 9x9"})
    void reachesEveryFoodWithinTwoLapsAndSoonerThanTheCycle(String level) {
        Arena board = Games.arena(level);
        assertThat(moves(board, OddEndgame::new)).isLessThan(moves(board, CyclePilot::new));
    }

    private static int moves(Arena board, Function<Cycle, Policy> policies) {
        Cycle cycle = Cycle.find(board, Budget.unlimited()).orElseThrow();
        SplitMix random = new SplitMix(1);
        int total = 0;
        for (int game = 0, tail = board.cell(0, 0); game < 300; game++, tail = cycle.next(tail)) {
            int[] body = new int[board.area() - LAST_FOODS];
            for (int index = body.length - 1, cell = tail; index >= 0; index--, cell = cycle.next(cell)) {
                body[index] = cell;
            }
            SnakeState state = new SnakeState(board, body);
            Policy policy = policies.apply(cycle);
            while (state.freeCount() > 0) {
                state.placeFood(random.nextInt(state.freeCount()));
                boolean eaten = false;
                for (int moves = 0; !eaten; moves++, total++) {
                    Direction move = policy.move(state);
                    assertThat(state.allows(move) && moves < 2 * board.area()).isTrue();
                    eaten = state.advance(move);
                }
            }
        }
        return total;
    }
}
