package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.ClauseParser;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What names say by themselves, with no legend. */
record Lexicon(Notation notation) {
    private static final Pattern SOLID = Pattern.compile(
            "(is|has|ge)?(solid|collide|collider|collidable|collision|blocked|blocking|impassable)s?(layer)?\\d*");
    private static final Pattern OPEN = Pattern.compile("(is|can)?(walk|walkable|passable)");

    private static final Pattern CONDITION =
            Pattern.compile("\\b(require|need|condition|key|lock|unlock|open|drops?$|loot)");

    /** Words for how a thing looks, sounds or is simulated, which decides no way through a grid. */
    private static final String SCENERY = "name|title|label|text|message|description|comment|notes?|id|z|depth"
            + "|index|sprite|image|icon|texture|skin|style|theme|variant|material|anim|animation|frames?|fps|colou?r"
            + "|tint|alpha|opacity|light|shadow|scale|parallax|facing|x|y|sound|music|volume|body|type|friction|density"
            + "|restitution|mass|\\d+";

    /** Play ends at an exit, so it makes no difference what comes next. */
    private static final String SEQUEL = "|next|to|target|destination|level|map|scene|room|spawn";

    private static final String WORTH = "|points?|score|value|worth";

    /** Classes that leave it to a property to say what the thing is. */
    private static final Set<String> VAGUE = Set.of("item", "pickup", "collectible", "object", "entity", "tile");

    private static final Pattern GENERAL_LAYER = Pattern.compile(
            "(tile|ground|terrain|world|map|tilemap|level|main|base|background|foreground)?s?(layer)?\\d*");

    private static final Pattern START = Pattern.compile("(player|hero)(start|spawn)?|(start|spawn)(point)?");
    private static final Pattern EXIT = Pattern.compile("(level)?(goal|finish|exit)(point)?");

    Tile ground() {
        return notation.ground();
    }

    boolean hasClauses() {
        return notation.optionCalled(Mechanics.TILE).isPresent();
    }

    /** What a legend can name besides tiles. */
    Optional<Tile> placeholder(String name) {
        return Stream.of(Role.values())
                .filter(role -> role.words.contains(name) && hasClauses())
                .findFirst()
                .map(role -> role.tile)
                .or(() -> route(name));
    }

    /** For a message: the tiles, and the roles that a legend can give. */
    String describeMeanings() {
        return notation.describeTiles()
                + (hasClauses() ? "; by reference or by field: key, door, button, lever, plate, teleporter" : "");
    }

    /** The keyword of a clause that the trait is named after: {@code needs}, {@code kills unless}. */
    Optional<String> keyword(Label trait) {
        String words = Words.hyphenate(trait.member()).replace('-', ' ');
        boolean isKeyword =
                words.equals("kills unless") || (ClauseParser.KEYWORDS.contains(words) && !words.equals("cost"));
        return Optional.of(words).filter(keyword -> isKeyword && hasClauses() && trait.isProperty() && !isOff(trait));
    }

    /** The tile that a word names, in the singular or the plural. */
    Optional<Tile> named(String word) {
        return Stream.concat(
                        numbers(word).map(notation::tileCalled), numbers(word).map(this::placeholder))
                .flatMap(Optional::stream)
                .findFirst()
                .or(() -> SOLID.matcher(Words.fold(word)).matches() ? notation.tile("wall") : Optional.empty());
    }

    /** The tile that a trait makes of bare ground: {@code trap: true}, {@code cost: 7}, {@code walkable: false}. */
    Optional<Tile> madeBy(Label trait) {
        if (trait.kind() == Label.Kind.SHAPE) {
            return named(trait.name());
        }
        if (trait.form() == Label.Form.REFERENCE || trait.isPoint()) {
            return route(trait.member()).filter(route -> trait.isPoint());
        }
        String name = trait.member();
        if (OPEN.matcher(Words.fold(name)).matches()) {
            return isOff(trait) ? notation.tile("wall") : Optional.of(ground()).filter(open -> isOn(trait));
        }
        return notation.tileCalled(name + "-" + trait.value())
                .or(() -> isOn(trait) ? named(name).filter(tile -> !isRoute(tile)) : Optional.empty());
    }

    /** Whether it is named as {@code cost} is, for tiles that go by a number, and yet has a value that makes none. */
    boolean isMeantToCount(Label trait) {
        return trait.isProperty()
                && named(trait.member()).isEmpty()
                && notation.tileCalled(trait.member() + "-1").isPresent()
                && madeBy(trait).isEmpty();
    }

