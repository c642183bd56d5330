/* Hints for gcc and clang. */
#pragma once

#ifndef ALWAYS_INLINE /* the coverage build counts each branch once, not once a copy */
#define ALWAYS_INLINE inline __attribute__((always_inline))
#endif
#define NEVER_INLINE __attribute__((noinline))
#define NO_RETURN __attribute__((noreturn))
#define RARELY(condition) __builtin_expect((condition), 0)
#define ASSUME(condition) ((condition) ? (void)0 : __builtin_unreachable())
#define KEEP_WHOLE(value) __asm__("" : "+r"(value)) /* its terms are not added in another order */
