package dev.gridsolve.cli.render.play;

import com.google.common.collect.Lists;
import dev.gridsolve.spi.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A point in a game, with the way there. Undo returns to an earlier one, and so to what was known of it. */
final class Moment {
    private final @Nullable Moment before;
    private final @Nullable Move move;
    /** Written by the coach's thread. */
    volatile Prospect prospect;

    /** The start. */
    Moment() {
        this(null, null, new Prospect.Pending());
    }

    private Moment(@Nullable Moment before, @Nullable Move move, Prospect prospect) {
        this.before = before;
        this.move = move;
        this.prospect = prospect;
    }

    Moment after(Move next) {
        return new Moment(this, next, prospect.after(next));
    }

    /** The start has itself before it. */
    Moment before() {
        return before == null ? this : before;
    }

    /** From the start up to this one. */
    List<Moment> history() {
        List<Moment> backwards = new ArrayList<>();
        for (Moment moment = this; moment != null; moment = moment.before) {
            backwards.add(moment);
        }
        return Lists.reverse(backwards);
    }

    List<Move> moves() {
        return history().stream()
                .skip(1)
                .map(moment -> Objects.requireNonNull(moment.move))
                .toList();
    }
}
