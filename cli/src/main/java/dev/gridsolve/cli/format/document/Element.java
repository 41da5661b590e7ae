package dev.gridsolve.cli.format.document;

import static dev.gridsolve.text.Words.quote;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Sketch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object or an XML element. Each member is text, a node or a list of those; numbers and truth values are kept as
 * they were written. A member that is missing or of the wrong sort gives a located {@link LevelException}.
 */
public final class Element {
    private static final double LARGEST_NUMBER = 1e9;

    private final Location location;
    private final Map<String, Object> members = new LinkedHashMap<>();
    private @Nullable Location cellsStart;

    public Element(Location location) {
        this.location = location;
    }

    public void put(String key, Object value) {
        members.put(key, value);
    }

    /** Adds to the list that is the member. */
    @SuppressWarnings("unchecked") // Every list in a node is an ArrayList<Object>.
    public void add(String key, Object item) {
        ((List<Object>) members.compute(key, (name, old) -> old instanceof List ? old : new ArrayList<>())).add(item);
    }

    /** This node, with the members that it lacks taken from another. */
    public Element over(Element defaults) {
        Element merged = new Element(location);
        merged.members.putAll(defaults.members);
        merged.members.putAll(members);
        return merged;
    }

    public Location location() {
        return location;
    }

    /** Where the text of its list of cells begins, if it has that as it was written. */
    public @Nullable Location cellsStart() {
        return cellsStart;
    }

    public void startCellsAt(@Nullable Location start) {
        cellsStart = start;
    }

    public Set<String> keys() {
        return members.keySet();
    }

    /** The member, whatever sort it is. */
    public Object get(String key) {
        return members.getOrDefault(key, List.of());
    }

    public boolean has(String key) {
        return members.containsKey(key);
    }

    public boolean hasText(String key) {
        return members.get(key) instanceof String;
    }

    public boolean hasNode(String key) {
        return members.get(key) instanceof Element;
    }

    public String text(String key) {
        if (members.get(key) instanceof String text) {
            return text;
        }
        throw wrong(key, "a single value");
    }

    public String text(String key, String fallback) {
        return has(key) ? text(key) : fallback;
    }

    /** The member as a list of texts, elements and lists; empty if it is missing. */
    public List<?> items(String key) {
        return get(key) instanceof List<?> list ? list : List.of(get(key));
    }

    /** The member's text, or the texts in it if it is a list. */
    public List<String> texts(String key) {
        return ImmutableList.copyOf(Iterables.filter(items(key), String.class));
    }

    public boolean isTrue(String key) {
        return text(key, "").equals("true") || text(key, "").equals("1");
    }

    public double number(String key) {
        return toNumber(key, text(key));
    }

    public double number(String key, double fallback) {
        return has(key) ? number(key) : fallback;
    }

    /** A member such as {@code [x, y]}. */
    public double[] pair(String key) {
        if (texts(key).size() != 2) {
            throw wrong(key, "a pair of numbers");
        }
        return texts(key).stream().mapToDouble(text -> toNumber(key, text)).toArray();
    }

    public int integer(String key) {
        double number = number(key);
        if (number != Math.rint(number)) {
            throw wrong(key, "a whole number");
        }
        return (int) number;
    }

    /** A whole number above zero. */
    public int count(String key) {
        if (integer(key) < 1) {
            throw wrong(key, "1 or more");
        }
        return integer(key);
    }

    /** A grid's size, from two members. */
    public Size size(String width, String height) {
        Sketch.requireFit(count(width), count(height), 1, location);
        return new Size(count(width), count(height));
    }

    /** The member, or an empty node if there is none. */
    public Element node(String key) {
        if (members.getOrDefault(key, new Element(location)) instanceof Element node) {
            return node;
        }
        throw wrong(key, "an object");
    }

    /** The nodes in a list, or the one that is the member; none if there is no such member. */
    public List<Element> nodes(String key) {
        if (!items(key).stream().allMatch(Element.class::isInstance)) {
            throw wrong(key, "a list of objects");
        }
        return items(key).stream().map(Element.class::cast).toList();
    }

    public LevelException error(String problem) {
        return new LevelException(problem, location);
    }

    private double toNumber(String key, String text) {
        try {
            double number = Double.parseDouble(text);
            if (Math.abs(number) <= LARGEST_NUMBER) {
                return number;
            }
        } catch (NumberFormatException notANumber) {
            // Refused below, like a number that is out of range.
        }
        throw error(quote(key) + " cannot be " + quote(text) + "; it takes a number of at most nine digits");
    }

    private LevelException wrong(String key, String expected) {
        return error(quote(key) + (has(key) ? " should be " + expected : " is missing"));
    }
}
