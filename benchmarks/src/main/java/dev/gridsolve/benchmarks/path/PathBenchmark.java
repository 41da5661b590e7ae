package dev.gridsolve.benchmarks.path;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.path.GridPath;
import dev.gridsolve.path.Moves;
import dev.gridsolve.path.PathGrid;
import dev.gridsolve.path.PathMethod;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleBiFunction;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Moving AI scenarios. Compare the rows that end in {@code :query}, which give the time for one query. Only
 * {@link #gridsolve} answers them all and pays for its preparation; the others get an even sample, to keep the run
 * short, and gdx-ai its graph for nothing. Every answer is checked against the scenario.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-XX:+UseSerialGC", "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills each state before it is used.
public class PathBenchmark {
    private static final int SAMPLE = 32;

    @State(Scope.Benchmark)
    public static class Input {
        @Param({"lak519d", "brc202d", "Berlin_0_512", "16room_000", "maze512-4-0", "random512-10-0"})
        public String name;

        MovingAi map;
        List<MovingAi.Query> sample;
        PathGrid grid;

        @Setup
        public void read() throws IOException {
            map = new MovingAi(name);
            sample = map.sample(SAMPLE);
            grid = newGrid();
        }

        PathGrid newGrid() {
            return PathGrid.of(map.width, map.height, Moves.EIGHT, map::isOpen);
        }
    }

    @State(Scope.Benchmark)
    public static class Gdx {
        GdxPeer peer;

        @Setup
        public void build(Input input) {
            peer = new GdxPeer(input.map);
        }
    }

    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Count {
        public long query;

        @Setup(Level.Iteration)
        public void reset() {
            query = 0;
        }

        double answer(List<MovingAi.Query> queries, ToDoubleBiFunction<Cell, Cell> finder) {
            query += queries.size();
            double total = 0;
            for (MovingAi.Query each : queries) {
                total += each.check(finder.applyAsDouble(each.from(), each.to()));
            }
            return total;
        }
    }

    /** Reads the cells, prepares, and answers the whole scenario. */
    @Benchmark
    public double gridsolve(Input input, Count count) {
        PathGrid grid = input.newGrid().prepare(input.map.queries.size());
        return count.answer(input.map.queries, (from, to) -> cost(grid, from, to));
    }

    /** Each query as a grid's first: nothing is prepared, and nothing kept from the one before. */
    @Benchmark
    public double firstQuery(Input input, Count count) {
        return count.answer(input.sample, (from, to) -> cost(input.grid.using(PathMethod.AUTO), from, to));
    }

    /** The same algorithm as gdx-ai's. */
    @Benchmark
    public double aStar(Input input, Count count) {
        PathGrid grid = input.grid.using(PathMethod.ASTAR);
        return count.answer(input.sample, (from, to) -> cost(grid, from, to));
    }

    @Benchmark
    public double gdxAi(Input input, Gdx gdx, Count count) {
        return count.answer(input.sample, gdx.peer::cost);
    }

    private static double cost(PathGrid grid, Cell from, Cell to) {
        return grid.find(from, to).map(GridPath::cost).orElse(0.0);
    }
}
