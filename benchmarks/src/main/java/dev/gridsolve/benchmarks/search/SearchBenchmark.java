package dev.gridsolve.benchmarks.search;

import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.RulesSpace;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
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

/** The general searches on a plugin's records, against the textbook on the same rules. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-XX:+UseParallelGC", "-XX:ParallelGCThreads=1", "-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 600, timeUnit = TimeUnit.MILLISECONDS)
public class SearchBenchmark {
    @Param({"gems-8", "gems-10", "tiles"})
    public String game = "";

    @Param({"BREADTH_FIRST", "DIJKSTRA"})
    public Search search = Search.BREADTH_FIRST;

    private Rules<?> rules = new SlidingTiles();
    private int fewestMoves;

    @Setup
    public void chooseGame() {
        rules = switch (game) {
            case "gems-8" -> new GemHunt(8, 1);
            case "gems-10" -> new GemHunt(10, 1);
            default -> new SlidingTiles();
        };
        fewestMoves = new RulesSpace<>(rules)
                .solve(search, Budget.unlimited())
                .orElseThrow()
                .moves()
                .length();
    }

    @Benchmark
    public String gridsolve() {
        return new RulesSpace<>(rules)
                .solve(search, Budget.unlimited())
                .orElseThrow()
                .moves();
    }

    @Benchmark
    public String textbook() {
        String moves = search == Search.BREADTH_FIRST ? Textbook.breadthFirst(rules) : Textbook.dijkstra(rules);
        if (moves.length() != fewestMoves) {
            throw new IllegalStateException("the two sides found different costs");
        }
        return moves;
    }
}
