package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.level.Legend;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Goes through the labels that were not used, and either notes each as waived or asks about it. */
final class Audit {
    /** Up to this many nameless tiles on a map's only layer of tiles are listed one by one. */
    private static final int FEW_TILES = 12;

    /** Tiles that may be decorated. On ground even friction may decide the way, and on a key or a door its name. */
    private static final Set<Shape> STEADY = EnumSet.of(
            Shape.WALL,
            Shape.PLATFORM,
            Shape.LADDER,
            Shape.ROPE,
            Shape.SPIKES,
            Shape.PLAYER,
            Shape.EXIT,
            Shape.ENEMY,
            Shape.TREASURE,
            Shape.COIN);

    private static final Set<Shape> LOCKED = EnumSet.of(Shape.DOOR, Shape.LOCK);

    private final Lexicon lexicon;
    private final MapLegend legend;
    private final DraftLegend draft;
    private final SortedSet<String> ignored = new TreeSet<>();
    private final Set<Meaning> audited = new HashSet<>();
    private @Nullable Location firstQuestion;

    Audit(Lexicon lexicon, MapLegend legend) {
        this.lexicon = lexicon;
        this.legend = legend;
        this.draft = new DraftLegend(lexicon.describeMeanings());
    }

    /** Takes the layers of one map. */
    void check(List<LayerContents> layers) {
        long tileLayers = layers.stream()
                .filter(layer -> !layer.layer().patches().isEmpty())
                .count();
        takeBackWhatNothingHeeds(layers);
        for (LayerContents layer : layers) {
            boolean byId = (tileLayers == 1
                            && !layer.layer().patches().isEmpty()
                            && layer.things().size() <= FEW_TILES)
                    || !layer.things().stream().allMatch(thing -> isNameless(thing.meaning()));
            openWhatIsNotMarkedSolid(layer);
            for (Thing thing : layer.things()) {
                if (isNameless(thing.meaning())) {
                    checkNameless(thing, layer.meaning(), byId);
                }
                check(thing.meaning(), true, thing.location());
                for (Meaning around = thing.meaning().around; around != null; around = around.around) {

                    check(around, false, layer.location());
                }
            }
        }
    }

    /** On a general layer whose walls are marked as such, the tiles that say nothing are open ground. */
    private void openWhatIsNotMarkedSolid(LayerContents layer) {
        boolean marksWalls = first(layer.meaning().labels, Label.Kind.LAYER)
                        .filter(label -> Lexicon.isGeneralLayer(label.name()))
                        .isPresent()
                && layer.things().stream()
                        .flatMap(thing -> thing.meaning().labels.stream())
                        .anyMatch(lexicon::tellsWallsApart);
        for (Thing thing : layer.things()) {
            Meaning meaning = thing.meaning();
            boolean isBare = thing.object() == null
                    && isNameless(meaning)
                    && Stream.concat(meaning.labels.stream(), layer.meaning().labels.stream())
                            .noneMatch(label -> legend.fallback(label)
                                    .filter(entry -> entry.tile() != null)
                                    .isPresent());
            if (isBare && marksWalls) {
                meaning.tile = lexicon.ground();
                first(meaning.labels, Label.Kind.TILE).ifPresent(id -> ignored.add(id.key()));
            }
        }
    }

    /** A property of a group, layer or tileset is used only if some thing in it takes its meaning. */
    private void takeBackWhatNothingHeeds(List<LayerContents> layers) {
        Map<Meaning, Boolean> heeded = new HashMap<>();
        for (LayerContents layer : layers) {
            for (Thing thing : layer.things()) {
                Meaning own = thing.meaning();
                for (Meaning around = own.around; around != null && !own.isLeftOut; around = around.around) {
                    heeded.merge(around, own.isHeirOf(around) || addsNothing(around, own), Boolean::logicalOr);
                }
            }
        }
        heeded.forEach((around, isHeeded) -> {
            if (!isHeeded) {
                around.takeBack(label ->
                        label.isTrait() && legend.matches(List.of(label)).isEmpty());
            }
        });
    }

