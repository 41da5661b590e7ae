package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.translate.MapLegend.Match;
import dev.gridsolve.cli.format.translate.MapLegend.Reach;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import java.util.List;
import java.util.Optional;

/**
 * Finds the tile that labels stand for: by the legend, else by a name, else by what the thing is in. Traits then refine
 * that tile. A label that would contradict it stays unused, for the {@link Audit} to ask about.
 */
record Meanings(Lexicon lexicon, MapLegend legend) {
    /** Gives the thing its tile and its clauses, and returns it. */
    Thing explain(Thing thing) {
        List<Match> matches = legend.matches(thing.labels);
        thing.isLeftOut = thing.around != null && thing.around.isLeftOut;
        matches.stream().limit(1).filter(match -> match.reach() != Reach.TRAIT).forEach(match -> obey(match, thing));
        List<Match> traits = matches.stream()
                .filter(match -> match.reach() == Reach.TRAIT && thing.unused.containsAll(match.labels()))
                .toList();
        traits.stream().filter(match -> match.tile() == null).map(Match::label).forEach(thing::waive);
        if (thing.tile == null && !thing.isLeftOut) {
            name(thing);
        }
        for (Match trait : traits) {
            if (trait.tile() != null) {
                refine(thing, trait.label(), trait.tile());
                thing.whenIdle = trait.tile().isWall() ? trait.tile() : thing.whenIdle;
            }
        }
        if (thing.isLeftOut) {
            thing.unused.clear();
            thing.isLeftOut = thing.tile == null;
            return thing;
        }
        applyTraits(thing, traits.stream().map(Match::label).toList());
        return thing;
    }

    private static void obey(Match match, Thing thing) {
        thing.tile = match.tile();
        thing.isFromLegend = true;
        thing.isLeftOut |= match.tile() == null;
        match.labels().forEach(match.tile() == null ? thing::waive : thing::use);
        boolean isOwnRule = match.reach() == Reach.OBJECT || match.reach() == Reach.TILE;
        if (match.reach() != Reach.CLASS) {
            thing.useNouns();
        }
        if (isOwnRule || (match.reach() == Reach.JOINED && match.tile() == null)) {
            thing.unused(label -> label.isTrait() && !label.isId()).forEach(thing::waive);
        }
    }

    private void name(Thing thing) {
        List<Label> nouns = thing.unused(Label::isNoun).stream()
                .sorted(Thing.MOST_TELLING_FIRST)
                .toList();
        for (Label noun : nouns) {
            Optional<Tile> named = lexicon.named(noun.noun());
            // A Key whose type is KeyA is that key.
            boolean isVague = Role.of(named.orElse(null)).isPresent()
                    && nouns.stream()
                            .flatMap(other -> lexicon.named(other.noun()).stream())
                            .anyMatch(tile -> Role.of(tile).isEmpty() && lexicon.agrees(noun.noun(), tile));
            if (named.isPresent() && !isVague) {
                thing.tile = named.get();
                thing.use(noun);
                // A tag gives the sort of an entity, though being solid does not say what an entity is.
                if (noun.kind() == Label.Kind.TAG) {
                    thing.unused.removeIf(other -> other.isNoun()
                            && (other.kind() == Label.Kind.VALUE
                                    || (other.kind() == Label.Kind.ENTITY && !thing.isWall())));
                }
                return;
            }
        }
    }

    /** Being solid or slow qualifies what a layer says, where any other trait that makes a tile goes before it. */
    private void applyTraits(Thing thing, List<Label> ruled) {
        thing.unused(Label::isTrait)
                .forEach(trait -> lexicon.keyword(trait).ifPresent(word -> addClause(thing, trait, word)));
        if (thing.is(Role.TELEPORTER) && !thing.acts()) {
            thing.unused(Label::isPoint).forEach(point -> addClause(thing, point, "leads"));
        }
        List<Label> traits = thing.unused(label -> label.isTrait() && !ruled.contains(label));
        boolean qualifies =
                traits.stream().anyMatch(trait -> lexicon.madeBy(trait).isPresent());
        for (Label trait : traits) {
            lexicon.madeBy(trait).filter(tile -> !isQualifier(tile)).ifPresent(tile -> refine(thing, trait, tile));
        }
        if (qualifies) {
            thing.unused.removeIf(noun -> noun.form() == Label.Form.DEFINED_CLASS);
        }
        if (thing.tile == null) {
            inherit(thing, qualifies);
        }
        for (Label trait : traits) {
            lexicon.madeBy(trait).filter(this::isQualifier).ifPresent(tile -> refine(thing, trait, tile));
        }
        // A true property may be all that tells what the thing is, so waiving it is an answer.
        if (thing.tile == null
                && thing.waived.stream().anyMatch(trait -> trait.value().equals("true"))) {
            thing.tile = lexicon.ground();
        }
    }

