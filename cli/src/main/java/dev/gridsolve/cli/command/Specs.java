package dev.gridsolve.cli.command;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.level.Option;
import dev.gridsolve.spi.Game;
import java.util.Objects;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Describes commands to picocli, which parses the line and writes the help. */
final class Specs {
    private Specs() {}

    static CommandSpec root() {
        CommandSpec root = describe(CommandSpec.create(), "gridsolve", "Solves grid games and proves its answers.");
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("print the version")
                .build());
        root.version(
                "gridsolve " + Objects.toString(Specs.class.getPackage().getImplementationVersion(), "(not packaged)"));
        root.usageMessage().footer("%nTry: gridsolve GAME solve FILE, or gridsolve GAME --help");
        return root;
    }

    static CommandSpec addGame(CommandSpec root, Game<?> game) {
        CommandSpec spec = describe(CommandSpec.create(), game.id(), game.summary());
        root.addSubcommand(game.id(), spec);
        return spec;
    }

    /** The spec has the command for its user object. */
    static CommandSpec add(CommandSpec parent, String name, Command command, boolean withFlags) {
        CommandSpec spec = describe(CommandSpec.wrapWithoutInspection(command), name, command.summary());
        if (withFlags) {
            command.parameter().ifPresent(parameter -> spec.addPositional(positional(parameter)));
            command.flags().forEach(option -> spec.addOption(flag(option)));
        }
        parent.addSubcommand(name, spec);
        return spec;
    }

    private static CommandSpec describe(CommandSpec spec, String name, String summary) {
        spec.usageMessage().description(help(summary)).abbreviateSynopsis(true).sortOptions(false);
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("print this help")
                .build());
        return spec.name(name).addOption(flag(Flags.PLUGINS));
    }

    private static OptionSpec flag(Option<?> option) {
        String fallback = option.fallbackText()
                .filter(text -> !text.equals("false"))
                .map(text -> " (default: " + text + ")")
                .orElse("");
        OptionSpec.Builder flag =
                OptionSpec.builder("--" + option.name()).description(help(option.description() + fallback));
        if (option.isFlag()) {
            flag.type(Boolean.class).negatable(!option.name().equals(Flags.JSON.name()));
        } else {
            flag.paramLabel(option.syntax()).hideParamSyntax(true).arity("1").type(String[].class);
        }
        return flag.build();
    }

    private static PositionalParamSpec positional(Command.Parameter parameter) {
        return PositionalParamSpec.builder()
                .paramLabel(parameter.label())
                .index(parameter.arity().endsWith("*") ? "*" : "0")
                .arity(parameter.arity())
                .required(parameter.arity().startsWith("1"))
                .type(String[].class)
                .description(help(parameter.description()))
                .build();
    }

    /** Picocli reads help as a format string with variables. A plugin's text is neither. */
    private static String help(String text) {
        return Terminal.printable(text).replace("%", "%%").replace("${", "$${");
    }
}
