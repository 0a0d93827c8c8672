// Conversions between elements, with NumPy's results. GCC splits a conversion that changes the width into
// halves or single lanes, so x86's instructions are named here.

//@ bits_$D: number
INLINE ${D}x$L ${NAME}_$T($T v) { return (${D}x$L)v; }

//@ to_$D: bool
INLINE ${D}x$L ${NAME}_$T($T v) {
$if D == "bool"
    return v;
$else
    return (${D}x$L)(to_i${DBITS}_$I(v) & (i${DBITS}x$L)splat_${D}x$L(1));
$end
}

//@ to_$D: integer
INLINE ${D}x$L ${NAME}_$T($T v) {
$if D == "bool"
    return not_equal_$T(v, splat_$T(0));
$elif D[0] != "f" and DBITS == BITS
    return (${D}x$L)v;
$elif L == 1
    return (${D}x1){($D)v[0]};
$elif D[0] != "f"
    return ${"extend" if DBITS > BITS else "truncate"}_${D}_$T(v);
$elif BITS < 32
    return ${NAME}_i32x$L(to_i32_$T(v));
$elif E == "u32" and D == "f64"
    return ${NAME}_$I(($I)(v ^ 0x80000000)) + 0x1p31;
$elif BITS == 64 and D == "f64"
#if $AVX512 || HAS_NEON
    return __builtin_convertvector(v, f64x$L);
#else
    // Each half becomes the mantissa of a float, and only their sum rounds.
    f64x$L low = (f64x$L)((($U)v & 0xffffffff) | 0x4330000000000000);
    f64x$L high = (f64x$L)((($U)v >> 32) ^ 0x45300000${"8" if KIND == "i" else "0"}0000000);
    return high - (0x1p84 + ${"0x1p63 + " if KIND == "i" else ""}0x1p52) + low;
#endif
$elif BITS == DBITS
    return __builtin_convertvector(v, ${D}x$L);
$else
    return convert_${D}_$T(v);
$end
}

//@ to_$D: float
INLINE ${D}x$L ${NAME}_$T($T v) {
$if D == "bool"
    return not_equal_$T(v, splat_$T(0));
$elif D == E
    return v;
$elif DBITS < 32
    return ${NAME}_i32x$L(to_i32_$T(v));
$elif D[0] == "u"
    // Through the signed conversion, so that negative values wrap.
    $I high = ($I)(v >= 0x1p${DBITS - 1}f);
    ${D}x$L low = (${D}x$L)to_i${DBITS}_$T(select_$T(high, v - 0x1p${DBITS - 1}f, v));
    return low ^ (to_${D}_$I(high) << ${DBITS - 1});
$elif D[0] == "f" and L == 1
    return (${D}x1){($D)v[0]};
$else
    return convert_${D}_$T(v);
$end
}

//@ convert_$D: float i32 i64 u64
INLINE ${D}x$L ${NAME}_$T($T v) {
#if ${AVX512 if "i64" in (D, E) or E == "u64" else AVX2}
    $DR r;
    __asm__("vcvt${"t" if D[0] == "i" else ""}${CONVERTED[E]}2${CONVERTED[D]} %1, %0" : "=v"(r) : "v"(pad_$T(v)));
    return unpad_${D}x$L(r);
#else
$if D[0] == "i"
    // C leaves a value out of range undefined. This gives the least integer, as x86 does.
    v = select_$T(($I)(absolute_$T(v) < 0x1p${DBITS - 1}f), v, splat_$T(-0x1p${DBITS - 1}f));
$end
    return __builtin_convertvector(v, ${D}x$L);
#endif
}

//@ extend_$D: integer
INLINE ${D}x$L ${NAME}_$T($T v) {
#if $AVX2
    $DR r;
    __asm__("vpmov${"s" if KIND == "i" else "z"}x${LETTER[BITS]}${LETTER[DBITS]} %1, %0" : "=v"(r) : "v"(pad_$T(v)));
    return unpad_${D}x$L(r);
#else
    return __builtin_convertvector(v, ${D}x$L);
#endif
}

//@ truncate_$D: integer
INLINE ${D}x$L ${NAME}_$T($T v) {
#if $AVX512
    $DR r;
    __asm__("vpmov${LETTER[BITS]}${LETTER[DBITS]} %1, %0" : "=v"(r) : "v"(pad_$T(v)));
    return unpad_${D}x$L(r);
$if BYTES in (16, 32)
#elif HAS_AVX2 && !defined(__clang__)
    union { ${D}x${8 * BYTES // DBITS} whole; ${D}x$L part; } u = {(${D}x${8 * BYTES // DBITS})v};
    u.whole = __builtin_shuffle(u.whole, iota_i${DBITS}x${8 * BYTES // DBITS}() * ${BITS // DBITS});
    return u.part;
$end
#else
    return __builtin_convertvector(v, ${D}x$L);
#endif
}
