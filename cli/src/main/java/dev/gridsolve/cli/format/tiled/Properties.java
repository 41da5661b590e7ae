package dev.gridsolve.cli.format.tiled;

import dev.gridsolve.cli.format.document.Node;
import dev.gridsolve.cli.format.map.Label;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The class and the custom properties that almost anything in Tiled can have. */
final class Properties {
    private Properties() {}

    /** By name. Before Tiled 1.2, JSON had them as one object and not as a list. */
    static Map<String, String> of(Node owner) {
        Map<String, String> properties = new LinkedHashMap<>();
        if (owner.hasNode("properties")) {
            Node all = owner.node("properties");
            all.keys().stream().filter(all::hasText).forEach(name -> properties.put(name, all.text(name)));
            return properties;
        }
        for (Node property : owner.nodes("properties")) {
            if (property.hasText("value")) {
                properties.put(property.text("name"), property.text("value"));
            }
        }
        return properties;
    }

    /** Of a tile or an object. Tiled 1.9 alone wrote "class" for what is otherwise "type". */
    static String classOf(Node owner) {
        String type = owner.text("type", "");
        return type.isEmpty() ? owner.text("class", "") : type;
    }

    static List<Label> labels(Map<String, String> properties, String className) {
        List<Label> labels = new ArrayList<>();
        properties.forEach((name, value) -> labels.addAll(Label.property(name, value)));
        labels.addAll(Label.named(Label.Kind.CLASS, className));
        return labels;
    }
}
