package dev.gridsolve.mechanics;

import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.random.SplitMix;
import java.util.List;

/** Picks a tile's art from its clauses. Things that name the same item get the same colour. */
public final class Appearance {
    private static final int COLOURS = 26;
    private static final int FIRST_KEYS = 2;

    private Appearance() {}

    /** A tile with no glyph. Whatever can vanish or change is a thing on the ground, for the rules to draw. */
    public static Tile tile(String name, Behaviour behaviour, Tile ground) {
        Tile tile = Tile.of(name, "", look(name, behaviour));
        return switch (tile.look().shape()) {
            case GATE ->
                tile.on(Tile.of(
                        "open-gate",
                        "",
                        Look.of(Shape.OPEN_GATE).coloured(tile.look().colour())));
            case LOCK, KEY, GEM, COIN, LEVER, PIT, FIRE, CRUMBLING -> tile.on(ground);
            default -> tile;
        };
    }

    /** The index in the palette of whatever has to do with the item. A letter has the colour of its key, and "red-key" is red. */
    public static int colour(String item) {
        for (String word : item.split("[^a-z]+", -1)) {
            if (Look.COLOURS.contains(word)) {
                return Look.COLOURS.indexOf(word);
            }
        }
        boolean letter = item.length() == 1 && item.charAt(0) >= 'a' && item.charAt(0) <= 'z';
        if (letter) {
            return item.charAt(0) - 'a';
        }
        int last = item.length() - 1;
        int digit = last < 0 ? -1 : Character.digit(item.charAt(last), 10);
        if (digit < 0) {
            return Math.floorMod(SplitMix.mix(item.hashCode()), COLOURS);
        }
        // Numbered items take colours in turn, and leave out those of the first keys.
        int choices = Look.COLOURS.size() - FIRST_KEYS;
        return FIRST_KEYS + Math.floorMod((long) item.substring(0, last).hashCode() + digit, choices);
    }

    private static Look look(String name, Behaviour behaviour) {
        Look look = Look.of(shape(name, behaviour));
        List<String> items = Mechanics.itemsOf(behaviour);
        if (!items.isEmpty() || behaviour.has(Clause.Leads.class)) {
            look = look.coloured(colour(items.isEmpty() ? name : items.get(0)));
        }
        if (look.shape() == Shape.ROUGH) {
            return look.labelled(String.valueOf(behaviour.cost()));
        }
        return behaviour
                .last(Clause.Carries.class)
                .map(Clause.Carries::way)
                .map(look::facing)
                .orElse(look);
    }

    private static Shape shape(String name, Behaviour behaviour) {
        if (name.equals("exit") || name.equals("start")) {
            return name.equals("exit") ? Shape.EXIT : Shape.FLOOR;
        }
        if (behaviour.has(Clause.Spends.class) || behaviour.has(Clause.Needs.class)) {
            return behaviour.has(Clause.Spends.class) ? Shape.LOCK : Shape.GATE;
        }
        for (Clause clause : behaviour.clauses()) {
            if (clause instanceof Clause.Kills kills) {
                return kills.unless().terms().isEmpty() ? Shape.PIT : Shape.FIRE;
            }
            if (clause instanceof Clause.Gives) {
                return name.contains("key") ? Shape.KEY : name.contains("coin") ? Shape.COIN : Shape.GEM;
            }
            Shape shape = switch (clause.keyword()) {
                case "sets", "clears", "toggles" -> Shape.LEVER;
                case "holds" -> Shape.PLATE;
                case "once" -> Shape.CRUMBLING;
                case "leads" -> Shape.TELEPORTER;
                case "carries" -> Shape.CONVEYOR;
                case "slides" -> Shape.ICE;
                case "springs" -> Shape.SPRING;
                default -> Shape.FLOOR;
            };
            if (shape != Shape.FLOOR) {
                return shape;
            }
        }
        return behaviour.cost() > 1 ? Shape.ROUGH : Shape.FLOOR;
    }
}
