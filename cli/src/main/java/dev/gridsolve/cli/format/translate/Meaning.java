package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.level.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What has been made so far of the labels of a thing, or of a group, layer or tileset that things are in. */
final class Meaning {
    final List<Label> labels;

    /** That of what it is in. */
    final @Nullable Meaning around;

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

    /** The thing that it leads to. */
    @Nullable
    Thing destination;

    /** The point that it leads to. */
    @Nullable
    Label destinationPoint;

    boolean isDestination;

    /** Whether it also takes the open ground that it covers, though its tile is that of a single thing. */
    boolean isRegion;

    /** Whether entering it only opens things, so that it does no harm to enter it in passing. */
    boolean isButton;

    /** For a start or an exit, the tile that has its clauses. */
    @Nullable
    Tile beneath;

    Meaning(List<Label> labels, @Nullable Meaning around) {
        this.labels = labels;
        this.around = around;
        this.unused = new ArrayList<>(labels);
    }

    /** Whether its properties or references have it do more than cost. */
    boolean acts() {
        return destination != null
                || destinationPoint != null
                || clauses.stream().anyMatch(clause -> !clause.startsWith("cost "));
    }

    /** Takes back what its name was thought to say, so that it is asked about. */
    void forgetName() {
        tile = null;
        takeBack(label -> !label.isTrait());
    }

    /** Has those of its labels asked about after all. */
    void takeBack(Predicate<Label> which) {
        labels.stream()
                .filter(label -> which.test(label) && !unused.contains(label) && !waived.contains(label))
                .forEach(unused::add);
    }

    boolean isHeirOf(Meaning outer) {
        return inherits && around != null && (around == outer || around.isHeirOf(outer));
    }

    void use(Label label) {
        unused.remove(label);
    }

    void waive(Label label) {
        unused.remove(label);
        waived.add(label);
    }

    List<Label> unusedTraits() {
        return unused.stream().filter(Label::isTrait).toList();
    }

    /** The unused labels that may say what it is. */
    List<Label> unusedNouns() {
        return unused.stream()
                .filter(label -> !label.isTrait() && label.form() != Label.Form.ID)
                .toList();
    }
}
