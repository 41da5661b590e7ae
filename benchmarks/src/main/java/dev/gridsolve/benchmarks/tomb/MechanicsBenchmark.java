package dev.gridsolve.benchmarks.tomb;

import dev.gridsolve.cli.format.dot.DotLevels;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Setting;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.PlayableLevel;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.plugin.TombGame;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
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

/** Solves or checks every level of a set, from the parsed level. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx2g")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class MechanicsBenchmark {
    private static final TombGame GAME = new TombGame();
    private static final int DUNGEONS = 12;
    private static final int OVERWORLDS = 4;

    /** Their best routes take too long to prove, so they get the best route that so many states find. */
    private static final Limits OVERWORLD_LIMITS = Limits.NONE.withStates(2_000_000);

    private static final Limits CHECK_LIMITS = Limits.NONE.withTime(Duration.ofSeconds(8));

    @Param({"dungeons", "worlds", "world-graphs", "zelda", "overworlds"})
    public String set = "";

    private List<Blueprint> levels = List.of();

    @Setup
    public void read() throws IOException {
        Path data = Path.of(System.getProperty("gridsolve.data"));
        levels = switch (set) {
            case "dungeons" ->
                IntStream.range(0, DUNGEONS)
                        .mapToObj(seed -> parse(SwitchDungeon.generate(seed), List.of()))
                        .toList();
            case "worlds" -> read(data.resolve("cases/worlds"), "*.txt", List.of());
            case "world-graphs" -> read(data.resolve("cases/worlds"), "*.dot", List.of());
            case "zelda" -> {
                String legend = Files.readString(data.resolve("data/zelda/legend"));
                yield read(data.resolve("data/zelda"), "*.dot", List.of(new Setting("legend", legend.strip())));
            }
            case "overworlds" ->
                IntStream.range(0, OVERWORLDS)
                        .mapToObj(seed -> parse(Overworld.generate(seed), List.of()))
                        .toList();
            default -> throw new IllegalArgumentException("no such set: " + set);
        };
    }

    @Benchmark
    public List<Answer.Win> solve() {
        return levels.stream()
                .map(Level::new)
                .map(level -> set.equals("overworlds")
                        ? level.solve(OVERWORLD_LIMITS).orElseThrow()
                        : (Answer.Optimal) level.solve())
                .toList();
    }

    @Benchmark
    public List<Verdict> check() {
        return levels.stream()
                .map(level -> new Level(level).check(CHECK_LIMITS))
                .toList();
    }

    private static List<Blueprint> read(Path folder, String glob, List<Setting> options) throws IOException {
        List<Blueprint> levels = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
            for (Path file : files) {
                levels.add(parse(Files.readString(file), options));
            }
        }
        return levels;
    }

    private static Blueprint parse(String text, List<Setting> options) {
        return DotLevels.isDot(text)
                ? DotLevels.read(text, GAME.notation(), options)
                : GAME.notation().read(text, options);
    }

    private static final class Level extends PlayableLevel<Dungeon> {
        Level(Blueprint blueprint) {
            super(GAME, blueprint);
        }
    }
}
