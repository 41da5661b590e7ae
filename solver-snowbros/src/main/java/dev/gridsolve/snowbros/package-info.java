/** Snow Bros: the best way to clear a platform level. */
@NullMarked
package dev.gridsolve.snowbros;

import org.jspecify.annotations.NullMarked;
