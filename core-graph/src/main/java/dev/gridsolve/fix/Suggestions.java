package dev.gridsolve.fix;

import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import java.util.List;
import java.util.Optional;

/**
 * What a search for fixes found. That it found none is no proof that there is none.
 *
 * @param fixes the one that changes the best route least comes first
 * @param before the solution of the level as it is
 * @param tried how many changes were checked
 * @param stop the limit that cut the search short, if one did
 */
public record Suggestions(List<Fix> fixes, Answer before, int tried, Optional<Stop> stop) {}
