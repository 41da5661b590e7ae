package dev.gridsolve.tomb.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.Step;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
import dev.gridsolve.text.Words;
import dev.gridsolve.tomb.model.Collect;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.RoomGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of one tomb. Grids and room graphs differ in how a move goes, and are won alike. For one thread. */
public abstract sealed class TombRules implements Rules<TombState> permits MazeRules, RoomRules {
    private final Dungeon dungeon;
    private final BitSet wanted;
    private final int wantedCount;
    private final List<Condition> wins;
    private final long period;

    TombRules(Dungeon dungeon, BitSet wanted) {
        this.dungeon = dungeon;
        this.wanted = wanted;
        wins = dungeon.wins();
        period = dungeon instanceof Maze maze ? maze.period() : 1;
        wantedCount = wanted.cardinality();
    }

    public static TombRules of(Dungeon dungeon) {
        return dungeon instanceof Maze maze ? new MazeRules(new TileMap(maze)) : new RoomRules((RoomGraph) dungeon);
    }

    /** Plays a move on the turn that began in the state. Returns why it is illegal, if it is. */
    abstract @Nullable String play(TombState state, Turn turn, Move move);

    abstract int held(TombState state, String item);

    /** The cell of a place, which is the number of a cell or of a room. */
    abstract Cell cell(int place);

    @Override
    public int players() {
        return dungeon.explorers();
    }

    @Override
    public Step<TombState> step(TombState state, Move move) {
        if (state.stranded()) {
            return Step.illegal("the ride never ends");
        }
        Turn turn = new Turn(state, move.player(), false);
        String why = play(state, turn, move);
        return why != null ? Step.illegal(why) : Step.to(turn.state((state.tick() + 1) % period), turn.cost);
    }

    @Override
    public boolean won(TombState state) {
        for (int explorer = 0; explorer < players(); explorer++) {
            if (!dungeon.mayFinish(explorer, state.at()[explorer])) {
                return false;
            }
        }
        if (state.stranded() || state.visited().size() < wantedCount) {
            return false;
        }
        for (Condition win : wins) {
            if (!win.isMet(item -> held(state, item))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Cell position(TombState state, int player) {
        return cell(state.at()[player]);
    }

    /** Passing the finish with work still to do is no event. Of several explorers, one may be done before the rest. */
    @Override
    public List<Event> events(TombState before, Move move, TombState after) {
        Turn turn = new Turn(before, move.player(), true);
        play(before, turn, move);
        int here = turn.here();
        if (dungeon.finish() != Finish.ANYWHERE
                && here != before.at()[move.player()]
                && dungeon.mayFinish(move.player(), here)
                && (players() > 1 || won(after))) {
            turn.tell(dungeon.finish() == Finish.EXIT ? "exit" : "back at the start", cell(here), List.of());
        }
        return turn.events;
    }

    @Override
    public List<String> inventory(TombState state) {
        return state.items().describe();
    }

    @Override
    public String remaining(TombState state) {
        if (state.stranded()) {
            return "the ride never ends";
        }
        List<String> parts = new ArrayList<>();
        List<String> keys = dungeon.goal().letters().stream()
                .filter(letter -> held(state, letter) == 0)
                .toList();
        if (!keys.isEmpty()) {
            parts.add(Wording.keys(keys) + (keys.size() == 1 ? " is" : " are") + " not taken");
        }
        if (state.visited().size() < wantedCount) {
            parts.add(unvisited(state));
        }
        List<Condition> unmet = dungeon.goal().statedWins().stream()
                .filter(win -> !win.isMet(item -> held(state, item)))
                .toList();
        if (!unmet.isEmpty()) {
            parts.add("a win needs " + Wording.conditions(unmet));
        }
        for (int explorer = 0; explorer < players(); explorer++) {
            if (!dungeon.mayFinish(explorer, state.at()[explorer])) {
                parts.add((players() == 1 ? "the explorer" : "explorer " + (explorer + 1))
                        + (dungeon.finish() == Finish.EXIT ? " is not on an exit" : " is not back at the start"));
            }
        }
        return String.join("; ", parts);
    }

    /** "collect 3 keys, then reach the exit". */
    public String goal() {
        return Wording.goal(dungeon, wantedCount);
    }

    private String unvisited(TombState state) {
        int first = wanted.stream()
                .filter(place -> !state.visited().contains(place))
                .findFirst()
                .orElseThrow();
        String place = dungeon.blueprint().place(cell(first));
        int left = wantedCount - state.visited().size();
        String noun = Wording.wantedPlace(dungeon);
        return (left == 1
                        ? "the " + noun + " at " + place + " is"
                        : Words.count(left, noun) + ", the first at " + place + ", are")
                + (dungeon.collect() == Collect.CELLS ? " not visited" : " not taken");
    }
}
