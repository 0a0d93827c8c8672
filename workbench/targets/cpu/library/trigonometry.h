// The circular functions and their inverses.

//@ without_pi: float
// x - n pi. With FMA, three parts of pi keep every bit of the difference while x is below the limit.
INLINE $T without_pi_$T($T x, $T n) {
    return fma_$T(n, -pi_lowest_$T, fma_$T(n, -pi_low_$T, fma_$T(n, -pi_high_$T, x)));
}

//@ angle_limit: float
#define angle_limit_$T splat_$T(0x1p${17 if F else 32})

//@ sin cos tan: float, padded
INLINE $T ${NAME}_$T($T x) {
#if HAS_FMA
    $T a = absolute_$T(x);
$if NAME == "tan"
    $T k = fma_$T(x, 2 * inverse_pi_$T, rounder_$T), r = without_pi_$T(x, (k - rounder_$T) * 0.5f), z = r * r;
    $T q = fma_$T(z, cot_series_$T(z), splat_$T(1));
    $I odd = ($I)((($U)k & 1) != 0);
    $T result = select_$T(odd, -q, r) / select_$T(odd, r, q);
$else
    $if NAME == "sin"
    $T k = fma_$T(x, inverse_pi_$T, rounder_$T), r = without_pi_$T(x, k - rounder_$T);
    $else
    $T k = fma_$T(a, inverse_pi_$T, splat_$T(0.5)) + rounder_$T, r = without_pi_$T(a, k - rounder_$T - 0.5f);
    $end
    $T z = r * r, sine = fma_$T(cube_$T(r, z), sin_series_$T(z), r);
    $T result = flip_sign_$T(clamp_$T(sine, -1, 1), ($U)k << ${BITS - 1});
$end
    if (RARELY(!all_below_$T(a, angle_limit_$T))) return libm_${NAME}_$T(~($I)(a < angle_limit_$T), x, result);
    return result;
#else
    return libm_${NAME}_$T(splat_$I(-1), x, x);
#endif
}

//@ arcsin arccos: float, padded
// Beyond 1/2, arccos(a) = 2 arcsin(sqrt((1 - a) / 2)).
INLINE $T ${NAME}_$T($T x) {
    $T a = absolute_$T(x), z = smaller_$T(a * a, fma_$T(a, splat_$T(-0.5), splat_$T(0.5)));
    $I far = ($I)(a > 0.5f);
    $T s = select_$T(far, sqrt_$T(z), a), angle = fma_$T(s * z, arcsin_series_$T(z), s);
$if NAME == "arcsin"
    return flip_sign_$T(select_$T(far, fma_$T(angle, splat_$T(-2), pi_$T / 2), angle), sign_of_$T(x));
$else
    angle = flip_sign_$T(angle, sign_of_$T(x));
    return select_$T(far, fma_$T(angle, splat_$T(2), select_$T(($I)(x < 0), pi_$T, splat_$T(0))), pi_$T / 2 - angle);
$end
}

//@ octant_angle: float
// The arctangent of t between 0 and 1, or its complement in the steep lanes.
INLINE $T octant_angle_$T($T t, $I steep) {
    $T z = t * t, angle = fma_$T(t * z, arctan_series_$T(z), t);
    return select_$T(steep, pi_$T / 2 - angle, angle);
}

//@ arctan: float, padded
INLINE $T arctan_$T($T x) {
    $T a = absolute_$T(x);
    return flip_sign_$T(octant_angle_$T(smaller_$T(1 / a, a), ($I)(a > 1)), sign_of_$T(x));
}

//@ arctan2: float, padded
INLINE $T arctan2_$T($T y, $T x) {
    $T rise = absolute_$T(y), run = absolute_$T(x);
    $I steep = ($I)(rise > run);
    $T t = select_$T(steep, run, rise) / select_$T(steep, rise, run);
    // Equal sides may be two zeros or two infinities, whose quotient is NaN.
    t = select_$T(($I)(rise == run), select_$T(($I)(run == 0), run, splat_$T(1)), t);
    $T angle = octant_angle_$T(t, steep);
    return flip_sign_$T(select_$T(($I)(($I)x < 0), pi_$T - angle, angle), sign_of_$T(y));
}

//@ hypot: float, padded
INLINE $T hypot_$T($T x, $T y) {
    // Scaling by a power of two keeps the squares in range.
    $T a = absolute_$T(x), b = absolute_$T(y), longer = larger_$T(a, b), one = splat_$T(1);
    $T factor = select_$T(($I)(longer < 0x1p-${"40f" if F else 400}), splat_$T(0x1p${100 if F else 600}), one);
    factor = select_$T(($I)(longer > 0x1p${"40f" if F else 400}), splat_$T(0x1p-${80 if F else 600}), factor);
    x *= factor, y *= factor;
    $T result = sqrt_$T(fma_$T(x, x, y * y)) * ($T)(2 * ($U)one - ($U)factor);
    return select_$T(($I)(a == infinity_$T) | ($I)(b == infinity_$T), infinity_$T, result);
}
