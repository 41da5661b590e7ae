package dev.gridsolve.snake.cycle;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.snake.model.Arena;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moves that the rest of a game takes on a {@link Circuit} that is never rerouted, on average and with the best
 * choice of hops: an expectimax. All that matters are the <em>gates</em>, the moves on which the head could enter the
 * spare, wherever hops may take that.
 */
final class SpareGates {
    private static final int MAX_HOPS = 8;

    private final class Gate {
        final int spare;
        final int slot;
        /** The same spare's next gate. */
        Gate next = this;
        /** The next gate after a hop. Without a twin there is none, and the gate will do for the last food only. */
        @Nullable
        Gate afterHop;
        /** The results of {@link #foodOnCycle}, by free cells and lead. */
        final float[][] known = new float[free + 1][];

        Gate(int spare, int slot) {
            this.spare = spare;
            this.slot = slot;
        }

        int gapTo(Gate other) {
            return circuit.gap(slot, other.slot);
        }
    }

    private final Circuit circuit;
    private final Arena board;
    private final int free;
    private final List<Gate> all = new ArrayList<>();
    private final List<Gate> first;

    /** For a game with at most so many free cells. */
    SpareGates(Arena board, Circuit circuit, int free) {
        this.board = board;
        this.circuit = circuit;
        this.free = free;
        first = explore(Circuit.NEVER, List.of(), MAX_HOPS);
    }

    /** Whether the head could enter the spare, or a place where hops may take it, by a time. */
    boolean opensBy(int time) {
        int now = circuit.slot(0);
        for (Gate gate : all) {
            if (circuit.gap(now, gate.slot) <= time) {
                return true;
            }
        }
        return false;
    }

    /** With the food on a cell, at least one other cell free, and no hop up to a time. The spare must have a twin. */
    float moves(int food, int free, int after) {
        Gate gate = following(first, circuit.slot(after));
        int lead = after + circuit.gap(circuit.slot(after), gate.slot);
        return lead
                + (food == gate.spare ? foodOnSpare(gate, free) : foodOnCycle(gate, lead - circuit.time(food), free));
    }

    /** Lists the spare's gates. A hop at the slot that it came by leads back to those of the spare before. */
    private List<Gate> explore(int cameBy, List<Gate> back, int hopsLeft) {
        List<Gate> gates = new ArrayList<>();
        for (Direction direction : Direction.ALL) {
            int beside = board.step(circuit.spare(), direction);
            if (board.isOpen(beside)) {
                gates.add(new Gate(circuit.spare(), circuit.slot(circuit.time(beside) + 1)));
            }
        }
        all.addAll(gates);
        for (Gate gate : gates) {
            gate.next = following(gates, gate.slot);
            int time = circuit.gap(circuit.slot(0), gate.slot);
            if (gate.slot == cameBy) {
                gate.afterHop = following(back, gate.slot);
            } else if (hopsLeft > 0 && circuit.isTwin(time)) {
                circuit.hop(time);
                gate.afterHop = following(explore(gate.slot, gates, hopsLeft - 1), gate.slot);
                circuit.hop(time);
            }
        }
        return gates;
    }

    private Gate following(List<Gate> gates, int slot) {
        Gate following = gates.get(0);
        for (Gate gate : gates) {
            following = circuit.gap(slot, gate.slot) < circuit.gap(slot, following.slot) ? gate : following;
        }
        return following;
    }

    // The rest count the moves after a gate, which the head cannot but reach.

    /** The food lies some moves before the gate, or with a negative lead, past it. */
    private float foodOnCycle(Gate gate, int lead, int free) {
        // From any farther back, a food falls on the spare before the head gets there.
        int horizon = 1 + (free - 1) * (free - 2) / 2;
        int moves = Math.min(lead, horizon);
        if (gate.known[free] == null) {
            gate.known[free] = new float[free + horizon + 1];
        }
        if (gate.known[free][free + moves] == 0) {
            gate.known[free][free + moves] =
                    moves > 0 ? beforeFood(gate, moves, free - 1) : throughGate(gate, moves, free);
        }
        return gate.known[free][free + moves];
    }

    /** A food is about to fall, some moves before the gate. */
    private float beforeFood(Gate gate, int lead, int free) {
        if (free == 1) {
            return 0;
        }
        float sum = foodOnSpare(gate, free);
        for (int ahead = 1; ahead < free; ahead++) {
            sum += foodOnCycle(gate, lead - ahead, free);
        }
        return sum / free;
    }

    private float foodOnSpare(Gate gate, int free) {
        Gate onward = gate.afterHop;
        return onward == null ? gate.gapTo(gate.next) + foodOnSpare(gate.next, free) : onTo(gate, onward, 0, free);
    }

    private float throughGate(Gate gate, int lead, int free) {
        float staying = onTo(gate, gate.next, lead, free);
        Gate onward = gate.afterHop;
        if (onward == null) {
            return staying;
        }
        // A hop past the food makes its cell the spare.
        float hopping = lead == 0 ? gate.gapTo(onward) + foodOnSpare(onward, free) : onTo(gate, onward, lead, free);
        return Math.min(staying, hopping);
    }

    private float onTo(Gate gate, Gate onward, int lead, int free) {
        return gate.gapTo(onward) + foodOnCycle(onward, lead + gate.gapTo(onward), free);
    }
}
