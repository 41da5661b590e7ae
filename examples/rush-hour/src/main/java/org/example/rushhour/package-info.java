/** Rush Hour as a gridsolve plugin. */
@NullMarked
package org.example.rushhour;

import org.jspecify.annotations.NullMarked;
