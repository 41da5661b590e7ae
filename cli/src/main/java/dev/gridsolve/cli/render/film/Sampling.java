package dev.gridsolve.cli.render.film;

/**
 * How much film an output can take. A game that fits has every tick; a longer one is sampled evenly.
 *
 * @param wholeTicks the longest game to show whole
 * @param frames the most frames of a sampled game
 * @param sprites the most sprites in all of a sampled game's frames, since any of them may differ from the last
 */
public record Sampling(int wholeTicks, int frames, int sprites) {
    /** For a viewer that can step and scrub. */
    public static final Sampling INTERACTIVE = new Sampling(150_000, 5_000, 1_000_000);

    /** The sprites that can be asked of a game in a second or two. */
    private static final long MAX_SPRITES_SEEN = 100_000_000;

    boolean takesWhole(Journey journey) {
        return journey.ticks() <= wholeTicks && (long) journey.ticks() * journey.crowd() <= MAX_SPRITES_SEEN;
    }

    /** The ticks from one frame of a sampled game to the next. */
    int stride(Journey journey) {
        int affordable = Math.max(1, Math.min(frames, sprites / journey.crowd()));
        return Math.max(1, (journey.ticks() + affordable - 1) / affordable);
    }
}
