package dev.gridsolve.cli.format.dot;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Legend;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Setting;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes a level of a DOT file: its nodes are places, its edges links, and its graph's attributes options. */
public final class DotLevels {
    /** A title such as "Graph" may stand above an array of rows, so only in lower case may the brace be a line away. */
    private static final Pattern OPENING = Pattern.compile("""
            (?:\\s++|(?://|\\#).*+|/\\*(?s:.*?)\\*/)*+ (?i:strict\\s++)?
            (?: (?:di)?graph\\b [^{\\r\\n]*+ \\s*+ | (?i:(?:di)?graph)\\b [^{=:\\r\\n]*+ ) \\{""", Pattern.COMMENTS);

    /** What Graphviz reads or writes on a graph or a cluster. None of it is a slip for an option. */
    private static final Set<String> LAYOUT = Set.of("""
            _background area bb beautify bgcolor center charset class cluster clusterrank color colorscheme comment
            compound concentrate Damping defaultdist dim dimen diredgeconstraints dpi epsilon esep fillcolor fontcolor
            fontname fontnames fontpath fontsize forcelabels gradientangle href id imagepath inputscale K label
            label_scheme labeljust labelloc landscape layer layerlistsep layers layerselect layersep layout levels
            levelsgap lheight linelength lp lwidth margin maxiter mclimit mindist mode model name newrank nodesep
            nojustify normalize notranslate nslimit nslimit1 oneblock ordering orientation outputorder overlap
            overlap_scaling overlap_shrink pack packmode pad page pagedir pencolor penwidth peripheries quadtree quantum
            rank rankdir ranksep ratio remincross repulsiveforce resolution root rotate rotation scale searchsize sep
            showboxes size smoothing sortv splines style stylesheet target TBbalance tooltip truecolor URL viewport
            voro_margin xdotversion""".split("\\s"));

    private static final Pattern ESCAPED_LINE_END = Pattern.compile("\\\\[nlr]");

    private DotLevels() {}

    /** Whether the text opens a graph. */
    public static boolean isDot(String text) {
        return OPENING.matcher(text).lookingAt();
    }

    /**
     * Reads a graph, with flags that win over its options.
     *
     * @throws LevelException if the text is not DOT, or the game takes no graphs
     */
    public static Blueprint read(String text, Notation notation, List<Setting> flags) {
        DotGraph dot = new DotGraph(DotSyntax.parse(text));
        for (Setting attribute : dot.subgraphAttributes) {
            if (notation.optionCalled(attribute.name()).isPresent() && !LAYOUT.contains(attribute.name())) {
                throw new LevelException(
                        Words.quote(attribute.name()) + " is an option of the whole graph; move it out of the subgraph",
                        attribute.location());
            }
        }
        String title = "";
        List<Setting> settings = new ArrayList<>();
        for (Setting attribute : dot.attributes) {
            if (attribute.name().equalsIgnoreCase("title")) {
                title = attribute.value();
            } else if (isOption(attribute, notation)) {
                addLines(attribute, settings);
            }
        }
        Blueprint level = Blueprint.of(notation, dot.places(), title, settings).with(flags.toArray(new Setting[0]));
        // A wrong legend is an error even if the game has no use for it, as it is in a grid.
        Legend.entries(level.notation(), level.options().settings());
        return level;
    }

    /** A near spelling counts, so that it is refused. Other tools' attributes do not. */
    private static boolean isOption(Setting attribute, Notation notation) {
        List<String> names = notation.options().stream().map(Option::name).toList();
        return notation.optionCalled(attribute.name()).isPresent()
                || (!LAYOUT.contains(attribute.name())
                        && !Words.suggestion(attribute.name(), names).isEmpty());
    }

    private static void addLines(Setting attribute, List<Setting> settings) {
        Location location = attribute.location();
        for (String line : attribute.value().lines().toList()) {
            for (String value : ESCAPED_LINE_END.split(line, -1)) {
                if (!value.isBlank()) {
                    settings.add(new Setting(attribute.name(), value.strip(), location));
                }
            }
            location = location == null ? null : new Location(location.line() + 1, 1);
        }
    }
}
