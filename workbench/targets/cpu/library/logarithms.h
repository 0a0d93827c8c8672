// log and the functions that are built on it. With x = 2^e m and s = (m - 1) / (m + 1), log(m) is an odd
// series in s.

//@ split: float
// x = 2^e m, with m between sqrt(1/2) and sqrt(2). Where log(x) is not finite, e or m makes it so.
INLINE $T split_$T($T x, $T *e) {
#if $AVX512
    $T m;
    u16 high;
    __asm__("vgetmant$P $12, %1, %0" : "=v"(m) : "v"(x));
    __asm__("vgetexp$P %1, %0" : "=v"(*e) : "v"(x));
    __asm__("vcmpge$P %2, %1, %0" : "=k"(high) : "v"(m), "v"(sqrt2_$T));
    __asm__("vadd$P %1, %0, %0%{%2%}" : "+v"(*e) : "v"(splat_$T(1)), "Yk"(high));
    __asm__("vmul$P %1, %0, %0%{%2%}" : "+v"(m) : "v"(splat_$T(0.5)), "Yk"(high));
    return m;
#else
    $T least = splat_$T(0x1p${1 - BIAS}), shift = splat_$T(0x1p$MANTISSA + $BIAS);
    if (RARELY(any_$I(~(($I)(x >= least) & ($I)(x < infinity_$T))))) {
        $I tiny = ($I)(x < least);
        shift = select_$T(tiny, shift + 64, select_$T(($I)(x < infinity_$T), shift, -x));
        shift = select_$T(($I)(x > 0), shift, select_$T(($I)(x == 0), infinity_$T, nan_$T));
        x = select_$T(tiny, x * 0x1p64f, x);
    }
    $U lowest = ($U)(sqrt2_$T / 2), moved = ($U)x + (($U)splat_$T(1) - lowest);
    *e = ($T)(moved >> $MANTISSA | ($U)splat_$T(0x1p$MANTISSA)) - shift;
    return ($T)((moved & ((1ull << $MANTISSA) - 1)) + lowest);
#endif
}

//@ log log2: float, padded
INLINE $T ${NAME}_$T($T x) {
    $T e, m = split_$T(x, &e), f = m - 1, s = f / (m + 1), z = s * s;
    // 2 s = f - s f, which leaves the rounding of s in a small term.
    $T rest = fma_$T(-s, fma_$T(-z, log_series_$T(z), f), f);
    return fma_$T(${"e, ln2_" + T + ", rest" if NAME == "log" else "rest, log2e_" + T + ", e"});
}

//@ log1p: float, padded
INLINE $T log1p_$T($T x) {
    // Adds back what rounding took from 1 + x. That is so small that a rough reciprocal will do.
    $T limited = smaller_$T(x, splat_$T(0x1p60)), sum = limited + 1, lost = limited - (sum - 1);
    $T reciprocal = ($T)(2 * ($U)splat_$T(1) - ($U)sum);
    return ($T)(($U)fma_$T(lost, reciprocal, log_$T(x + 1)) | sign_of_$T(x));
}

//@ long_log: float
// log(x) as the sum of the result and *low, to about ${10 if F else 12} more bits. Needs FMA, and a positive finite x.
INLINE $T long_log_$T($T x, $T *low) {
    $T e, m = split_$T(x, &e), f = m - 1, inverse = 1 / (m + 1), s = f * inverse, twice = s + s;
    $T s_low = fma_$T(-s, f, f - twice) * inverse, z = s * s, cube = s * z;
    $T cube_low = fma_$T(s, fma_$T(s, s, -z), fma_$T(s, z, -cube));
    $T head = fma_$T(cube, two_thirds_$T, twice), tail = fma_$T(cube, two_thirds_$T, twice - head);
    tail = fma_$T(cube_low, two_thirds_$T, fma_$T(s_low + s_low, fma_$T(z, z, z + 1), tail));
    tail = fma_$T(cube, fma_$T(z, log_tail_series_$T(z), two_thirds_low_$T), tail);
    $T sum = fma_$T(e, ln2_high_$T, head);
    tail += fma_$T(e, ln2_low_$T, fma_$T(e, ln2_high_$T, -sum) + head);
    $T high = sum + tail;
    *low = sum - high + tail;
    return high;
}

