// The floating-point operations that give NumPy's bits.

//@ absolute: float
INLINE $T absolute_$T($T x) { return ($T)(($U)x & ~($U)splat_$T(-0.0)); }

//@ sign_of: float
INLINE $U sign_of_$T($T x) { return ($U)x & ($U)splat_$T(-0.0); }

//@ copysign: float
INLINE $T copysign_$T($T a, $T b) { return ($T)(($U)absolute_$T(a) | sign_of_$T(b)); }

//@ signbit: float
INLINE $M signbit_$T($T x) { return mask_$I(($I)(($I)x < 0)); }

//@ sign: float
INLINE $T sign_$T($T x) {
    $T unit = select_$T(($I)(x == 0), splat_$T(0), copysign_$T(splat_$T(1), x));
    return select_$T(($I)(x == x), unit, x);
}

//@ larger smaller: float, padded
// Gives b when the two are equal or either is NaN.
INLINE $T ${NAME}_$T($T a, $T b) {
#if $AVX2
    $T r;
    __asm__("v${"max" if NAME == "larger" else "min"}$P %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_$T(($I)(a ${">" if NAME == "larger" else "<"} b), a, b);
#endif
}

//@ maximum minimum: float, padded
INLINE $T ${NAME}_$T($T a, $T b) {
    return select_$T(($I)(a == a), ${"larger" if NAME == "maximum" else "smaller"}_$T(a, b), a);
}

//@ fmax fmin: float, padded
INLINE $T ${NAME}_$T($T a, $T b) {
    return select_$T(($I)(b == b), ${"larger" if NAME == "fmax" else "smaller"}_$T(a, b), a);
}

//@ sqrt: float, padded
INLINE $T sqrt_$T($T x) {
#if $AVX2
    __asm__("vsqrt$P %1, %0" : "=v"(x) : "v"(x));
#elif $NEON
    __asm__("fsqrt %0.$L${"s" if F else "d"}, %1.$L${"s" if F else "d"}" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < $L; i++) x[i] = __builtin_sqrt$F(x[i]);
#endif
    return x;
}

//@ floor ceil trunc rint exp exp2 expm1 log log2 log10 log1p cbrt sin cos tan arcsin arccos arctan sinh cosh tanh arcsinh arccosh arctanh erf: float
OUTLINE $T ${NAME}_$T($T x) {
    for (int i = 0; i < $L; i++) x[i] = __builtin_${NAME.replace("arc", "a")}$F(x[i]);
    return x;
}

//@ fmod nextafter power hypot arctan2: float
OUTLINE $T ${NAME}_$T($T a, $T b) {
    for (int i = 0; i < $L; i++) a[i] = __builtin_${NAME.replace("arc", "a").replace("power", "pow")}$F(a[i], b[i]);
    return a;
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
