package dev.gridsolve.tomb.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A play, as its decisions: the last of them, where it leads, and the trail before it. Trails share their beginnings. */
final class Trail {
    /** One decision: the explorer takes the arc, which is a drop or passes a barrier. */
    record Crossing(int explorer, int arc) {}

    final Situation situation;
    private final @Nullable Trail before;
    private final @Nullable Crossing last;

    Trail(Situation first) {
        this(first, null, null);
    }

    private Trail(Situation situation, @Nullable Trail before, @Nullable Crossing last) {
        this.situation = situation;
        this.before = before;
        this.last = last;
    }

    Trail then(Crossing crossing, Situation after) {
        return new Trail(after, this, crossing);
    }

    List<Crossing> crossings() {
        List<Crossing> crossings = new ArrayList<>();
        for (Trail trail = this; trail != null && trail.last != null; trail = trail.before) {
            crossings.add(trail.last);
        }
        Collections.reverse(crossings);
        return crossings;
    }

    /** One more than there are crossings. */
    List<Situation> situations() {
        List<Situation> situations = new ArrayList<>();
        for (Trail trail = this; trail != null; trail = trail.before) {
            situations.add(trail.situation);
        }
        Collections.reverse(situations);
        return situations;
    }
}
