// Vector types, and the functions that fill, choose, move and fold their lanes.

//@ typedef: number bool
typedef $E $T __attribute__((vector_size($BYTES)));

//@ splat: number
INLINE $T splat_$T($E x) { return ($T){${each("x")}}; }

//@ splat: bool
INLINE $T splat_$T(_Bool x) { return ($T){0} - ($E)x; }

//@ iota: number
INLINE $T iota_$T(void) { return ($T){${each("#")}}; }

//@ first_lanes: bool
INLINE $T first_lanes_$T(int64_t n) { return less_$I(iota_$I(), splat_$I(n < 0 ? 0 : n > $L ? $L : n)); }

//@ select: number bool
INLINE $T select_$T($I mask, $T a, $T b) { return ($T)((mask & ($I)a) | (~mask & ($I)b)); }

//@ where: number bool
INLINE $T where_$T($M mask, $T a, $T b) { return select_$T(to_i${BITS}_i${MASK}x$L(mask), a, b); }

//@ mask: signed
INLINE $M mask_$T($T mask) { return to_i${MASK}_$T(mask); }

//@ equal not_equal less less_equal: number bool
INLINE $M ${NAME}_$T($T a, $T b) {
$if L == 1
    // As scalars: GCC 12 for Arm makes 1, not -1, of two one-lane comparisons that are joined by &.
    return ($M){-(a[0] ${SYMBOL[NAME]} b[0])};
$else
    return mask_$I(($I)(a ${SYMBOL[NAME]} b));
$end
}

//@ shuffle: number bool
$if BITS == 8 and L == 64
#if defined(__clang__) && HAS_AVX512 // Clang 23 can loop for ever on byte shuffles that it sees through
#define shuffle_$T(a, b, ...) \
    ({ $T a_ = (a), b_ = (b); __asm__("" : "+v"(a_), "+v"(b_)); __builtin_shufflevector(a_, b_, __VA_ARGS__); })
#elif defined(__clang__)
$else
#if defined(__clang__)
$end
#define shuffle_$T(a, b, ...) __builtin_shufflevector(($T)(a), ($T)(b), __VA_ARGS__)
#else
#define shuffle_$T(a, b, ...) __builtin_shuffle(($T)(a), ($T)(b), ($I){__VA_ARGS__})
#endif

//@ pad: number
INLINE $R pad_$T($T v) {
$if BYTES >= 16
    return v;
$elif KIND == "f"
    // Repeating the lanes keeps the spare ones from taking a slow path.
    return ($R){${", ".join([each("v[#]")] * (16 // BYTES))}};
$else
    return ($R)(u${max(32, 8 * BYTES)}x${2 if BYTES == 8 else 4}){(u${8 * BYTES})v};
$end
}

//@ unpad: number
INLINE $T unpad_$T($R v) {
$if L == 1
    return ($T){v[0]};
$else
    union { $R whole; $T part; } u = {v};
    return u.part;
$end
}

//@ low_half high_half: number bool
INLINE $H ${NAME}_$T($T v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, ${each("#" if NAME == "low_half" else str(L // 2) + " + #", L // 2)});
#else
    union { $T whole; $H half[2]; } u = {v};
    return u.half[${0 if NAME == "low_half" else 1}];
#endif
}

//@ add multiply bitwise_or bitwise_and: number bool
INLINE $T ${NAME}_$T($T a, $T b) { return a ${SYMBOL[NAME]} b; }

//@ across_add across_multiply across_maximum across_minimum across_bitwise_or across_bitwise_and: number bool
// Combines the low half of the lanes with the high half, until one lane is left.
INLINE $S ${NAME}_$T($T v) {
$if NAME == "across_add" and KIND != "f" and BYTES == 16
#if defined(__clang__) && HAS_AVX2 // which can loop for ever on a sum of lanes that it knows to be small
    __asm__("" : "+v"(v));
#endif
$end
$if L == 1
    return v;
$elif KIND == "f" and BYTES == 16
    $if L == 4
    v = ${NAME[7:]}_$T(v, shuffle_$T(v, v, 2, 3, 0, 1));
    $end
    return ($S){${NAME[7:]}_$T(v, shuffle_$T(v, v, ${each("# ^ 1")}))[0]};
$elif L == 2
    return ${NAME[7:]}_$S(($S){v[0]}, ($S){v[1]});
$else
    return ${NAME}_$H(${NAME[7:]}_$H(low_half_$T(v), high_half_$T(v)));
$end
}
