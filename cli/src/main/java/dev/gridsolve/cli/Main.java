package dev.gridsolve.cli;

import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import java.nio.file.Path;

/** The process: its streams, Ctrl-C and its exit code. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        configureLibraries();
        Interruption interruption = new Interruption();
        Environment environment = new Environment(Path.of(""), System.getenv());
        System.exit(interruption.guard(() -> new Cli(Terminal.system(), interruption, environment).run(args)));
    }

    static void configureLibraries() {
        // Guice's generated classes cost start-up time, and make newer JDKs warn about Unsafe.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");
        // No option is a date or a database driver.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    }
}
