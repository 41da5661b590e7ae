package dev.gridsolve.cli.format.map;

import dev.gridsolve.text.Values;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * One thing that an editor says about what is drawn, as a legend spells it: {@code class:door}, {@code tile:12}, {@code
 * property:type:gem}.
 *
 * @param name a member of a structured property comes after its owner and a dot
 * @param value a property's; empty for the other kinds
 */
public record Label(Kind kind, String name, String value, Form form) {
    /** The name of a tile's collision shape that has no class. */
    public static final String COLLISION = "collision";

    /** Properties whose value says what a thing is. Others, such as the key that opens a door, speak of something else. */
    private static final Set<String> NAMING_PROPERTIES = Set.of("type", "class", "kind", "tile", "role");

    /** What a legend can go by. */
    public enum Kind {
        OBJECT,
        PROPERTY,
        SHAPE,
        CLASS,
        ENTITY,
        TAG,
        VALUE,
        TILE,
        TILESET,
        LAYER
    }

    /** How much a label says, and so whether it may go unused. */
    public enum Form {
        /** Says nothing, but a legend can go by it: an id, or a property that is false. */
        ID,
        /** May say what the thing is, or only tell it from others: the name of an object or a layer. */
        CAPTION,
        /** Must be used or waived. */
        CLAIM,
        /** A class that has members, which may say all there is to say of it. */
        DEFINED_CLASS,
        /** A number or text, which matters on some tiles. */
        REMARK,
        /** A remark that is unlikely to bear on play, such as a colour or a file. */
        ASIDE,
        /** A claim whose value is the id of another thing. */
        REFERENCE,
        /** A claim whose value is a point, as {@code x,y}. */
        POINT
    }

    public static Label id(Kind kind, String name) {
        return new Label(kind, name, "", Form.ID);
    }

    /** A name that the map's author chose; nothing if that is empty. */
    public static List<Label> named(Kind kind, String name, Form form) {
        return name.isBlank() ? List.of() : List.of(new Label(kind, name, "", form));
    }

    /**
     * A property; nothing if it is empty.
     *
     * @param form what it is unless it is true, false or says what the thing is
     */
    public static List<Label> property(String name, String value, Form form) {
        String text = value.strip().replaceFirst("^(\\d+)\\.0+$", "$1");
        Label label = switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> new Label(Kind.PROPERTY, name, "true", Form.CLAIM);
            case "false", "no" -> new Label(Kind.PROPERTY, name, "false", Form.ID);
            default -> new Label(Kind.PROPERTY, name, text, form == Form.REMARK && isNaming(name) ? Form.CLAIM : form);
        };
        return text.isEmpty() ? List.of() : List.of(label);
    }

    public static Label point(String name, Point point) {
        return new Label(Kind.PROPERTY, name, point.x() + "," + point.y(), Form.POINT);
    }

    /** The value of a {@link Form#POINT}. */
    public Point point() {
        int comma = value.indexOf(',');
        return new Point(Double.parseDouble(value.substring(0, comma)), Double.parseDouble(value.substring(comma + 1)));
    }

    /** The name without the structured properties that it is a member of. */
    public String member() {
        return kind == Kind.PROPERTY ? name.substring(name.lastIndexOf('.') + 1) : name;
    }

    public boolean isProperty() {
        return kind == Kind.PROPERTY;
    }

    public boolean isId() {
        return form == Form.ID;
    }

    public boolean isCaption() {
        return form == Form.CAPTION;
    }

    public boolean isPoint() {
        return form == Form.POINT;
    }

    /** Whether it may say what a thing is. */
    public boolean isNoun() {
        return !isTrait() && !isId();
    }

    /** Whether it says something more of a thing, and not what the thing is. */
    public boolean isTrait() {
        return kind == Kind.SHAPE || (kind == Kind.PROPERTY && !(form == Form.CLAIM && isNaming(member())));
    }

    /** What a label that is no trait calls the thing. */
    public String noun() {
        return kind == Kind.PROPERTY ? value : name;
    }

    /** As a legend's key, without anything that a shell or the legend would need quoted. */
    public String key() {
        return key(kind == Kind.PROPERTY && !isTrait());
    }

    public String key(boolean withValue) {
        return Values.spell(kind) + ":" + (withValue ? name + ":" + value : name).replaceAll("[\\s='\"\\p{C}]", "_");
    }

    private static boolean isNaming(String property) {
        return NAMING_PROPERTIES.contains(property.toLowerCase(Locale.ROOT));
    }
}
