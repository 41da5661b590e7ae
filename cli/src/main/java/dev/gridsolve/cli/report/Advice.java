package dev.gridsolve.cli.report;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Stops;
import dev.gridsolve.fix.Edit;
import dev.gridsolve.fix.Fix;
import dev.gridsolve.fix.Suggestions;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Fitting;
import dev.gridsolve.text.Words;
import java.util.List;

/** The fixes that were found for a level, in words and in JSON. */
public record Advice(Puzzle<?> puzzle, Suggestions suggestions) {
    /** A line for each fix, or one that says why there is none. */
    public List<String> lines() {
        if (suggestions.fixes().isEmpty()) {
            return List.of(whyNone());
        }
        return suggestions.fixes().stream()
                .map(fix -> fix.edit().describe(puzzle.blueprint()) + effect(fix))
                .toList();
    }

    void addTo(JsonLine json) {
        json.put("fixes", suggestions.fixes().stream().map(this::json).toList())
                .putIfAny("noFix", suggestions.fixes().isEmpty() ? whyNone() : "");
    }

    private JsonLine json(Fix fix) {
        Edit edit = fix.edit();
        Fitting fitting = edit.fitting();
        Blueprint level = puzzle.blueprint();
        JsonLine json = puzzle.locate(new JsonLine(), edit.at());
        if (edit instanceof Edit.Remove) {
            json.put("tile", level.notation().ground().name()).put("removes", fitting.name());
        } else {
            json.put(fitting.isRule() ? "rule" : "tile", fitting.name());
        }
        if (edit instanceof Edit.Relocate moved) {
            json.put("from", level.graph().isPresent() ? level.place(moved.from()) : moved.from());
        }
        json.put("text", edit.describe(level));
        return fix.solution() instanceof Answer.Optimal best ? json.put("cost", best.cost()) : json;
    }

    private String effect(Fix fix) {
        if (!(fix.solution() instanceof Answer.Optimal after)) {
            return "";
        }
        if (!(suggestions.before() instanceof Answer.Optimal before)) {
            return "; the best route then costs " + after.cost();
        }
        if (before.cost() == after.cost()) {
            return fix.keepsRoute() ? "; the best route stays as it is" : "; the best route costs the same";
        }
        return "; the best route then costs " + after.cost() + ", not " + before.cost();
    }

    private String whyNone() {
        return "none found among " + Words.count(suggestions.tried(), "single change")
                + suggestions.stop().map(stop -> ": " + Stops.describe(stop)).orElse("");
    }
}
