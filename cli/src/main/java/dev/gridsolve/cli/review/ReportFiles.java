package dev.gridsolve.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.io.MoreFiles;
import dev.gridsolve.cli.format.Folders;
import dev.gridsolve.cli.io.OutputFiles;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.Pictures;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.text.Values;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The files that {@code --report} names. */
public final class ReportFiles {
    /** The page draws this many failures, and as many other levels. */
    private static final int MOST_DRAWN = 250;

    private enum Format {
        XML,
        SARIF,
        HTML
    }

    private final Map<Path, Format> files = new LinkedHashMap<>();
    private final String title;
    private final Supplier<Pictures> pictures;

    /**
     * Refuses a file that cannot be written, before any work is spent on it.
     *
     * @param title the game and the command
     * @param inputs the levels as the command line names them
     */
    public ReportFiles(List<Path> files, String title, List<String> inputs, Supplier<Pictures> pictures) {
        this.title = title;
        this.pictures = pictures;
        for (Path file : files) {
            this.files.put(file, formatOf(file));
            OutputFiles.requireWritable(file);
            // An earlier JUnit report may lie among the levels.
            if (!Folders.hasOtherContent(file)) {
                OutputFiles.requireNoInput(file, inputs);
            }
        }
    }

    /** Turns the judgements of one run, in their order, into what is kept of them. */
    public Function<Judgement, TestCase> keeper() {
        Multiset<Boolean> drawn = HashMultiset.create();
        return judgement -> {
            boolean draws = files.containsValue(Format.HTML)
                    && drawn.add(judgement.findings().isEmpty(), 1) < MOST_DRAWN;
            Optional<Story> story = draws ? judgement.report().story() : Optional.empty();
            return TestCase.of(judgement, story.map(it -> Suppliers.memoize(() -> Figures.of(it, pictures.get()))));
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
        files.forEach((file, format) -> {
            String text = switch (format) {
                case XML -> JUnitXml.of(title, cases);
                case SARIF -> Sarif.of(root, cases, complete);
                case HTML -> ReportPage.of(title, cases);
            };
            OutputFiles.write(file, out -> out.write(text.getBytes(UTF_8)));
        });
    }

    private static Format formatOf(Path file) {
        try {
            return Values.choice(MoreFiles.getFileExtension(file), Format.class);
        } catch (IllegalArgumentException e) {
            throw new UsageException(
                    "cannot write the report " + file + ": the name must end with .xml, .sarif or .html");
        }
    }
}
