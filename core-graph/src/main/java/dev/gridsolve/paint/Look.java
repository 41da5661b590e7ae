package dev.gridsolve.paint;

import dev.gridsolve.grid.Direction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one tile or thing is drawn.
 *
 * @param colour an index into the host's palette: things that belong together share one. Negative for the shape's own
 * @param label a letter or number to write on it, or empty
 * @param facing which way it points, if it does
 */
public record Look(
        Shape shape, int colour, String label, @Nullable Direction facing) {
    /** The host's palette, by index. */
    public static final List<String> COLOURS =
            List.of("blue", "orange", "green", "pink", "yellow", "red", "purple", "white");

    public static Look of(Shape shape) {
        return new Look(shape, -1, "", null);
    }

    public Look coloured(int colour) {
        return new Look(shape, colour, label, facing);
    }

    public Look labelled(String label) {
        return new Look(shape, colour, label, facing);
    }

    public Look facing(Direction facing) {
        return new Look(shape, colour, label, facing);
    }

    /** Written out, because linking a record's own costs a short run more than all its drawing. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Look look
                && shape == look.shape
                && colour == look.colour
                && facing == look.facing
                && label.equals(look.label);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * (31 * shape.ordinal() + colour) + label.hashCode())
                + (facing == null ? -1 : facing.ordinal());
    }
}
