package dev.gridsolve.cli.command;

import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** What was given to one command. A value that its option does not accept is a usage error. */
public record Arguments(ParseResult parsed, Scope scope) {
    private static final Duration DEFAULT_TIME_LIMIT = Duration.ofSeconds(60);

    /** The parameters that are not flags, or the files of the project that stands in for them. */
    public List<String> files() {
        return scope.files();
    }

    Arguments in(Scope other) {
        return new Arguments(parsed, other);
    }

    public <T> Optional<T> find(Option<T> option) {
        return options(List.of(option)).find(option);
    }

    /** The value given, else the option's fallback. */
    public <T> T get(Option<T> option) {
        return options(List.of(option)).get(option);
    }

    /** The values given for these options. */
    public Options options(List<Option<?>> declared) {
        List<Setting> settings = new ArrayList<>();
        for (Option<?> option : declared) {
            OptionSpec flag = parsed.matchedOption("--" + option.name());
            if (flag != null) {
                Object given = flag.getValue();
                for (String value : given instanceof String[] values ? values : new String[] {String.valueOf(given)}) {
                    settings.add(new Setting(option.name(), value));
                }
            }
        }
        return Options.of(declared, settings);
    }

    public boolean json() {
        return get(Flags.JSON);
    }

    public Duration timeLimit() {
        return timeLimit(options(List.of(Flags.TIME_LIMIT)));
    }

    static Duration timeLimit(Options options) {
        return options.find(Flags.TIME_LIMIT).orElse(DEFAULT_TIME_LIMIT);
    }

    int threads() {
        return find(Flags.THREADS).orElse(Runtime.getRuntime().availableProcessors());
    }
}
