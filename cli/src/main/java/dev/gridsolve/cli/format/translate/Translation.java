package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.EditorWorld;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads an editor's maps as one level of one game. */
public final class Translation {
    private final Notation notation;
    private final List<Setting> flags;
    private final List<MapOptions> mapOptions;
    private final List<Setting> settings = new ArrayList<>();

    /** The options that name no cell. */
    private final Options given;

    private final Lexicon lexicon;
    private final MapLegend legend;
    private final List<LevelContents> levels;

    private Translation(EditorWorld world, Notation game, List<Setting> flags) {
        this.flags = flags;
        mapOptions = world.levels().stream()
                .map(level -> new MapOptions(level, game))
                .toList();
        mapOptions.forEach(options -> settings.addAll(options.general()));
        given = game.defaults()
                .with(settings)
                .with(flags.stream()
                        .filter(flag -> !MapOptions.namesCells(flag, game))
                        .toList());
        notation = game.defining(given.settings());
        lexicon = new Lexicon(notation);
        legend = new MapLegend(notation, lexicon, given.settings());
        legend.refuseDisagreement(settings);
        Meanings meanings = new Meanings(lexicon, legend);
        levels = world.levels().stream()
                .map(level -> LevelContents.of(level, meanings))
                .toList();
    }

    /**
     * Translates.
     *
     * @throws LevelException if the maps say something that is neither used nor waived
     */
    public static Translated of(EditorWorld world, Notation notation, List<Setting> flags) {
        return new Translation(world, notation, flags).translate();
    }

    /** Whether the levels cannot stand alone: only one has a start, or none has though the game needs one. */
    public static boolean isOneGame(EditorWorld world, Notation notation, List<Setting> flags) {
        int entrances = 0;
        for (int i = 0; i < world.levels().size() && entrances < 2; i++) {
            try {
                entrances +=
                        new Translation(new EditorWorld(world.levels().subList(i, i + 1)), notation, flags).hasStart()
                                ? 1
                                : 0;
            } catch (LevelException toldWhenItIsRead) {
                // Whether alone or as a part of the world, it fails again then.
            }
        }
        boolean needsOne = notation.tile(Notation.START.name()).isPresent()
                && !notation.isGridOptional()
                && !notation.defaults().has(Notation.START)
                && flags.stream().noneMatch(flag -> flag.name().equals(Notation.START.name()));
        return entrances == 1 || (entrances == 0 && needsOne);
    }

    /** What is likely a start counts, so that the draft of a legend is for the world that it will be used on. */
    private boolean hasStart() {
        return mapOptions.get(0).sets(Notation.START.name())
                || levels.get(0).things().stream()
                        .map(Thing::meaning)
                        .anyMatch(meaning -> Optional.ofNullable(meaning.tile)
                                .or(() -> meaning.unusedNouns().stream()
                                        .flatMap(noun -> lexicon.guess(noun.noun()).stream())
                                        .findFirst())
                                .filter(Tile::isStart)
                                .isPresent());
    }

    private Translated translate() {
        ThingClauses behaviours = new ThingClauses(lexicon, given);
        if (lexicon.hasClauses()) {
            RoleWiring.connect(levels, lexicon, legend, behaviours);
        }
        Audit audit = new Audit(lexicon, legend);
        mapOptions.forEach(options -> audit.check(options.rest(legend), options.location()));
        levels.forEach(level -> audit.check(level.layers()));
        List<String> ignored = audit.close();

        Plots plots = Plots.of(levels, notation);
        heightOfPlayer(plots).ifPresent(settings::add);
        List<Setting> definitions =
                lexicon.hasClauses() ? TileDefinitions.define(plots.all(), notation, behaviours) : List.of();
        Notation complete = notation.defining(definitions);
        Flattener flattener = new Flattener(complete, plots.sketch(complete));
        for (int i = 0; i < levels.size(); i++) {
            Plot plot = plots.all().get(i);
            settings.addAll(mapOptions.get(i).placed(plot));
            settings.addAll(new Rasteriser(plot, complete, lexicon, flattener).draw());
        }
        List<Setting> placedFlags = flags.stream()
                .map(flag -> MapOptions.inWorld(flag, plots.all(), notation))
                .toList();
        // Flags replace the map's own settings, but not those that its things need.
        List<Setting> all = new ArrayList<>(
                notation.defaults().with(settings).with(placedFlags).settings());
        all.addAll(definitions);
        return new Translated(flattener.blueprint(Options.of(notation.options(), all)), ignored);
    }

    /** A picture may overhang its cells by a tenth. */
    private Optional<Setting> heightOfPlayer(Plots plots) {
        double height = 0;
        for (Plot plot : plots.all()) {
            for (Thing thing : plot.contents().things()) {
                Tile tile = thing.meaning().tile;
                if (thing.object() != null && tile != null && tile.isStart()) {
                    height = Math.max(
                            height, plot.inCells(thing.object().contour()).height());
                }
            }
        }
        long cells = (long) Math.ceil(height - 0.100_001);
        return notation.optionCalled("height")
                .filter(option -> cells > 1 && !given.has(option))
                .map(option -> new Setting(
                        option.name(), String.valueOf(cells), mapOptions.get(0).location()));
    }
}
