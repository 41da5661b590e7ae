/** Seeded arcade levels. */
@NullMarked
package dev.gridsolve.snowbros.generate;

import org.jspecify.annotations.NullMarked;