//@ log10: float, padded
// The extra bits make the powers of ten exact.
INLINE $T log10_$T($T x) {
#if HAS_FMA
    $T low, high = long_log_$T(x, &low);
    $T result = fma_$T(high, log10e_$T, fma_$T(low, log10e_$T, high * log10e_low_$T));
    $T limit = select_$T(($I)(x == 0), -infinity_$T, select_$T(($I)(x > 0), x, nan_$T));
    return select_$T(($I)(x > 0) & ($I)(x < infinity_$T), result, limit);
#else
    return libm_log10_$T(splat_$I(-1), x, x);
#endif
}

//@ power_limits: float
// Given |x|^y where both are finite and x is not zero, settles the sign and all other cases.
OUTLINE $T power_limits_$T($T x, $T y, $T result) {
    $T a = absolute_$T(x), half = y / 2;
    $I whole = ($I)(trunc_$T(y) == y), odd = whole & ($I)(trunc_$T(half) != half);
    $I extreme = ($I)(a == 0) | ($I)(a == infinity_$T);
    $T limit = select_$T(($I)(a < 1) ^ ($I)(y < 0), splat_$T(0), infinity_$T);
    result = select_$T(extreme | ($I)(absolute_$T(y) == infinity_$T), limit, result);
    result = flip_sign_$T(select_$T(($I)(a == 1), a, result), sign_of_$T(x) & ($U)odd);
    result = select_$T((($I)(x < 0) & ~whole & ~extreme) | ($I)(x != x) | ($I)(y != y), nan_$T, result);
    return select_$T(($I)(x == 1) | ($I)(y == 0), splat_$T(1), result);
}

//@ power: float, padded
// exp(y log(x)), with enough extra bits in both that small whole powers come out exact.
INLINE $T power_$T($T x, $T y) {
#if HAS_FMA
    $T low, high = long_log_$T(absolute_$T(x), &low), product = y * high;
    $T t = clamp_$T(product, ${"-176, 89" if F else "-1418, 710"});
    low = select_$T(($I)(t == product), fma_$T(y, low, fma_$T(y, high, -product)), splat_$T(0));
    $T shift = rounder_$T + ${2 * BIAS}, k = fma_$T(t, log2e_$T, shift), n = k - shift;
    high = fma_$T(n, -ln2_high_$T, t), low = fma_$T(n, -ln2_low_$T, low);
    $T r = high + low, head = 1 + high;
    $T result = scale_$T(head + fma_$T(r * r, expm1_series_$T(r), 1 - head + high + low), k);
    $I usual = ($I)(x > 0) & ($I)(x + absolute_$T(y) < infinity_$T);
    return RARELY(any_$I(~usual)) ? power_limits_$T(x, y, result) : result;
#else
    return libm_pow_$T(splat_$I(-1), x, y, x);
#endif
}

//@ cbrt: float, padded
INLINE $T cbrt_$T($T x) {
    $T a = absolute_$T(x), third = splat_$T(1.0 / 3), root = exp2_$T(log2_$T(a) * third);
    root = fma_$T(a / (root * root) - root, third, root); // one step of Newton's method
    return select_$T(($I)(a > 0) & ($I)(a < infinity_$T), copysign_$T(root, x), x);
}

//@ arcsinh: float, padded
INLINE $T arcsinh_$T($T x) {
    $T a = absolute_$T(x), near = a + a * a / (1 + sqrt_$T(fma_$T(a, a, splat_$T(1))));
    $I huge = ($I)(a > 0x1p60f);
    return copysign_$T(log1p_$T(select_$T(huge, a, near)) + select_$T(huge, ln2_$T, splat_$T(0)), x);
}

//@ arccosh: float, padded
INLINE $T arccosh_$T($T x) {
    $T t = select_$T(($I)(x >= 1), x - 1, nan_$T), near = t + sqrt_$T(fma_$T(t, t, t + t));
    $I huge = ($I)(x > 0x1p60f);
    return log1p_$T(select_$T(huge, x, near)) + select_$T(huge, ln2_$T, splat_$T(0));
}

//@ arctanh: float, padded
INLINE $T arctanh_$T($T x) {
    $T a = absolute_$T(x);
    return copysign_$T(log1p_$T((a + a) / (1 - a)) * 0.5f, x);
}
