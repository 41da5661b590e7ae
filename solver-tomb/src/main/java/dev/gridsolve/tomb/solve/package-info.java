/** Chooses the methods that solve or check a tomb, by the properties of its task. */
@NullMarked
package dev.gridsolve.tomb.solve;

import org.jspecify.annotations.NullMarked;
