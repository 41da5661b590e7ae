package dev.gridsolve.tomb;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.level.Setting;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.TombNotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Small seeded levels that mix every mechanic with guards, floors and several explorers. */
public final class RandomDungeons {
    /** The glyphs to scatter, then the header lines that give them a meaning, apart by slashes. */
    private static final List<String> MECHANISMS = List.of(
            "rRRr/tile: red-key gives red/tile: red-door spends red/legend: r=red-key R=red-door",
            "gggG/tile: gem gives gem/tile: toll spends 2 gem/legend: g=gem G=toll",
            "lLLNN/tile: lever toggles up/tile: raised needs up/tile: sunk needs not up/legend: l=lever L=raised N=sunk",
            "tuTT/tile: wire sets alarm/tile: reset clears alarm/tile: bars needs not alarm or a"
                    + "/legend: t=wire u=reset T=bars",
            "pp/tile: pad leads/legend: p=pad",
            "q/tile: chute leads 0,0 cost 2/legend: q=chute",
            "zz/tile: portal leads needs not up toggles hum/legend: z=portal",
            "iiiiii/legend: i=ice",
            "hjkmjk/legend: h=conveyor-left j=conveyor-down k=conveyor-up m=conveyor-right",
            "II/tile: thin-ice slides once/legend: I=thin-ice",
            "ccc/legend: c=crumbling",
            "fFFF/tile: boots gives boots/tile: fire kills unless boots cost 2/legend: f=boots F=fire",
            "oOO/legend: o=block O=pit",
            "nvVV/tile: plate holds weight/tile: gate needs weight/legend: n=block v=plate V=gate",
            "wWWWWW/has: coin/tile: coin gives coin/tile: wide spends coin joined/legend: w=coin W=wide",
            "yyy/tile: lamp gives light/win: 2 light/legend: y=lamp",
            "dD/tile: trader spends ore gives ingot/tile: mine gives ore/win: ingot or a/legend: d=mine D=trader",
            "aAA",
            "!++",
            "→↓^",
            "$");

    /** These leave a maze plain, unless the small keys of two of them meet. */
    private static final List<String> ROLES = List.of(
            "rRRr/tile: red-key gives red cost 2/tile: red-door spends red cost 3/legend: r=red-key R=red-door",
            "gGG/tile: bow gives 2 bow cost 4/tile: eye needs bow joined/legend: g=bow G=eye",
            "yyY/tile: lamp gives light/tile: dark needs light cost 2/win: light/legend: y=lamp Y=dark",
            "m/tile: medal gives medal cost 3/win: medal/legend: m=medal",
            "jj/tile: junk gives junk/legend: j=junk",
            "aAA",
            "bB",
            "!++",
            "→↓^",
            "$$");

    private static final List<String> ROOM_RULES = List.of(
            "gives red",
            "gives 2 red",
            "gives bow",
            "toggles up",
            "sets alarm",
            "clears alarm",
            "needs bow",
            "once",
            "kills unless bow",
            "spends red gives bow");
    private static final List<String> DOOR_RULES = List.of(
            "spends red",
            "spends red",
            "needs bow",
            "needs up",
            "needs not up",
            "needs not alarm or 2 red",
            "cost 3",
            "once",
            "toggles up",
            "gives red");

    private final SplitMix random;
    private final List<String> header = new ArrayList<>();

    private RandomDungeons(long seed) {
        random = new SplitMix(seed);
    }

    /** A grid with a few mechanisms. Its {@code blueprint().text()} shows it. */
    public static Dungeon grid(long seed) {
        return first(seed, maker -> maker.grid(MECHANISMS));
    }

    /** A grid whose own tiles are mostly keys and doors by other names. */
    public static Dungeon nearlyPlainGrid(long seed) {
        return first(seed, maker -> maker.grid(ROLES));
    }

    public static Dungeon rooms(long seed) {
        return first(seed, RandomDungeons::rooms);
    }

    /** Rooms with many locks and hardly a key to spare, of one or two kinds. Half of the levels have one-way doors. */
    public static Dungeon locked(long seed) {
        SplitMix random = new SplitMix(seed);
        int rooms = 4 + random.nextInt(7);
        int kinds = 1 + random.nextInt(2);
        TombBuilder plan = new TombBuilder();
        plan.room("r0").start();
        plan.room("r" + (rooms - 1)).exit();
        for (int door = 1; door < rooms + 2; door++) {
            int to = door < rooms ? door : 1 + random.nextInt(rooms - 1);
            TombBuilder.Room before = plan.room("r" + random.nextInt(to));
            TombBuilder.Room behind = plan.room("r" + to);
            TombBuilder.Door way =
                    seed % 2 == 0 && random.nextInt(5) == 0 ? plan.oneWay(before, behind) : plan.door(before, behind);
            if (random.nextInt(2) == 0) {
                String key = "key" + random.nextInt(kinds);
                way.spends(key);
                List.of(before, before, behind, plan.room("r" + random.nextInt(rooms)))
                        .get(random.nextInt(4))
                        .gives(key);
            }
        }
        return Dungeon.of(plan.blueprint());
    }

