/** What a game gives its host, and what comes back: answers, verdicts and replays. */
@NullMarked
package dev.gridsolve.spi;

import org.jspecify.annotations.NullMarked;
