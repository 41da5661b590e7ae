package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.PlacedMap;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads an editor's maps as one level of one game. */
public final class Translation {
    private final Notation notation;
    private final List<Setting> flags;
    private final List<Plot> plots;
    private final List<MapOptions> mapOptions;
    private final List<Setting> settings = new ArrayList<>();

    /** The options that name no cell. */
    private final Options given;

    private final Lexicon lexicon;
    private final MapLegend legend;

    private Translation(List<PlacedMap> levels, Notation game, List<Setting> flags) {
        this.flags = flags;
        plots = levels.stream().map(Plot::new).toList();
        mapOptions = plots.stream().map(plot -> new MapOptions(plot, game)).toList();
        mapOptions.forEach(options -> settings.addAll(options.settings(false)));
        given = game.defaults()
                .with(settings)
                .with(flags.stream()
                        .filter(flag -> !MapOptions.namesCells(flag, game))
                        .toList());
        notation = game.defining(given.settings());
        lexicon = new Lexicon(notation);
        legend = new MapLegend(lexicon, given.settings());
        legend.refuseDisagreement(settings);
        Meanings meanings = new Meanings(lexicon, legend);
        plots.forEach(plot -> plot.read(meanings));
    }

    /** Fails with a {@link LevelException} if the maps say something that is neither used nor waived. */
    public static Translated of(List<PlacedMap> world, Notation notation, List<Setting> flags) {
        return new Translation(world, notation, flags).translate();
    }

    /** Whether the levels cannot stand alone: only one has a start, or none has though the game needs one. */
    public static boolean isOneGame(List<PlacedMap> world, Notation notation, List<Setting> flags) {
        long entrances = world.stream()
                .filter(level -> hasStart(level, notation, flags))
                .limit(2)
                .count();
        boolean needsOne = notation.tile(Notation.START.name()).isPresent()
                && !notation.isGridOptional()
                && !notation.defaults().has(Notation.START)
                && flags.stream().noneMatch(flag -> flag.name().equals(Notation.START.name()));
        return entrances == 1 || (entrances == 0 && needsOne);
    }

    /** What is likely a start counts, so that the draft of a legend is for the world that it will be used on. */
    private static boolean hasStart(PlacedMap level, Notation notation, List<Setting> flags) {
        try {
            Translation alone = new Translation(List.of(level), notation, flags);
            return alone.mapOptions.get(0).setsStart()
                    || alone.things().stream().anyMatch(alone::isLikelyAStart);
        } catch (LevelException toldWhenItIsRead) {
            // Whether alone or as a part of the world, it fails again then.
            return false;
        }
    }

    private boolean isLikelyAStart(Thing thing) {
        Stream<Tile> guesses =
                thing.unused(Label::isNoun).stream().flatMap(noun -> lexicon.guess(noun.noun()).stream());
        return thing.tile == null ? guesses.limit(1).anyMatch(Tile::isStart) : thing.tile.isStart();
    }

    private List<Thing> things() {
        return plots.stream().flatMap(plot -> plot.things().stream()).toList();
    }

    private Translated translate() {
        TileDefinitions tiles = new TileDefinitions(notation, given);
        if (lexicon.hasClauses()) {
            new RoleWiring(lexicon, legend, tiles).connect(things());
        }
        Audit audit = new Audit(lexicon, legend);
        mapOptions.forEach(options -> audit.check(options.rest(legend)));
        plots.forEach(audit::check);
        List<String> ignored = audit.close();

        Plots layout = Plots.of(plots, notation);
        heightOfPlayer().ifPresent(settings::add);
        List<Setting> definitions = lexicon.hasClauses() ? tiles.define(things()) : List.of();
        Notation complete = notation.defining(definitions);
        Flattener flattener = new Flattener(complete, layout.sketch(complete));
        for (int i = 0; i < plots.size(); i++) {
            settings.addAll(mapOptions.get(i).settings(true));
            settings.addAll(new Rasteriser(plots.get(i), lexicon, flattener).draw());
        }
        List<Setting> placedFlags = flags.stream()
                .map(flag -> MapOptions.inWorld(flag, plots, notation))
                .toList();
        // Flags replace the map's own settings, but not those that its things need.
        List<Setting> all = new ArrayList<>(
                notation.defaults().with(settings).with(placedFlags).settings());
        all.addAll(definitions);
        return new Translated(flattener.blueprint(Options.of(notation.options(), all)), ignored);
    }

    /** A picture may overhang its cells by a tenth. */
    private Optional<Setting> heightOfPlayer() {
        long cells = things().stream()
                .filter(thing -> thing.object != null && thing.tile != null && thing.tile.isStart())
                .mapToLong(start -> (long) Math.ceil(start.contour().height() - 0.100_001))
                .max()
                .orElse(0);
        return notation.optionCalled("height")
                .filter(option -> cells > 1 && !given.has(option))
                .map(option -> new Setting(
                        option.name(), String.valueOf(cells), plots.get(0).location()));
    }
}