    private static Dungeon first(long seed, Function<RandomDungeons, Blueprint> draw) {
        for (long attempt = SplitMix.mix(seed); ; attempt++) {
            try {
                return Dungeon.of(draw.apply(new RandomDungeons(attempt)));
            } catch (LevelException noLevel) {
                // Another seed will do.
            }
        }
    }

    private Blueprint grid(List<String> kits) {
        int explorers = chance(85) ? 1 : 2;
        boolean exploring = chance(5);
        boolean small = explorers > 1 || exploring;
        int floors = chance(15) ? 2 : 1;
        int height = small || floors > 1 ? 2 + random.nextInt(2) : 3 + random.nextInt(3);
        int width = small ? 5 - floors : 5 + random.nextInt(4);
        char[][] rows = new char[floors * height][width];
        for (char[] row : rows) {
            for (int column = 0; column < width; column++) {
                row[column] = chance(17) ? '#' : '.';
            }
        }
        if (floors > 1) {
            int row = random.nextInt(height);
            int column = random.nextInt(width);
            rows[row][column] = '>';
            rows[height + row][column] = chance(70) ? '<' : '.';
        }
        scatter(rows, "@".repeat(explorers) + (chance(85) ? "*" : ""));
        List<String> left = new ArrayList<>(kits);
        for (int count = small ? 1 + random.nextInt(2) : 2 + random.nextInt(3); count > 0; count--) {
            List<String> kit = List.of(left.remove(random.nextInt(left.size())).split("/", -1));
            scatter(rows, kit.get(0));
            header.addAll(kit.subList(1, kit.size()));
        }
        addOptions(exploring, height, width);
        for (int row = 0; row < rows.length; row++) {
            header.add((row == height ? "---\n" : "") + new String(rows[row]));
        }
        return TombNotation.NOTATION.read(String.join("\n", header));
    }

    private void addOptions(boolean exploring, int height, int width) {
        header.add(exploring ? "collect: cells" : chance(15) ? "collect: all" : "");
        header.add(chance(15) ? "finish: " + pick(List.of("start", "anywhere")) : "");
        header.add(chance(10) ? "door-cost: 3" : chance(3) ? "ignore-doors: true" : "");
        header.add(chance(5) ? "start: " + random.nextInt(height) + "," + random.nextInt(width) : "");
        header.add(chance(5) ? "exit: " + random.nextInt(height) + "," + random.nextInt(width) : "");
        int row = random.nextInt(height);
        int column = random.nextInt(width);
        header.add(chance(25) ? "patrol: " + row + "," + column + " " + row + "," + (column + 2) : "");
        header.removeIf(String::isEmpty);
    }

    private Blueprint rooms() {
        int count = 5 + random.nextInt(8);
        List<PlaceGraph.Place> places = new ArrayList<>();
        List<PlaceGraph.Link> links = new ArrayList<>();
        for (int room = 0; room < count; room++) {
            boolean start = room == 0 || (room == 1 && chance(15));
            String tile = start ? "start" : room == count - 1 ? "exit" : chance(8) ? "treasure" : "";
            places.add(new PlaceGraph.Place(
                    "r" + room, Map.of("tile", tile, "rule", rule(ROOM_RULES, tile.isEmpty() ? 70 : 15)), null));
            for (int ways = room == 0 ? 0 : chance(35) ? 2 : 1; ways > 0; ways--) {
                Map<String, String> door = Map.of("rule", rule(DOOR_RULES, 40));
                links.add(new PlaceGraph.Link(random.nextInt(room), room, chance(88), door, null));
            }
        }
        List<Setting> settings = new ArrayList<>();
        for (String option : List.of("has=red", "win=not alarm", "win=bow", "finish=start", "collect=cells")) {
            if (chance(8)) {
                settings.add(new Setting(option.split("=", -1)[0], option.split("=", -1)[1], null));
            }
        }
        return Blueprint.of(TombNotation.NOTATION, new PlaceGraph(places, links), "", settings);
    }

    private void scatter(char[][] rows, String glyphs) {
        for (int placed = 0, tries = 0; placed < glyphs.length() && tries < 100; tries++) {
            char[] row = rows[random.nextInt(rows.length)];
            int column = random.nextInt(row.length);
            if (row[column] == '.') {
                row[column] = glyphs.charAt(placed++);
            }
        }
    }

    private String rule(List<String> rules, int percent) {
        return chance(percent) ? pick(rules) : "";
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
