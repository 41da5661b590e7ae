package dev.gridsolve.cli.render.draw;

/** A colour that the terminal can use too, since it loads nothing of AWT. */
public record Colour(int argb) {
    public static final Colour BLACK = rgb(0x000000);
    public static final Colour WHITE = rgb(0xffffff);

    public static Colour rgb(int rgb) {
        return new Colour(0xff000000 | rgb);
    }

    public int red() {
        return argb >> 16 & 0xff;
    }

    public int green() {
        return argb >> 8 & 0xff;
    }

    public int blue() {
        return argb & 0xff;
    }

    public double opacity() {
        return (argb >>> 24) / 255.0;
    }

    public Colour withOpacity(double opacity) {
        return new Colour((int) Math.round(255 * opacity) << 24 | (argb & 0xffffff));
    }

    /** The opaque colour that lies this share of the way to the other. */
    public Colour towards(Colour other, double share) {
        return rgb(between(red(), other.red(), share) << 16
                | between(green(), other.green(), share) << 8
                | between(blue(), other.blue(), share));
    }

    public Colour lighter(double share) {
        return towards(WHITE, share);
    }

    public Colour darker(double share) {
        return towards(BLACK, share);
    }

    /** As CSS writes it, without the opacity. */
    public String hex() {
        return "#" + Integer.toHexString(argb | 0xff000000).substring(2);
    }

    private static int between(int from, int to, double share) {
        return (int) Math.round(from + (to - from) * share);
    }
}
