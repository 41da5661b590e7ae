package dev.gridsolve.snowbros;

import dev.gridsolve.random.SplitMix;
import java.util.Arrays;
import java.util.List;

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

    private final SplitMix random;
    private final char[][] rows;

    private RandomLevels(SplitMix random, int width, int height) {
        this.random = random;
        this.rows = new char[height][width];
    }

    static String of(long seed) {
        SplitMix random = new SplitMix(seed);
        int players = random.nextInt(6) > 0 ? 1 : random.nextInt(8) > 0 ? 2 : 3;
        RandomLevels level = switch (players) {
            case 1 -> new RandomLevels(random, 4 + random.nextInt(7), 4 + random.nextInt(5));
            case 2 -> new RandomLevels(random, 4 + random.nextInt(2), 3 + random.nextInt(3));
            default -> new RandomLevels(random, 4, 3);
        };
        level.drawTerrain();
        level.scatter("@", players);
        level.scatter(random.nextInt(2) == 0 ? "e" : "e139", random.nextInt(players == 1 ? 6 : 4));
        level.scatter("$", random.nextInt(3) == 0 ? random.nextInt(6 / players) : 0);
        level.scatter("o", random.nextInt(2) == 0 ? random.nextInt(players == 1 ? 5 : 3) : 0);
        level.scatter("*", random.nextInt(3) == 0 ? 1 + random.nextInt(2) : 0);
        level.scatter("#^HH-", random.nextInt(5 / players + 1));
        return level.text();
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
        StringBuilder text = new StringBuilder("title:\n");
        for (int i = random.nextInt(3); i > 0; i--) {
            String option = OPTIONS.get(random.nextInt(OPTIONS.size()));
            if (text.indexOf(option.substring(0, option.indexOf(':'))) < 0) {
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
