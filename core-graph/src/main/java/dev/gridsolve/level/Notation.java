package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.text.Values;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a game's levels are written in: its tiles and its options. Immutable. */
public final class Notation {
    /** Gives glyphs other meanings. */
    public static final Option<String> LEGEND = Option.of(
                    "legend", "GLYPH=TILE...", "give glyphs other meanings", text -> text)
            .repeated();

    /** Replaces the starts that are drawn. */
    public static final Option<Cell> START =
            Option.cell("start", "start here, in place of what is drawn").repeated();

    /** Replaces the exits that are drawn. A value may also be an edge, so read them from {@link Blueprint#exits()}. */
    public static final Option<Cell> EXIT = Option.cell(
                    "exit", "finish here, or at the left, right, top or bottom edge, in place of what is drawn")
            .repeated();

    /** Makes several starts alternatives for one player. A game that lists it among its options needs to do no more. */
    public static final Option<Boolean> ANY_START =
            Option.flag("any-start", "several starts are alternatives for one player, and each must do", false);

    /** Fixes the luck in a game {@linkplain Builder#chance() of chance}. */
    public static final Option<Long> SEED =
            Option.of("seed", "N", "fixes the luck", Values::seed).orElse(0L);

    /** How many seeds the host plays, from {@link #SEED} up. */
    public static final Option<Integer> GAMES = Option.integer(
                    "games", "play this many seeds, from the seed up", 1, 1_000_000)
            .orElse(1);

    private final List<Tile> tiles;
    private final Map<String, Tile> byName = new HashMap<>();
    private final Map<String, Tile> byFoldedName = new HashMap<>();
    private final Map<Character, Tile> byGlyph = new HashMap<>();

    private final Set<String> defined;
    private final Features features;
    private final Options defaults;

    /** What no level can change. */
    private record Features(
            Function<String, Optional<Tile>> family,
            Dialect dialect,
            boolean floors,
            boolean gridOptional,
            boolean graphs,
            @Nullable Option<Tile> definitions,
            @Nullable Function<List<String>, List<Excerpt>> splitter) {}

    private Notation(List<Tile> tiles, Set<String> defined, Features features, Options defaults) {
        this.tiles = List.copyOf(tiles);

        this.defined = defined;
        this.features = features;
        this.defaults = defaults;
        for (Tile tile : tiles) {
            byName.put(tile.name(), tile);
            // "Keys" is not key-s.
            if (tile.name().lastIndexOf('-') != tile.name().length() - 2) {
                byFoldedName.put(Words.fold(tile.name()), tile);
            }
            for (char glyph : tile.glyphs().toCharArray()) {
                byGlyph.put(glyph, tile);
            }
        }
    }

    /**
     * Starts a notation.
     *
     * @param ground the plain open tile: what a cell is when nothing is drawn on it
     */
    public static Builder builder(Tile ground) {
        return new Builder().tiles(ground);
    }

    /**
     * Reads level text.
     *
     * @throws LevelException if the text is no level of this game
     */
    public Blueprint read(String text) {
        return read(text, List.of());
    }

    /** Reads with settings that win over the header's, as flags do. */
    public Blueprint read(String text, List<Setting> overrides) {
        return read(new Excerpt("", 1, text), overrides);
    }

    /** Reads one of the levels that {@link #split} found. Locations are those in the whole file. */
    public Blueprint read(Excerpt level, List<Setting> overrides) {
        return LevelText.read(this, level, overrides);
    }

    /** The levels in a file's text: at least one, which is the whole text unless the game splits its files. */
    public List<Excerpt> split(String text) {
        var splitter = features.splitter();
        List<Excerpt> levels = splitter == null
                ? List.of()
                : splitter.apply(LevelText.normalise(text).lines().toList());
        return levels.isEmpty() ? List.of(new Excerpt("", 1, text)) : levels;
    }

    /**
     * This notation with the tiles that the settings {@linkplain Builder#definitions define}. Later ones win.
     *
     * @throws LevelException for a definition that its option does not accept
     */
    public Notation defining(List<Setting> settings) {
        Option<Tile> definitions = features.definitions();
        if (definitions == null) {
            return this;
        }
        Map<String, Tile> more = new LinkedHashMap<>();
        for (Setting setting : settings) {
            if (Words.fold(setting.name()).equals(Words.fold(definitions.name()))) {
                Tile tile = Options.parse(definitions, setting);
                more.put(tile.name(), tile);
            }
        }
        if (more.isEmpty()) {
            return this;
        }
        Set<String> names = new HashSet<>(defined);
        names.addAll(more.keySet());
        List<Tile> all = new ArrayList<>();
        for (Tile tile : tiles) {
            Tile instead = more.remove(tile.name());
            all.add(instead == null ? tile : new Tile(tile.name(), tile.glyphs(), instead.look(), instead.under()));
        }
        all.addAll(more.values());
        return new Notation(all, names, features, defaults);
    }

    /**
     * This notation with settings that every level starts from. A header wins over them, as a flag does over a header.
     *
     * @throws LevelException for a setting that its option does not accept
     */
    public Notation withDefaults(List<Setting> settings) {
        return settings.isEmpty() ? this : new Notation(tiles, defined, features, defaults.with(settings));
    }

    /** The options of a level that sets none. */
    public Options defaults() {
        return defaults;
    }

    public Tile ground() {
        return tiles.get(0);
    }

    public List<Tile> tiles() {
        return tiles;
    }

