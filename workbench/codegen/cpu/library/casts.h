// Conversions between elements, with NumPy's results.

//@ bits_$D: number
INLINE ${D}x$L ${NAME}_$T($T v) { return (${D}x$L)v; }

//@ to_$D: bool
INLINE ${D}x$L ${NAME}_$T($T v) {
$if D == "bool"
    return v;
$else
    return (${D}x$L)(to_i${D[1:]}_$I(v) & (i${D[1:]}x$L)splat_${D}x$L(1));
$end
}

//@ to_$D: number
INLINE ${D}x$L ${NAME}_$T($T v) {
$if D == "bool"
    return mask_$I(($I)(v != 0));
$elif KIND == "f" and D[1:] in ("8", "16")
    return ${NAME}_i32x$L(to_i32_$T(v));
$elif KIND == "f" and D[0] == "u"
    $I high = ($I)(v >= 0x1p${int(D[1:]) - 1}f);
    ${D}x$L low = (${D}x$L)to_i${D[1:]}_$T(select_$T(high, v - 0x1p${int(D[1:]) - 1}f, v));
    return low ^ ((${D}x$L)to_i${D[1:]}_$I(high) << ${int(D[1:]) - 1});
$else
    return __builtin_convertvector(v, ${D}x$L);
$end
}
