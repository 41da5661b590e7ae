package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.translate.MapLegend.Match;
import dev.gridsolve.cli.format.translate.MapLegend.Reach;
import dev.gridsolve.level.Legend;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tile that labels stand for: by the legend, else by a name, else by what the thing is in. Traits then refine
 * that tile. A label that would contradict it stays unused, for the {@link Audit} to ask about.
 */
final class Meanings {
    /** Tiles of which it is no news that they are solid. */
    private static final Set<Shape> BARRIERS =
            EnumSet.of(Shape.DOOR, Shape.LOCK, Shape.GATE, Shape.PLATFORM, Shape.BOX);

    private final Lexicon lexicon;
    private final MapLegend legend;

    Meanings(Lexicon lexicon, MapLegend legend) {
        this.lexicon = lexicon;
        this.legend = legend;
    }

    Meaning of(List<Label> labels, @Nullable Meaning around) {
        Meaning meaning = new Meaning(labels, around);
        List<Match> matches = legend.matches(labels);
        meaning.isLeftOut = around != null && around.isLeftOut;
        matches.stream().limit(1).filter(match -> match.reach() != Reach.TRAIT).forEach(match -> obey(match, meaning));
        List<Match> traits = matches.stream()
                .filter(match -> match.reach() == Reach.TRAIT && meaning.unused.containsAll(match.labels()))
                .toList();
        traits.stream()
                .filter(match -> match.tile() == null)
                .forEach(match -> meaning.waive(match.labels().get(0)));
        if (meaning.tile == null && !meaning.isLeftOut) {
            name(meaning);
        }
        for (Match trait : traits) {
            if (trait.tile() != null) {
                refine(meaning, trait.labels().get(0), trait.tile());
                meaning.whenIdle = trait.tile().isWall() ? trait.tile() : meaning.whenIdle;
            }
        }
        if (meaning.isLeftOut) {
            meaning.unused.clear();
            meaning.isLeftOut = meaning.tile == null;
            return meaning;
        }
        applyTraits(meaning, traits.stream().map(match -> match.labels().get(0)).toList());
        return meaning;
    }

    private static void obey(Match match, Meaning meaning) {
        meaning.tile = match.tile();
        meaning.isFromLegend = true;
        meaning.isLeftOut |= match.tile() == null;
        match.labels().forEach(match.tile() == null ? meaning::waive : meaning::use);
        boolean isOwnRule = match.reach() == Reach.OBJECT || match.reach() == Reach.TILE;
        if (isOwnRule || match.reach() != Reach.CLASS) {
            meaning.unusedNouns().forEach(meaning::use);
        }
        if (isOwnRule || (match.reach() == Reach.JOINED && match.tile() == null)) {
            meaning.unusedTraits().stream()
                    .filter(trait -> trait.form() != Label.Form.ID)
                    .forEach(meaning::waive);
        }
    }

    /** A class goes before a property that names a type, and both before a caption. */
    private void name(Meaning meaning) {
        List<Label> nouns = meaning.unusedNouns().stream()
                .sorted(Comparator.comparing((Label noun) -> noun.form() == Label.Form.CAPTION)
                        .thenComparing(noun -> noun.kind() == Label.Kind.PROPERTY))
                .toList();
        for (Label noun : nouns) {
            Optional<Tile> named = lexicon.named(noun.noun());
            // A Key whose type is KeyA is that key.
            boolean isVague = lexicon.roleOf(named.orElse(null)).isPresent()
                    && nouns.stream()
                            .flatMap(other -> lexicon.named(other.noun()).stream())
                            .anyMatch(tile -> lexicon.roleOf(tile).isEmpty() && lexicon.agrees(noun.noun(), tile));
            if (named.isPresent() && !isVague) {
                meaning.tile = named.get();
                meaning.use(noun);
                // A tag gives the sort of an entity, though being solid does not say what an entity is.
                nouns.stream()
                        .filter(other -> noun.kind() == Label.Kind.TAG
                                && (other.kind() == Label.Kind.VALUE
                                        || (other.kind() == Label.Kind.ENTITY
                                                && !named.get().isWall())))
                        .forEach(meaning::use);
                return;
            }
        }
    }

