package dev.gridsolve.benchmarks.path;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.path.DistanceField;
import dev.gridsolve.path.GridPath;
import dev.gridsolve.path.PathGrid;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleBiFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A frame of a running game, and a distance field, each beside what the game would write for itself. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-XX:+UseSerialGC", "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 1, time = 2)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills each state before it is used.
public class GameLoopBenchmark {
    private static final int CHANGES = 5;
    private static final int QUERIES = 40;
    private static final double TOLERANCE = 1e-6;

    /** Or the name of a Moving AI map. */
    @Param({"dungeon", "terrain"})
    public String name;

    @Param("true")
    public boolean mud;

    @Param("2027")
    public long seed;

    private GameMap map;
    private PathGrid grid;
    private ArrayPeer peer;

    @Setup
    public void build() throws IOException {
        map = mud ? GameMap.named(name, seed).muddied() : GameMap.named(name, seed);
        grid = map.newGrid().prepare();
        peer = new ArrayPeer(map);
    }

    /** Fails the benchmark if the two sides disagree after all the changes. */
    @TearDown
    public void check() {
        Cell from = map.anyOpenCell();
        Cell to = map.anyOpenCell();
        double cost = peer.aStar(from, to);
        double inField = grid.distanceField(List.of(from)).cost(to);
        if (Math.abs(cost(from, to) - cost) > TOLERANCE || (cost > 0 && Math.abs(inField - cost) > TOLERANCE)) {
            throw new IllegalStateException("the costs from " + from + " to " + to + " differ");
        }
    }

    @Benchmark
    public double frame() {
        return play(this::cost);
    }

    @Benchmark
    public double frameByAStar() {
        return play(peer::aStar);
    }

    @Benchmark
    public DistanceField field() {
        return grid.distanceField(List.of(map.anyOpenCell()));
    }

    @Benchmark
    public double[] fieldByPriorityQueue() {
        return peer.distances(map.anyOpenCell());
    }

    private double play(ToDoubleBiFunction<Cell, Cell> finder) {
        for (int change = 0; change < CHANGES; change++) {
            Cell cell = map.change();
            grid.setWeight(cell, map.weights[map.indexOf(cell)]);
        }
        double total = 0;
        for (int query = 0; query < QUERIES; query++) {
            total += finder.applyAsDouble(map.anyOpenCell(), map.anyOpenCell());
        }
        return total;
    }

    private double cost(Cell from, Cell to) {
        return grid.find(from, to).map(GridPath::cost).orElse(0.0);
    }
}
