package dev.gridsolve.cli.render.art;

import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import java.util.List;

/** The colours of every output, the terminal's included. */
public final class Palette {
    public static final Colour PAPER = Colour.rgb(0x0f131a);
    public static final Colour INK = Colour.rgb(0xe9edf4);
    public static final Colour FAINT_INK = Colour.rgb(0x9ba7ba);
    public static final Colour RULE = Colour.rgb(0x2b3444);
    public static final Colour ACCENT = Colour.rgb(0x56b4e9);
    /** For lettering and outlines on bright artwork. */
    public static final Colour DARK_INK = Colour.rgb(0x121722);

    public static final Colour DANGER = Colour.rgb(0xff5d55);
    public static final Colour WARNING = Colour.rgb(0xffd84d);
    public static final Colour SNOW = Colour.rgb(0xf1f7ff);

    /** Okabe and Ito's colours for the colour-blind, with the dark ones lifted to carry dark letters. */
    private static final List<Colour> GROUPS = List.of(
            Colour.rgb(0x56b4e9),
            Colour.rgb(0xf0a714),
            Colour.rgb(0x14b88a),
            Colour.rgb(0xdd8ab8),
            Colour.rgb(0xf0e442),
            Colour.rgb(0xf25c3d),
            Colour.rgb(0x7f8cff),
            Colour.rgb(0xd5dbe4));

    /** Grows lighter all the way, so that it reads without any sense of hue. */
    private static final List<Colour> ROUTE =
            List.of(Colour.rgb(0x7c74ff), Colour.rgb(0xe272c8), Colour.rgb(0xffa05e), Colour.rgb(0xffee7a));

    private Palette() {}

    /** The colour of things that belong together. Any index is valid, and colours recur. */
    public static Colour group(int index) {
        return GROUPS.get(Math.floorMod(index, GROUPS.size()));
    }

    /** A route's colour, from 0 at its start to 1 at its end. */
    public static Colour route(double progress) {
        double place = progress * (ROUTE.size() - 1);
        int stop = Math.min((int) place, ROUTE.size() - 2);
        return ROUTE.get(stop).towards(ROUTE.get(stop + 1), place - stop);
    }

    /** The main colour of a look. */
    public static Colour of(Look look) {
        return look.colour() >= 0 ? group(look.colour()) : of(look.shape());
    }

    public static Colour of(Shape shape) {
        return Colour.rgb(
                switch (shape) {
                    case FLOOR -> 0x1a202c;
                    case SKY -> 0x16233f;
                    case WALL -> 0x4b5873;
                    case ROUGH -> 0xb9976a;
                    case TRAP, GUARD, ENEMY, FOOD, CAR -> 0xf2604f;
                    case GAS -> 0xa4cf4a;
                    case ARROW, STAIRS_UP, STAIRS_DOWN -> 0x9fb2d1;
                    case DOOR, BOX, LADDER -> 0xd09a55;
                    case ROPE -> 0xd9c08e;
                    case TARGET, KEY, TREASURE, COIN -> 0xffcf40;
                    case EXIT -> 0x2fd39c;
                    case PLATFORM -> 0x6fa8dc;
                    case SPIKES, SMALL_KEY, LOCK, TOKEN -> 0xc9d3e0;
                    case LEVER, PLATE, GATE, OPEN_GATE, CONVEYOR -> 0xe3b75b;
                    case TELEPORTER, GEM -> 0xc08cff;
                    case ICE -> 0x8fd8ff;
                    case PIT -> 0x5c4f4a;
                    case FIRE, SPRING -> 0xff7a3d;
                    case CRUMBLING -> 0xa08c74;
                    case BLOCK -> 0xa9b4c6;
                    case PLAYER -> 0x56b4e9;
                    case BALL -> 0xf1f7ff;
                    case HEAD -> 0xb6f27a;
                    case SEGMENT -> 0x2bb58a;
                });
    }
}
