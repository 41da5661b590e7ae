package dev.gridsolve.level;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Writes a level that is a graph in Graphviz's DOT language. */
final class DotText {
    private static final Set<String> KEYWORDS = Set.of("node", "edge", "graph", "digraph", "subgraph", "strict");

    private DotText() {}

    static String of(PlaceGraph graph, String title, List<Setting> settings) {
        Map<String, String> options = new LinkedHashMap<>();
        if (!title.isEmpty()) {
            options.put("title", title);
        }
        for (Setting setting : settings) {
            options.merge(setting.name(), setting.value(), (earlier, later) -> earlier + "\n" + later);
        }
        StringBuilder text = new StringBuilder("digraph {\n");
        options.forEach((name, value) -> text.append("  " + id(name) + "=" + quoted(value) + "\n"));
        for (PlaceGraph.Place place : graph.places()) {
            text.append("  " + id(place.name()) + list(place.attributes()) + "\n");
        }
        for (PlaceGraph.Link link : graph.links()) {
            Map<String, String> attributes = new LinkedHashMap<>(link.attributes());
            attributes.compute("dir", (name, given) -> link.bothWays() ? "both" : null);
            String from = id(graph.places().get(link.from()).name());
            String to = id(graph.places().get(link.to()).name());
            text.append("  " + from + " -> " + to + list(attributes) + "\n");
        }
        return text.append("}\n").toString();
    }

    static String id(String name) {
        boolean word = !name.isEmpty() && !KEYWORDS.contains(name.toLowerCase(Locale.ROOT));
        boolean number = word;
        for (int i = 0; i < name.length(); i++) {
            char next = name.charAt(i);
            boolean digit = next >= '0' && next <= '9';
            word &= next == '_' || Character.isLetter(next) || (digit && i > 0);
            number &= digit;
        }
        return word || number ? name : quoted(name);
    }

    private static String list(Map<String, String> attributes) {
        StringJoiner list = new StringJoiner(", ", " [", "]").setEmptyValue("");
        attributes.forEach((name, value) -> list.add(id(name) + "=" + quoted(value)));
        return list.toString();
    }

    /** DOT keeps backslashes as they are, so one is doubled only where it would escape a quote or a line end. */
    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        boolean escaping = false;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            quoted.append(escaping && (next == '"' || next == '\n') ? "\\" : "");
            quoted.append(next == '"' ? "\\" : "").append(next);
            escaping = next == '\\' && !escaping;
        }
        return quoted.append(escaping ? "\\\"" : "\"").toString();
    }
}
