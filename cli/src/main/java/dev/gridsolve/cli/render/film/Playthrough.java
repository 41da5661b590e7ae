package dev.gridsolve.cli.render.film;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A story played through once: all that a still picture shows. A game of chance has no tracks and no events,
 * since its moves would cover the board many times over.
 */
public final class Playthrough {
    private static final int MAX_EVENTS = 5000;
    /** What roams is followed only until this many sprites have been looked at. */
    private static final int MAX_SPRITES_FOLLOWED = 200_000;

    private static final Set<Shape> ROAMING = EnumSet.of(Shape.GUARD, Shape.BOX, Shape.BLOCK);

    private final Story story;
    private final List<Track> tracks = new ArrayList<>();
    private final List<NumberedEvent> events = new ArrayList<>();
    private final Map<Cell, Shape> roamed = new TreeMap<>();
    private final Set<Cell> rolled = new TreeSet<>();
    private final List<Sprite> opening;
    private final List<Sprite> closing;
    private final boolean won;
    private final int ticksFollowed;
    private int ticks;
    private int eventCount;
    private long trailCells;

    public Playthrough(Story story) {
        this.story = story;
        Play play = story.play().get();
        opening = List.copyOf(play.sprites());
        ticksFollowed = opening.stream().anyMatch(Playthrough::roams) ? MAX_SPRITES_FOLLOWED / opening.size() : 0;
        for (int player = 0; player < play.players() && !hasChance(); player++) {
            tracks.add(new Track(grid()));
            tracks.get(player).visit(play.position(player), 0);
        }
        Replay.of(play, story.moves(), move -> note(play, move));
        ticks += play.midTick() ? 1 : 0;
        closing = List.copyOf(play.sprites());
        won = play.won();
        opening.forEach(sprite -> roamed.remove(sprite.at(), sprite.look().shape()));
    }

    public Story story() {
        return story;
    }

    public Blueprint grid() {
        return story.backdrop();
    }

    public int ticks() {
        return ticks;
    }

    /** One for each player. */
    public List<Track> tracks() {
        return Collections.unmodifiableList(tracks);
    }

    /** The first few thousand events. */
    public List<NumberedEvent> events() {
        return Collections.unmodifiableList(events);
    }

    /** "2. tick 4, player 1, at 1,5: door A", as {@code solve} lists it. */
    public String describe(NumberedEvent step) {
        return describe(step, "at " + grid().place(step.event().at()));
    }

    /** The same for beside a picture, where a floor goes by its name. */
    public String describeByFloor(NumberedEvent step) {
        Cell at = step.event().at();
        return grid().floors() > 1 && grid().areas().isEmpty()
                ? describe(step, Sheet.name(at.floor()) + ", at " + new Cell(at.row(), at.column()))
                : describe(step);
    }

    private String describe(NumberedEvent step, String place) {
        String player = tracks.size() > 1 ? ", player " + (step.player() + 1) : "";
        return step.number() + ". tick " + step.tick() + player + ", " + Terminal.printable(place) + ": " + step.text();
    }

    public int eventCount() {
        return eventCount;
    }

    /** Where things other than players were seen to go, and which. */
    public Map<Cell, Shape> roamed() {
        return Collections.unmodifiableMap(roamed);
    }

    /** Where something thrown passed through. */
    public Set<Cell> rolled() {
        return Collections.unmodifiableSet(rolled);
    }

    /** What a still picture shows: the start of a route, or else the end of the game. */
    public List<Sprite> portrait() {
        return hasChance() ? closing : opening;
    }

    public List<Sprite> opening() {
        return opening;
    }

    public List<Sprite> closing() {
        return closing;
    }

    /** The sprites of one moment, ready to draw, later ones on top. */
    public List<BoardFigure> figures(List<Sprite> sprites) {
        FrameDiffer differ = new FrameDiffer(grid());
        differ.next(sprites);
        return differ.figures();
    }

    /** How it ends, in a word. */
    public String ending() {
        if (won) {
            return "Solved";
        }
        if (!story.stranded().isEmpty()) {
            return "Stranded";
        }
        return ticks == 0 ? "No moves to show" : "Not solved";
    }

    /** About the most sprites that are on the board at once. */
    int crowd() {
        return Math.max(1, Math.max(opening.size(), closing.size()));
    }

    /** The length of all events' trails together. */
    long trailCells() {
        return trailCells;
    }

    private boolean hasChance() {
        return grid().notation().hasChance();
    }

    private void note(Play play, Move move) {
        List<Event> happened = hasChance() ? List.of() : play.events();
        boolean ridden = false;
        if (!tracks.isEmpty()) {
            Cell at = play.position(move.player());
            ridden = tracks.get(move.player()).ride(happened, at, ticks + 1);
            tracks.get(move.player()).visit(at, ticks + 1);
        }
        for (Event event : happened) {
            trailCells += event.trail().size();
            if (++eventCount <= MAX_EVENTS) {
                events.add(new NumberedEvent(eventCount, ticks + 1, move.player(), event));
            }
            if (!ridden) {
                rolled.addAll(event.trail());
            }
        }
        if (!play.midTick() && ticks++ < ticksFollowed) {
            play.sprites().stream()
                    .filter(Playthrough::roams)
                    .forEach(sprite -> roamed.put(sprite.at(), sprite.look().shape()));
        }
    }

    private static boolean roams(Sprite sprite) {
        return ROAMING.contains(sprite.look().shape()) && sprite.isOneCell();
    }
}
