package dev.gridsolve.tomb.solve;

import dev.gridsolve.level.Setting;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.tomb.Tomb;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Maze;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small seeded levels of a few puzzle rooms, off a hall or in a row, which share a switch and a key. */
final class RandomWorlds {
    private static final String[] KITS = {
        "rRR", "lLN", "tuT", "iii", "hj", "cc", "oO", "ovV", "pp", "sS", "S", "aA", "A", "→", "$", "F"
    };
    private static final String OWN = "rRlLNtuTvVpw";
    private static final String[] CLAUSES = {
        "gives red#",
        "spends red#",
        "toggles up#",
        "needs up#",
        "needs not up#",
        "sets alarm#",
        "clears alarm#",
        "needs not alarm#",
        "holds weight#",
        "needs weight#",
        "leads",
        "clears dust"
    };

    private RandomWorlds() {}

    static Dungeon of(long seed) {
        SplitMix random = new SplitMix(seed);
        int rooms = 2 + random.nextInt(2);
        boolean inARow = random.nextInt(3) == 0;
        StringBuilder header = new StringBuilder("""
                tile: medal gives medal
                tile: porch clears dust
                tile: switch toggles shared
                tile: gate needs shared
                tile: fire kills unless a
                legend: z=medal e=porch s=switch S=gate F=fire i=ice c=crumbling o=block O=pit h=conveyor-left j=conveyor-down
                """);
        char[][] grid = new char[5][4 * rooms + 1];
        Arrays.stream(grid).forEach(row -> Arrays.fill(row, '#'));
        Arrays.fill(grid[0], inARow ? '#' : '.');
        for (int room = 0; room < rooms; room++) {
            header.append(furnish(grid, room, random));
            if (inARow) {
                grid[2 + random.nextInt(3)][4 * room + 4] = 'e';
            } else {
                grid[1][4 * room + 1] = 'e';
                grid[1][4 * room + 3] = random.nextInt(3) == 0 ? 'e' : '#';
            }
        }
        grid[inARow ? 3 : 0][0] = '@';
        grid[inARow ? 3 : 0][4 * rooms] = '*';
        header.append("win: ").append(rooms - random.nextInt(2)).append(" medal\n");
        header.append(List.of("", "", "finish: anywhere\n", "finish: start\n").get(random.nextInt(4)));
        return Maze.read(header + Arrays.stream(grid).map(String::new).collect(Collectors.joining("\n")));
    }

    /** A generated maze, whose keys lie far from their doors, with a few cells changed so that things can go wrong. */
    static Dungeon scattered(long seed) {
        SplitMix random = new SplitMix(seed);
        String text = Tomb.generate(
                seed,
                Stream.of("keys", "switches", "coloured-keys", "small-keys", "loops")
                        .map(option -> new Setting(option, String.valueOf(1 + random.nextInt(2))))
                        .toArray(Setting[]::new));
        char[] cells = text.toCharArray();
        int grid = text.indexOf("###");
        for (int changes = random.nextInt(6); changes > 0; changes--) {
            int cell = grid + random.nextInt(cells.length - grid);
            cells[cell] = cells[cell] == '.' || cells[cell] == '#' ? "..+→↑%".charAt(random.nextInt(6)) : cells[cell];
        }
        return Maze.read("legend: %=crumbling\n" + new String(cells));
    }

    /** Returns the header lines for the room's own tiles. */
    private static String furnish(char[][] grid, int room, SplitMix random) {
        String things = "z" + KITS[random.nextInt(KITS.length)];
        String more = KITS[random.nextInt(KITS.length)];
        things += things.contains(more) ? "#" : more;
        int[] cells = IntStream.range(0, 9).toArray();
        random.shuffle(cells);
        for (int i = 0; i < cells.length; i++) {
            char thing = i < things.length() ? things.charAt(i) : '.';
            grid[2 + cells[i] / 3][4 * room + 1 + cells[i] % 3] =
                    OWN.indexOf(thing) < 0 ? thing : glyph(OWN.indexOf(thing), room);
        }
        return things.chars()
                .distinct()
                .map(OWN::indexOf)
                .filter(own -> own >= 0)
                .mapToObj(own -> "tile: t%dx%d %s\nlegend: %c=t%dx%d\n"
                        .formatted(own, room, CLAUSES[own].replace("#", "" + room), glyph(own, room), own, room))
                .collect(Collectors.joining());
    }

    private static char glyph(int own, int room) {
        return (char) ('А' + own + OWN.length() * room);
    }
}
