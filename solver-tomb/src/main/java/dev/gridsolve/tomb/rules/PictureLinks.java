package dev.gridsolve.tomb.rules;

import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Appearance;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.paint.Link;
import dev.gridsolve.tomb.model.Maze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The lines from each switch or plate to what it works, and from each teleporter to its target. */
public final class PictureLinks {
    /** With more lines than this for one item or tile, colour alone is clearer. */
    private static final int MOST_LINES = 48;

    private PictureLinks() {}

    public static List<Link> of(Maze maze) {
        List<Link> links = new ArrayList<>();
        Set<String> switched = new TreeSet<>();
        for (Tile tile : maze.blueprint().tiles()) {
            switched.addAll(worked(maze.behaviour(tile)));
            int[] pads = maze.behaviour(tile).has(Clause.Leads.class) ? maze.cellsOf(tile::equals) : new int[0];
            for (int i = 0; i < pads.length && pads.length <= MOST_LINES; i++) {
                links.add(Link.leads(
                        maze.cell(pads[i]),
                        maze.cell(maze.target(pads[i])),
                        tile.look().colour()));
            }
        }
        for (String item : switched) {
            int[] switches = things(maze, behaviour -> worked(behaviour).contains(item));
            int[] gates = things(maze, behaviour -> Mechanics.reads(behaviour).contains(item));
            for (int i = 0; i < switches.length && (long) switches.length * gates.length <= MOST_LINES; i++) {
                for (int gate : gates) {
                    if (gate != switches[i]) {
                        links.add(Link.works(maze.cell(switches[i]), maze.cell(gate), Appearance.colour(item)));
                    }
                }
            }
        }
        return links;
    }

    private static List<String> worked(Behaviour behaviour) {
        return behaviour.all(Clause.OfItem.class).stream()
                .filter(clause -> !(clause instanceof Clause.Gives || clause instanceof Clause.Spends))
                .map(Clause.OfItem::item)
                .toList();
    }

    private static int[] things(Maze maze, Predicate<Behaviour> test) {
        return Arrays.stream(maze.cellsOf(tile -> test.test(maze.behaviour(tile))))
                .filter(cell -> maze.thing(cell) == cell)
                .toArray();
    }
}
