package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Drawing;
import dev.gridsolve.cli.render.draw.Picture;
import dev.gridsolve.cli.render.draw.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** Stacks the parts of a picture from the top down, inside a margin. */
final class PictureColumn {
    static final TextStyle BODY = TextStyle.plain(14, Palette.INK);
    static final TextStyle NOTE = TextStyle.plain(14, Palette.FAINT_INK);
    static final int GAP = 14;

    private static final TextStyle TITLE = TextStyle.bold(20, Palette.INK);
    private static final int MARGIN = 22;
    private static final int KEY_ICON = 22;
    private static final int KEY_ROW = 28;

    private final int width;
    private final List<Drawing> parts = new ArrayList<>();
    private int bottom = MARGIN;

    PictureColumn(int width) {
        this.width = width;
    }

    int width() {
        return width;
    }

    PictureColumn heading(String title, String caption) {
        return text(title, TITLE, 2).text(caption, NOTE, 4).space(GAP);
    }

    PictureColumn text(String text, TextStyle style, int maxLines) {
        int height = (int) (1.45 * style.size());
        for (String line : style.wrap(text, width, maxLines)) {
            add(height, canvas -> canvas.text(line, 0, height / 2.0, style));
        }
        return this;
    }

    PictureColumn space(int height) {
        bottom += height;
        return this;
    }

    PictureColumn add(int height, Drawing drawing) {
        return centred(width, height, drawing);
    }

    PictureColumn centred(int partWidth, int height, Drawing drawing) {
        int left = MARGIN + (width - partWidth) / 2;
        int top = bottom;
        parts.add(canvas -> canvas.shifted(left, top, drawing));
        return space(height);
    }

    /** Sets the entries like words, in as many rows as they need. */
    PictureColumn key(List<Key.Entry> entries) {
        double used = 0;
        for (Key.Entry entry : entries) {
            String meaning = NOTE.fit(entry.meaning(), width - KEY_ROW);
            double needed = KEY_ROW + NOTE.width(meaning);
            if (used + needed > width && used > 0) {
                space(KEY_ROW);
                used = 0;
            }
            long left = Math.round(used);
            add(0, canvas -> {
                canvas.stamp(entry.stamp(), left + KEY_ICON / 2.0, KEY_ROW / 2.0, KEY_ICON);
                canvas.text(meaning, (double) left + KEY_ROW, KEY_ROW / 2.0, NOTE);
            });
            used += needed + 18;
        }
        return space(entries.isEmpty() ? 0 : KEY_ROW);
    }

    Picture picture() {
        int fullWidth = width + 2 * MARGIN;
        int fullHeight = bottom + MARGIN;
        return new Picture(fullWidth, fullHeight, canvas -> {
            canvas.fill(box(0, 0, fullWidth, fullHeight), Palette.PAPER);
            parts.forEach(part -> part.draw(canvas));
        });
    }
}
