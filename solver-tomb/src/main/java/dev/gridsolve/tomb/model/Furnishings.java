package dev.gridsolve.tomb.model;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Legend;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.ClauseParser;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads what is in each room and door of a graph from its attributes: {@code tile} and {@code rule}, or else its label.
 */
final class Furnishings {
    /** The tiles of a room or door, in the order of their names, and all that it does. */
    record Furnishing(List<Tile> tiles, List<String> names, Behaviour behaviour) {
        boolean has(String name) {
            return names.contains(name);
        }
    }

    /** Commas, and the line breaks of a label. */
    private static final Pattern BETWEEN_NAMES = Pattern.compile(",|\\\\[nlr]");

    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** The attribute that names tiles in this graph. */
    final String tileAttribute;

    private final Blueprint blueprint;
    private final Behaviours meanings;

    private final Map<String, Legend.Entry> legend = new HashMap<>();
    private final Map<List<String>, Furnishing> known = new HashMap<>();

    Furnishings(Blueprint blueprint, PlaceGraph graph, Behaviours meanings) {
        this.blueprint = blueprint;
        this.meanings = meanings;
        boolean explicit = graph.places().stream().anyMatch(place -> isExplicit(place.attributes()))
                || graph.links().stream().anyMatch(link -> isExplicit(link.attributes()));
        tileAttribute = explicit ? "tile" : "label";
        for (Legend.Entry entry :
                Legend.entries(blueprint.notation(), blueprint.options().settings())) {
            legend.put(entry.key(), entry);
        }
    }

    /** Reads a "room" or a "door". */
    Furnishing read(String kind, Cell cell, Map<String, String> attributes) {
        String names = attributes.getOrDefault(tileAttribute, "");
        String rule = attributes.getOrDefault("rule", "");
        try {
            return known.computeIfAbsent(List.of(kind, names, rule), unknown -> furnish(kind, names, rule));
        } catch (LevelException e) {
            throw blueprint.error(cell, kind + " " + quote(blueprint.place(cell)) + " " + e.problem());
        }
    }

    Set<Tile> tiles() {
        Set<Tile> tiles = new LinkedHashSet<>();
        known.values().forEach(furnishing -> tiles.addAll(furnishing.tiles()));
        return tiles;
    }

    private Furnishing furnish(String kind, String names, String rule) {
        List<Tile> tiles = new ArrayList<>();
        for (String name : BETWEEN_NAMES.split(names, -1)) {
            addTiles(kind, name.strip(), tiles);
        }
        tiles.sort(Comparator.comparing(Tile::name));
        List<Clause> clauses = new ArrayList<>();
        for (Tile tile : tiles) {
            if (TombNotation.isBlock(tile) || TombNotation.groundCode(tile) > Code.FLOOR) {
                throw new LevelException("has the tile " + quote(tile.name()) + ", which needs a grid");
            }
            if (kind.equals("door") && (tile.isStart() || tile.isExit())) {
                throw new LevelException("cannot be the " + tile.name() + "; only a room can");
            }
            clauses.addAll(meanings.of(tile).clauses());
        }
        clauses.addAll(meanings.inForce(parse(rule)).clauses());
        clauses.forEach(Furnishings::requireNoGrid);
        clauses.removeIf(clause -> kind.equals("room") && clause instanceof Clause.Cost);
        return new Furnishing(tiles, tiles.stream().map(Tile::name).toList(), new Behaviour(clauses));
    }

    /** Several words are one tile's name if they can be, as "small key" is. */
    private void addTiles(String kind, String name, List<Tile> tiles) {
        if (name.isEmpty()) {
            return;
        }
        Legend.Entry entry = legend.getOrDefault(kind + ":" + name, legend.get(name));
        Tile tile = entry != null
                ? entry.tile()
                : blueprint.notation().tileCalled(name).orElse(null);
        if (tile != null) {
            tiles.add(tile);
        } else if (entry == null) {
            String[] words = SPACES.split(name, -1);
            if (words.length == 1) {
                List<String> all =
                        blueprint.notation().tiles().stream().map(Tile::name).toList();
                throw new LevelException("has the unknown tile " + quote(name) + Words.suggestion(name, all)
                        + "; a legend can give it a meaning, as in " + kind + ":" + name + "=floor");
            }
            for (String word : words) {
                addTiles(kind, word, tiles);
            }
        }
    }

    private static Behaviour parse(String rule) {
        try {
            return ClauseParser.behaviour(rule);
        } catch (IllegalArgumentException e) {
            throw new LevelException("cannot have the rule " + quote(rule) + "; it takes " + e.getMessage());
        }
    }

    private static void requireNoGrid(Clause clause) {
        if (Behaviour.of(clause).moves()
                || clause instanceof Clause.Holds
                || clause instanceof Clause.Joined
                || clause instanceof Clause.Springs) {
            throw new LevelException("has the clause " + quote(clause.keyword()) + ", which needs a grid");
        }
    }

    private static boolean isExplicit(Map<String, String> attributes) {
        return attributes.containsKey("tile") || attributes.containsKey("rule");
    }
}
