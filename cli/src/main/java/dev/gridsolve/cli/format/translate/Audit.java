package dev.gridsolve.cli.format.translate;

import static java.util.Objects.requireNonNullElse;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.level.Legend;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Goes through the labels that were not used, and either notes each as waived or asks about it. */
final class Audit {
    /** Up to this many nameless tiles on a map's only layer of tiles are listed one by one. */
    private static final int FEW_TILES = 12;

    private final Lexicon lexicon;
    private final MapLegend legend;
    private final DraftLegend draft;
    private final SortedSet<String> ignored = new TreeSet<>();
    private final Set<Thing> audited = new HashSet<>();
    private @Nullable Location firstQuestion;

    Audit(Lexicon lexicon, MapLegend legend) {
        this.lexicon = lexicon;
        this.legend = legend;
        this.draft = new DraftLegend(lexicon.describeMeanings());
    }

    /** Takes the layers of one map. */
    void check(Plot plot) {
        long tileLayers = plot.map.layers().stream()
                .filter(layer -> !layer.patches().isEmpty())
                .count();
        takeBackWhatNothingHeeds(plot.things());
        for (LayerContents layer : plot.layers) {
            boolean hasFewTiles =
                    tileLayers == 1 && !layer.layer.patches().isEmpty() && layer.things.size() <= FEW_TILES;
            boolean byId = hasFewTiles || !layer.things.stream().allMatch(this::isNameless);
            openWhatIsNotMarkedSolid(layer.itself, layer.things);
            for (Thing thing : layer.things) {
                if (isNameless(thing)) {
                    checkNameless(thing, layer.itself, byId);
                }
                check(thing);
            }
        }
    }

    /** Takes the labels of a thing, and of all that it is in. */
    void check(@Nullable Thing thing) {
        if (thing == null || !audited.add(thing)) {
            return;
        }
        thing.waived.forEach(label -> ignored.add(label.key()));
        for (Label label : thing.unused(label -> !isSettled(label, thing))) {
            if (legend.waives(label) || isHarmless(label, thing)) {
                ignored.add(label.key());
            } else {
                ask(keyFor(label, thing), label, thing);
            }
        }
        check(thing.around);
    }

    /** On a general layer whose walls are marked as such, the tiles that say nothing are open ground. */
    private void openWhatIsNotMarkedSolid(Thing layer, List<Thing> things) {
        boolean marksWalls = layer.label(Label.Kind.LAYER)
                        .filter(label -> Lexicon.isGeneralLayer(label.name()))
                        .isPresent()
                && things.stream().flatMap(thing -> thing.labels.stream()).anyMatch(lexicon::tellsWallsApart);
        for (Thing thing : things) {
            if (marksWalls && thing.object == null && isNameless(thing) && !hasFallback(thing) && !hasFallback(layer)) {
                thing.tile = lexicon.ground();
                thing.label(Label.Kind.TILE).ifPresent(id -> ignored.add(id.key()));
            }
        }
    }

    private boolean hasFallback(Thing thing) {
        return thing.labels.stream().map(legend::fallbackTile).anyMatch(Optional::isPresent);
    }

    /** A property of a group, layer or tileset is used only if some thing in it takes its meaning. */
    private void takeBackWhatNothingHeeds(List<Thing> things) {
        Map<Thing, Boolean> heeded = new HashMap<>();
        for (Thing thing : things) {
            boolean isHeir = thing.inherits;
            for (Thing around = thing.around; around != null && !thing.isLeftOut; around = around.around) {
                heeded.merge(around, isHeir || addsNothing(around, thing), Boolean::logicalOr);
                isHeir &= around.inherits;
            }
        }
        heeded.values().removeIf(Boolean::booleanValue);
        for (Thing around : heeded.keySet()) {
            around.takeBack(
                    label -> label.isTrait() && legend.matches(List.of(label)).isEmpty());
        }
    }

    private boolean addsNothing(Thing around, Thing own) {
        Tile tile = around.tile;
        return tile == null || (around.clauses.isEmpty() && (tile.equals(lexicon.ground()) || tile.equals(own.tile)));
    }

    /**
     * The keys of all that was waived.
     *
     * @throws dev.gridsolve.level.LevelException with a draft legend, if anything is unexplained
     */
    List<String> close() {
        legend.refuseMisspeltKeys();
        if (firstQuestion != null) {
            throw draft.error(firstQuestion);
        }
        return List.copyOf(ignored);
    }

    /** Whether the label says nothing, or nothing but what the thing is already taken for. */
    private boolean isSettled(Label label, Thing thing) {
        Tile tile = thing.tile;
        if (Lexicon.saysLocked(label, "true")) {
            return thing.looksLike(Shape.DOOR, Shape.LOCK) && Role.of(tile).isEmpty();
        }
        if (label.isTrait()) {
            return Lexicon.deniesSolidity(label) ? !thing.isWall() : label.isId();
        }
        if (label.isCaption()) {
            return tile == null
                    || thing.isFromLegend
                    || label.kind() == Label.Kind.TAG
                    || lexicon.named(label.name()).stream().allMatch(named -> isPartOf(named, tile));
        }
        return label.isId()
                || label.noun().equalsIgnoreCase("tile")
                || (tile != null && lexicon.agrees(label.noun(), tile) && !thing.isLikeItsLayer())
                || (tile != null && lexicon.named(label.noun()).equals(Optional.of(tile)));
    }

