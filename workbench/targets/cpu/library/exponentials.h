// exp and the functions that are built on it. Each takes the nearest multiple n of ln 2 out of its argument,
// evaluates a short series on the rest, and scales by 2^n.

//@ rounder: float
// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_$T splat_$T(0x1.8p$MANTISSA)

//@ from_exponent: float
// The power of two whose biased exponent is in the low bits of k.
INLINE $T from_exponent_$T($T k) { return ($T)(($U)k << $MANTISSA); }

//@ scale: float
// p * 2^n, given k = n + rounder + ${2 * BIAS}. Two factors reach both the denormals and infinity.
INLINE $T scale_$T($T p, $T k) {
    $U half = ($U)k >> 1 << $MANTISSA;
    return p * ($T)half * ($T)(($U)from_exponent_$T(k) - half);
}

//@ without_ln2: float
INLINE $T without_ln2_$T($T x, $T n) { return fma_$T(n, -ln2_low_$T, fma_$T(n, -ln2_high_$T, x)); }

//@ exp: float, padded
INLINE $T exp_$T($T x) {
#if $AVX512
    // n is a multiple of 1/${1024 // BITS}, and a table has 2 to its fraction. A huge x needs no clamp, because a
    // polynomial of even degree stays positive. The mask spares masked scores the cost of underflow.
    $T shift = rounder_$T / ${1024 // BITS}, k = fma_$T(x, log2e_$T, shift), n = k - shift;
    $T r = without_ln2_$T(x, n), step = lookup_$T(exp_table_$Z[0], k);
    $T p = fma_$T(step * r, exp_step_series_$T(r), step), result;
    u16 live;
    __asm__("vcmpnlt_uq$P %2, %1, %0" : "=k"(live) : "v"(x), "v"(splat_$T(${-104 if F else -746})));
    __asm__("vscalef$P %2, %1, %0%{%3%}%{z%}" : "=v"(result) : "v"(p), "v"(n), "Yk"(live));
    return result;
#else
    // At the lower limit a factor is exactly zero, which spares masked scores the cost of underflow.
    x = clamp_$T(x, ${"-176, 89" if F else "-1418, 710"});
    $T shift = rounder_$T + ${2 * BIAS}, k = fma_$T(x, log2e_$T, shift), r = without_ln2_$T(x, k - shift);
    return scale_$T(fma_$T(exp_series_$T(r), r, splat_$T(1)), k);
#endif
}

//@ exp2: float, padded
INLINE $T exp2_$T($T x) {
    x = clamp_$T(x, -${2 * BIAS}, ${BIAS + 2});
    $T shift = rounder_$T + ${2 * BIAS}, k = x + shift, r = x - (k - shift);
    return scale_$T(fma_$T(exp2_series_$T(r), r, splat_$T(1)), k);
}

//@ expm1: float, padded
INLINE $T expm1_$T($T x) {
    // Half of 2^n is finite wherever the result is.
    $T y = clamp_$T(x, -40, ${"89" if F else "710"}), shift = rounder_$T + ${BIAS - 1};
    $T k = fma_$T(y, log2e_$T, shift), r = without_ln2_$T(y, k - shift), half = from_exponent_$T(k);
    $T result = 2 * fma_$T(half, fma_$T(r * r, expm1_series_$T(r), r), half - 0.5f);
    return select_$T(($I)(absolute_$T(x) < 0x1p-60f), x, result);
}

//@ sinh cosh: float, padded
// The addition formula on n ln 2 and r, computed at half its size so that nothing overflows early.
INLINE $T ${NAME}_$T($T x) {
    $T a = smaller_$T(splat_$T(${"89.5" if F else "710.6"}), absolute_$T(x)), shift = rounder_$T + ${BIAS - 2};
    $T k = fma_$T(a, log2e_$T, shift), n = k - shift, r = without_ln2_$T(a, n), z = r * r;
    $T up = from_exponent_$T(k), down = from_exponent_$T(shift - smaller_$T(n, splat_$T(64)));
    $T odd = fma_$T(r * z, sinh_series_$T(z), r), even = z * cosh_series_$T(z);
$if NAME == "cosh"
    return 2 * (fma_$T(up - down, odd, fma_$T(up + down, even, down)) + up);
$else
    $T result = 2 * (fma_$T(up + down, odd, (up - down) * even) + (up - down));
    return select_$T(($I)(a < 0x1p-60f), x, copysign_$T(result, x));
$end
}

//@ tanh: float, padded
// With x = n ln(2) / 2 + r, s = 2^n and t = tanh(r), tanh(x) = ((s + 1) t - (1 - s)) / ((s + 1) - (1 - s) t).
// One step of reduction is enough, since tanh flattens faster than the error in r grows.
INLINE $T tanh_$T($T x) {
    x = clamp_$T(x, -20, 20);
    $T shift = rounder_$T + $BIAS, k = fma_$T(x, 2 * log2e_$T, shift), n = k - shift;
#if HAS_FMA
    $T r = fma_$T(n, ln2_$T / -2, x);
#else
    $T r = x - n * (ln2_high_$T / 2) - n * (ln2_low_$T / 2);
#endif
    $T z = r * r, t = fma_$T(cube_$T(r, z), tanh_series_$T(z), r);
    $T s = from_exponent_$T(k), sum = s + 1, difference = 1 - s;
    return fma_$T(sum, t, -difference) / fma_$T(difference, -t, sum);
}

//@ erf: float, padded
INLINE $T erf_$T($T x) {
    $T a = smaller_$T(splat_$T(${"3.875" if F else "6"}), absolute_$T(x));
#if $AVX512
    // One polynomial for each of ${1024 // BITS} pieces.
$if F
    $T shift = rounder_$T / 8, k = a + shift, r = a - (k - shift);
$else
    $T k = fma_$T(a, splat_$T(1 / 0.390625), rounder_$T), r = fma_$T(k - rounder_$T, splat_$T(-0.390625), a);
$end
    $T p = lookup_$T(erf_table_$Z[${4 if F else 13}], k);
    _Pragma("GCC unroll 16") for (int degree = ${3 if F else 12}; degree >= 0; degree--)
        p = fma_$T(p, r, lookup_$T(erf_table_$Z[degree], k));
#else
    // 1 - exp(-g), where g = -log(erfc(a)) is nearly a parabola.
    $T g = fma_$T(a, erf_series_$T(a), a), shift = rounder_$T + $BIAS, k = fma_$T(g, -log2e_$T, shift);
    $T r = fma_$T(k - shift, -ln2_$T, -g), s = from_exponent_$T(k);
    $T p = fma_$T(-s, fma_$T(r * r, expm1_series_$T(r), r), 1 - s);
#endif
    return flip_sign_$T(p, sign_of_$T(x));
}