    /** A thing with a clause needs no other meaning, and its class is only what it is called. */
    private void addClause(Thing thing, Label trait, String keyword) {
        boolean bars = keyword.equals("needs") || keyword.equals("spends");
        if (thing.tile == null || (bars && (thing.isWall() || thing.is(Role.DEVICE)))) {
            thing.tile = bars ? Role.DOOR.tile : Role.DEVICE.tile;
            thing.useNouns();
        }
        if (trait.isPoint() && keyword.equals("leads")) {
            thing.leadTo(() -> thing.plot.inWorld(trait), trait);
        } else if (!trait.isPoint() && trait.form() != Label.Form.REFERENCE) {
            boolean isBare = trait.value().equals("true") || (Lexicon.isOn(trait) && !keyword.equals("springs"));
            trait.value().lines().forEach(line -> thing.clauses.add(isBare ? keyword : keyword + " " + line));
            thing.use(trait);
        }
    }

    private void inherit(Thing thing, boolean isQualified) {
        for (Label label : thing.unused) {
            Tile rest = legend.fallbackTile(label).orElse(null);
            if (rest != null && !label.isId() && !label.isCaption()) {
                thing.tile = rest;
                thing.isFromLegend = true;
                thing.use(label);
                return;
            }
        }
        Thing around = thing.around;
        if (around == null || around.tile == null) {
            return;
        }
        Tile tile = around.tile;
        boolean isOverruled = isQualified && (tile.isWall() || (!around.isFromLegend && is(Shape.PLATFORM, tile)));
        boolean fits = around.isFromLegend
                || thing.unused(label -> label.isCaption() && label.kind() != Label.Kind.TAG).stream()
                        .allMatch(caption -> lexicon.fits(caption.name(), tile)
                                || legend.fallback(caption).isPresent());
        if (fits && !isOverruled) {
            thing.tile = tile;
            thing.isFromLegend = around.isFromLegend;
            thing.clauses.addAll(around.clauses);
            thing.inherits = true;
        }
    }

    /** Adds a trait that would make the given tile of bare ground, if the thing can be both. */
    private void refine(Thing thing, Label trait, Tile made) {
        Tile tile = thing.tile;
        // On terrain that only its layer names, a collision shape may as well mark the solid tiles.
        boolean hasHitBox = !thing.isLikeItsLayer() || thing.isFromLegend || (tile != null && tile.under() != null);
        if (tile == null
                || tile.equals(lexicon.ground())
                || made.name().startsWith(tile.name() + "-")
                || (is(Shape.ROUGH, tile) && isQualifier(made) && !made.equals(lexicon.ground()))) {
            thing.tile = made;
        } else if (is(Shape.ROUGH, made) && !tile.isWall() && lexicon.hasClauses()) {
            thing.clauses.removeIf(clause -> clause.startsWith("cost "));
            thing.clauses.add(made.name().replace('-', ' '));
        } else if (trait.kind() == Label.Kind.SHAPE && !tile.equals(made) && hasHitBox) {
            thing.waive(trait);
        } else if (!isImplied(made, tile, thing)) {
            return;
        }
        thing.use(trait);
    }

    /** It is no news that a barrier is solid. */
    private boolean isImplied(Tile made, Tile tile, Thing thing) {
        boolean isBarrier = thing.looksLike(Shape.DOOR, Shape.LOCK, Shape.GATE, Shape.PLATFORM, Shape.BOX);
        return made.equals(tile)
                || (made.isWall() && isBarrier)
                || (made.equals(lexicon.ground()) && !tile.isWall())
                || (is(Shape.ROUGH, made) && tile.isWall());
    }

    private boolean isQualifier(Tile tile) {
        return tile.isWall() || is(Shape.ROUGH, tile) || tile.equals(lexicon.ground());
    }

    private static boolean is(Shape shape, Tile tile) {
        return tile.look().shape() == shape;
    }
}
