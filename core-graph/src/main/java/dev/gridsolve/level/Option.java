package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.text.Values;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A setting of a game or a generator. Declared once, it is a header line, a flag and a line of help.
 *
 * @param name lower case, with hyphens
 * @param syntax the value in help: {@code N}, {@code R,C}, {@code a|b|c}
 * @param parser throws {@link IllegalArgumentException} with what would have been accepted: "a whole number"
 * @param fallback the value when none is given, if there is a fixed one
 * @param repeatable whether several values add up
 * @param <T> the value
 */
public record Option<T>(
        String name,
        String syntax,
        String description,
        Function<String, T> parser,
        @Nullable T fallback,
        boolean repeatable) {

    private static final String YES_OR_NO = "true|false";

    public static <T> Option<T> of(String name, String syntax, String description, Function<String, T> parser) {
        return new Option<>(name, syntax, description, parser, null, false);
    }

    /** A yes-or-no option: {@code name: false} in a header, {@code --name} or {@code --no-name} as a flag. */
    public static Option<Boolean> flag(String name, String description, boolean fallback) {
        return of(name, YES_OR_NO, description, Values::bool).orElse(fallback);
    }

    public static Option<Integer> integer(String name, String description, int min, int max) {
        return of(name, "N", description, text -> Values.integer(text, min, max));
    }

    /** How many there are of something: none unless it is given. */
    public static Option<Integer> count(String name, String description, int max) {
        return integer(name, description, 0, max).orElse(0);
    }

    /** One of an enum's constants, written in lower case with hyphens. */
    public static <E extends Enum<E>> Option<E> choice(String name, String description, Class<E> type) {
        StringJoiner syntax = new StringJoiner("|");
        for (E constant : type.getEnumConstants()) {
            syntax.add(Values.spell(constant));
        }
        return of(name, syntax.toString(), description, text -> Values.choice(text, type));
    }

    public static Option<Cell> cell(String name, String description) {
        return of(name, "R,C", description, Values::cell);
    }

    public static Option<Size> size(String name, String description) {
        return of(name, "WIDTHxHEIGHT", description, Values::size);
    }

    public Option<T> orElse(T fallback) {
        return new Option<>(name, syntax, description, parser, fallback, repeatable);
    }

    public Option<T> repeated() {
        return new Option<>(name, syntax, description, parser, fallback, true);
    }

    public boolean isFlag() {
        return syntax.equals(YES_OR_NO);
    }

    /** The fallback as a user would write it. */
    public Optional<String> fallbackText() {
        return Optional.ofNullable(fallback)
                .map(value -> value instanceof Enum<?> e ? Values.spell(e) : value.toString());
    }
}
