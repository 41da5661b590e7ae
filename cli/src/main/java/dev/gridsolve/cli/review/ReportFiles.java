package dev.gridsolve.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.gridsolve.cli.format.Folders;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.io.OutputFiles;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.Pictures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The files that {@code --report} names.
 *
 * @param title the game and the command
 * @param inputs the levels as the command line names them
 */
public record ReportFiles(List<Path> files, String title, List<String> inputs, Supplier<Pictures> pictures) {
    /** The page draws this many failures, and as many other levels. */
    private static final int MOST_DRAWN = 250;

    /** Refuses a file that cannot be written, before any work is spent on it. */
    public ReportFiles {
        for (Path file : files) {
            if (!List.of("xml", "sarif", "html").contains(InputFiles.extension(file))) {
                throw new UsageException(
                        "cannot write the report " + file + ": the name must end with .xml, .sarif or .html");
            }
            OutputFiles.requireWritable(file);
            // An earlier JUnit report may lie among the levels.
            if (!Folders.hasOtherContent(file)) {
                OutputFiles.requireNoInput(file, inputs);
            }
        }
    }

    /** Turns the judgements of one run, in their order, into what is kept of them. */
    public Function<Judgement, TestCase> keeper() {
        boolean hasPage = files.stream().map(InputFiles::extension).anyMatch("html"::equals);
        Multiset<Boolean> drawn = HashMultiset.create();
        return judgement -> {
            boolean draws = hasPage && drawn.add(judgement.findings().isEmpty(), 1) < MOST_DRAWN;
            return TestCase.of(judgement, draws ? judgement.report().story() : Optional.empty(), pictures);
        };
    }

    /**
     * Writes each file, whole or not at all.
     *
     * @param complete false if levels were left untouched
     */
    public void write(List<TestCase> levels, boolean complete) {
        Path root = levels.isEmpty() ? Path.of("") : levels.get(0).position().root();
        List<TestCase> cases = new ArrayList<>(levels);
        if (!complete) {
            cases.add(TestCase.interruption(root));
        }
        for (Path file : files) {
            String text = switch (InputFiles.extension(file)) {
                case "xml" -> JUnitXml.of(title, cases);
                case "sarif" -> Sarif.of(root, cases, complete);
                default -> ReportPage.of(title, cases);
            };
            OutputFiles.write(file, out -> out.write(text.getBytes(UTF_8)));
        }
    }
}
