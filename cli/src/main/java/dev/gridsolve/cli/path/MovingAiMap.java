package dev.gridsolve.cli.path;

import com.google.common.primitives.Ints;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Sketch;
import dev.gridsolve.text.Words;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a Moving AI map: the lines {@code type}, {@code height}, {@code width} and {@code map}, then its rows. */
final class MovingAiMap {
    private static final Pattern START = Pattern.compile("\\s*+(?i:type|height|width)\\h++\\w");
    private static final Pattern HEADER_LINE =
            Pattern.compile("\\G\\s*+(?i:(type|height|width)\\h++(\\S++)|map)\\h*+(?=\\R|\\z)");

    private MovingAiMap() {}

    static boolean hasHeader(String text) {
        return START.matcher(text).lookingAt();
    }

    static Blueprint read(String text, List<Setting> flags) {
        int width = 0;
        int height = 0;
        int end = 0;
        for (Matcher line = HEADER_LINE.matcher(text); line.find(); end = line.end()) {
            if ("width".equalsIgnoreCase(line.group(1))) {
                width = side(text, line);
            } else if ("height".equalsIgnoreCase(line.group(1))) {
                height = side(text, line);
            }
        }
        Location top = new Location(1, 1);
        if (width == 0 || height == 0) {
            throw new LevelException("the header has no line '" + (height == 0 ? "height" : "width") + " N'", top);
        }
        Sketch.requireFit(width, height, 1, top);
        // Blank lines stand in for the header, so that errors in the rows keep their line numbers.
        String rows = text.substring(0, end).replaceAll("[^\r\n]", "") + text.substring(end);
        Blueprint grid = MapTiles.MOVING_AI.read(rows, flags);
        if (grid.width() != width || grid.height() != height) {
            Size drawn = new Size(grid.width(), grid.height());
            throw new LevelException(
                    "the header says that the map is " + new Size(width, height) + ", but its rows make " + drawn, top);
        }
        return grid;
    }

    private static int side(String text, Matcher line) {
        Integer side = Ints.tryParse(line.group(2));
        if (side == null || side < 1) {
            int number = (int) text.substring(0, line.end()).lines().count();
            throw new LevelException(
                    line.group(1) + " cannot be " + Words.quote(line.group(2)) + "; it takes a whole number from 1 to "
                            + Size.MAX_SIDE,
                    new Location(number, 1));
        }
        return side;
    }
}
