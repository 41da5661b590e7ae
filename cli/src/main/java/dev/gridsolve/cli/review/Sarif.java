package dev.gridsolve.cli.review;

import com.google.common.net.UrlEscapers;
import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Terminal;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The OASIS Static Analysis Results Interchange Format, version 2.1.0: an error for each finding. */
final class Sarif {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
    private static final String ROOT = "PROJECTROOT";

    private Sarif() {}

    static String of(Path root, List<TestCase> cases, boolean complete) {
        JsonLine driver = object("name", "gridsolve")
                .putIfAny("version", Objects.toString(Sarif.class.getPackage().getImplementationVersion(), ""))
                .put("rules", Stream.of(Finding.Rule.values()).map(Sarif::rule).toList());
        List<JsonLine> results = cases.stream()
                .flatMap(level -> level.findings().stream().map(finding -> result(root, level, finding)))
                .toList();
        URI base = root.toAbsolutePath().normalize().toUri();
        JsonLine run = object("tool", object("driver", driver))
                .put("invocations", List.of(object("executionSuccessful", complete)))
                .put("originalUriBaseIds", object(ROOT, object("uri", base.toASCIIString())))
                .put("columnKind", "utf16CodeUnits")
                .put("results", results);
        return object("$schema", SCHEMA)
                .put("version", "2.1.0")
                .put("runs", List.of(run))
                .toString();
    }

    private static JsonLine rule(Finding.Rule rule) {
        return object("id", rule.toString()).put("shortDescription", object("text", rule.description));
    }

    private static JsonLine result(Path root, TestCase level, Finding finding) {
        FilePosition position = finding.position();
        JsonLine location = object("logicalLocations", List.of(object("name", level.name())));
        if (position.file().isPresent()) {
            JsonLine file = object("uri", uri(position.pathFrom(root))).put("uriBaseId", ROOT);
            JsonLine region = object("startLine", position.line()).put("startColumn", position.column());
            location.put("physicalLocation", object("artifactLocation", file).put("region", region));
        }
        return object("ruleId", finding.rule().toString())
                .put("ruleIndex", finding.rule().ordinal())
                .put("level", "error")
                .put("message", object("text", plain(level.name() + ": " + finding.line())))
                .put("locations", List.of(location));
    }

    /** A colon would make a scheme of the first folder's name. */
    private static String uri(String path) {
        return UrlEscapers.urlPathSegmentEscaper()
                .escape(path)
                .replace("%2F", "/")
                .replace(":", "%3A");
    }

    /** In a message, braces make a placeholder and square brackets a link (sections 3.11.5 and 3.11.6). */
    private static String plain(String text) {
        String braced = Terminal.printable(text).replace("{", "{{").replace("}", "}}");
        return braced.contains("](") ? braced.replaceAll("[\\[\\]\\\\]", "\\\\$0") : braced;
    }

    private static JsonLine object(String name, Object value) {
        return new JsonLine().put(name, value);
    }
}
