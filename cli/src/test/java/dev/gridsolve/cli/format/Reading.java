package dev.gridsolve.cli.format;

import com.google.inject.Guice;
import com.google.inject.Key;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.plugin.Catalog;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads levels as a command does, without the command. */
final class Reading {
    static final Notation TOMB = notation("tomb");
    static final Notation PLATFORMER = notation("snowbros");

    private static final Set<LevelFormat> FORMATS =
            Guice.createInjector(new FormatModule()).getInstance(new Key<Set<LevelFormat>>() {});

    private Reading() {}

    static LevelSources sources(InputStream in) {
        return new LevelSources(Terminal.piped(in, Writer.nullWriter(), Writer.nullWriter()), FORMATS);
    }

    static LevelSources sources(String input) {
        return sources(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
    }

    /** The canonical text of the tomb on standard input, or its error. */
    static String show(String input, String... legends) {
        return show(TOMB, input, legends);
    }

    static String show(Notation notation, String input, String... legends) {
        return show(sources(input).open(List.of("-")).next(), notation, legends);
    }

    static String show(LevelSource source, Notation notation, String... legends) {
        try {
            return source.load().read(notation, flags(legends)).text();
        } catch (LevelException e) {
            return e.getMessage();
        }
    }

    /** What was left out of the tomb on standard input. */
    static List<String> ignored(String input, String... legends) {
        return sources(input)
                .open(List.of("-"))
                .next()
                .load()
                .translate(TOMB, flags(legends))
                .ignored();
    }

    private static List<Setting> flags(String... legends) {
        return Stream.of(legends).map(legend -> new Setting("legend", legend)).toList();
    }

    /** Each tomb that the arguments name, as {@code NAME: TEXT}. */
    static List<String> showAll(LevelSources sources, List<String> arguments, String... legends) {
        List<String> shown = new ArrayList<>();
        sources.open(arguments).forEachRemaining(level -> shown.add(level.name() + ": " + show(level, TOMB, legends)));
        return shown;
    }

    private static Notation notation(String game) {
        return Catalog.load(List.of(), Set.of(), skipped -> {}).games().stream()
                .filter(found -> found.id().equals(game))
                .findFirst()
                .orElseThrow()
                .notation();
    }
}
