package dev.gridsolve.benchmarks.tomb;

import dev.gridsolve.spi.Answer;
import dev.gridsolve.tomb.Tomb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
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
import org.openjdk.jmh.annotations.Warmup;

/** Collects every key of an 81×81 vault, from the level's text to the moves. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx2g")
@Warmup(iterations = 3, time = 1100, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 2, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class VaultBenchmark {
    @Param({"0", "1", "2", "3", "4", "5", "6", "7"})
    public int vault;

    private String one = "";
    private String four = "";
    private String loops = "";

    @Setup
    public void read() throws IOException {
        one = read("one");
        four = read("four");
        loops = read("loops");
    }

    @Benchmark
    public String one() {
        return solve(one);
    }

    @Benchmark
    public String four() {
        return solve(four);
    }

    @Benchmark
    public String loops() {
        return solve(loops);
    }

    /** One run can take ten seconds, so there are fewer of them. */
    @Benchmark
    @Warmup(iterations = 1, time = 500, timeUnit = TimeUnit.MILLISECONDS)
    @Measurement(iterations = 1, time = 200, timeUnit = TimeUnit.MILLISECONDS)
    public long loopsByPlainDijkstra() {
        return PlainDijkstra.cost(loops);
    }

    private String read(String kind) throws IOException {
        Path shared = Path.of(System.getProperty("gridsolve.data"));
        return Files.readString(shared.resolve("cases/vaults/" + kind + "-" + vault + ".txt"));
    }

    private static String solve(String text) {
        return ((Answer.Optimal) Tomb.read(text).solve()).moves();
    }
}
