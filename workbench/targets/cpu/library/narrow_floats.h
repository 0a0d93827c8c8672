// Floats below 32 bits. They are bit patterns in memory and float32 in registers, and round to nearest even.

//@ widen_bf16: u16
INLINE f32x$L widen_bf16_$T($T bits) { return (f32x$L)(to_u32_$T(bits) << 16); }

//@ round_bf16: f32
INLINE $T round_bf16_$T($T x) {
    $U bits = ($U)x, nearest = bits + 0x7fff + (bits >> 16 & 1);
    return ($T)(select_$U(($I)(x == x), nearest, bits | 0x400000) & 0xffff0000);
}

//@ narrow_bf16: f32
INLINE u16x$L narrow_bf16_$T($T x) { return to_u16_$U(($U)round_bf16_$T(x) >> 16); }

//@ round_f16 round_bf16 round_e4m3 round_e5m2: f64
INLINE f32x$L ${NAME}_$T($T x) {
$if NAME == "round_f16"
    return to_f32_$T(nearest_f16_$T(x));
$elif ROUNDS_TWICE
    return ${NAME}_f32x$L(to_f32_$T(x)); // rounds twice, as the installed ml_dtypes does
$else
    return to_f32_$T(nearest_${NAME[6:]}_$T(x));
$end
}

//@ nearest_f16: float
#define nearest_f16_$T(x) nearest_$T(x, 10, 0x1p-14, 65504, __builtin_inf())

//@ nearest_bf16: f64
#define nearest_bf16_$T(x) nearest_$T(x, 7, 0x1p-126, 0x1.fep127, __builtin_inf())

//@ nearest_e5m2: float
#define nearest_e5m2_$T(x) nearest_$T(x, 2, 0x1p-14, 57344, __builtin_inf())

//@ nearest_e4m3: float
// The format has no infinity, so what overflows becomes NaN.
#define nearest_e4m3_$T(x) nearest_$T(x, 3, 0x1p-6, 448, __builtin_nan(""))

//@ nearest: float
// Rounds to a format with so many mantissa bits, least normal value and largest value.
INLINE $T nearest_$T($T x, int mantissa, $E least, $E largest, $E overflow) {
    $T a = smaller_$T(splat_$T(2 * largest), absolute_$T(x));
    $T binade = larger_$T(($T)(($U)a & ($U)infinity_$T), splat_$T(least));
    $T shift = binade * ($E)(1ull << ($MANTISSA - mantissa)), rounded = a + shift - shift;
    return flip_sign_$T(select_$T(($I)(rounded > largest), splat_$T(overflow), rounded), sign_of_$T(x));
}

//@ encode: f32
// The bits of a value that is already rounded to the format. `top` is the pattern that follows the largest value.
INLINE $U encode_$T($T x, int width, int mantissa, $E least, u32 top, u32 nan) {
    $T a = absolute_$T(x);
    $I denormal = ($I)(a < least);
    $U origin = ($U)splat_$T(least) - (($U)~denormal & 1 << 23);
    $U bits = (($U)select_$T(denormal, a + least, a) - origin) >> (23 - mantissa);
    bits = select_$U(($I)(a == a), select_$U(($I)(a == infinity_$T), splat_$U(top), bits), splat_$U(nan));
    return bits | sign_of_$T(x) >> (32 - width);
}

//@ decode: u32
INLINE f32x$L decode_$T($T bits, int width, int mantissa, f32 least, i32 top) {
    $T magnitude = bits & ((1 << (width - 1)) - 1);
    $T moved = (magnitude << (23 - mantissa)) + ($T)splat_f32x$L(least);
    $T value = select_$T(($I)(($I)magnitude < 1 << mantissa), ($T)((f32x$L)moved - least), moved - (1 << 23));
    value |= ($T)(($I)magnitude >= top) & 0x7f800000;
    return (f32x$L)(value | (bits ^ magnitude) << (32 - width));
}

//@ widen_f16: u16
INLINE f32x$L widen_f16_$T($T bits) {
#if ${"HAS_AVX2" if L <= 8 else "HAS_AVX512" if L == 16 else 0}
    f32x${max(L, 4)} r;
    __asm__("vcvtph2ps %1, %0" : "=v"(r) : "v"(pad_$T(bits)));
    return unpad_f32x$L(r);
#else
    return decode_u32x$L(to_u32_$T(bits), 16, 10, 0x1p-14, 0x7c00);
#endif
}

//@ narrow_f16: f32
INLINE u16x$L narrow_f16_$T($T x) {
#if $AVX2
    u16x${max(L, 8)} r;
    __asm__("vcvtps2ph $0, %1, %0" : "=v"(r) : "v"(pad_$T(x)));
    return unpad_u16x$L(r);
#else
    return to_u16_$U(encode_$T(nearest_f16_$T(x), 16, 10, 0x1p-14, 0x7c00, 0x7e00));
#endif
}

//@ round_f16: f32
INLINE $T round_f16_$T($T x) {
#if $AVX2
    return widen_f16_u16x$L(narrow_f16_$T(x));
#else
    return nearest_f16_$T(x);
#endif
}

//@ widen_e5m2: u8
INLINE f32x$L widen_e5m2_$T($T bits) { return widen_f16_u16x$L(to_u16_$T(bits) << 8); }

//@ round_e4m3 round_e5m2: f32
INLINE $T ${NAME}_$T($T x) { return nearest_${NAME[6:]}_$T(x); }

//@ narrow_e5m2: f32
INLINE u8x$L narrow_e5m2_$T($T x) { return to_u8_$U(encode_$T(round_e5m2_$T(x), 8, 2, 0x1p-14, 0x7c, 0x7e)); }

//@ widen_e4m3: u8
INLINE f32x$L widen_e4m3_$T($T bits) { return decode_u32x$L(to_u32_$T(bits), 8, 3, 0x1p-6, 0x7f); }

//@ narrow_e4m3: f32
INLINE u8x$L narrow_e4m3_$T($T x) { return to_u8_$U(encode_$T(round_e4m3_$T(x), 8, 3, 0x1p-6, 0x7f, 0x7f)); }
