/** What happens in a story, recorded for any output to show. Nothing here draws. */
@NullMarked
package dev.gridsolve.cli.render.film;

import org.jspecify.annotations.NullMarked;