    private boolean isPartOf(Tile named, Tile tile) {
        return named.equals(lexicon.ground())
                || Role.of(named).isPresent()
                || (tile.name() + "-").startsWith(named.name() + "-");
    }

    /** Play ends at an exit, so the members of a structured property there tell of what comes next. */
    private boolean isHarmless(Label label, Thing thing) {
        Tile tile = thing.tile;
        if (Lexicon.deniesSolidity(label) || lexicon.isMeantToCount(label)) {
            return false;
        }
        if (label.isProperty() && !label.isTrait()) {
            // It tells one sort of enemy or coin from another.
            return tile != null && tile.under() != null && isSteady(thing) && lexicon.fits(label.value(), tile);
        }
        return switch (label.form()) {
            case ASIDE -> !Lexicon.setsACondition(label);
            case REMARK -> (thing.isContainer() || isSteady(thing)) && isMereRemark(label, thing);
            case CLAIM ->
                tile != null
                        && tile.isExit()
                        && !label.member().equals(label.name())
                        && !label.value().equals("true");
            default -> false;
        };
    }

    /** An enemy, or a layer that the legend names, may have any number or text that does not read as a rule. */
    private boolean isMereRemark(Label label, Thing thing) {
        boolean isEnemy = !thing.isContainer() && thing.looksLike(Shape.ENEMY);
        boolean isOnNamedLayer = thing.isFromLegend && (thing.inherits || thing.isContainer());
        return (isEnemy || isOnNamedLayer)
                ? !Lexicon.setsACondition(label) && lexicon.madeBy(label).isEmpty()
                : Lexicon.isDecoration(label, thing);
    }

    /** Whether it may be decorated. On ground even friction may decide the way, and on a key or a door its name. */
    private static boolean isSteady(Thing thing) {
        return thing.looksLike(Shape.WALL, Shape.PLATFORM, Shape.LADDER, Shape.ROPE, Shape.SPIKES)
                || thing.looksLike(Shape.PLAYER, Shape.EXIT, Shape.ENEMY, Shape.TREASURE, Shape.COIN);
    }

    /** Whether it has no tile, and no class that the user will be asked about. */
    private boolean isNameless(Thing thing) {
        return thing.tile == null
                && !thing.isLeftOut
                && thing.unused(Label::isNoun).stream().allMatch(noun -> noun.isCaption() || legend.waives(noun));
    }

    /** It goes by its name; else by its layer, unless ignoring that would drop more; else by its id. */
    private void checkNameless(Thing thing, Thing layer, boolean byId) {
        Optional<Label> layerName = layer.label(Label.Kind.LAYER);
        Optional<Label> id = thing.label(Label.Kind.TILE)
                .or(() -> thing.label(Label.Kind.VALUE))
                .or(() -> thing.label(Label.Kind.OBJECT));
        List<Label> nouns = thing.unused(Label::isNoun);
        Label key = nouns.stream()
                .filter(noun -> noun.kind() == Label.Kind.OBJECT)
                .findFirst()
                .or(() -> byId ? id.or(() -> layerName) : layerName.or(() -> id))
                .orElse(Label.id(Label.Kind.LAYER, "*"));
        // It is too late to wire a thing that only such an entry would give a role.
        Optional<Legend.Entry> rest = legend.fallback(key)
                .or(() -> id.flatMap(legend::fallback))
                .or(() -> layerName.flatMap(legend::fallback))
                .filter(entry -> Role.of(entry.tile()).isEmpty());
        thing.tile = rest.map(Legend.Entry::tile).orElse(null);
        if (rest.isEmpty() && nouns.stream().noneMatch(legend::waives)) {
            ask(key.key(), key, thing);
        } else if (thing.tile == null && nouns.stream().allMatch(Label::isCaption)) {
            ignored.add(key.key());
        }
    }

    /** A trait that has a meaning, but not on this thing, goes together with the thing's class. */
    private String keyFor(Label label, Thing thing) {
        if (!label.isTrait()) {
            return label.key();
        }
        String key = label.key(Lexicon.deniesSolidity(label) || lexicon.isMeantToCount(label));
        boolean hasMeaning = lexicon.madeBy(label).isPresent()
                || !legend.matches(List.of(label)).isEmpty();
        return thing.labels.stream()
                .filter(noun -> hasMeaning && noun.isNoun() && noun.kind() != Label.Kind.LAYER)
                .reduce((first, last) -> last)
                .map(noun -> noun.key() + "+" + key)
                .orElse(key);
    }

    /** Only a name gives a guess. */
    private void ask(String key, Label about, Thing thing) {
        Optional<Tile> guess = lexicon.guess(about.noun())
                .or(() -> Optional.ofNullable(thing.tile).filter(tile -> tile.isWall() && !thing.isLikeItsLayer()));
        draft.add(key, guess.filter(tile -> about.isNoun()).map(Tile::name).orElse(DraftLegend.UNDECIDED));
        firstQuestion = requireNonNullElse(firstQuestion, thing.location);
    }
}
