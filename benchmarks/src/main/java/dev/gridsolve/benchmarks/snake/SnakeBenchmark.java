package dev.gridsolve.benchmarks.snake;

import dev.gridsolve.snake.Effort;
import dev.gridsolve.snake.Snake;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One game by the default agent, with a new seed each time. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 3, time = 2)
public class SnakeBenchmark {
    @Param("30")
    public int side;

    @Param({"FAST", "NORMAL"})
    public Effort effort = Effort.FAST;

    private long seed;

    @Benchmark
    public long gridsolve() {
        Snake game = Snake.open(side, side).withEffort(effort).withSeed(seed++);
        return game.solve().orElseThrow().cost();
    }
}
