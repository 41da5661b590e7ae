package dev.gridsolve.cli.render.film;

/**
 * How much film an output can take. A game that fits has every tick; a longer one is sampled evenly.
 *
 * @param wholeFrames the most frames of a game that is shown whole
 * @param frames the most frames of a sampled game
 * @param sprites the most sprites in all of a sampled game's frames, since any of them may differ from the last
 */
public record Sampling(int wholeFrames, int frames, int sprites) {
    /** For a viewer that can step and scrub. */
    public static final Sampling INTERACTIVE = new Sampling(150_000, 5_000, 1_000_000);

    /** Only the start and the end. */
    public static final Sampling ENDS = new Sampling(0, 1, 1);

    /** The sprites that can be asked of a game in a second or two. */
    private static final long MAX_SPRITES_SEEN = 100_000_000;

    boolean takesWhole(Playthrough playthrough) {
        return spareFrames(playthrough) >= 0;
    }

    /** The cells that a ball covers from one frame of a whole game to the next. */
    long rollStride(Playthrough playthrough) {
        return playthrough.trailCells() / (spareFrames(playthrough) + 1) + 1;
    }

    /** The ticks from one frame of a sampled game to the next. */
    int stride(Playthrough playthrough) {
        int affordable = Math.max(1, Math.min(frames, sprites / playthrough.crowd()));
        return Math.max(1, (playthrough.ticks() + affordable - 1) / affordable);
    }

    private long spareFrames(Playthrough playthrough) {
        return Math.min(wholeFrames, MAX_SPRITES_SEEN / playthrough.crowd()) - playthrough.ticks();
    }
}
