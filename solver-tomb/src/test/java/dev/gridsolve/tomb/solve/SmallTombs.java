package dev.gridsolve.tomb.solve;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.tomb.model.Collect;
import dev.gridsolve.tomb.model.Maze;
import java.util.Arrays;

/** Random levels that are crowded with rules, yet small enough for their whole state graph. */
final class SmallTombs {
    private static final int MAX_STATES = 20_000;
    private static final String[] KITS = {
        "!+", "!!++", "!!!+++", "!!++++", "!+!", "aA", "aAbB", "aaAA", "abcABC", "→", "←", "↓↑", "→←", "→←↓↑", "→→←←↓↑",
        "$", "$$", "*"
    };

    private final SplitMix random;
    private final int height;
    private final int width;
    private final int floors;
    private final char[] cells;
    private final StringBuilder text = new StringBuilder();

    private SmallTombs(SplitMix random) {
        this.random = random;
        int explorers = chance(5) ? 2 : 1;
        boolean exploring = chance(8);
        boolean tiny = exploring || explorers > 1;
        floors = chance(5) ? 2 : 1;
        height = 1 + random.nextInt(tiny || floors > 1 ? 3 : 5);
        width = 3 + random.nextInt(exploring ? 1 + 4 / (height * floors) : tiny ? 3 : 6);
        cells = new char[floors * height * width];
        Arrays.fill(cells, '.');
        if (chance(2)) {
            raisePillars();
        }
        scatter("@".repeat(explorers) + (chance(4) ? "" : "*"));
        if (floors > 1) {
            addStairs();
        }
        for (int kits = 1 + random.nextInt(4); kits > 0; kits--) {
            scatter(KITS[random.nextInt(KITS.length)]);
        }
        scatter("#".repeat(random.nextInt(1 + cells.length / 5)));
        addOptions(exploring);
        for (int at = 0; at < cells.length; at += width) {
            text.append(at > 0 && at % (height * width) == 0 ? "---\n" : "");
            text.append(cells, at, width).append('\n');
        }
    }

    static String level(long seed) {
        SplitMix random = new SplitMix(seed);
        while (true) {
            String text = new SmallTombs(random).text.toString();
            try {
                if (isSmall(Maze.read(text))) {
                    return text;
                }
            } catch (LevelException refused) {
                // It has no goal, or a patrol through a wall. Draw another.
            }
        }
    }

    /** By a bound on the number of states that is far above the truth for most levels. */
    private static boolean isSmall(Maze maze) {
        int cells = maze.unsealed().cardinality();
        int bits = maze.collect() == Collect.CELLS
                ? cells
                : maze.cellsOf(tile -> maze.behaviour(tile).remembers()).length;
        return Math.pow(cells, maze.explorers()) * Math.pow(2, bits) * maze.period() <= MAX_STATES;
    }

    /** Corridors make doors and one-way tiles hard to walk round. */
    private void raisePillars() {
        for (int at = 0; at < cells.length; at++) {
            if (at / width % height % 2 == 1 && !chance(3)) {
                cells[at] = '#';
            }
        }
    }

    private void addStairs() {
        for (int flights = 1 + random.nextInt(2); flights > 0; flights--) {
            int at = random.nextInt(height * width);
            if (cells[at] == '.' && cells[at + height * width] == '.') {
                cells[at] = chance(6) ? '.' : '>';
                cells[at + height * width] = chance(3) ? '.' : '<';
            }
        }
    }

    private void addOptions(boolean exploring) {
        text.append(exploring ? "collect: cells\n" : chance(3) ? "collect: " + pick("all", "keys", "none") + "\n" : "");
        text.append(chance(5) ? "finish: " + pick("start", "anywhere") + "\n" : "");
        text.append(chance(25) ? "ignore-doors: true\n" : "");
        text.append(chance(15) ? "exit: " + place(random.nextInt(height)) + "\n" : "");
        text.append(chance(25) ? "start: " + place(random.nextInt(height)) + "\n" : "");
        for (int guards = chance(6) ? 1 + random.nextInt(2) : 0; guards > 0; guards--) {
            int row = random.nextInt(height);
            text.append("patrol: " + place(row) + " " + place(row) + "\n");
        }
    }

    private void scatter(String glyphs) {
        for (int i = 0; i < glyphs.length(); i++) {
            for (int tries = 0; tries < 10; tries++) {
                int at = random.nextInt(cells.length);
                if (cells[at] == '.') {
                    cells[at] = glyphs.charAt(i);
                    break;
                }
            }
        }
    }

    private String place(int row) {
        return row + "," + random.nextInt(width);
    }

    private String pick(String... values) {
        return values[random.nextInt(values.length)];
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }
}
