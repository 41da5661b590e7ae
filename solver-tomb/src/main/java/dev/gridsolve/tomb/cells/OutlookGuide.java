package dev.gridsolve.tomb.cells;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.collect.StateTable;
import dev.gridsolve.tomb.model.Collect;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.network.Field;
import dev.gridsolve.tomb.subgoal.Outlook;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Estimates from an {@link Outlook}, with a field for each set of errands that the search comes to. */
final class OutlookGuide implements Guide {
    private final Outlook outlook;
    /** The items that are errands, and which. */
    private final IntList errandItems = new IntList();

    private final long[] errands;
    private final StateTable sets = new StateTable();
    private final List<Optional<Field>> fields = new ArrayList<>();
    private long bytes;

    OutlookGuide(Maze maze, Outlook outlook, Items items) {
        this.outlook = outlook;
        errands = new long[items.count()];
        // Where every cell is an item, a letter would only stand for its other copies too.
        for (int item = maze.collect() == Collect.CELLS ? items.letters : 0; item < errands.length; item++) {
            for (int cell : items.cellsOf(item)) {
                errands[item] |= outlook.errandsAt(cell);
            }
            if (errands[item] != 0) {
                errandItems.add(item);
            }
        }
    }

    @Override
    public long estimate(int[] at, long[] held) {
        long done = 0;
        for (int i = 0; i < errandItems.size(); i++) {
            done |= Items.contains(held, errandItems.get(i)) ? errands[errandItems.get(i)] : 0;
        }
        int set = sets.intern(done);
        if (set == fields.size()) {
            fields.add(outlook.field(done));
            bytes += fields.get(set).map(Field::bytes).orElse(0L);
        }
        Optional<Field> field = fields.get(set);
        return field.isPresent() ? field.get().cost(at[0]) : 0;
    }

    @Override
    public long bytes() {
        return bytes;
    }
}
