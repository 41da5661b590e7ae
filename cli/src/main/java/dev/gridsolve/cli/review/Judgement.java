package dev.gridsolve.cli.review;

import static java.util.stream.Collectors.joining;

import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.project.Standard;
import dev.gridsolve.cli.report.Advice;
import dev.gridsolve.cli.report.Answered;
import dev.gridsolve.cli.report.Failure;
import dev.gridsolve.cli.report.Inspection;
import dev.gridsolve.cli.report.Page;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Options;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A level's report, held to the standard that the project and the flags set. */
public final class Judgement {
    private final Report report;
    private final LevelSource source;
    private final Path root;
    private final Options options;
    private final Optional<Status> expected;
    private final Optional<Cell> mistake;
    private final List<Finding> findings = new ArrayList<>();

    /**
     * Judges a report, which may replay its moves.
     *
     * @param root what paths are relative to
     * @param options with those of the {@link Standard} among them
     */
    public Judgement(Report report, LevelSource source, Path root, Options options) {
        this.report = report;
        this.source = source;
        this.root = root;
        this.options = options;
        expected = options.find(Standard.EXPECT);
        mistake = report.status().exitCode() == 1 && report instanceof Answered answered
                ? Mistakes.of(answered)
                : Optional.empty();
        if (!isAsExpected()) {
            findings.add(verdictFinding());
        }
        // What cannot be won has its exit out of reach, and has been told of once already.
        if (report instanceof Inspection<?> inspection
                && report.status() != Status.UNSOLVABLE
                && options.all(Standard.FAIL_ON).contains(Standard.Flaw.UNREACHABLE)) {
            Blueprint level = inspection.puzzle().blueprint();
            for (Unreachable thing : inspection.verdict().unreachable()) {
                String message = thing.what() + " at " + level.place(thing.at()) + " is out of reach: " + thing.why();
                findings.add(new Finding(
                        Finding.Rule.UNREACHABLE, message, position(level.location(thing.at())), List.of()));
            }
        }
    }

    public Report report() {
        return report;
    }

    public LevelSource source() {
        return source;
    }

    /** Empty if the level passes. */
    public List<Finding> findings() {
        return findings;
    }

    public int exitCode() {
        return findings.isEmpty()
                ? 0
                : Math.max(1, isAsExpected() ? 0 : report.status().exitCode());
    }

    /** Whether more than the status decides if it passes. */
    public boolean hasStandard() {
        return expected.isPresent() || options.has(Standard.FAIL_ON);
    }

    /** Adds its members to the report's. */
    public JsonLine describe(JsonLine json) {
        if (report instanceof Inspection<?> inspection && report.status().exitCode() == 1) {
            JsonLine place = new JsonLine();
            mistake.ifPresent(cell -> inspection.puzzle().locate(place, cell));
            json.put("mistake", position().describe(place));
        }
        expected.ifPresent(verdict -> json.put("expected", verdict.toString()));
        if (!hasStandard()) {
            return json;
        }
        List<JsonLine> failures = findings.stream()
                .map(finding -> finding.position()
                        .describe(new JsonLine().put("rule", finding.rule().toString())))
                .toList();
        return json.put("failures", failures);
    }

    /** What it adds to the end of the report's line. */
    public String clause() {
        return remarks().entrySet().stream()
                .map(remark -> "; " + remark.getKey().toLowerCase(Locale.ROOT) + ": " + remark.getValue())
                .collect(joining());
    }

    /** What it adds to the end of the report's page, in printable lines. */
    public String rows() {
        return remarks().entrySet().stream()
                .map(remark -> Page.labelled(remark.getKey(), Terminal.printable(remark.getValue())))
                .collect(joining());
    }

    /** The result, without the level's name. */
    String summary() {
        String problem = report instanceof Failure failure ? ": " + failure.problem() : "";
        String result = report instanceof Answered answered ? answered.summary() : report.status() + problem;
        return expected.isEmpty()
                ? result
                : result + (isAsExpected() ? " (as expected)" : " (expected " + expected.get() + ")");
    }

    /** Where the mistake is made or the reading stopped, else where the level begins. */
    FilePosition position() {
        if (report instanceof Failure failure && failure.cause() instanceof LevelException invalid) {
            return position(invalid.location());
        }
        return position(
                mistake.flatMap(cell -> ((Answered) report).puzzle().blueprint().location(cell)));
    }

    private Map<String, String> remarks() {
        Map<String, String> remarks = new LinkedHashMap<>();
        if (mistake.isPresent() && report instanceof Inspection && source.file().isPresent()) {
            remarks.put("Mistake", position().toString());
        }
        expected.ifPresent(verdict -> remarks.put(
                isAsExpected() ? "Expected" : "Fails",
                isAsExpected() ? verdict.toString() : "the project expects " + verdict));
        List<String> cutOff = findings.stream()
                .filter(finding -> finding.rule() == Finding.Rule.UNREACHABLE)
                .map(finding -> finding.position().toString())
                .toList();
        if (!cutOff.isEmpty()) {
            remarks.merge("Fails", "out of reach at " + Words.some(cutOff), (one, other) -> one + "; " + other);
        }
        return remarks;
    }

    /** A win is all that a solver can show of a level that is sound or has a soft-lock. */
    private boolean isAsExpected() {
        Status status = report.status();
        if (expected.isEmpty()) {
            return status.exitCode() == 0;
        }
        boolean isWin = status == Status.OPTIMAL || status == Status.FEASIBLE;
        return isWin
                ? expected.get() != Status.UNSOLVABLE && expected.get() != Status.INVALID
                : status == expected.get();
    }

    private Finding verdictFinding() {
        Finding.Rule rule = switch (report.status()) {
            case SOFT_LOCK -> Finding.Rule.SOFT_LOCK;
            case UNSOLVABLE -> Finding.Rule.UNSOLVABLE;
            case INVALID -> Finding.Rule.INVALID;
            case UNKNOWN -> Finding.Rule.UNKNOWN;
            default -> Finding.Rule.UNEXPECTED;
        };
        // A level that is better than expected has no mistake, and it is the expectation that has to go.
        FilePosition position = rule == Finding.Rule.UNEXPECTED
                ? position(options.error(Standard.EXPECT, 0, "").location())
                : position();
        Optional<Advice> advice = report instanceof Inspection<?> inspection ? inspection.advice() : Optional.empty();
        return new Finding(rule, summary(), position, advice.map(Advice::lines).orElse(List.of()));
    }

    private FilePosition position(Optional<Location> inLevel) {
        Location at = source.locate(inLevel.orElse(new Location(1, 1)));
        return new FilePosition(
                root, at.file().isEmpty() ? source.file() : Optional.of(Path.of(at.file())), at.line(), at.column());
    }
}
