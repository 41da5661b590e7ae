package dev.gridsolve.benchmarks.tomb;

import dev.gridsolve.tomb.TombBuilder;
import dev.gridsolve.tomb.TombBuilder.Door;
import dev.gridsolve.tomb.TombBuilder.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A room graph of the kind that an item randomiser makes: 10 dungeons of 100 rooms round a hub, with 200 items. Each
 * dungeon is a tree with 8 locks and small keys of its own, and a quarter of its other doors need an earlier item.
 */
final class Overworld {
    private static final int DUNGEONS = 10;
    private static final int ROOMS = 100;
    private static final int ROOMS_PER_LOCK = 12;
    private static final int ROOMS_PER_ITEM = 5;

    /** A room opens off one of so many before it. */
    private static final int REACH = 12;

    private final TombBuilder plan = new TombBuilder();
    private final Random random;
    private int items;

    private Overworld(int seed) {
        random = new Random(seed);
        Room hub = plan.room("hub").start();
        for (int dungeon = 0; dungeon < DUNGEONS; dungeon++) {
            addDungeon(hub, "d" + dungeon);
        }
        plan.door(hub, plan.room("end").exit()).needs(item(items - 1)).needs(item(items - 2));
    }

    /** The graph in DOT. */
    static String generate(int seed) {
        return new Overworld(seed).plan.dot();
    }

    private void addDungeon(Room hub, String name) {
        List<Room> rooms = new ArrayList<>(List.of(plan.room(name)));
        Door entrance = plan.door(hub, rooms.get(0));
        if (items > 0) {
            entrance.needs(item(items - 1));
        }
        for (int i = 1; i < ROOMS; i++) {
            Room room = plan.room(name + "r" + i);
            Door door = plan.door(recent(rooms), room);
            if (i % ROOMS_PER_LOCK == 0) {
                door.spends(name + "-key");
                recent(rooms).gives(name + "-key");
            } else if (items > 0 && random.nextInt(4) == 0) {
                door.needs(item(random.nextInt(items)));
            }
            if ((i + 1) % ROOMS_PER_ITEM == 0) {
                room.gives(item(items++));
            }
            rooms.add(room);
        }
    }

    private Room recent(List<Room> rooms) {
        return rooms.get(rooms.size() - 1 - random.nextInt(Math.min(rooms.size(), REACH)));
    }

    private static String item(int number) {
        return "item" + number;
    }
}
