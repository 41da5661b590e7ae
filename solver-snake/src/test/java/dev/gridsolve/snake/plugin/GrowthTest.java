package dev.gridsolve.snake.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridsolve.paint.Curve;
import dev.gridsolve.snake.Snake;
import java.util.List;
import org.junit.jupiter.api.Test;

class GrowthTest {
    @Test
    void accountsForEveryMove() {
        // Four open cells fall into different bands, so each point is one meal.
        Snake level = Snake.open(2, 2);
        String moves = level.solve().orElseThrow().moves();
        List<Curve.Point> points =
                new SnakeGame().curve(level, moves).orElseThrow().points();

        assertThat(points).extracting(Curve.Point::x).containsExactly(25.0, 50.0, 75.0);
        assertThat(points.stream().mapToDouble(Curve.Point::y).sum()).isCloseTo(moves.length(), within(1e-9));
    }
}
