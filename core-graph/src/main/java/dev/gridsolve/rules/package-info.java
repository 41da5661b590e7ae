/** Games that supply only tiles and rules, and get solving, checking and pictures from them. */
@NullMarked
package dev.gridsolve.rules;

import org.jspecify.annotations.NullMarked;
