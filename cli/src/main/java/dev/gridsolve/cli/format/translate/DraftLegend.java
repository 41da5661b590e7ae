package dev.gridsolve.cli.format.translate;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A legend for what maps leave unexplained. It is the cause of each such map's error, so that a run can print one. */
public final class DraftLegend extends Exception {
    /** Stands for a tile that no name gives away. A legend that has it is refused. */
    public static final String UNDECIDED = "?";

    private static final int MOST_ENTRIES = 200;

    private final Map<String, String> entries = new LinkedHashMap<>();
    private final String tiles;

    DraftLegend(String tiles) {
        super(null, null, false, false);
        this.tiles = tiles;
    }

    /** The draft that comes with a failure, if one does. */
    public static Optional<DraftLegend> of(Throwable failure) {
        return failure.getCause() instanceof DraftLegend draft ? Optional.of(draft) : Optional.empty();
    }

    /** One legend for the maps of both. */
    public DraftLegend and(DraftLegend other) {
        DraftLegend both = new DraftLegend(tiles);
        entries.forEach(both::add);
        other.entries.forEach(both::add);
        return both;
    }

    /** What is unexplained, in short. */
    public String problem() {
        return "nothing explains " + Words.some(List.copyOf(entries.keySet()));
    }

    /** The entries as a legend has them, such as {@code class:Chest=treasure}. */
    public List<String> entries() {
        return entries.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .toList();
    }

    /** What may stand after the equals sign, beside {@code ignore}. */
    public String tiles() {
        return tiles;
    }

    /** The legend, and how to fill it in. */
    public String advice() {
        String legend = entries().stream().limit(MOST_ENTRIES).collect(Collectors.joining(" "));
        String more = entries.size() > MOST_ENTRIES ? " (and " + (entries.size() - MOST_ENTRIES) + " more)" : "";
        boolean hasProperties = entries.keySet().stream().anyMatch(key -> key.contains("property:"));
        return "say what each is, with a tile or ignore: --legend '" + legend + "'" + more
                + (hasProperties ? "; property:*=ignore waives the properties that are left" : "")
                + "; the tiles are " + tiles;
    }

    /** Guesses that disagree are no guess. */
    void add(String key, String guess) {
        entries.merge(key, guess, (one, other) -> one.equals(other) ? one : UNDECIDED);
    }

    LevelException error(Location location) {
        LevelException error = new LevelException("the map has things that nothing explains; " + advice(), location);
        error.initCause(this);
        return error;
    }
}
