package dev.gridsolve.cli.path;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The queries of a Moving AI scenario file. The map that it names is ignored, since its path is seldom right. */
record Scenario(List<Entry> entries) {
    private static final String LAYOUT = "bucket, map, width, height, start x, start y, goal x, goal y, length";
    private static final int FIELDS = 9;

    /** Version 0 leaves out the width and the height. */
    private static final int UNSIZED_FIELDS = 7;

    /** The two ends and the length. Fields are counted from the right, since the map's name may have spaces in it. */
    private static final int LAST_FIELDS = 5;

    private static final Splitter WORDS = Splitter.on(CharMatcher.anyOf(" \t")).omitEmptyStrings();

    /**
     * One query.
     *
     * @param length as the file has it, where 0 also stands for no path
     */
    record Entry(Query query, double length, int line) {
        private static final double TOLERANCE = 0.01;

        boolean matches(@Nullable Double cost) {
            return Math.abs((cost == null ? 0 : cost) - length) <= TOLERANCE;
        }
    }

    static Scenario parse(String text, GridMap map) {
        List<Entry> entries = new ArrayList<>();
        boolean versioned = false;
        boolean sized = false;
        Iterator<String> lines = text.lines().iterator();
        for (int line = 1; lines.hasNext(); line++) {
            List<String> words = WORDS.splitToList(lines.next());
            if (words.size() == 2 && words.get(0).equalsIgnoreCase("version")) {
                sized = isFirstVersion(words.get(1), line);
                versioned = true;
            } else if (!words.isEmpty()) {
                entries.add(entry(words, sized || hasSize(words), line, map));
            }
        }
        if (entries.isEmpty() && !versioned) {
            throw new LevelException("the scenario is empty");
        }
        return new Scenario(entries);
    }

    List<Query> queries() {
        return entries.stream().map(Entry::query).toList();
    }

    private static boolean isFirstVersion(String version, int line) {
        return switch (version) {
            case "0", "0.0" -> false;
            case "1", "1.0" -> true;
            default ->
                throw error(
                        line, "the scenario has version " + Words.quote(version) + ", and only 0 and 1 can be read");
        };
    }

    private static boolean hasSize(List<String> words) {
        return words.size() > UNSIZED_FIELDS && Ints.tryParse(words.get(words.size() - LAST_FIELDS - 1)) != null;
    }

    private static Entry entry(List<String> words, boolean sized, int line, GridMap map) {
        if (words.size() < (sized ? FIELDS : UNSIZED_FIELDS)) {
            throw error(
                    line,
                    "a query has " + FIELDS + " fields (" + LAYOUT
                            + "), or in version 0 all but the size; this line has " + words.size());
        }
        Iterator<String> numbers = words.listIterator(words.size() - LAST_FIELDS - (sized ? 2 : 0));
        Size size = sized ? new Size(integer(numbers, "width", line), integer(numbers, "height", line)) : map.size();
        if (!size.equals(map.size())) {
            throw error(line, "the query is for a " + size + " map, but " + map.name() + " is " + map.size());
        }
        Query query = new Query(cell(numbers, "start", line, map), cell(numbers, "goal", line, map), false);
        return new Entry(query, length(numbers.next(), line), line);
    }

    private static double length(String written, int line) {
        Double length = Doubles.tryParse(written);
        if (length == null || !Double.isFinite(length) || length < 0) {
            throw error(line, "the length cannot be " + Words.quote(written) + "; it takes a number such as 4.41");
        }
        return length;
    }

    private static Cell cell(Iterator<String> numbers, String end, int line, GridMap map) {
        int x = integer(numbers, end + " x", line);
        int y = integer(numbers, end + " y", line);
        Cell cell = new Cell(y, x);
        if (!map.grid().contains(cell)) {
            throw error(line, "the " + end + " (x " + x + ", y " + y + ") is outside the " + map.size() + " map");
        }
        return cell;
    }

    private static int integer(Iterator<String> numbers, String field, int line) {
        String written = numbers.next();
        Integer value = Ints.tryParse(written);
        if (value == null) {
            throw error(line, "the " + field + " cannot be " + Words.quote(written) + "; the fields are " + LAYOUT);
        }
        return value;
    }

    private static LevelException error(int line, String problem) {
        return new LevelException(problem, new Location(line, 1));
    }
}
