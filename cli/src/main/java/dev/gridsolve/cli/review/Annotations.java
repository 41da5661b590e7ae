package dev.gridsolve.cli.review;

import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Terminal;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Failures as the workflow commands of GitHub Actions, which shows them beside the lines that they are about. */
public final class Annotations {
    /** How the runner knows a command, in its two syntaxes. The first character is spelt out to defuse it. */
    private static final Pattern COMMAND =
            Pattern.compile("(?m)(?<=^\\s{0,80}):(?=:[A-Za-z][\\w-]*(::| .*::))|#(?=#\\[[A-Za-z])");

    private Annotations() {}

    /** A line for each finding. A path is from the checkout, which is the project unless that lies deeper. */
    public static List<String> of(Judgement judgement, Environment environment) {
        return judgement.findings().stream()
                .map(finding -> command(judgement.source().name(), finding, environment))
                .toList();
    }

    /** Output in which no level's name can be taken for a command. */
    public static String defuse(String output) {
        return COMMAND.matcher(output).replaceAll(first -> first.group().equals(":") ? "\\\\u003a" : "\\\\u0023");
    }

    private static String command(String level, Finding finding, Environment environment) {
        FilePosition position = finding.position();
        String checkout = environment.variables().getOrDefault("GITHUB_WORKSPACE", "");
        String inCheckout = checkout.isEmpty() ? "" : position.pathFrom(Path.of(checkout));
        String file = inCheckout.isEmpty() || inCheckout.startsWith("../") ? position.path() : inCheckout;
        String place = file.isEmpty()
                ? ""
                : "file=" + property(file) + ",line=" + position.line() + ",col=" + position.column() + ",";
        return "::error " + place + "title=" + finding.rule() + "::"
                + data(Terminal.printable(level + ": " + finding.line()));
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
