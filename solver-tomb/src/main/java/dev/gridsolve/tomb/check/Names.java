package dev.gridsolve.tomb.check;

import dev.gridsolve.text.Words;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Maze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Things in a maze, as a sentence names them. */
final class Names {
    private static final int MAX_LISTED = 6;

    private Names() {}

    /** Whether a designer would miss what is on the cell: a key, a small key, a treasure or an exit. */
    static boolean isPrize(Maze maze, int cell) {
        return isPrize(maze.code(cell)) || maze.isExit(cell);
    }

    static boolean isPrize(int code) {
        return Code.isKey(code) || code == Code.SMALL_KEY || code == Code.TREASURE;
    }

    /** "key a", "exit", "cell". */
    static String kind(Maze maze, int cell) {
        int code = maze.code(cell);
        boolean plain = code == Code.FLOOR || code >= Code.ROUGH;
        if (!plain) {
            return Code.name(code);
        }
        return maze.isExit(cell)
                ? "exit"
                : Arrays.stream(maze.starts()).anyMatch(start -> start == cell) ? "start" : "cell";
    }

    /** "key a at 0,2", "the lock at 0,1". */
    static String thing(Maze maze, int cell) {
        boolean lettered = Code.isKey(maze.code(cell)) || Code.isDoor(maze.code(cell));
        return (lettered ? "" : "the ") + kind(maze, cell) + " at " + maze.cell(cell);
    }

    /** "the explorer", "explorer 2". */
    static String explorer(Maze maze, int explorer) {
        return maze.explorers() == 1 ? "the explorer" : "explorer " + (explorer + 1);
    }

    /** "0,1, 0,4 and 2,3". */
    static String places(Maze maze, List<Integer> cells) {
        List<String> places = new ArrayList<>();
        int listed = cells.size() > MAX_LISTED ? MAX_LISTED - 1 : cells.size();
        cells.subList(0, listed).forEach(cell -> places.add(maze.cell(cell).toString()));
        if (listed < cells.size()) {
            places.add(Words.count(cells.size() - listed, "other place"));
        }
        return Words.list(places);
    }
}
