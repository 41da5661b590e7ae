package dev.gridsolve.cli.render.film;

import dev.gridsolve.cli.render.Story;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import java.util.List;
import java.util.stream.IntStream;

/** The moves that a long body needs to grow by one, against how much of the board it fills. */
public final class Growth {
    private static final int BANDS = 20;
    /** Counting a body takes as long as the body is, so a long game is measured only this often. */
    private static final int MEASUREMENTS = 2000;

    /**
     * The mean over one band of lengths.
     *
     * @param fullness the middle of the band, from 0 to 1
     */
    public record Point(double fullness, double movesPerFood) {}

    private final double[] moves = new double[BANDS];
    private final int[] meals = new int[BANDS];
    private final long[] lengthSums = new long[BANDS];
    private long openCells;
    private int length;
    private int movesSinceMeal;

    private Growth() {}

    /** For games on one board. Empty if nothing grows in them. */
    public static List<Point> of(List<Story> games) {
        Growth growth = new Growth();
        games.forEach(growth::measure);
        return IntStream.range(0, BANDS)
                .filter(band -> growth.meals[band] > 0)
                .mapToObj(growth::point)
                .toList();
    }

    private Point point(int band) {
        return new Point((double) lengthSums[band] / meals[band] / openCells, moves[band] / meals[band]);
    }

    private void measure(Story game) {
        Blueprint grid = game.backdrop();
        openCells = IntStream.range(0, grid.cellCount())
                .filter(cell -> !grid.tile(cell).isWall())
                .count();
        Play play = game.play().get();
        int stride = game.moves().length() / MEASUREMENTS + 1;
        length = bodyLength(play);
        movesSinceMeal = 0;
        Replay.of(play, game.moves(), move -> {
            if (++movesSinceMeal % stride == 0) {
                grow(bodyLength(play));
            }
        });
        grow(bodyLength(play));
    }

    /** Shares the moves since the last growth among the meals since then. */
    private void grow(int newLength) {
        if (newLength <= length) {
            return;
        }
        double share = (double) movesSinceMeal / (newLength - length);
        for (; length < newLength; length++) {
            int band = (int) Math.min(BANDS - 1, (long) BANDS * length / openCells);
            moves[band] += share;
            meals[band]++;
            lengthSums[band] += length;
        }
        movesSinceMeal = 0;
    }

    private static int bodyLength(Play play) {
        return (int) play.sprites().stream()
                .map(sprite -> sprite.look().shape())
                .filter(shape -> shape == Shape.HEAD || shape == Shape.SEGMENT)
                .count();
    }
}
