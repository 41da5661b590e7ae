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
import java.util.Comparator;
import java.util.function.BiFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OddEndgameTest {
    private static final int LAST_FOODS = 5;

    @ParameterizedTest
    @ValueSource(strings = {"size: 3x3", "size: 9x3", "size: 5x7", "size: 9x9"})
    void reachesEveryFoodWithinTwoLapsAndSoonerThanTheCycle(String level) {
        Arena board = Games.arena(level);
        assertThat(moves(board, (cycle, state) -> new OddEndgame(cycle, state, 20)))
                .isLessThan(moves(board, (cycle, state) -> new CyclePilot(cycle)));
    }

    /** The cell that has been free for longest is the spare, as often as can be. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "size: 5x5",
                "size: 7x9",
                "size: 11x5",
                "size: 13x13",
                "@....##\n.....##\n..#....\n..#....\n......."
            })
    void fillsTheBoardWhenFoodFallsWhereTheSnakeHasNotBeenForLongest(String level) {
        Arena board = Games.arena(level);
        for (int start : board.cells().limit(6).toArray()) {
            Policy policy = StandardAgent.AUTO
                    .policies(board, Effort.FAST, Budget.unlimited())
                    .get();
            SnakeState state = new SnakeState(board, start);
            int[] lastVisits = new int[board.limit()];
            for (int time = 1; state.freeCount() > 0; ) {
                state.placeFoodAt(board.cells()
                        .filter(state::isFree)
                        .boxed()
                        .min(Comparator.comparingInt(cell -> lastVisits[cell]))
                        .orElseThrow());
                boolean eaten = false;
                for (int deadline = time + 3 * board.area(); !eaten; lastVisits[state.head()] = time++) {
                    Direction move = policy.move(state);
                    assertThat(state.allows(move) && time < deadline).isTrue();
                    eaten = state.advance(move);
                }
            }
        }
    }

    private static int moves(Arena board, BiFunction<Cycle, SnakeState, Policy> policies) {
        Cycle cycle = Cycle.find(board, Budget.unlimited()).orElseThrow();
        SplitMix random = new SplitMix(1);
        int total = 0;
        for (int game = 0, tail = cycle.stopOf(board.cell(0, 0)); game < 300; game++, tail = cycle.next(tail)) {
            int[] body = new int[board.area() - LAST_FOODS];
            for (int index = body.length - 1, cell = tail; index >= 0; index--, cell = cycle.next(cell)) {
                body[index] = cell;
            }
            SnakeState state = new SnakeState(board, body);
            Policy policy = policies.apply(cycle, state);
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