    private boolean addsNothing(Meaning around, Meaning own) {
        Tile tile = around.tile;
        return tile == null || (around.clauses.isEmpty() && (tile.equals(lexicon.ground()) || tile.equals(own.tile)));
    }

    /** Takes what is left of a map's own labels. */
    void check(Meaning map, Location location) {
        check(map, false, location);
    }

    /**
     * The keys of all that was waived.
     *
     * @throws dev.gridsolve.level.LevelException with a draft legend, if anything is unexplained
     */
    List<String> close() {
        legend.refuseMisspeltKeys();
        if (firstQuestion != null) {
            throw draft.error("the map has things that nothing explains", firstQuestion);
        }
        return List.copyOf(ignored);
    }

    private void check(Meaning meaning, boolean isThing, Location location) {
        if (!audited.add(meaning)) {
            return;
        }
        meaning.waived.forEach(label -> ignored.add(label.key()));
        for (Label label : meaning.unused) {
            if (isSettled(label, meaning)) {
                continue;
            }
            if (isWaived(label) || isHarmless(label, meaning, isThing)) {
                ignored.add(label.key());
            } else {
                ask(keyFor(label, meaning), label.isTrait() ? DraftLegend.UNDECIDED : guess(label, meaning), location);
            }
        }
    }

    /** Whether the label says nothing, or nothing but what the thing is already taken for. */
    private boolean isSettled(Label label, Meaning meaning) {
        Tile tile = meaning.tile;
        if (Lexicon.saysLocked(label, "true")) {
            return tile != null
                    && LOCKED.contains(tile.look().shape())
                    && lexicon.roleOf(tile).isEmpty();
        }
        if (label.isTrait()) {
            return Lexicon.deniesSolidity(label) ? tile == null || !tile.isWall() : label.form() == Label.Form.ID;
        }
        if (label.form() == Label.Form.CAPTION) {
            return tile == null
                    || meaning.isFromLegend
                    || label.kind() == Label.Kind.TAG
                    || lexicon.named(label.name())
                            .map(named -> isPartOf(named, tile))
                            .orElse(true);
        }
        return label.form() == Label.Form.ID
                || label.noun().equalsIgnoreCase("tile")
                || (tile != null && lexicon.agrees(label.noun(), tile) && !isInherited(meaning))
                || (tile != null && lexicon.named(label.noun()).equals(Optional.of(tile)));
    }

    private boolean isPartOf(Tile named, Tile tile) {
        return named.equals(lexicon.ground())
                || lexicon.roleOf(named).isPresent()
                || (tile.name() + "-").startsWith(named.name() + "-");
    }

    private static boolean isInherited(Meaning meaning) {
        return meaning.around != null && meaning.tile != null && meaning.tile.equals(meaning.around.tile);
    }

    private boolean isWaived(Label label) {
        return legend.fallback(label).filter(entry -> entry.tile() == null).isPresent();
    }

    /** Play ends at an exit, so the members of a structured property there tell of what comes next. */
    private boolean isHarmless(Label label, Meaning meaning, boolean isThing) {
        Tile tile = meaning.tile;
        if (Lexicon.deniesSolidity(label) || lexicon.isMeantToCount(label)) {
            return false;
        }
        if (label.kind() == Label.Kind.PROPERTY && !label.isTrait()) {
            // It tells one sort of enemy or coin from another.
            return tile != null && tile.under() != null && isSteady(tile) && lexicon.fits(label.value(), tile);
        }
        return switch (label.form()) {
            case ASIDE -> !Lexicon.setsACondition(label);
            case REMARK -> (!isThing || (tile != null && isSteady(tile))) && isMereRemark(label, meaning, isThing);
            case CLAIM ->
                tile != null
                        && tile.isExit()
                        && !label.member().equals(label.name())
                        && !label.value().equals("true");
            default -> false;
        };
    }