    /** Whether every word of its name is known to make no difference to play, on this thing. */
    static boolean isDecoration(Label trait, Thing thing) {
        String more = thing.looksLike(Shape.EXIT) ? SEQUEL : thing.looksLike(Shape.COIN, Shape.TREASURE) ? WORTH : "";
        return words(trait.member()).allMatch(word -> word.matches(SCENERY + (thing.isContainer() ? "" : more)));
    }

    static boolean isScenery(String word) {
        return word.matches("(" + SCENERY + ")+");
    }

    /** Whether it is such as {@code requires: gem} or {@code drops: key}. */
    static boolean setsACondition(Label trait) {
        return CONDITION.matcher(Words.hyphenate(trait.member())).find();
    }

    /** Whether it is such as "Collision mask". */
    static boolean speaksOfWalls(String name) {
        return words(name).anyMatch(SOLID.asMatchPredicate());
    }

    /** Whether a layer of this name may hold anything. */
    static boolean isGeneralLayer(String name) {
        return GENERAL_LAYER.matcher(Words.fold(name)).matches();
    }

    /** Whether tiles without it are not solid. Platformers often give shapes only to the tiles that are not square. */
    boolean tellsWallsApart(Label label) {
        return label.isTrait()
                && madeBy(label).filter(Tile::isWall).isPresent()
                && (label.kind() != Label.Kind.SHAPE
                        || notation.tile("platform").isEmpty());
    }

    /** Whether it is {@code locked}, with this value. */
    static boolean saysLocked(Label trait, String value) {
        return trait.value().equals(value) && Words.fold(trait.member()).matches("(is)?locked");
    }

    /** Whether it is such as {@code solid: false}. */
    static boolean deniesSolidity(Label trait) {
        return isOff(trait) && SOLID.matcher(Words.fold(trait.member())).matches();
    }

    /** Whether a class adds nothing to a tile that the thing is known to be: an Item that is a key, a Player that starts. */
    boolean agrees(String name, Tile tile) {
        return VAGUE.contains(Words.fold(name))
                || List.of(tile.name().split("-", -1)).contains(Words.fold(name))
                || guess(name).equals(Optional.of(tile));
    }

    /** What a whole name most likely says. A guess goes into a draft, and is never acted on. */
    Optional<Tile> guess(String name) {
        String word = Words.fold(name).replaceFirst("\\d+$", "");
        if (START.matcher(word).matches()) {
            return notation.tile("start");
        }
        if (word.equals("guard")) {
            return notation.options().stream()
                    .flatMap(option -> route(option.name()).stream())
                    .findFirst();
        }
        return EXIT.matcher(word).matches()
                ? notation.tile("exit")
                : named(word).filter(tile -> Role.of(tile).isEmpty());
    }

    /** Whether an object or a layer of this name can be taken for what its layer or group is named after. */
    boolean fits(String caption, Tile tile) {
        if (words(caption).anyMatch(word -> named(word).equals(Optional.of(tile)) || isFamily(word, tile))) {
            return true;
        }
        return !tile.equals(ground())
                && words(caption).noneMatch(word -> notation.tiles().stream().anyMatch(other -> isFamily(word, other)));
    }

    /** Stands for an option that takes a row of cells, such as a guard's patrol. */
    private Optional<Tile> route(String name) {
        return notation.optionCalled(name)
                .filter(Lexicon::takesStops)
                .map(option -> Tile.of(option.name(), "", Shape.GUARD));
    }

    boolean isRoute(Tile tile) {
        return notation.tile(tile.name()).isEmpty() && route(tile.name()).isPresent();
    }

    static boolean takesStops(Option<?> option) {
        return option.syntax().startsWith("R,C R,C");
    }

    private static boolean isFamily(String word, Tile tile) {
        return numbers(word).anyMatch(name -> (tile.name() + "-").startsWith(name + "-"));
    }

    private static Stream<String> words(String name) {
        return Stream.of(Words.hyphenate(name).split("-", -1));
    }

    private static Stream<String> numbers(String word) {
        String name = Words.hyphenate(word.strip());
        String otherNumber = name.endsWith("s") ? name.substring(0, name.length() - 1) : name + "s";
        return Stream.of(name, otherNumber, name.replaceFirst("ies$", "y"), name.replaceFirst("es$", ""));
    }

    static boolean isOn(Label trait) {
        return trait.value().equals("true") || trait.value().equals("1");
    }

    private static boolean isOff(Label trait) {
        return trait.value().equals("false") || trait.value().equals("0");
    }
}
