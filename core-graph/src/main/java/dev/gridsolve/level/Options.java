package dev.gridsolve.level;

import static dev.gridsolve.text.Words.quote;
import static java.util.Objects.requireNonNull;

import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values given for a set of options, every one of them checked. Immutable. */
public final class Options {
    final List<Option<?>> declared;
    private final List<Setting> settings;

    private Options(List<Option<?>> declared, List<Setting> settings) {
        this.declared = declared;
        this.settings = settings;
    }

    /**
     * Checks settings against the options that exist.
     *
     * @throws LevelException for an unknown name or a value that its option does not accept
     */
    public static Options of(List<Option<?>> declared, List<Setting> settings) {
        return new Options(declared, List.of()).with(settings);
    }

    /**
     * These options, where the overrides replace all earlier values of the options that they name. Legends and tile
     * definitions add up, and the later one wins glyph by glyph and name by name.
     */
    public Options with(List<Setting> overrides) {
        if (overrides.isEmpty()) {
            return this;
        }
        List<Setting> kept = new ArrayList<>(settings);
        List<Setting> added = new ArrayList<>();
        Map<String, Object> values = new HashMap<>();
        for (Setting override : overrides) {
            Option<?> option = called(override.name()).orElseThrow(() -> unknown(override));
            Object value = parse(option, override);
            String subject = option.repeatable() ? null : option.name();
            if (option.repeatable() && value instanceof Tile tile) {
                subject = option.name() + " " + quote(tile.name());
                value = List.of(override.value().strip().split("\\s+"));
                kept.removeIf(setting -> defines(setting, option, tile));
                if (values.containsKey(subject)) {
                    added.removeIf(setting -> defines(setting, option, tile));
                }
            } else if (!option.name().equals(Notation.LEGEND.name())) {
                kept.removeIf(setting -> setting.name().equals(option.name()));
            }
            // A flag may be repeated to change it, but a file that says two things has a slip in it.
            Object earlier = subject == null ? null : values.put(subject, value);
            if (earlier != null && override.location() != null && !earlier.equals(value)) {
                throw new LevelException(subject + " is given twice, with different values", override.location());
            }
            added.add(new Setting(option.name(), override.value(), override.location()));
        }
        kept.addAll(added);
        return new Options(declared, List.copyOf(kept));
    }

    /** The value given, else the option's fallback, which it must have. */
    public <T> T get(Option<T> option) {
        return find(option).orElseGet(() -> requireNonNull(option.fallback(), option.name()));
    }

    /** Whether a value was given. */
    public boolean has(Option<?> option) {
        return !given(option).isEmpty();
    }

    /** The value given, if any. */
    public <T> Optional<T> find(Option<T> option) {
        List<T> values = all(option);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(values.size() - 1));
    }

    /** Every value given for a repeatable option, in order. */
    public <T> List<T> all(Option<T> option) {
        List<T> values = new ArrayList<>();
        given(option).forEach(setting -> values.add(parse(option, setting)));
        return values;
    }

    /** What was given, in order. */
    public List<Setting> settings() {
        return settings;
    }

    /** What was given for one option, in order. */
    public List<Setting> given(Option<?> option) {
        List<Setting> given = new ArrayList<>();
        for (Setting setting : settings) {
            if (setting.name().equals(option.name())) {
                given.add(setting);
            }
        }
        return given;
    }

    /** An error about the option's value number {@code index}, from 0, located where that was written. */
    public LevelException error(Option<?> option, int index, String problem) {
        List<Setting> given = given(option);
        return new LevelException(
                problem, index < given.size() ? given.get(index).location() : null);
    }

    /** The option of that name, whatever its case and the marks between its words. */
    Optional<Option<?>> called(String name) {
        String folded = Words.fold(name);
        for (Option<?> option : declared) {
            if (Words.fold(option.name()).equals(folded)) {
                return Optional.of(option);
            }
        }
        return Optional.empty();
    }

    private LevelException unknown(Setting setting) {
        List<String> names = declared.stream().map(Option::name).toList();
        return new LevelException(
                "unknown option " + quote(setting.name()) + Words.suggestion(setting.name(), names)
                        + "; the options are " + String.join(", ", names),
                setting.location());
    }

    private static boolean defines(Setting setting, Option<?> option, Tile tile) {
        return setting.name().equals(option.name()) && tile.equals(parse(option, setting));
    }

    static <T> T parse(Option<T> option, Setting setting) {
        try {
            return option.parser().apply(setting.value());
        } catch (IllegalArgumentException e) {
            String problem = option.name() + " cannot be " + quote(setting.value()) + "; it takes " + e.getMessage();
            throw new LevelException(problem, setting.location());
        }
    }
}
