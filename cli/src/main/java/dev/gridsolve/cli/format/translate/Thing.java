package dev.gridsolve.cli.format.translate;

import static java.util.Objects.requireNonNull;

import dev.gridsolve.cli.format.map.Contour;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.MapObject;
import dev.gridsolve.cli.format.map.Stamp;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An object, a kind of tile on one layer, or a group, layer or tileset that those are in, and what is made of it. */
final class Thing {
    /** A class goes before a property that names a type, and both before a caption. */
    static final Comparator<Label> MOST_TELLING_FIRST =
            Comparator.comparing(Label::isCaption).thenComparing(Label::isProperty);

    final Plot plot;
    final Stamp stamp;
    final List<Label> labels;
    final @Nullable MapObject object;
    final Location location;

    /** What it is in. */
    final @Nullable Thing around;

    /** The labels that are neither used nor waived. */
    final List<Label> unused;

    final List<Label> waived = new ArrayList<>();

    /** What its traits add to its tile. */
    final List<String> clauses = new ArrayList<>();

    @Nullable
    Tile tile;

    /** Whether the legend gave it its tile, and not a name. */
    boolean isFromLegend;

    boolean isLeftOut;

    /** Whether it said nothing itself, and took the meaning of what it is in. */
    boolean inherits;

    /** What it is if it has a role, and yet is wired to nothing. */
    @Nullable
    Tile whenIdle;

    /** How many cells of a layer have it. */
    int cells;

    /** The value by which it was matched to its keys or its doors, if it was. */
    String sort = "";

    /** The world's cell that it leads to, which is known once the levels are laid out. */
    @Nullable
    Supplier<Cell> destination;

    boolean isDestination;

    /** Whether it also takes the open ground that it covers, though its tile is that of a single thing. */
    boolean isRegion;

    /** Whether entering it only opens things, so that it does no harm to enter it in passing. */
    boolean isButton;

    /** For a start or an exit, the tile that has its clauses. */
    @Nullable
    Tile beneath;

    Thing(Plot plot, Stamp stamp, @Nullable MapObject object, Location inMap, @Nullable Thing around) {
        this.plot = plot;
        this.stamp = stamp;
        this.labels = stamp.labels();
        this.object = object;
        this.location = plot.level.locate(inMap);
        this.around = around;
        this.unused = new ArrayList<>(labels);
    }

    /** A name as a tile or an item can have it. */
    static String word(String name) {
        return Words.hyphenate(name).replaceAll("[^\\p{L}\\d]+", "-").replaceAll("^-|-$", "");
    }

    /** The label that best says what it is: its class, else what else names it or its layer. */
    Optional<Label> name() {
        return labels.stream()
                .filter(Label::isNoun)
                .min(MOST_TELLING_FIRST)
                .or(() -> Optional.ofNullable(around).flatMap(Thing::name));
    }

    /** What answers call it. */
    String noun() {
        String word = name().map(label -> word(label.noun())).orElse("");
        return word.isEmpty() ? "thing" : word;
    }

    Optional<Label> label(Label.Kind kind) {
        return labels.stream().filter(label -> label.kind() == kind).findFirst();
    }

    /** An object's, in the cells of its level. */
    Contour contour() {
        return plot.inCells(requireNonNull(object).contour());
    }

    /** Whether it is a map, a group, a layer or a tileset. */
    boolean isContainer() {
        return object == null && cells == 0;
    }

    boolean is(Role role) {
        return role.is(tile);
    }

    boolean looksLike(Shape... any) {
        return tile != null && List.of(any).contains(tile.look().shape());
    }

    boolean isWall() {
        return tile != null && tile.isWall();
    }

    /** Whether its tile is that of what it is in. */
    boolean isLikeItsLayer() {
        return around != null && tile != null && tile.equals(around.tile);
    }

    /** Whether its properties or references have it do more than cost. */
    boolean acts() {
        return destination != null || clauses.stream().anyMatch(clause -> !clause.startsWith("cost "));
    }

    /** Nothing leads to two places, so a second label stays unused. */
    void leadTo(Supplier<Cell> cell, Label by) {
        if (destination == null) {
            destination = cell;
            use(by);
        }
    }

    void use(Label label) {
        unused.remove(label);
    }

    void waive(Label label) {
        unused.remove(label);
        waived.add(label);
    }

    /** Has those of its labels asked about after all. */
    void takeBack(Predicate<Label> which) {
        labels.stream()
                .filter(label -> which.test(label) && !unused.contains(label) && !waived.contains(label))
                .forEach(unused::add);
    }

    /** A copy, so that they can be used in passing. */
    List<Label> unused(Predicate<Label> which) {
        return unused.stream().filter(which).toList();
    }

    /** Its meaning is settled, so no name of it is left to ask about. */
    void useNouns() {
        unused.removeIf(Label::isNoun);
    }

    LevelException error(String problem) {
        return new LevelException(problem, location);
    }
}
