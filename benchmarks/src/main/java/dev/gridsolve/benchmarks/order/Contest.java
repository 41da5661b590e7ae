package dev.gridsolve.benchmarks.order;

import dev.gridsolve.order.OrderProblem;
import dev.gridsolve.order.OrderResult;
import dev.gridsolve.order.Orders;
import dev.gridsolve.search.Budget;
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
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Both sides prove the best closed tour over one matrix. Each cost is checked against the table beside the file. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public abstract class Contest {
    String text;
    private long optimum;
    private int[][] costs;
    private CpSat peer;

    /** The instance, within the data folder. */
    abstract String file();

    /** The costs that {@link #text} stands for. */
    abstract int[][] readCosts();

    @Setup
    public void read() throws IOException {
        Path file = Path.of(System.getProperty("gridsolve.data"), file());
        text = Files.readString(file);
        optimum = Files.readAllLines(file.resolveSibling("expected.tsv")).stream()
                .filter(line -> line.startsWith(file.getFileName() + "\t"))
                .mapToLong(line -> Long.parseLong(line.substring(line.indexOf('\t') + 1)))
                .findFirst()
                .orElseThrow();
        costs = readCosts();
        peer = new CpSat(costs);
    }

    @Benchmark
    public long gridsolve() {
        OrderResult result = Orders.solve(OrderProblem.closed(costs), Budget.unlimited());
        return checked(((OrderResult.Optimal) result).cost());
    }

    @Benchmark
    public long cpSat() {
        return checked(peer.prove());
    }

    long checked(long cost) {
        if (cost != optimum) {
            throw new IllegalStateException("found " + cost + " instead of " + optimum);
        }
        return cost;
    }
}
