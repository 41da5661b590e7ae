package dev.gridsolve.cli.render.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import dev.gridsolve.cli.render.art.Palette;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The HTML files beside a class, with {@code {{blanks}}} to fill in. */
public record Templates(Class<?> owner) {
    private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

    /** In one pass, so that users' text is never searched for blanks. */
    public String fill(String template, Map<String, String> parts) {
        return BLANK.matcher(resource(template))
                .replaceAll(blank -> Matcher.quoteReplacement(requireNonNull(parts.get(blank.group(1)))));
    }

    String resource(String name) {
        try {
            return Resources.toString(Resources.getResource(owner, name), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The pictures' colours, as CSS variables. */
    public static String colours() {
        return "--paper: " + Palette.PAPER.hex() + "; --ink: " + Palette.INK.hex() + "; --faint-ink: "
                + Palette.FAINT_INK.hex() + "; --rule: " + Palette.RULE.hex() + "; --accent: " + Palette.ACCENT.hex()
                + ";";
    }

    public static String escape(String text) {
        return HtmlEscapers.htmlEscaper().escape(text);
    }
}
