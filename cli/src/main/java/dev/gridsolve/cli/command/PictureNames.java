package dev.gridsolve.cli.command;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.io.MoreFiles;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.report.Answered;
import dev.gridsolve.cli.report.Report;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Gives each level of a run a name of its own that is safe in a file's name. */
final class PictureNames {
    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_]+");

    /** At four bytes a letter, it leaves room in the 255 bytes that a file's name may have. */
    private static final int LONGEST = 50;

    /** By the name in lower case, as some file systems have it. */
    private final Map<String, LevelKey> owners = new HashMap<>();

    private final Multiset<List<Object>> seen = HashMultiset.create();

    /** Levels that are called the same count up. */
    private record LevelKey(List<Object> name, int occurrence) {}

    /** Starts the levels over. Each gets the name that it had. */
    void rewind() {
        seen.clear();
    }

    /** The level's file, part and seed. If that is taken, its folder is added, and then a number. */
    String of(LevelSource source, Report report) {
        String seed = report instanceof Answered answered
                ? answered.puzzle().seed().map(number -> " seed " + number).orElse("")
                : "";
        String own = source.file()
                .map(file -> MoreFiles.getNameWithoutExtension(file) + " " + source.part())
                .orElse(source.name());
        String folder = source.file()
                .map(Path::getParent)
                .map(Path::getFileName)
                .map(Path::toString)
                .orElse("");
        List<Object> level = List.of(source.file(), source.name(), seed);
        LevelKey key = new LevelKey(level, seen.add(level, 1));
        for (int attempt = 0; ; attempt++) {
            String name =
                    safe(attempt == 1 ? folder + " " + own + seed : own + seed) + (attempt > 1 ? "-" + attempt : "");
            if (owners.computeIfAbsent(name.toLowerCase(Locale.ROOT), free -> key)
                    .equals(key)) {
                return name;
            }
        }
    }

    private static String safe(String text) {
        String words = UNSAFE.matcher(text).replaceAll("-");
        int excess = Math.max(0, words.codePointCount(0, words.length()) - LONGEST);
        String name = CharMatcher.is('-').trimFrom(words.substring(words.offsetByCodePoints(0, excess)));
        return name.isEmpty() ? "level" : name;
    }
}
