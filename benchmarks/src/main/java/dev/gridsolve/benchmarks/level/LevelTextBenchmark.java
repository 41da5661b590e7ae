package dev.gridsolve.benchmarks.level;

import static java.util.stream.Collectors.joining;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import dev.gridsolve.tomb.Tomb;
import dev.gridsolve.tomb.plugin.TombGame;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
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

/** A generated maze, from its text to a blueprint, in each way of writing it. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class LevelTextBenchmark {
    private final Notation notation = new TombGame().notation();

    @Param({"21", "81", "811"})
    public int side;

    @Param({"clean", "titled", "csv", "array"})
    public String form = "clean";

    private String text = "";

    @Setup
    public void write() {
        Stream<String> rows =
                Tomb.generate(1, new Setting("size", side + "x" + side)).lines().filter(line -> line.startsWith("#"));
        text = switch (form) {
            case "clean" -> rows.collect(joining("\n"));
            case "titled" -> rows.collect(joining("\r\n  ", "The crypt\r\n\r\n  ", "\r\n"));
            case "csv" -> rows.map(row -> String.join(",", row.split("", 0))).collect(joining("\n"));
            case "array" ->
                rows.map(row -> String.join("', '", row.split("", 0))).collect(joining("'},\n{'", "{{'", "'}}"));
            default -> throw new IllegalArgumentException(form);
        };
    }

    @Benchmark
    public Blueprint gridsolve() {
        return notation.read(text);
    }
}
