package dev.gridsolve.tomb.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.MoveSyntax;
import dev.gridsolve.tomb.model.RoomGraph;
import dev.gridsolve.tomb.model.RoomGraph.Door;
import dev.gridsolve.tomb.model.RoomGraph.Room;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rules among rooms: a move enters a door, and then its room. */
final class RoomRules extends TombRules {
    private final RoomGraph graph;
    /** For each room, the doors out of it by the code of their move. */
    private final List<Map<Integer, Door>> ways = new ArrayList<>();

    RoomRules(RoomGraph graph) {
        super(graph, wanted(graph));
        this.graph = graph;
        graph.rooms().forEach(room -> ways.add(new LinkedHashMap<>()));
        graph.doors().forEach(door -> ways.get(door.from()).put(door.move().code(), door));
    }

    @Override
    public MoveSyntax syntax() {
        return graph.syntax();
    }

    @Override
    public List<Move> candidates(TombState state) {
        List<Move> moves = new ArrayList<>();
        for (int explorer = 0; explorer < players(); explorer++) {
            for (int code : ways.get(state.at()[explorer]).keySet()) {
                moves.add(Move.of(explorer, code));
            }
        }
        return moves;
    }

    @Override
    public TombState start() {
        NumberSet none = NumberSet.empty(graph.rooms().size()
                + graph.blueprint().graph().orElseThrow().links().size());
        int[] starts = graph.starts().stream().mapToInt(room -> room).toArray();
        Inventory items = Inventory.of(graph.mechanics().held());
        TombState state = new TombState(starts, items, none, none, BlockPositions.at(), 0, false, none);
        for (int explorer = 0; explorer < players(); explorer++) {
            Turn turn = new Turn(state, explorer, false);
            enter(turn, graph.starts().get(explorer));
            state = turn.state(0);
        }
        return state;
    }

    @Override
    @Nullable
    String play(TombState state, Turn turn, Move move) {
        Door door = ways.get(turn.here()).get(move.code());
        if (door == null) {
            return "no such door leads out of " + graph.blueprint().place(cell(turn.here()));
        }
        Optional<String> why = obstacle(turn, door.thing(), door.behaviour());
        if (why.isPresent()) {
            return Wording.refusal("door", why.get());
        }
        turn.enter(door.thing(), door.behaviour(), door.cell(), () -> Wording.name(door.tiles(), door.behaviour()));
        why = obstacle(turn, door.to(), graph.rooms().get(door.to()).behaviour());
        if (why.isPresent()) {
            return Wording.refusal("room", why.get());
        }
        enter(turn, door.to());
        turn.cost = door.behaviour().cost();
        return null;
    }

    @Override
    int held(TombState state, String item) {
        return state.items().count(item);
    }

    @Override
    Cell cell(int place) {
        return graph.rooms().get(place).cell();
    }

    private void enter(Turn turn, int number) {
        Room room = graph.rooms().get(number);
        turn.goTo(number);
        turn.enter(number, room.behaviour(), room.cell(), () -> Wording.name(room.tiles(), room.behaviour()));
        turn.visit(number, room.isWanted());
    }

    private static Optional<String> obstacle(Turn turn, int thing, Behaviour behaviour) {
        return Inventory.refusal(behaviour, !turn.entered.contains(thing), turn.items::count)
                .or(() -> Inventory.kills(behaviour, turn.items::count) ? Optional.of("kills") : Optional.empty());
    }

    private static BitSet wanted(RoomGraph graph) {
        BitSet wanted = new BitSet();
        graph.rooms().forEach(room -> wanted.set(room.cell().column(), room.isWanted()));
        return wanted;
    }
}
