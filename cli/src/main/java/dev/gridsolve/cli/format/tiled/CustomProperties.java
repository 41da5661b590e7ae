package dev.gridsolve.cli.format.tiled;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.level.Location;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reads the class and the custom properties that almost anything in one map can have. */
final class CustomProperties {
    /** Stops at a class that has itself for a member. */
    private static final int MAX_NESTING = 5;

    private final Path file;

    /** The members of each class, with their defaults. A map does not save those. */
    private final Supplier<Map<String, List<Element>>> classes = Suppliers.memoize(this::readProject);

    CustomProperties(Path file) {
        this.file = file;
    }

    /** What a reference to one of the map's objects holds. Other maps of a world use the same numbers. */
    String idOf(String number) {
        return file + "#" + number;
    }

    /** Those of a map, a layer or a tileset. */
    List<Label> labels(Element owner, Label.Form plain) {
        return labels(owner.text("class", ""), plain, List.of(owner));
    }

    /**
     * The properties, then the class.
     *
     * @param plain the form of a property that is a number or text
     * @param owners a later one's properties replace an earlier one's, and all replace the defaults of the class
     */
    List<Label> labels(String className, Label.Form plain, List<Element> owners) {
        Map<String, List<Label>> byName = new LinkedHashMap<>();
        List<Element> defaults = membersOf(className);
        read(defaults, "", plain, byName);
        owners.forEach(owner -> read(listed(owner, "properties"), "", plain, byName));
        List<Label> labels = Lists.newArrayList(Iterables.concat(byName.values()));
        labels.addAll(Label.named(
                Label.Kind.CLASS, className, defaults.isEmpty() ? Label.Form.CLAIM : Label.Form.DEFINED_CLASS));
        return labels;
    }

    private void read(List<Element> properties, String owner, Label.Form plain, Map<String, List<Label>> byName) {
        properties.forEach(property -> read(property, owner + property.text("name"), plain, byName));
    }

    /** A structured property is read as its members, and a list as its items under one name. */
    private void read(Element property, String name, Label.Form plain, Map<String, List<Label>> byName) {
        String type = property.text("type", "");
        if (type.equals("class") || property.hasNode("value")) {
            // A project spells the key with a capital.
            String className = property.text("propertytype", property.text("propertyType", ""));
            boolean isNew = byName.putIfAbsent(name, List.of()) == null;
            List<Element> members = new ArrayList<>();
            if (isNew && CharMatcher.is('.').countIn(name) < MAX_NESTING) {
                members.addAll(membersOf(className));
            }
            members.addAll(listed(property, property.hasNode("value") ? "value" : "properties"));
            read(members, name + ".", Label.Form.CLAIM, byName);
            if (isNew && members.isEmpty()) {
                byName.put(name, Label.property(name, className, Label.Form.CLAIM));
            }
        } else if (property.hasText("value")) {
            byName.put(name, label(name, type, property.text("value"), plain));
        } else {
            List<Label> labels = new ArrayList<>();
            for (Object item : property.items("value")) {
                Map<String, List<Label>> ofItem = new LinkedHashMap<>();
                Element typed = item instanceof Element element ? element : property(name, item, property.location());
                read(typed, name, Label.Form.CLAIM, ofItem);
                ofItem.values().forEach(labels::addAll);
            }
            byName.put(name, labels);
        }
    }

    private List<Label> label(String name, String type, String value, Label.Form plain) {
        return switch (type) {
            case "object" -> value.equals("0") ? List.of() : Label.property(name, idOf(value), Label.Form.REFERENCE);
            case "color", "file" -> Label.property(name, value, Label.Form.ASIDE);
            default -> Label.property(name, value, plain);
        };
    }

    /** JSON has the members of a structured property as one object, and before Tiled 1.2 had all properties so. */
    private static List<Element> listed(Element owner, String key) {
        if (!owner.hasNode(key)) {
            return owner.nodes(key);
        }
        Element all = owner.node(key);
        return all.keys().stream()
                .map(name -> property(name, all.get(name), all.location()))
                .toList();
    }

    private static Element property(String name, Object value, Location location) {
        Element property = new Element(location);
        property.put("name", name);
        property.put("value", value);
        return property;
    }

    private List<Element> membersOf(String className) {
        return className.isEmpty() ? List.of() : classes.get().getOrDefault(className, List.of());
    }

    /** A map does not name its project, so it is the nearest in the map's folder or above. */
    private Map<String, List<Element>> readProject() {
        Map<String, List<Element>> members = new HashMap<>();
        List<Path> projects = List.of();
        Path map = file.toAbsolutePath().normalize();
        for (Path folder = map.getParent(); folder != null && projects.isEmpty(); folder = folder.getParent()) {
            projects = TiledFiles.list(folder, "*.tiled-project");
        }
        for (Path project : projects) {
            String relative = String.valueOf(map.resolveSibling("").relativize(project));
            Element nowhere = new Element(new Location(1, 1));
            TiledFiles.follow(map, nowhere, relative, (root, path) -> root.nodes("propertyTypes"))
                    .forEach(type -> members.putIfAbsent(type.text("name"), type.nodes("members")));
        }
        return members;
    }
}
