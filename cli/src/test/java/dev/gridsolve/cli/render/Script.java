package dev.gridsolve.cli.render;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.paint.Link;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import java.util.List;
import java.util.Optional;

/** A game whose every move goes on to the next of some given scenes. It has a hero if the first scene shows one. */
public final class Script implements Play {
    /** What is on the board, the player last, and what happened on the way there. */
    public record Scene(List<Event> events, List<Sprite> sprites) {
        public static Scene of(Sprite... sprites) {
            return new Scene(List.of(), List.of(sprites));
        }

        public static Scene player(int row, int column, Event... events) {
            return new Scene(List.of(events), List.of(new Sprite(Shape.PLAYER, new Cell(row, column))));
        }

        Sprite last() {
            return sprites.get(sprites.size() - 1);
        }
    }

    private final List<Scene> scenes;
    private int now;

    private Script(List<Scene> scenes) {
        this.scenes = scenes;
    }

    public static Story story(String level, List<Link> links, Scene... scenes) {
        Blueprint grid = new Gallery().notation().read(level);
        String moves = "R".repeat(scenes.length - 1);
        return new Story(
                "title", "caption", grid, links, () -> new Script(List.of(scenes)), moves, List.of(), List.of());
    }

    @Override
    public int players() {
        return scenes.get(0).last().look().shape() == Shape.PLAYER ? 1 : 0;
    }

    @Override
    public Optional<String> move(Move move) {
        now++;
        return Optional.empty();
    }

    @Override
    public long cost() {
        return now;
    }

    @Override
    public boolean won() {
        return now == scenes.size() - 1;
    }

    @Override
    public Cell position(int player) {
        return scenes.get(now).last().at();
    }

    @Override
    public List<Event> events() {
        return scenes.get(now).events();
    }

    @Override
    public List<Sprite> sprites() {
        return scenes.get(now).sprites();
    }
}
