// Integer arithmetic with NumPy's results. Nothing here traps.

//@ maximum minimum: integer
INLINE $T ${NAME}_$T($T a, $T b) { return select_$T(($I)(a ${">" if NAME == "maximum" else "<"} b), a, b); }

//@ absolute: signed
INLINE $T absolute_$T($T x) { return select_$T(($I)(x < 0), -x, x); }

//@ sign: integer
INLINE $T sign_$T($T x) { return ($T)(x < 0) - ($T)(x > 0); }

//@ safe_divisor: integer
// Dividing by 0 traps, and so does dividing the least integer by -1. Both become 1.
INLINE $T safe_divisor_$T($T b) {
$if KIND == "i"
    return select_$T(($I)(b == 0) | ($I)(b == -1), splat_$T(1), b);
$else
    return b - ($T)(b == 0);
$end
}

//@ quotient: integer
// Rounds toward zero. No machine divides vectors of integers, but floats that hold them give the same quotient.
INLINE $T quotient_$T($T a, $T b) {
$if L == 1
    return a / b;
$elif BITS == 64
#if $AVX512
    const u64 bias = ${"1ull << 51" if KIND == "i" else 0};
    $U beyond = ((($U)a + bias) | (($U)b + bias)) >> 52;
    if (!RARELY(any_$I(($I)(beyond != 0))))
        return __builtin_convertvector(__builtin_convertvector(a, f64x$L) / __builtin_convertvector(b, f64x$L), $T);
#endif
    return a / b;
$else
    if (__builtin_constant_p(b[0])) return a / b; // which the compiler turns into a multiplication
    $if L * int(EXACT[1:]) // 8 <= 64
#if ${"HAS_AVX512" if L * int(EXACT[1:]) // 8 > 32 else 1}
    return to_${E}_${EXACT}x$L(to_${EXACT}_$T(a) / to_${EXACT}_$T(b));
#endif
    $end
    // The floats would not fit in one register.
    union { $H half[2]; $T whole; } both = {
        {quotient_$H(low_half_$T(a), low_half_$T(b)), quotient_$H(high_half_$T(a), high_half_$T(b))}};
    return both.whole;
$end
}

//@ fmod: integer
INLINE $T fmod_$T($T a, $T b) {
    b = safe_divisor_$T(b);
    return a - quotient_$T(a, b) * b;
}

//@ opposed: signed
// -1 where a remainder is not zero and its sign is not the divisor's, else 0.
INLINE $T opposed_$T($T r, $T b) { return ((r ^ b) & (r | -r)) >> ${BITS - 1}; }

//@ remainder: integer
INLINE $T remainder_$T($T a, $T b) {
    $T r = fmod_$T(a, b);
$if KIND == "i"
    r += b & opposed_$T(r, b);
$end
    return r;
}

//@ floor_divide: integer
INLINE $T floor_divide_$T($T a, $T b) {
    $T divisor = safe_divisor_$T(b), q = quotient_$T(a, divisor);
$if KIND == "i"
    q = select_$T(($I)(b == -1), -a, q + opposed_$T(a - q * divisor, b));
$end
    return q & ($T)(b != 0);
}

//@ gcd: integer
OUTLINE $T gcd_$T($T a, $T b) {
    for (int i = 0; i < $L; i++) {
        u$BITS x = a[i] < 0 ? -a[i] : a[i], y = b[i] < 0 ? -b[i] : b[i];
        while (y) { u$BITS r = x % y; x = y; y = r; }
        a[i] = x;
    }
    return a;
}

//@ lcm: integer
INLINE $T lcm_$T($T a, $T b) {
$if KIND == "i"
    return ($T)lcm_$U(($U)absolute_$T(a), ($U)absolute_$T(b));
$else
    return floor_divide_$T(a, gcd_$T(a, b)) * b;
$end
}

//@ integer_power: integer
INLINE $T integer_power_$T($T base, $T exponent) {
    $T result = splat_$T(1);
    for ($U rest = ($U)exponent; across_bitwise_or_$U(rest)[0]; rest >>= 1, base *= base)
        result = select_$T(($I)((rest & 1) != 0), result * base, result);
    return result;
}

//@ left_shift right_shift: integer
// A count that is negative, or not below the width, shifts every bit out.
INLINE $T ${NAME}_$T($T a, $T count) {
    $I within = ($I)(($U)count < $BITS);
$if NAME == "left_shift"
    return ($T)(($U)a << (($U)count & ${BITS - 1})) & ($T)within;
$elif KIND == "u"
    return (a >> (count & ${BITS - 1})) & ($T)within;
$else
    return a >> ((count | ~within) & ${BITS - 1});
$end
}
