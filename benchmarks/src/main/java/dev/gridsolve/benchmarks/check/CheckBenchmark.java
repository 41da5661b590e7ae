package dev.gridsolve.benchmarks.check;

import dev.gridsolve.level.Setting;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.Tomb;
import java.util.Arrays;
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

/** Checking and generating tombs, from tiny to huge, on a different level at each call. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class CheckBenchmark {
    private static final int LEVELS = 16;

    /** The generator's options, as names and values in turn. */
    @Param({
        "size 7x7",
        "size 21x21",
        "size 21x21 small-keys 3 treasures 2 loops 4",
        "size 41x41 floors 3 keys 6 guards 4",
        "size 101x101 keys 8 small-keys 16 loops 40",
        "size 321x321 keys 26 small-keys 160 loops 400"
    })
    public String recipe = "";

    private final Tomb[] tombs = new Tomb[LEVELS];
    private Setting[] options = {};
    private int calls;

    @Setup
    public void makeLevels() {
        String[] words = recipe.split(" ", -1);
        options = new Setting[words.length / 2];
        Arrays.setAll(options, i -> new Setting(words[2 * i], words[2 * i + 1]));
        Arrays.setAll(tombs, seed -> Tomb.read(Tomb.generate(seed, options)));
    }

    @Benchmark
    public Verdict check() {
        return tombs[calls++ % LEVELS].check();
    }

    @Benchmark
    public String generate() {
        return Tomb.generate(calls++, options);
    }
}
