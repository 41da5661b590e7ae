/** What a level's tiles do, as its author wrote it: clauses, conditions and items. Internal. */
@NullMarked
package dev.gridsolve.mechanics;

import org.jspecify.annotations.NullMarked;
