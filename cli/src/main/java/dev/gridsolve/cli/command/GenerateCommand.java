package dev.gridsolve.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.cli.batch.JobRunner;
import dev.gridsolve.cli.io.OutputFiles;
import dev.gridsolve.cli.io.Stops;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.cli.report.Transcript;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Generator;
import dev.gridsolve.text.Values;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Writes new levels. */
record GenerateCommand(Terminal terminal, JobRunner jobs, String game, Generator generator) {
    private static final Option<Long> SEED = Option.of("seed", "N", "equal seeds give equal levels", Values::seed)
            .orElse(0L);
    private static final Option<Integer> COUNT =
            Option.integer("count", "make this many, from the seed up, as .jsonl", 1, Integer.MAX_VALUE);
    private static final Option<Path> OUT =
            Option.of("out", "FILE", "write to this file, whole or not at all", Flags::path);

    Command get() {
        List<Option<?>> own = List.of(SEED, COUNT, OUT, Flags.JSON, Flags.TIME_LIMIT, Flags.THREADS);
        return new Command(
                "Makes a new level, proven solvable.",
                Optional.empty(),
                Flags.concat(own, generator.options()),
                this::run);
    }

    private int run(Arguments arguments) {
        Optional<Path> file = arguments.find(OUT);
        try {
            if (file.isEmpty()) {
                generate(arguments, terminal.out());
            } else {
                OutputFiles.write(file.get(), out -> {
                    Writer writer = new OutputStreamWriter(out, UTF_8);
                    generate(arguments, writer);
                    writer.flush();
                });
            }
            return 0;
        } catch (Unfinished unfinished) {
            terminal.complain("gridsolve: " + unfinished.getMessage()
                    + file.map(name -> "; " + name + " was not written").orElse(""));
            return Status.UNKNOWN.exitCode();
        }
    }

    private void generate(Arguments arguments, Writer out) {
        Options options = arguments.options(generator.options());
        Duration timeLimit = arguments.timeLimit();
        long firstSeed = arguments.get(SEED);
        boolean jsonLines = arguments.json()
                || arguments.find(COUNT).isPresent()
                || arguments.find(OUT).map(Path::toString).orElse("").endsWith(".jsonl");
        Iterator<Long> seeds = LongStream.range(0, arguments.find(COUNT).orElse(1))
                .map(offset -> firstSeed + offset)
                .iterator();
        Function<Long, Runnable> work = seed -> {
            Budget budget = jobs.limits(timeLimit).start();
            Optional<String> text = generator
                    .generate(seed, options, budget)
                    .map(level -> jsonLines
                            ? Transcript.json(game + "-" + seed, level).toString()
                            : level);
            // A failure waits for its turn, so that the levels before it are kept.
            return () -> write(
                    out,
                    text.orElseThrow(
                            () -> new Unfinished("no level for seed " + seed + ": " + Stops.describe(budget.stop()))));
        };
        if (!jobs.run(seeds, arguments.threads(), work, Runnable::run)) {
            throw new Unfinished("interrupted");
        }
    }

    private static void write(Writer out, String text) {
        try {
            out.write(text);
        } catch (IOException e) {
            throw new UsageException("cannot write the levels", e);
        }
    }

    /** Not every level was made. */
    private static final class Unfinished extends RuntimeException {
        Unfinished(String message) {
            super(message);
        }
    }
}
