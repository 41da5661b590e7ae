/** Lists, queues and tables of unboxed numbers. Internal. */
@NullMarked
package dev.gridsolve.collect;

import org.jspecify.annotations.NullMarked;
