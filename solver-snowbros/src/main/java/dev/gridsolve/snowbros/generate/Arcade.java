package dev.gridsolve.snowbros.generate;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.check.Recovery;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.stage.SnowBrosNotation;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Generator;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Makes tiered levels that are proven sound: they can be won from the start, and from wherever play leads. */
public final class Arcade implements Generator {
    private static final Option<Size> SIZE = Option.size("size", "the whole screen; by default, to suit the crowd");
    private static final Option<Integer> ENEMIES = Option.integer(
                    "enemies", "how many enemies", 0, Blueprint.MAX_TARGETS)
            .orElse(12);
    private static final Option<Integer> THREAT =
            Option.count("threat", "give each enemy a threat from 1 up to this", SnowBrosNotation.MAX_THREAT);
    private static final Option<Integer> PLAYERS = Option.integer(
                    "players", "how many players", 1, Blueprint.MAX_PLAYERS)
            .orElse(1);
    private static final Option<Integer> COINS = Option.count("coins", "how many coins", Blueprint.MAX_TARGETS);
    private static final Option<Integer> SNOWBALLS =
            Option.count("snowballs", "how many resting snowballs", Blueprint.MAX_TARGETS);
    private static final Option<Integer> EXITS = Option.count("exits", "how many exits", Blueprint.MAX_PLAYERS);

    private static final Size SMALLEST = new Size(6, 4);
    private static final Size USUAL = new Size(28, 14);
    private static final int CELLS_PER_PIECE = 16;
    private static final int MAX_ATTEMPTS = 200;
    /** A screen with fewer of its ledges in reach looks half empty. */
    private static final double SHARE_IN_REACH = 0.9;

    @Override
    public List<Option<?>> options() {
        return List.of(SIZE, ENEMIES, THREAT, PLAYERS, COINS, SNOWBALLS, EXITS, SnowBrosNotation.CHAINS);
    }

    @Override
    public Optional<String> generate(long seed, Options options, Budget budget) {
        if (options.get(ENEMIES) + options.get(COINS) > Blueprint.MAX_TARGETS) {
            throw new LevelException("enemies and coins together may be at most " + Blueprint.MAX_TARGETS);
        }
        SplitMix random = new SplitMix(seed);
        String cast = cast(options, random);
        Size size = options.find(SIZE).orElseGet(() -> sizeFor(cast.length()));
        if (size.width() < SMALLEST.width() || size.height() < SMALLEST.height()) {
            throw new LevelException("size must be at least " + SMALLEST);
        }
        String header = options.get(SnowBrosNotation.CHAINS) ? "" : SnowBrosNotation.CHAINS.name() + ": false\n";
        try {

            for (int attempt = 0;
                    attempt < MAX_ATTEMPTS && cast.length() < size.width() * size.height() / 2;
                    attempt++) {
                char[][] rows = Tiers.draw(size, random);
                if (populate(rows, cast, random, budget)) {
                    String text = header + textOf(rows);

                    if (Recovery.isAlwaysPossible(modelOf(text, budget))) {
                        return Optional.of(text);
                    }
                }
            }
        } catch (Budget.Spent e) {
            return Optional.empty();
        }
        throw new LevelException("the ledges of a " + size + " level have no room for " + cast.length()
                + " players, enemies and other things; give a larger size, or none");
    }

    /** A glyph for each thing to place. */
    private static String cast(Options options, SplitMix random) {
        StringBuilder cast = new StringBuilder("@".repeat(options.get(PLAYERS)));
        int threat = options.get(THREAT);
        for (int enemy = options.get(ENEMIES); enemy > 0; enemy--) {
            cast.append(threat == 0 ? 'e' : (char) ('1' + random.nextInt(threat)));
        }
        return cast
                + "$".repeat(options.get(COINS))
                + "*".repeat(options.get(EXITS))
                + "o".repeat(options.get(SNOWBALLS));
    }

    private static Size sizeFor(int pieces) {
        int height = Math.max(USUAL.height(), 2 * (int) Math.ceil(Math.sqrt(pieces * CELLS_PER_PIECE / 8.0)));
        return new Size(2 * height, height);
    }

    /** Puts the players on the ground, and the rest on ledges that can be reached. False if they are too few. */
    private static boolean populate(char[][] rows, String cast, SplitMix random, Budget budget) {
        int ground = rows.length - 2;

        rows[ground][1] = '@';
        Model empty = modelOf(textOf(rows), budget);
        rows[ground][1] = '.';
        int[] places = empty.flood.fill(empty.start().poses()).poses(PoseGraph.FOOTING);
        random.shuffle(places);
        int placed = 0;
        for (boolean players : new boolean[] {true, false}) {
            for (int i = 0; i < places.length && placed < cast.length(); i++) {
                Cell at = empty.graph.cell(places[i]);
                char glyph = cast.charAt(placed);
                boolean suits = players ? glyph == '@' && at.row() == ground : glyph != 'o' || hasElbowRoom(rows, at);
                if (suits && rows[at.row()][at.column()] == '.') {
                    rows[at.row()][at.column()] = glyph;
                    placed++;
                }
            }
        }
        return placed == cast.length() && places.length >= SHARE_IN_REACH * standingRoom(rows);
    }

    private static int standingRoom(char[][] rows) {
        int cells = 0;
        for (int row = 0; row + 1 < rows.length; row++) {
            for (int column = 0; column < rows[row].length; column++) {
                char below = rows[row + 1][column];
                cells += rows[row][column] != '#' && (below == '#' || below == '=') ? 1 : 0;
            }
        }
        return cells;
    }

    /** A snowball in the open, with ledge on both sides, can be kicked by whoever meets it. */
    private static boolean hasElbowRoom(char[][] rows, Cell at) {
        for (int column = at.column() - 1; column <= at.column() + 1; column++) {
            char beside = rows[at.row()][column];
            boolean roofed = at.row() > 0 && rows[at.row() - 1][column] == '#';
            if (beside == '#' || beside == 'o' || roofed || rows[at.row() + 1][column] == '.') {
                return false;
            }
        }
        return true;
    }

    private static Model modelOf(String text, Budget budget) {
        return new Model(new Stage(SnowBrosNotation.NOTATION.read(text)), budget);
    }

    private static String textOf(char[][] rows) {
        return Arrays.stream(rows).map(String::new).collect(Collectors.joining("\n", "", "\n"));
    }
}
