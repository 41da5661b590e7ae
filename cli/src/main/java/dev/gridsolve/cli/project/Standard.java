package dev.gridsolve.cli.project;

import static java.util.stream.Collectors.joining;

import dev.gridsolve.cli.report.Status;
import dev.gridsolve.level.Option;
import dev.gridsolve.text.Words;
import java.util.List;

/** The options that say what a level must be to pass. */
public final class Standard {
    /** What fails a level beside its verdict. */
    public enum Flaw {
        NONE,
        UNREACHABLE
    }

    public static final Option<Flaw> FAIL_ON = Option.choice(
                    "fail-on", "also fail a level that has something out of reach", Flaw.class)
            .repeated();

    public static final Option<Status> EXPECT =
            Option.of("expect", "VERDICT", "the verdict that passes; any other fails", Standard::verdict);

    private Standard() {}

    private static Status verdict(String text) {
        List<Status> verdicts =
                List.of(Status.SOUND, Status.SOFT_LOCK, Status.UNSOLVABLE, Status.INVALID, Status.UNKNOWN);
        return verdicts.stream()
                .filter(verdict -> Words.fold(verdict.toString()).equals(Words.fold(text)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        verdicts.stream().map(Status::toString).collect(joining(", ", "one of ", ""))));
    }
}
