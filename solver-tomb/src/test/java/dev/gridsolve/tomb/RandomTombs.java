package dev.gridsolve.tomb;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.tomb.model.Maze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Small random tombs that mix every rule. */
public final class RandomTombs {
    private final SplitMix random;
    private final StringBuilder header = new StringBuilder();
    private final List<char[][]> floors = new ArrayList<>();

    private RandomTombs(long seed) {
        random = new SplitMix(seed);
    }

    public static String of(long seed) {
        for (long attempt = SplitMix.mix(seed); ; attempt++) {
            String text = new RandomTombs(attempt).draw();
            try {
                Maze.read(text);
                return text;
            } catch (LevelException noGoal) {
                // Another seed will do.
            }
        }
    }

    private String draw() {
        int explorers = chance(70) ? 1 : chance(85) ? 2 : 3;
        boolean exploring = chance(8);
        int size = exploring ? 2 : explorers == 1 ? 3 + random.nextInt(5) : 5 - explorers;
        int shape = random.nextInt(10);
        for (int floor = 0, count = chance(12) && !exploring ? 2 : 1; floor < count; floor++) {
            int width = size + random.nextInt(2);
            floors.add(
                    shape < 8 ? maze(width, size, shape < 4 ? 0 : random.nextInt(5)) : cave(2 * width, 2 * size - 1));
        }
        if (explorers > 1 && chance(60)) {
            int column = 1 + 2 * random.nextInt(size - 1);
            Arrays.stream(floors.get(0)).forEach(row -> row[column] = '#');
        }
        scatter(floors.get(0), "@".repeat(explorers));
        addStairs();
        addThings(explorers == 1 && !exploring ? 8 : 4);
        header.append(exploring ? "collect: cells\n" : chance(30) ? pick("collect: all\n", "collect: keys\n") : "");
        header.append(chance(35) ? pick("finish: anywhere\n", "finish: start\n") : "");
        header.append(chance(25) ? "door-cost: 3\n" : "").append(chance(3) ? "ignore-doors: true\n" : "");
        for (int guard = 0; guard < 2 && chance(15); guard++) {
            addGuard();
        }
        addPlacedByOption("start", explorers == 1 && chance(5));
        addPlacedByOption("exit", chance(5));
        return header
                + String.join("\n---\n", floors.stream().map(RandomTombs::text).toList()) + "\n";
    }

    private void addThings(int mostKeys) {
        for (int left = random.nextInt(mostKeys + 1); left > 0; left--) {
            char key = (char) ('e' + left);
            String door = String.valueOf(Character.toUpperCase(key));
            scatter(String.valueOf(key).repeat(chance(8) ? 2 : 1) + door.repeat(chance(45) ? 0 : chance(85) ? 1 : 2));
        }
        scatter(chance(35) ? pick("*", "**") : "");
        scatter(chance(30) ? "$".repeat(1 + random.nextInt(mostKeys / 2)) : "");
        scatter(chance(40) ? "^7~2".substring(random.nextInt(4)) : "");
        scatter(chance(20) ? "!+!++".substring(0, 2 + random.nextInt(4)) : "");
        scatter(chance(15) ? pick("←", "→") + pick("↑", "↓") : "");
    }

    /** A spanning tree with no border, and some more walls opened. */
    private char[][] maze(int width, int height, int loops) {
        char[][] grid = new char[2 * height - 1][2 * width - 1];
        Arrays.stream(grid).forEach(row -> Arrays.fill(row, '#'));
        grid[0][0] = '.';
        for (int joined = 1; joined < width * height || loops > 0; ) {
            int row = random.nextInt(grid.length);
            int column = random.nextInt(grid[0].length);
            int down = row % 2;
            int across = column % 2;
            if (down != across) {
                boolean fresh = grid[row - down][column - across] != grid[row + down][column + across];
                if (fresh || joined == width * height) {
                    joined += fresh ? 1 : 0;
                    loops -= fresh ? 0 : 1;
                    grid[row - down][column - across] = '.';
                    grid[row][column] = '.';
                    grid[row + down][column + across] = '.';
                }
            }
        }
        return grid;
    }

    private char[][] cave(int width, int height) {
        char[][] grid = new char[height][width];
        int walls = pick(3, 25);
        for (char[] row : grid) {
            for (int column = 0; column < width; column++) {
                row[column] = chance(walls) ? '#' : '.';
            }
        }
        return grid;
    }

    private void addStairs() {
        for (int flight = 0; flight < 2 && floors.size() > 1; flight++) {
            int row = 2 * random.nextInt(2);
            int column = 2 * random.nextInt(2);
            floors.get(0)[row][column] = '>';
            floors.get(1)[row][column] = chance(80) ? '<' : '.';
        }
    }

    private void addGuard() {
        char[][] grid = floors.get(0);
        int row = random.nextInt(grid.length);
        int from = random.nextInt(grid[0].length);
        int to = from;
        while (to - from < 3 && to + 1 < grid[0].length && grid[row][to + 1] != '#') {
            to++;
        }
        header.append("patrol: " + row + "," + from + " " + row + "," + to + "\n");
    }

    private void addPlacedByOption(String option, boolean wanted) {
        char[][] grid = floors.get(0);
        if (wanted) {
            header.append(option + ": " + random.nextInt(grid.length) + "," + random.nextInt(grid[0].length) + "\n");
        }
    }

    private void scatter(String glyphs) {
        scatter(floors.get(random.nextInt(floors.size())), glyphs);
    }

    private void scatter(char[][] grid, String glyphs) {
        for (int placed = 0, tries = 0; placed < glyphs.length() && tries < 100; tries++) {
            char[] row = grid[random.nextInt(grid.length)];
            int column = random.nextInt(row.length);
            if (row[column] == '.') {
                row[column] = glyphs.charAt(placed++);
            }
        }
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private <T> T pick(T one, T other) {
        return chance(50) ? one : other;
    }

    private static String text(char[][] grid) {
        return String.join("\n", Arrays.stream(grid).map(String::new).toList());
    }
}