    /** The game's own options, then the ones that every game has. */
    public List<Option<?>> options() {
        return defaults.declared;
    }

    public Optional<Tile> tile(String name) {
        return Optional.ofNullable(byName.get(name)).or(() -> features.family().apply(name));
    }

    /** The tile that a person means by a name: {@code Key A}, {@code key_a} and {@code KeyA} are {@code key-a}. */
    public Optional<Tile> tileCalled(String name) {
        return tile(defined.contains(name) ? name : Words.hyphenate(name))
                .or(() -> Optional.ofNullable(byFoldedName.get(Words.fold(name))));
    }

    /** The option that a person means by a name, in the same way. */
    public Optional<Option<?>> optionCalled(String name) {
        return defaults.called(name);
    }

    public Optional<Tile> tile(char glyph) {
        return Optional.ofNullable(byGlyph.get(glyph));
    }

    public boolean hasChance() {
        // The first call of a record's equals costs a fresh JVM over 10 ms.
        return options().stream().anyMatch(option -> option.parser() == SEED.parser());
    }

    public boolean hasFloors() {
        return features.floors();
    }

    /** Whether a level may be a {@link PlaceGraph}. */
    public boolean hasGraphs() {
        return features.graphs();
    }

    /** Whether a file may hold several levels, for {@link #split} to find. */
    public boolean hasCollections() {
        return features.splitter() != null;
    }

    public boolean isGridOptional() {
        return features.gridOptional();
    }

    /** The tiles' names for a message, with a series cut short: {@code floor, wall, key-a..key-z}. */
    public String describeTiles() {
        return Words.series(tileNames(), ", ");
    }

    String describeGlyphs() {
        List<String> glyphs = tiles.stream()
                .flatMapToInt(tile -> tile.glyphs().chars())
                .sorted()
                .mapToObj(glyph -> glyph == ' ' ? "space" : Character.toString(glyph))
                .toList();
        return Words.series(glyphs, " ");
    }

    List<String> tileNames() {
        return tiles.stream().map(Tile::name).toList();
    }

    /** What fills out a floor: the ground, in a game without walls. */
    Tile wall() {
        return byName.getOrDefault("wall", ground());
    }

    Dialect dialect() {
        return features.dialect();
    }

    /** The level's own definition of a built-in tile, if it has one. */
    Tile redefined(Tile tile) {
        return defined.contains(tile.name()) ? byName.getOrDefault(tile.name(), tile) : tile;
    }

    /** Collects a notation. */
    public static final class Builder {
        private final List<Tile> tiles = new ArrayList<>();
        private final List<Option<?>> options = new ArrayList<>();
        private Function<String, Optional<Tile>> family = name -> Optional.empty();
        private Dialect dialect = (drawn, named) -> Map.of();
        private boolean floors;
        private boolean gridOptional;
        private boolean graphs;
        private @Nullable Option<Tile> definitions;
        private @Nullable Function<List<String>, List<Excerpt>> splitter;

        private Builder() {}

        public Builder tiles(Tile... more) {
            return tiles(List.of(more));
        }

        public Builder tiles(List<Tile> more) {
            tiles.addAll(more);
            return this;
        }

        public Builder options(Option<?>... more) {
            options.addAll(List.of(more));
            return this;
        }

        /** Tiles too many to list, such as {@code cost-250}, made from the name that a legend gives. */
        public Builder family(Function<String, Optional<Tile>> family) {
            this.family = family;
            return this;
        }

        public Builder dialect(Dialect dialect) {
            this.dialect = dialect;
            return this;
        }

        /** A line {@code ---} starts the next floor. */
        public Builder floors() {
            floors = true;
            return this;
        }

        /** A level may be header lines alone, or nothing at all. */
        public Builder gridOptional() {
            gridOptional = true;
            return this;
        }

        /** A level may be a {@link PlaceGraph}. */
        public Builder graphs() {
            graphs = true;
            return this;
        }

        /**
         * Adds a repeatable option by which a level defines tiles of its own, for its legend and cells to name. One with
         * the name of a built-in tile replaces that, and keeps its glyphs.
         */
        public Builder definitions(Option<Tile> option) {
            Option<Tile> repeated = option.repeated();
            definitions = repeated;
            return options(repeated);
        }

        /** A file may hold several levels, which the splitter finds in its lines. If it finds none, the file is one. */
        public Builder splitter(Function<List<String>, List<Excerpt>> splitter) {
            this.splitter = splitter;
            return this;
        }

        /** The game has luck in it, which {@link #SEED} fixes. */
        public Builder chance() {
            return options(SEED, GAMES);
        }

        /** In a game with graphs, only the level can tell whether a value must be a cell or a name. */
        private Option<?> declared(Option<?> place) {
            return graphs
                    ? Option.of(place.name(), place.syntax() + "|ROOM", place.description(), text -> text)
                            .repeated()
                    : place;
        }

        public Notation build() {
            List<Option<?>> all = new ArrayList<>(options);
            all.add(LEGEND);
            for (Option<?> place : List.of(START, GridEdge.EXIT)) {
                if (tiles.stream().anyMatch(tile -> tile.name().equals(place.name()))) {
                    all.add(declared(place));
                }
            }
            return new Notation(
                    tiles,
                    Set.of(),
                    new Features(family, dialect, floors, gridOptional, graphs, definitions, splitter),
                    Options.of(List.copyOf(all), List.of()));
        }
    }
}