    /** An enemy, or a layer that the legend names, may have any number or text that does not read as a rule. */
    private boolean isMereRemark(Label label, Meaning meaning, boolean isThing) {
        Tile tile = isThing ? meaning.tile : null;
        boolean isEnemy = tile != null && tile.look().shape() == Shape.ENEMY;
        boolean isOnNamedLayer = meaning.isFromLegend && (meaning.inherits || !isThing);
        return (isEnemy || isOnNamedLayer)
                ? !Lexicon.setsACondition(label) && lexicon.madeBy(label).isEmpty()
                : Lexicon.isDecoration(label, tile);
    }

    private static boolean isSteady(Tile tile) {
        return STEADY.contains(tile.look().shape());
    }

    /** Whether it has no tile, and no class that the user will be asked about. */
    private boolean isNameless(Meaning meaning) {
        return meaning.tile == null
                && !meaning.isLeftOut
                && meaning.unusedNouns().stream().allMatch(noun -> noun.form() == Label.Form.CAPTION || isWaived(noun));
    }

    /** It goes by its name; else by its layer, unless ignoring that would drop more; else by its id. */
    private void checkNameless(Thing thing, Meaning layer, boolean byId) {
        Meaning meaning = thing.meaning();
        Optional<Label> layerName = first(layer.labels, Label.Kind.LAYER);
        Optional<Label> id = first(meaning.labels, Label.Kind.TILE)
                .or(() -> first(meaning.labels, Label.Kind.VALUE))
                .or(() -> first(meaning.labels, Label.Kind.OBJECT));
        Label key = first(meaning.unusedNouns(), Label.Kind.OBJECT)
                .or(() -> byId ? id.or(() -> layerName) : layerName.or(() -> id))
                .orElse(Label.id(Label.Kind.LAYER, "*"));
        Optional<Legend.Entry> rest = legend.fallback(key)
                .or(() -> id.flatMap(legend::fallback))
                .or(() -> layerName.flatMap(legend::fallback));
        if (rest.isPresent() && rest.get().tile() != null) {
            meaning.tile = rest.get().tile();
        } else if (rest.isPresent() || meaning.unusedNouns().stream().anyMatch(this::isWaived)) {
            if (meaning.unusedNouns().stream().allMatch(noun -> noun.form() == Label.Form.CAPTION)) {
                ignored.add(key.key());
            }
        } else {
            ask(key.key(), key.form() == Label.Form.ID ? DraftLegend.UNDECIDED : guess(key, meaning), thing.location());
        }
    }

    /** A trait that has a meaning, but not on this thing, goes together with the thing's class. */
    private String keyFor(Label label, Meaning meaning) {
        if (!label.isTrait()) {
            return label.key();
        }
        String key = label.key(Lexicon.deniesSolidity(label) || lexicon.isMeantToCount(label));
        boolean hasMeaning = lexicon.madeBy(label).isPresent()
                || !legend.matches(List.of(label)).isEmpty();
        return meaning.labels.stream()
                .filter(noun -> hasMeaning
                        && !noun.isTrait()
                        && noun.form() != Label.Form.ID
                        && noun.kind() != Label.Kind.LAYER)
                .reduce((first, last) -> last)
                .map(noun -> noun.key() + "+" + key)
                .orElse(key);
    }

    private String guess(Label noun, Meaning meaning) {
        return lexicon.guess(noun.noun())
                .or(() -> Optional.ofNullable(meaning.tile).filter(tile -> tile.isWall() && !isInherited(meaning)))
                .map(Tile::name)
                .orElse(DraftLegend.UNDECIDED);
    }

    private void ask(String key, String guess, Location location) {
        draft.add(key, guess);
        firstQuestion = firstQuestion == null ? location : firstQuestion;
    }

    private static Optional<Label> first(List<Label> labels, Label.Kind kind) {
        return labels.stream().filter(label -> label.kind() == kind).findFirst();
    }
}
