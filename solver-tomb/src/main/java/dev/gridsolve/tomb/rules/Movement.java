package dev.gridsolve.tomb.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Inventory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One move on a grid: its first step, the block that it pushes, and the ride or teleport that follows. */
final class Movement {
    /** No further step. */
    private static final char STOP = 0;

    private final TileMap map;
    private final Turn turn;

    Movement(TileMap map, Turn turn) {
        this.map = map;
        this.turn = turn;
    }

    /** Plays the move on the turn. Returns why it is illegal, if it is. */
    @Nullable
    String play(char way) {
        int from = turn.here();
        if (way == 'W') {
            turn.cost = behaviour(from).cost();
            return null;
        }
        int to = map.beside(from, way);
        String why = map.obstacle(from, way);
        if (why != null) {
            return why;
        }
        if (way == '>' || way == '<') {
            tell(map.noun(from), to);
        }
        Behaviour behaviour = behaviour(to);
        why = refusal(to, behaviour);
        why = why != null ? why : death(to, behaviour);
        why = why != null || !turn.blocks.occupy(to) ? why : push(to, way);
        if (why != null) {
            return why;
        }
        enter(to, behaviour);
        turn.cost += behaviour.cost();
        return behaviour.moves() ? ride(way) : null;
    }

    /** Goes on from a tile that moves the explorer. A ride that never ends is found by Brent's (1980) method. */
    private @Nullable String ride(char firstWay) {
        int first = turn.here();
        List<Cell> trail = new ArrayList<>(List.of(map.maze.cell(first)));
        TombState marked = null;
        char markedWay = STOP;
        for (char way = onward(firstWay); way != STOP && !turn.stranded; ) {
            int to = map.beside(turn.here(), way);
            if (map.obstacle(turn.here(), way) != null || !isOpen(to)) {
                break;
            }
            Behaviour behaviour = behaviour(to);
            String death = death(to, behaviour);
            if (death != null) {
                return death;
            }
            enter(to, behaviour);
            turn.cost += behaviour.cost();
            trail.add(map.maze.cell(to));
            way = onward(way);
            turn.stranded = way == markedWay && turn.state(0).equals(marked);
            if (Integer.bitCount(trail.size()) == 1) {
                marked = turn.state(0);
                markedWay = way;
            }
        }
        if (trail.size() > 1) {
            turn.tell(
                    (turn.stranded ? "endless ride on " : "ride on ") + map.noun(first),
                    map.maze.cell(turn.here()),
                    trail);
        }
        return behaviour(turn.here()).has(Clause.Leads.class) ? teleport() : null;
    }

    private char onward(char way) {
        for (Clause clause : behaviour(turn.here()).clauses()) {
            if (clause instanceof Clause.Carries carries) {
                return carries.way().symbol();
            }
            if (clause instanceof Clause.Slides) {
                return way;
            }
        }
        return STOP;
    }

    private @Nullable String teleport() {
        int pad = turn.here();
        int target = map.maze.target(pad);
        if (!isOpen(target)) {
            return null;
        }
        String death = death(target, behaviour(target));
        if (death == null) {
            List<Cell> trail = List.of(map.maze.cell(pad), map.maze.cell(target));
            turn.tell("through " + map.noun(pad), trail.get(1), trail);
            enter(target, behaviour(target));
        }
        return death;
    }

    private @Nullable String push(int block, char way) {
        int to = map.beside(block, way);
        if (map.obstacle(block, way) != null || !isOpen(to) || turn.isOn(to) || !takesBlock(to)) {
            return "the block cannot go on";
        }
        Behaviour under = behaviour(to);
        boolean news = turn.isNews(turn.blocks.home(block));
        if (under.has(Clause.Kills.class)) {
            turn.blocks = turn.blocks.swallowed(block, to);
            tell("block fills " + map.noun(to), to);
        } else {
            turn.blocks = turn.blocks.moved(block, to);
            tell(under.has(Clause.Holds.class) ? "block onto " + map.noun(to) : news ? "block pushed" : "", to);
        }
        return null;
    }

    private boolean takesBlock(int cell) {
        boolean usedUp = turn.entered.contains(map.maze.thing(cell));
        return behaviour(cell).clauses().stream().allMatch(clause -> switch (clause.keyword()) {
            case "needs", "holds", "cost", "joined", "kills" -> true;
            case "gives", "spends" -> usedUp;
            default -> false;
        });
    }

    private void enter(int cell, Behaviour behaviour) {
        turn.goTo(cell);
        turn.visit(cell, map.wanted.get(cell));
        boolean worthTelling = map.ground(cell).worthTelling() && !turn.blocks.fill(cell);
        if (worthTelling || behaviour.remembers()) {
            turn.enter(map.maze.thing(cell), behaviour, map.maze.cell(cell), () -> worthTelling ? map.noun(cell) : "");
        }
    }

    private boolean isOpen(int cell) {
        return !turn.blocks.occupy(cell) && refusal(cell, behaviour(cell)) == null;
    }

    private @Nullable String refusal(int cell, Behaviour behaviour) {
        if (behaviour.clauses().isEmpty()) {
            return null;
        }
        return Inventory.refusal(behaviour, !turn.entered.contains(map.maze.thing(cell)), this::held)
                .map(why -> Wording.refusal(map.noun(cell), why))
                .orElse(null);
    }

    private @Nullable String death(int cell, Behaviour behaviour) {
        return !behaviour.has(Clause.Kills.class) || !Inventory.kills(behaviour, this::held)
                ? null
                : "the " + map.noun(cell) + " at " + map.place(cell) + " kills";
    }

    private void tell(String text, int cell) {
        turn.tell(text, map.maze.cell(cell), List.of());
    }

    private Behaviour behaviour(int cell) {
        return map.behaviour(cell, turn.blocks);
    }

    private int held(String item) {
        return map.held(turn, item);
    }
}
