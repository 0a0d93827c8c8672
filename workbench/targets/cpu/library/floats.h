// The floating-point operations that give NumPy's bits.

//@ absolute: float
INLINE $T absolute_$T($T x) { return ($T)(($U)x & ~($U)splat_$T(-0.0)); }

//@ sign_of: float
INLINE $U sign_of_$T($T x) { return ($U)x & ($U)splat_$T(-0.0); }

//@ copysign: float
INLINE $T copysign_$T($T a, $T b) { return ($T)(($U)absolute_$T(a) | sign_of_$T(b)); }

//@ signbit: float
INLINE $M signbit_$T($T x) { return less_$I(($I)x, splat_$I(0)); }

//@ sign: float
INLINE $T sign_$T($T x) {
    $T unit = select_$T(($I)(x == 0), splat_$T(0), copysign_$T(splat_$T(1), x));
    return select_$T(($I)(x == x), unit, x);
}

//@ heaviside: float
// One lane branches, so that a serial scan need not wait for each step.
INLINE $T heaviside_$T($T x, $T at_zero) {
$if L == 1
    return x[0] > 0 ? splat_$T(1) : x[0] < 0 ? splat_$T(0) : x[0] == 0 ? at_zero : x;
$else
    $T step = select_$T(($I)(x == 0), at_zero, select_$T(($I)(x > 0), splat_$T(1), splat_$T(0)));
    return select_$T(($I)(x == x), step, x);
$end
}

//@ maximum minimum: float, padded
// Only a is tested for NaN, so a running value is best passed as b.
INLINE $T ${NAME}_$T($T a, $T b) {
#if $AVX512
    u16 ordered;
    __asm__("vcmpord$P %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("v${NAME[:3]}$P %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_$T(($I)(a == a), ${"larger" if NAME == "maximum" else "smaller"}_$T(a, b), a);
#endif
}

//@ fmax fmin: float, padded
INLINE $T ${NAME}_$T($T a, $T b) {
    return select_$T(($I)(b == b), ${"larger" if NAME == "fmax" else "smaller"}_$T(a, b), a);
}

//@ clamp: float
// NaN stays NaN.
INLINE $T clamp_$T($T x, $E low, $E high) { return smaller_$T(splat_$T(high), larger_$T(splat_$T(low), x)); }

//@ flip_sign: float
INLINE $T flip_sign_$T($T x, $U sign) { return ($T)(($U)x ^ sign); }

//@ cube: float
// Never -0, so that r plus a negative multiple of its cube keeps the sign of a zero.
INLINE $T cube_$T($T r, $T square) { return fma_$T(r, square, splat_$T(0)); }

//@ infinity: float
#define infinity_$T splat_$T(__builtin_inf())

//@ nan: float
#define nan_$T splat_$T(__builtin_nan(""))

//@ nextafter: float
INLINE $T nextafter_$T($T a, $T b) {
    $I outward = ~(($I)(a < b) ^ ($I)(a > 0));
    $T next = select_$T(($I)(a == 0), ($T)(sign_of_$T(b) | 1), ($T)(($I)a + (~outward | 1)));
    return select_$T(($I)(a == b), b, select_$T(($I)(a == a) & ($I)(b == b), next, a + b));
}

//@ libm_sin libm_cos libm_tan libm_log10: float
// Replaces the chosen lanes of a result.
OUTLINE $T ${NAME}_$T($I chosen, $T x, $T result) {
    for (int i = 0; i < $L; i++)
        if (chosen[i]) result[i] = __builtin_${NAME[5:]}(x[i]);
    return result;
}

//@ libm_fmod libm_pow: float
// Replaces the chosen lanes of a result.
OUTLINE $T ${NAME}_$T($I chosen, $T a, $T b, $T result) {
    for (int i = 0; i < $L; i++)
        if (chosen[i]) result[i] = __builtin_${NAME[5:]}(a[i], b[i]);
    return result;
}

//@ fmod: float, padded
INLINE $T fmod_$T($T a, $T b) {
#if HAS_FMA
    // While the quotient is a small integer it is at most one too large, and the FMA is exact.
    $T dividend = absolute_$T(a), divisor = absolute_$T(b), q = trunc_$T(dividend / divisor);
    $T r = fma_$T(-q, divisor, dividend);
    r = copysign_$T(select_$T(($I)(r < 0), r + divisor, r), a);
    $I hard = ~(($I)(q < 0x1p$MANTISSA) & ($I)(r == r));
    return RARELY(any_$I(hard)) ? libm_fmod_$T(hard, a, b, r) : r;
#else
    return libm_fmod_$T(splat_$I(-1), a, b, a);
#endif
}

//@ remainder: float, padded
INLINE $T remainder_$T($T a, $T b) {
    $T r = fmod_$T(a, b);
    return select_$T(($I)(r == 0), ($T)sign_of_$T(b), select_$T(($I)(b < 0) ^ ($I)(r < 0), r + b, r));
}

//@ floor_divide: float, padded
INLINE $T floor_divide_$T($T a, $T b) {
    $T r = fmod_$T(a, b), q = (a - r) / b, plain = a / b;
    q = select_$T(($I)(r != 0) & (($I)(b < 0) ^ ($I)(r < 0)), q - 1, q);
    $T whole = floor_$T(q);
    whole = select_$T(($I)(q - whole > 0.5f), whole + 1, whole);
    return select_$T(($I)(b == 0), plain, select_$T(($I)(q == 0), ($T)sign_of_$T(plain), whole));
}
