package dev.gridsolve.snowbros;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.random.SplitMix;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Small levels with every tile and option in them, for which the whole state graph can be explored. */
final class RandomLevels {
    private static final List<String> OPTIONS = List.of(
            "jump: 0",
            "jump: 1",
            "jump: 3",
            "jump: 99",
            "drift: 0",
            "drift: 2",
            "drift: 3",
            "drop-through: true",
            "chains: false",
            "chains: false",
            "collect: coins",
            "collect: enemies",
            "collect: none");

    /** Each is the glyphs to scatter, then header lines. */
    private static final List<String> MOVEMENT = List.of(
            "|air-jumps: 1",
            "|air-jumps: 2",
            "|height: 2",
            "|height: 2",
            "|height: 3",
            "|wrap: sides",
            "|wrap: both",
            "ss|tile: spring springs 4|legend: s=spring",
            "mm|tile: mud springs 1|legend: m=mud",
            "t|legend: t=treasure");

    private static final List<String> CLAUSES = List.of(
            "aAA|legend: a=key-a A=door-a",
            "!++|legend: !=small-key +=lock",
            "ccc|legend: c=crumbling",
            "lLLN|tile: lever toggles up|tile: raised needs up|tile: sunk needs not up|legend: l=lever L=raised N=sunk",
            "wuTT|tile: wire sets alarm|tile: reset clears alarm|tile: bars needs not alarm or a|legend: w=wire u=reset T=bars",
            "pp|tile: pad leads|legend: p=pad",
            "qk|tile: chute leads 0,0 spends fare|tile: fare gives fare once|legend: q=chute k=fare",
            "gWWWW|has: gem|tile: gem gives gem|tile: wide spends 2 gem joined|legend: g=gem W=wide",
            "yyy|tile: lamp gives light|win: 2 light|legend: y=lamp",
            "$$C|tile: coin gives coin|tile: booth needs 2 coin|legend: C=booth");

    private final StringBuilder header = new StringBuilder("title:\n");
    private final SplitMix random;
    private final char[][] rows;

    private RandomLevels(SplitMix random, int width, int height) {
        this.random = random;
        this.rows = new char[height][width];
    }

    /** A third are plain, a third have other movement, and a third have clauses too. */
    static String any(long seed) {
        SplitMix random = new SplitMix(seed);
        int kind = Math.floorMod(seed, 3);
        return Stream.generate(() -> of(random.nextLong(), kind == 1 ? 3 : kind / 2, kind == 2 ? 2 : 0))
                .filter(RandomLevels::isLevel)
                .findFirst()
                .orElseThrow();
    }

    /** A pad may have been left with nowhere to lead. */
    private static boolean isLevel(String text) {
        try {
            Levels.read(text);
            return true;
        } catch (LevelException e) {
            return false;
        }
    }

    private static String of(long seed, int movementKits, int clauseKits) {
        SplitMix random = new SplitMix(seed);
        int players = random.nextInt(6) > 0 ? 1 : random.nextInt(8) > 0 ? 2 : 3;
        RandomLevels level = switch (players) {
            case 1 -> new RandomLevels(random, 4 + random.nextInt(7), 4 + random.nextInt(5));
            case 2 -> new RandomLevels(random, 4 + random.nextInt(2), 3 + random.nextInt(3));
            default -> new RandomLevels(random, 4, 3);
        };
        level.drawTerrain();
        level.scatter("@", players);
        level.addKits(MOVEMENT, movementKits);
        level.addKits(CLAUSES, clauseKits);
        level.scatter(random.nextInt(2) == 0 ? "e" : "e139", random.nextInt(players == 1 ? 6 : 4));
        level.scatter("$", random.nextInt(3) == 0 ? random.nextInt(6 / players) : 0);
        level.scatter("o", random.nextInt(2) == 0 ? random.nextInt(players == 1 ? 5 : 3) : 0);
        level.scatter("*", random.nextInt(3) == 0 ? 1 + random.nextInt(2) : 0);
        level.scatter("#^HH-", random.nextInt(5 / players + 1));
        return level.text();
    }

    private void addKits(List<String> kits, int most) {
        for (int count = most == 0 ? 0 : 1 + random.nextInt(most); count > 0; count--) {
            String[] kit = kits.get(random.nextInt(kits.size())).split("\\|", -1);
            if (header.indexOf(kit[0].isEmpty() ? kit[1].substring(0, 4) : kit[1]) < 0) {
                kit[0].chars().forEach(glyph -> place((char) glyph));
                Arrays.stream(kit).skip(1).forEach(line -> header.append(line).append('\n'));
            }
        }
    }

    /** Some go into the floor, where a gate is a bridge over the pit. */
    private void place(char glyph) {
        if (random.nextInt(5) == 0) {
            rows[rows.length - 1][random.nextInt(rows[0].length)] = glyph;
        } else {
            scatter(String.valueOf(glyph), 1);
        }
    }

    private void drawTerrain() {
        int width = rows[0].length;
        for (int row = 0; row < rows.length; row++) {
            Arrays.fill(rows[row], row == rows.length - 1 ? '#' : '.');
        }
        for (int row = rows.length - 3 - random.nextInt(2); row > 0; row -= 2) {
            for (int ledge = 0; ledge < 2; ledge++) {
                int from = random.nextInt(width);
                int to = Math.min(width, from + 1 + random.nextInt(4));
                Arrays.fill(rows[row], from, to, random.nextInt(3) == 0 ? '#' : '=');
            }
        }
        if (random.nextInt(4) == 0) {
            rows[rows.length - 1][random.nextInt(width)] = '.';
        }
    }

    /** Mostly onto something, since what hangs in the air is seldom in reach. */
    private void scatter(String glyphs, int count) {
        for (int placed = 0, tries = 0; placed < count && tries < 200; tries++) {
            int row = random.nextInt(rows.length - 1);
            int column = random.nextInt(rows[0].length);
            if (rows[row][column] == '.' && (rows[row + 1][column] != '.' || random.nextInt(4) == 0)) {
                rows[row][column] = glyphs.charAt(random.nextInt(glyphs.length()));
                placed++;
            }
        }
    }

    private String text() {
        StringBuilder text = new StringBuilder(header);
        for (int i = random.nextInt(3); i > 0; i--) {
            String option = OPTIONS.get(random.nextInt(OPTIONS.size()));
            if (text.indexOf("\n" + option.substring(0, option.indexOf(':'))) < 0) {
                text.append(option).append('\n');
            }
        }
        if (random.nextInt(20) == 0) {
            placeByOption(text, random.nextInt(2) == 0 ? "start" : "exit");
        }
        for (char[] row : rows) {
            text.append(row).append('\n');
        }
        return text.toString();
    }

    /** Such a start or exit can share its cell with anything but a wall. */
    private void placeByOption(StringBuilder text, String option) {
        int row = random.nextInt(rows.length);
        int column = random.nextInt(rows[0].length);
        if (rows[row][column] != '#') {
            text.append(option + ": " + row + "," + column + "\n");
        }
    }
}
