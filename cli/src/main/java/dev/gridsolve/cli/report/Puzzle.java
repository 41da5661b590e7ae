package dev.gridsolve.cli.report;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.play.Playground;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Spawns;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.text.Words;
import java.util.List;
import java.util.Optional;

/**
 * A level that has been read.
 *
 * @param ignored the legend's keys for what was left out of an editor's map
 * @param <L> the game's level
 */
public record Puzzle<L>(String name, Game<L> game, Blueprint blueprint, Spawns<L> spawns, List<String> ignored) {
    public static <L> Puzzle<L> of(String name, Game<L> game, Blueprint blueprint, List<String> ignored) {
        return new Puzzle<>(name, game, blueprint, Spawns.of(game, blueprint), ignored);
    }

    public L level() {
        return spawns.first();
    }

    /** The seed, in a game of chance. */
    public Optional<Long> seed() {
        return game.notation().hasChance() ? Optional.of(blueprint.options().get(Notation.SEED)) : Optional.empty();
    }

    /** The name, with the level's title and seed if it has them. */
    public String heading() {
        String title = blueprint.title().isEmpty() ? "" : " (" + blueprint.title() + ")";
        return name + title + seed().map(seed -> ", seed " + seed).orElse("");
    }

    String goal() {
        return game.goal(level());
    }

    /** The end of a one-line result: what its proof is about. */
    String goalClause() {
        return (goal().isEmpty() ? "" : "; goal: " + goal())
                + (ignored.isEmpty() ? "" : "; ignored: " + Words.some(ignored));
    }

    /** What every page begins with, down to the result. */
    Page page(Report report, boolean colour) {
        Story story = report.story().orElseThrow();
        return new Page(story, colour)
                .fact("Goal", goal())
                .fact("Ignored", Words.some(ignored))
                .result(report.status(), story.caption());
    }

    /** The members that every answer begins with. */
    public JsonLine json() {
        JsonLine json = new JsonLine().put("game", game.id()).put("level", name);
        seed().ifPresent(seed -> json.put("seed", seed));
        return ignored.isEmpty() ? json : json.put("ignored", ignored);
    }

    /** Adds {@code at}: a name where there is no grid. In a world, {@code place} is what its designer calls the cell. */
    public JsonLine locate(JsonLine json, Cell cell) {
        if (blueprint.graph().isPresent()) {
            return json.put("at", blueprint.place(cell));
        }
        return json.put("at", cell).putIfAny("place", blueprint.areas().isEmpty() ? "" : blueprint.place(cell));
    }

    /** The level to be played by hand, with these limits for each hint. */
    public Playground playground(Limits limits) {
        Story opening = story(goal().isEmpty() ? "" : "Goal: " + goal(), "", List.of(), List.of());
        return new Playground(opening, (played, budget) -> game.solveFrom(level(), played, budget), limits);
    }

    Story story(String caption, String moves, List<Cell> stranded, List<Unreachable> unreachable) {
        Spawns.Opening<L> opening = spawns.open(moves);
        return new Story(
                heading(),
                caption,
                game.backdrop(blueprint),
                game.links(opening.level()),
                () -> game.play(opening.level()),
                opening.moves(),
                stranded,
                unreachable);
    }
}
