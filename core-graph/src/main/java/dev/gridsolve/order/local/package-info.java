/** Local search: good tours, soon and with no proof. Not exported. */
@NullMarked
package dev.gridsolve.order.local;

import org.jspecify.annotations.NullMarked;