    /** Being solid or slow qualifies what a layer says, where any other trait that makes a tile goes before it. */
    private void applyTraits(Meaning meaning, List<Label> ruled) {
        meaning.unusedTraits()
                .forEach(trait -> lexicon.keyword(trait).ifPresent(word -> addClause(meaning, trait, word)));
        if (lexicon.is(Role.TELEPORTER, meaning.tile) && !meaning.acts()) {
            meaning.unusedTraits().stream()
                    .filter(trait -> trait.form() == Label.Form.POINT)
                    .findFirst()
                    .ifPresent(point -> addClause(meaning, point, "leads"));
        }
        List<Label> traits = meaning.unusedTraits().stream()
                .filter(trait -> !ruled.contains(trait))
                .toList();
        boolean qualifies =
                traits.stream().anyMatch(trait -> lexicon.madeBy(trait).isPresent());
        for (Label trait : traits) {
            lexicon.madeBy(trait).filter(tile -> !isQualifier(tile)).ifPresent(tile -> refine(meaning, trait, tile));
        }
        if (qualifies) {
            meaning.unused.removeIf(noun -> noun.form() == Label.Form.DEFINED_CLASS);
        }
        if (meaning.tile == null) {
            inherit(meaning, qualifies);
        }
        for (Label trait : traits) {
            lexicon.madeBy(trait).filter(this::isQualifier).ifPresent(tile -> refine(meaning, trait, tile));
        }
        // A true property may be all that tells what the thing is, so waiving it is an answer.
        if (meaning.tile == null
                && meaning.waived.stream().anyMatch(trait -> trait.value().equals("true"))) {
            meaning.tile = lexicon.ground();
        }
    }

    /** A thing with a clause needs no other meaning, and its class is only what it is called. */
    private void addClause(Meaning meaning, Label trait, String keyword) {
        boolean bars = keyword.equals("needs") || keyword.equals("spends");
        Tile tile = meaning.tile;
        if (tile == null || (bars && (tile.isWall() || lexicon.is(Role.DEVICE, tile)))) {
            meaning.tile = lexicon.placeholder(bars ? Role.DOOR : Role.DEVICE);
            meaning.unusedNouns().forEach(meaning::use);
        }
        if (trait.form() == Label.Form.POINT && keyword.equals("leads")) {
            meaning.destinationPoint = trait;
            meaning.use(trait);
        } else if (trait.form() != Label.Form.POINT && trait.form() != Label.Form.REFERENCE) {
            boolean isBare = trait.value().equals("true") || (Lexicon.isOn(trait) && !keyword.equals("springs"));
            trait.value().lines().forEach(line -> meaning.clauses.add(isBare ? keyword : keyword + " " + line));
            meaning.use(trait);
        }
    }

    private void inherit(Meaning meaning, boolean isQualified) {
        for (Label label : meaning.unused) {
            Tile rest = legend.fallback(label).map(Legend.Entry::tile).orElse(null);
            if (rest != null && label.form() != Label.Form.ID && label.form() != Label.Form.CAPTION) {
                meaning.tile = rest;
                meaning.isFromLegend = true;
                meaning.use(label);
                return;
            }
        }
        Meaning around = meaning.around;
        Tile tile = around == null ? null : around.tile;
        if (around == null || tile == null) {
            return;
        }
        boolean isOverruled = isQualified && (tile.isWall() || (!around.isFromLegend && is(Shape.PLATFORM, tile)));
        boolean fits = around.isFromLegend
                || meaning.unusedNouns().stream()
                        .filter(noun -> noun.form() == Label.Form.CAPTION && noun.kind() != Label.Kind.TAG)
                        .allMatch(caption -> lexicon.fits(caption.name(), tile)
                                || legend.fallback(caption).isPresent());
        if (fits && !isOverruled) {
            meaning.tile = tile;
            meaning.isFromLegend = around.isFromLegend;
            meaning.clauses.addAll(around.clauses);
            meaning.inherits = true;
        }
    }

    /** Adds a trait that would make the given tile of bare ground, if the thing can be both. */
    private void refine(Meaning meaning, Label trait, Tile made) {
        Tile tile = meaning.tile;
        if (tile == null
                || tile.equals(lexicon.ground())
                || made.name().startsWith(tile.name() + "-")
                || (is(Shape.ROUGH, tile) && isQualifier(made) && !made.equals(lexicon.ground()))) {
            meaning.tile = made;
        } else if (is(Shape.ROUGH, made) && !tile.isWall() && lexicon.hasClauses()) {
            meaning.clauses.removeIf(clause -> clause.startsWith("cost "));
            meaning.clauses.add(made.name().replace('-', ' '));
        } else if (trait.kind() == Label.Kind.SHAPE && !tile.equals(made) && hasHitBox(meaning, tile)) {
            meaning.waive(trait);
        } else if (!isImplied(made, tile)) {
            return;
        }
        meaning.use(trait);
    }

    private boolean isImplied(Tile made, Tile tile) {
        return made.equals(tile)
                || (made.isWall() && BARRIERS.contains(tile.look().shape()))
                || (made.equals(lexicon.ground()) && !tile.isWall())
                || (is(Shape.ROUGH, made) && tile.isWall());
    }

    /** On terrain that only its layer names, a collision shape may as well mark the solid tiles. */
    private static boolean hasHitBox(Meaning meaning, Tile tile) {
        boolean isInherited = meaning.around != null && tile.equals(meaning.around.tile);
        return tile.under() != null || meaning.isFromLegend || !isInherited;
    }

    private boolean isQualifier(Tile tile) {
        return tile.isWall() || is(Shape.ROUGH, tile) || tile.equals(lexicon.ground());
    }

    private static boolean is(Shape shape, Tile tile) {
        return tile.look().shape() == shape;
    }
}
