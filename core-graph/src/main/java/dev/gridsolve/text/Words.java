package dev.gridsolve.text;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/** Puts names, lists and figures into one-line messages. */
public final class Words {
    private static final int LONGEST_QUOTE = 40;
    private static final int LONGEST_LIST = 6;

    private Words() {}

    /** The text in quotes, cut short if it is long, with anything that a terminal would act on or hide spelled out. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        text.codePoints().limit(LONGEST_QUOTE).forEach(point -> {
            if (isVisible(point)) {
                quoted.appendCodePoint(point);
            } else {
                quoted.append(String.format(Locale.ROOT, "<U+%04X>", point));
            }
        });
        return quoted + (text.codePointCount(0, text.length()) > LONGEST_QUOTE ? "...'" : "'");
    }

    /** " (did you mean 'x'?)" if one of the choices is close to the word, else nothing. */
    public static String suggestion(String word, Collection<String> choices) {
        String typed = word.toLowerCase(Locale.ROOT);
        String suggestion = "";
        int fewest = Math.min(3, (typed.length() + 1) / 3) + 1;
        for (String choice : choices) {
            if (Math.abs(choice.length() - typed.length()) < fewest) {
                int edits = edits(typed, choice.toLowerCase(Locale.ROOT));
                if (edits < fewest) {
                    fewest = edits;
                    suggestion = " (did you mean " + quote(choice) + "?)";
                }
            }
        }
        return suggestion;
    }

    /** What is left of a name when case and the marks between its words are ignored. */
    public static String fold(String name) {
        StringBuilder folded = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (letter != '-' && letter != '_' && letter != ' ') {
                folded.append(Character.toLowerCase(letter));
            }
        }
        return folded.toString();
    }

    /** A name in lower case with hyphens, from one with spaces, underscores or capitals between its words. */
    public static String hyphenate(String name) {
        StringBuilder words = new StringBuilder(name.length() + 2);
        char last = ' ';
        for (int i = 0; i < name.length(); i++) {
            char next = name.charAt(i);
            boolean startsWord = Character.isDigit(next)
                    ? Character.isLetter(last)
                    : Character.isUpperCase(next) && Character.isLowerCase(last);
            words.append(startsWord ? "-" : "").append(next == ' ' || next == '_' ? '-' : Character.toLowerCase(next));
            last = next;
        }
        return words.toString();
    }

    /** Joins names, and cuts short those that differ only by a letter or digit that counts up: {@code a..z}. */
    public static String series(List<String> names, String separator) {
        Set<String> left = new LinkedHashSet<>(names);
        StringJoiner joined = new StringJoiner(separator);
        for (String first : names) {
            List<String> run = new ArrayList<>();
            for (String name = first; left.remove(name); name = successor(name)) {
                run.add(name);
            }
            if (run.size() > 3) {
                joined.add(first + ".." + run.get(run.size() - 1));
            } else {
                run.forEach(joined::add);
            }
        }
        return joined.toString();
    }

    /** Groups of three digits. {@code String.format} would load the locale data, a tenth of a short run. */
    public static String number(long value) {
        StringBuilder digits = new StringBuilder().append(value);
        for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** With one decimal place; not negative. */
    public static String decimal(double value) {
        long tenths = Math.round(10 * value);
        return number(tenths / 10) + "." + tenths % 10;
    }

    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String time(Duration time) {
        long micros = time.toNanos() / 1000;
        if (micros < 1000) {
            return micros + " µs";
        }
        return micros < 1_000_000 ? decimal(micros / 1e3) + " ms" : decimal(micros / 1e6) + " s";
    }

    /** "a", "a and b", "a, b and c". */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** A {@link #list} that ends in "and N more" if it is long. */
    public static String some(List<String> items) {
        if (items.size() <= LONGEST_LIST) {
            return list(items);
        }
        return String.join(", ", items.subList(0, LONGEST_LIST - 1)) + " and " + (items.size() - LONGEST_LIST + 1)
                + " more";
    }

    private static String successor(String name) {
        int last = name.length() - 1;
        char next = (char) (name.charAt(last) + 1);
        return Character.isLetterOrDigit(name.charAt(last)) && Character.isLetterOrDigit(next)
                ? name.substring(0, last) + next
                : name;
    }

    private static boolean isVisible(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR,
                    Character.NON_SPACING_MARK -> false;
            default -> true;
        };
    }

    /** Insertions, deletions, changes and swaps of neighbours that turn one word into the other. */
    private static int edits(String from, String to) {
        int[][] edits = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int change = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(change, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[from.length()][to.length()];
    }
}
