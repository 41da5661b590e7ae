package dev.gridsolve.cli.render.terminal;

import dev.gridsolve.cli.render.draw.Colour;

/** Writes characters in the 256 colours that nearly every terminal has, and switches colour only when it must. */
final class AnsiLine {
    private static final int[] CUBE_LEVELS = {0, 95, 135, 175, 215, 255};
    private static final int FIRST_CUBE_COLOUR = 16;
    private static final int FIRST_GREY = 232;
    private static final int GREYS = 24;
    /** The cube has no dull or dark colours, so those come from the greys. */
    private static final int GREY_SPREAD = 44;

    private static final int UNSET = -1;

    private final boolean colour;
    private final StringBuilder line = new StringBuilder();
    private int foreground = UNSET;
    private int background = UNSET;

    AnsiLine(boolean colour) {
        this.colour = colour;
    }

    void write(char character, Colour pen, Colour paper) {
        if (colour) {
            if (character != ' ' && code(pen) != foreground) {
                foreground = code(pen);
                line.append("\033[38;5;").append(foreground).append('m');
            }
            if (code(paper) != background) {
                background = code(paper);
                line.append("\033[48;5;").append(background).append('m');
            }
        }
        line.append(character);
    }

    /** In the terminal's own colours. */
    void write(String text) {
        if (background != UNSET) {
            line.append("\033[0m");
            foreground = UNSET;
            background = UNSET;
        }
        line.append(text);
    }

    /** Ends the line and hands it over. */
    String take() {
        write("");
        String taken = line.toString().stripTrailing();
        line.setLength(0);
        return taken;
    }

    private static int code(Colour colour) {
        int most = Math.max(colour.red(), Math.max(colour.green(), colour.blue()));
        int least = Math.min(colour.red(), Math.min(colour.green(), colour.blue()));
        if (most - least <= GREY_SPREAD) {
            int brightness = (colour.red() + colour.green() + colour.blue()) / 3;
            return FIRST_GREY + Math.min(GREYS - 1, Math.max(0, brightness - 3) / 10);
        }
        return FIRST_CUBE_COLOUR + 36 * level(colour.red()) + 6 * level(colour.green()) + level(colour.blue());
    }

    private static int level(int channel) {
        int level = 0;
        while (level + 1 < CUBE_LEVELS.length && 2 * channel > CUBE_LEVELS[level] + CUBE_LEVELS[level + 1]) {
            level++;
        }
        return level;
    }
}
