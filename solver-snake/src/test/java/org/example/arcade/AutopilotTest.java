package org.example.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Wrap;
import dev.gridsolve.snake.Autopilot;
import dev.gridsolve.snake.Autopilot.Advice;
import dev.gridsolve.snake.Board;
import dev.gridsolve.snake.Effort;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The agent in a game outside the library, through the public API alone. */
class AutopilotTest {
    private static final Set<Cell> PILLAR = Set.of(new Cell(2, 2), new Cell(2, 3), new Cell(3, 2), new Cell(3, 3));

    @ParameterizedTest
    @EnumSource
    void fillsEveryBoardAndIsSafeFromTheFirstMove(Wrap wrap) {
        for (int width = 2; width <= 7; width++) {
            for (int height = 2; height <= 7; height++) {
                assertThat(play(new HomemadeSnake(width, height, wrap, Set.of(), width + 8 * height)))
                        .isZero();
            }
        }
        assertThat(play(new HomemadeSnake(8, 6, wrap, PILLAR, 1))).isZero();
    }

    /** {@link #play} holds the pilot to every promise. Some of the tangles are lost before it begins. */
    @ParameterizedTest
    @CsvSource({"4, 4, NONE", "5, 5, NONE", "6, 5, NONE", "5, 4, SIDES", "5, 5, BOTH", "7, 7, NONE"})
    void whatItCallsSafeIsWonAndMostTanglesBecomeSafe(int width, int height, Wrap wrap) {
        int games = 100;
        int safe = 0;
        for (int seed = 0; seed < games; seed++) {
            int length = 2 + seed % (width * height - 2);
            safe += play(new HomemadeSnake(width, height, wrap, Set.of(), seed).tangle(length)) >= 0 ? 1 : 0;
        }
        assertThat(safe).isBetween(games / 2, games - 1);
    }

    @Test
    void aTrappedSnakeIsNotSafe() {
        List<Cell> body = List.of(new Cell(0, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, 0), new Cell(2, 0));
        assertThat(new Autopilot(Board.open(4, 4), Effort.FAST)
                        .advise(body, new Cell(3, 3))
                        .safe())
                .isFalse();
    }

    @Test
    void carriesOnWhenTheFoodMovesOrThePlayerSteers() {
        HomemadeSnake game = new HomemadeSnake(8, 8, Wrap.BOTH, Set.of(), 3);
        Autopilot pilot = pilotFor(game);
        for (int turn = 1; game.body.size() < 12; turn++) {
            Advice advice = pilot.advise(game.body, game.food);
            assertThat(pilot.advise(game.body, game.food)).isEqualTo(advice);
            boolean steered = turn % 7 == 0 && game.move(Direction.UP);
            assertThat(steered || game.move(advice.move())).isTrue();
            if (turn % 11 == 0) {
                game.moveFood();
            }
        }
        assertThat(play(game, pilot)).isZero();
    }

    @Test
    void refusesWhatNoSnakeCanDo() {
        Autopilot pilot = new Autopilot(Board.open(6, 6).withWalls(PILLAR), Effort.FAST);
        Cell corner = new Cell(0, 0);
        assertThatThrownBy(() -> pilot.advise(List.of(), corner)).hasMessageContaining("no cells");
        assertThatThrownBy(() -> pilot.advise(List.of(corner), corner)).hasMessageContaining("under the snake");
        assertThatThrownBy(() -> pilot.advise(List.of(corner), new Cell(2, 2))).hasMessageContaining("inside a wall");
        assertThatThrownBy(() -> Board.open(2, 2).withWalls(PILLAR)).hasMessageContaining("outside");
        assertThatThrownBy(() -> Board.open(0, 2)).hasMessageContaining("0x2");
    }

    private static Autopilot pilotFor(HomemadeSnake game) {
        return new Autopilot(
                Board.open(game.width, game.height).withWrap(game.wrap).withWalls(game.walls), Effort.FAST);
    }

    private static int play(HomemadeSnake game) {
        return play(game, pilotFor(game));
    }

    /** The number of the first safe move, or -1. From that one on, all must be safe, and must fill the board. */
    private static int play(HomemadeSnake game, Autopilot pilot) {
        int area = game.width * game.height;
        int firstSafe = -1;
        boolean alive = true;
        for (int move = 0; alive && !game.isFull() && move < (firstSafe < 0 ? 10 : 2 * area + 10) * area; move++) {
            Advice advice = pilot.advise(game.body, game.food);
            assertThat(advice.safe() || firstSafe < 0).isTrue();
            firstSafe = advice.safe() && firstSafe < 0 ? move : firstSafe;
            alive = game.move(advice.move());
        }
        assertThat(game.isFull() || firstSafe < 0)
                .as("called safe, and then left %s", game.body)
                .isTrue();
        return firstSafe;
    }
}
