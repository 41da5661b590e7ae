package dev.gridsolve.tomb.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.spi.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A state while one explorer's move changes it, and what there is to tell of that. */
final class Turn {
    final int explorer;
    final boolean telling;
    final List<Event> events;

    int[] at;
    Inventory items;
    NumberSet entered;
    NumberSet visited;
    NumberSet told;
    BlockPositions blocks;
    long cost;
    boolean stranded;

    Turn(TombState state, int explorer, boolean telling) {
        this.explorer = explorer;
        this.telling = telling;
        events = telling ? new ArrayList<>() : List.of();
        at = state.at();
        items = state.items();
        entered = state.entered();
        visited = state.visited();
        told = state.told();
        blocks = state.blocks();
    }

    int here() {
        return at[explorer];
    }

    /** Whether any explorer is there. */
    boolean isOn(int place) {
        for (int taken : at) {
            if (taken == place) {
                return true;
            }
        }
        return false;
    }

    void visit(int place, boolean isWanted) {
        visited = isWanted ? visited.with(place) : visited;
    }

    void goTo(int place) {
        at = TombState.moved(at, explorer, place);
    }

    /**
     * Does to the items what entering a thing does. Its first entry is told, and so is every switch that it throws.
     *
     * @param name what the level calls the thing; empty if it is not worth telling
     */
    void enter(int thing, Behaviour behaviour, Cell cell, Supplier<String> name) {
        Inventory before = items;
        items = items.after(behaviour, !entered.contains(thing));
        if (behaviour.remembers()) {
            entered = entered.with(thing);
        }
        boolean news = isNews(thing);
        if (telling) {
            String thrown = Wording.switches(behaviour, before, items);
            String text = !thrown.isEmpty() ? (name.get() + " turns " + thrown).strip() : news ? name.get() : "";
            tell(text, cell, List.of());
        }
    }

    /** Takes what lies on a start. */
    void take(int thing, Behaviour behaviour) {
        List<Clause> gifts = List.copyOf(behaviour.all(Clause.Gives.class));
        if (!gifts.isEmpty()) {
            items = items.after(new Behaviour(gifts), !entered.contains(thing));
            entered = entered.with(thing);
            told = told.with(thing);
        }
    }

    /** True once for each thing. */
    boolean isNews(int thing) {
        NumberSet before = told;
        told = told.with(thing);
        return told.size() > before.size();
    }

    void tell(String text, Cell cell, List<Cell> trail) {
        if (telling && !text.isEmpty()) {
            events.add(new Event(text, cell, trail));
        }
    }

    TombState state(long tick) {
        return new TombState(at, items, entered, visited, blocks, tick, stranded, told);
    }
}
