/** What any editor's map comes down to, and how its layers and objects become a game's tiles. */
@NullMarked
package dev.gridsolve.cli.format.map;

import org.jspecify.annotations.NullMarked;
