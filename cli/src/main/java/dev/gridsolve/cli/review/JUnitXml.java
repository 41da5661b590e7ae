package dev.gridsolve.cli.review;

import static java.util.stream.Collectors.joining;

import com.google.common.xml.XmlEscapers;
import dev.gridsolve.cli.io.Terminal;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;

/** JUnit's XML, as Jenkins' {@code junit-10.xsd} has it: a test for each level. */
final class JUnitXml {
    private JUnitXml() {}

    static String of(String title, List<TestCase> cases) {
        long errors = cases.stream().filter(JUnitXml::isError).count();
        long failures = cases.stream().filter(TestCase::fails).count() - errors;
        String totals = attribute("name", title)
                + attribute("tests", cases.size())
                + attribute("failures", failures)
                + attribute("errors", errors)
                + time(cases.stream().map(TestCase::time).reduce(Duration.ZERO, Duration::plus));
        // The root is on the first line, by which a report is told from a map that lies beside it.
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?><testsuites" + totals + ">\n"
                + "  <testsuite" + totals + attribute("skipped", 0) + ">\n"
                + cases.stream().map(level -> testCase(title, level)).collect(joining())
                + "  </testsuite>\n</testsuites>\n";
    }

    private static String testCase(String title, TestCase level) {
        String start =
                "    <testcase" + attribute("classname", title) + attribute("name", level.name()) + time(level.time());
        if (!level.fails()) {
            return start + "/>\n";
        }
        Finding first = level.findings().get(0);
        String element = isError(level) ? "error" : "failure";
        String lines =
                level.findings().stream().map(finding -> line(finding) + "\n").collect(joining());
        return start + ">\n      <" + element + attribute("type", first.rule()) + attribute("message", line(first))
                + ">"
                + XmlEscapers.xmlContentEscaper().escape(lines + "\n" + level.details())
                + "</" + element + ">\n    </testcase>\n";
    }

    private static String line(Finding finding) {
        return Terminal.printable(finding.position() + ": " + finding.line());
    }

    private static boolean isError(TestCase level) {
        return level.fails() && level.findings().get(0).rule().isError();
    }

    private static String time(Duration time) {
        return attribute("time", BigDecimal.valueOf(time.toMillis(), 3));
    }

    private static String attribute(String name, Object value) {
        return " " + name + "=\"" + XmlEscapers.xmlAttributeEscaper().escape(value.toString()) + "\"";
    }
}
