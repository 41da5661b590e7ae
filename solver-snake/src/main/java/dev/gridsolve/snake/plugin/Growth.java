package dev.gridsolve.snake.plugin;

import dev.gridsolve.paint.Curve;
import dev.gridsolve.snake.Snake;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The moves that a food takes, against how full the board is. */
final class Growth {
    private static final int BANDS = 20;
    /** Counting a body takes as long as the body is, so a long game is measured only this often. */
    private static final int MEASUREMENTS = 2000;

    private final int area;
    private final int firstLength;
    /** By the snake's length before the meal. */
    private final double[] movesPerFood;

    private int length;
    private int movesSinceMeal;

    private Growth(Snake level) {
        area = level.board().area();
        firstLength = level.body().size();
        length = firstLength;
        movesPerFood = new double[area];
    }

    static Curve of(Snake level, String winningMoves) {
        Growth growth = new Growth(level);
        Play play = level.play();
        int stride = winningMoves.length() / MEASUREMENTS + 1;
        Replay.of(play, winningMoves, move -> {
            if (++growth.movesSinceMeal % stride == 0 || play.won()) {
                // Until the board is full, one of the sprites is the food.
                growth.reach(play.sprites().size() - (play.won() ? 0 : 1));
            }
        });
        return new Curve("Moves per food", "how full the board is, in %", growth.means());
    }

    /** Shares the moves since the last growth among the meals since then. */
    private void reach(int newLength) {
        if (newLength > length) {
            Arrays.fill(movesPerFood, length, newLength, (double) movesSinceMeal / (newLength - length));
            length = newLength;
            movesSinceMeal = 0;
        }
    }

    private List<Curve.Point> means() {
        List<Curve.Point> points = new ArrayList<>();
        for (int band = 0; band < BANDS; band++) {
            int from = firstLength + band * (area - firstLength) / BANDS;
            int to = firstLength + (band + 1) * (area - firstLength) / BANDS;
            double fullness = 100 * (from + to - 1) / 2.0 / area;
            Arrays.stream(movesPerFood, from, to)
                    .average()
                    .ifPresent(mean -> points.add(new Curve.Point(fullness, mean)));
        }
        return points;
    }
}
