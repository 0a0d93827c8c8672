typedef __INT8_TYPE__ int8_t, i8;
typedef __INT16_TYPE__ int16_t, i16;
typedef __INT32_TYPE__ int32_t, i32;
typedef __INT64_TYPE__ int64_t, i64;
typedef __UINT8_TYPE__ uint8_t, u8;
typedef __UINT16_TYPE__ uint16_t, u16;
typedef __UINT32_TYPE__ uint32_t, u32;
typedef __UINT64_TYPE__ uint64_t, u64;
typedef float f32;
typedef double f64;

#define INLINE static inline __attribute__((always_inline))
#define OUTLINE static __attribute__((noinline, unused, const))
#define RARELY(condition) __builtin_expect(condition, 0)
#if defined(__AVX2__) && defined(__FMA__) && defined(__F16C__)
#define HAS_AVX2 1
#endif
#if HAS_AVX2 && defined(__AVX512VL__) && defined(__AVX512BW__) && defined(__AVX512DQ__)
#define HAS_AVX512 1
#endif
#if defined(__aarch64__)
#define HAS_NEON 1
#endif
#if HAS_AVX2 || HAS_NEON
#define HAS_FMA 1
#endif
#if defined(__SANITIZE_ADDRESS__) // a sanitizer cannot see the accesses that assembly makes
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#endif

typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x2 __attribute__((vector_size(16)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef u64 u64x2 __attribute__((vector_size(16)));

INLINE f64x2 splat_f64x2(f64 x) { return (f64x2){x, x}; }

INLINE f64x2 absolute_f64x2(f64x2 x) { return (f64x2)((u64x2)x & ~(u64x2)splat_f64x2(-0.0)); }

// a * b + c, rounded once where the machine can.
INLINE f64x2 fma_f64x2(f64x2 a, f64x2 b, f64x2 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX2
    return __builtin_ia32_vfmaddpd(a, b, c);
#elif HAS_NEON
    __asm__("fmla %0.2d, %1.2d, %2.2d" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 2; i++) c[i] = __builtin_fma(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

// arcsin(r) = r + r^3 p(r^2)
INLINE f64x2 arcsin_series_f64x2(f64x2 x) {
    f64x2 square = x * x;
    f64x2 p = splat_f64x2(0x1.056e5fd54bfa5p-5);
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(-0x1.09d64d7158008p-6), x, splat_f64x2(0x1.3ff6ed3f507d9p-6)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.abcba41321c15p-8), x, splat_f64x2(0x1.8ec377bc2c86dp-7)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.c6fdacebe939fp-7), x, splat_f64x2(0x1.1c6be2cb22c89p-6)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.6e89f42b9c81p-6), x, splat_f64x2(0x1.f1c72c39d48f1p-6)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(0x1.6db6db4278069p-5), x, splat_f64x2(0x1.333333336e831p-4)));
    return fma_f64x2(p, x, splat_f64x2(0x1.555555555539p-3));
}

INLINE f64x2 flip_sign_f64x2(f64x2 x, u64x2 sign) { return (f64x2)((u64x2)x ^ sign); }

#define pi_f64x2 splat_f64x2(0x1.921fb54442d18p+1)

INLINE f64x2 select_f64x2(i64x2 mask, f64x2 a, f64x2 b) { return (f64x2)((mask & (i64x2)a) | (~mask & (i64x2)b)); }

INLINE u64x2 sign_of_f64x2(f64x2 x) { return (u64x2)x & (u64x2)splat_f64x2(-0.0); }

// Gives b when the two are equal or either is NaN.
INLINE f64x2 smaller_f64x2(f64x2 a, f64x2 b) {
#if HAS_AVX2
    f64x2 r;
    __asm__("vminpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x2((i64x2)(a < b), a, b);
#endif
}

INLINE f64x2 sqrt_f64x2(f64x2 x) {
#if HAS_AVX2
    __asm__("vsqrtpd %1, %0" : "=v"(x) : "v"(x));
#elif HAS_NEON
    __asm__("fsqrt %0.2d, %1.2d" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 2; i++) x[i] = __builtin_sqrt(x[i]);
#endif
    return x;
}

// Beyond 1/2, arccos(a) = 2 arcsin(sqrt((1 - a) / 2)).
INLINE f64x2 arcsin_f64x2(f64x2 x) {
    f64x2 a = absolute_f64x2(x), z = smaller_f64x2(a * a, fma_f64x2(a, splat_f64x2(-0.5), splat_f64x2(0.5)));
    i64x2 far = (i64x2)(a > 0.5f);
    f64x2 s = select_f64x2(far, sqrt_f64x2(z), a), angle = fma_f64x2(s * z, arcsin_series_f64x2(z), s);
    return flip_sign_f64x2(select_f64x2(far, fma_f64x2(angle, splat_f64x2(-2), pi_f64x2 / 2), angle), sign_of_f64x2(x));
}

INLINE f64x2 pad_f64x1(f64x1 v) {
    // Repeating the lanes keeps the spare ones from taking a slow path.
    return (f64x2){v[0], v[0]};
}

INLINE f64x1 unpad_f64x1(f64x2 v) {
    return (f64x1){v[0]};
}

INLINE f64x1 arcsin_f64x1(f64x1 x) { return unpad_f64x1(arcsin_f64x2(pad_f64x1(x))); }

INLINE i64x1 bitwise_or_i64x1(i64x1 a, i64x1 b) { return a | b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x2(i64x2 v) {
    return bitwise_or_i64x1((i64x1){v[0]}, (i64x1){v[1]});
}

// Whether any lane of a mask is set.
INLINE int any_i64x2(i64x2 mask) {
#if HAS_AVX2
    u32 lanes;
    __asm__("vpmovmskb %1, %0" : "=r"(lanes) : "x"(mask));
    return lanes != 0;
#else
    return across_bitwise_or_i64x2(mask)[0] != 0;
#endif
}

// For whole registers. NaN is not below anything.
INLINE int all_below_f64x2(f64x2 x, f64x2 limit) {
#if HAS_AVX512
    u16 beyond;
    __asm__("vcmpnlt_uqpd %2, %1, %0" : "=k"(beyond) : "v"(x), "v"(limit));
    return beyond == 0;
#else
    return !any_i64x2(~(i64x2)(x < limit));
#endif
}

#define angle_limit_f64x2 splat_f64x2(0x1p32)

// Gives b when the two are equal or either is NaN.
INLINE f64x2 larger_f64x2(f64x2 a, f64x2 b) {
#if HAS_AVX2
    f64x2 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x2((i64x2)(a > b), a, b);
#endif
}

// NaN stays NaN.
INLINE f64x2 clamp_f64x2(f64x2 x, f64 low, f64 high) { return smaller_f64x2(splat_f64x2(high), larger_f64x2(splat_f64x2(low), x)); }

// Never -0, so that r plus a negative multiple of its cube keeps the sign of a zero.
INLINE f64x2 cube_f64x2(f64x2 r, f64x2 square) { return fma_f64x2(r, square, splat_f64x2(0)); }

#define inverse_pi_f64x2 splat_f64x2(0x1.45f306dc9c883p-2)

// Replaces the chosen lanes of a result.
OUTLINE f64x2 libm_cos_f64x2(i64x2 chosen, f64x2 x, f64x2 result) {
    for (int i = 0; i < 2; i++)
        if (chosen[i]) result[i] = __builtin_cos(x[i]);
    return result;
}

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f64x2 splat_f64x2(0x1.8p52)

// sin(r) = r + r^3 p(r^2)
INLINE f64x2 sin_series_f64x2(f64x2 x) {
    f64x2 square = x * x;
    f64x2 p = splat_f64x2(0x1.88326e2f5b871p-49);
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(-0x1.ae4382c1b2b96p-41), x, splat_f64x2(0x1.6123cd02701ecp-33)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(-0x1.ae6454d4673e6p-26), x, splat_f64x2(0x1.71de3a52a0a08p-19)));
    p = fma_f64x2(p, square, fma_f64x2(splat_f64x2(-0x1.a01a01a014d6ep-13), x, splat_f64x2(0x1.11111111110c8p-7)));
    return fma_f64x2(p, x, splat_f64x2(-0x1.5555555555555p-3));
}

INLINE i64x2 splat_i64x2(i64 x) { return (i64x2){x, x}; }

#define pi_high_f64x2 splat_f64x2(0x1.921fb54442d18p+1)

#define pi_low_f64x2 splat_f64x2(0x1.1a62633145c06p-53)

#define pi_lowest_f64x2 splat_f64x2(0x1.c1cd129024e09p-106)

// x - n pi. With FMA, three parts of pi keep every bit of the difference while x is below the limit.
INLINE f64x2 without_pi_f64x2(f64x2 x, f64x2 n) {
    return fma_f64x2(n, -pi_lowest_f64x2, fma_f64x2(n, -pi_low_f64x2, fma_f64x2(n, -pi_high_f64x2, x)));
}

INLINE f64x2 cos_f64x2(f64x2 x) {
#if HAS_FMA
    f64x2 a = absolute_f64x2(x);
    f64x2 k = fma_f64x2(a, inverse_pi_f64x2, splat_f64x2(0.5)) + rounder_f64x2, r = without_pi_f64x2(a, k - rounder_f64x2 - 0.5f);
    f64x2 z = r * r, sine = fma_f64x2(cube_f64x2(r, z), sin_series_f64x2(z), r);
    f64x2 result = flip_sign_f64x2(clamp_f64x2(sine, -1, 1), (u64x2)k << 63);
    if (RARELY(!all_below_f64x2(a, angle_limit_f64x2))) return libm_cos_f64x2(~(i64x2)(a < angle_limit_f64x2), x, result);
    return result;
#else
    return libm_cos_f64x2(splat_i64x2(-1), x, x);
#endif
}

INLINE f64x1 cos_f64x1(f64x1 x) { return unpad_f64x1(cos_f64x2(pad_f64x1(x))); }

// Replaces the chosen lanes of a result.
OUTLINE f64x2 libm_sin_f64x2(i64x2 chosen, f64x2 x, f64x2 result) {
    for (int i = 0; i < 2; i++)
        if (chosen[i]) result[i] = __builtin_sin(x[i]);
    return result;
}

INLINE f64x2 sin_f64x2(f64x2 x) {
#if HAS_FMA
    f64x2 a = absolute_f64x2(x);
    f64x2 k = fma_f64x2(x, inverse_pi_f64x2, rounder_f64x2), r = without_pi_f64x2(x, k - rounder_f64x2);
    f64x2 z = r * r, sine = fma_f64x2(cube_f64x2(r, z), sin_series_f64x2(z), r);
    f64x2 result = flip_sign_f64x2(clamp_f64x2(sine, -1, 1), (u64x2)k << 63);
    if (RARELY(!all_below_f64x2(a, angle_limit_f64x2))) return libm_sin_f64x2(~(i64x2)(a < angle_limit_f64x2), x, result);
    return result;
#else
    return libm_sin_f64x2(splat_i64x2(-1), x, x);
#endif
}

INLINE f64x1 sin_f64x1(f64x1 x) { return unpad_f64x1(sin_f64x2(pad_f64x1(x))); }

INLINE f64x1 splat_f64x1(f64 x) { return (f64x1){x}; }

INLINE f64x1 sqrt_f64x1(f64x1 x) { return unpad_f64x1(sqrt_f64x2(pad_f64x1(x))); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    const f64x1 v0 = (f64x1){in0[0]};
    // line 155: rise, run = np.diff(north, prepend=north[0]), np.diff(east, prepend=east[0])
    const f64x1 v1 = v0 - v0;
    // line 156: chord = np.sin(rise / 2) ** 2 + np.cos(north) * np.cos(north - rise) * np.sin(run / 2) ** 2
    const f64x1 v2 = v1 / splat_f64x1(2.0);
    const f64x1 v3 = sin_f64x1(v2);
    const f64x1 v4 = v3 * v3;
    const f64x1 v5 = cos_f64x1(v0);
    const f64x1 v6 = v0 - v1;
    const f64x1 v7 = cos_f64x1(v6);
    const f64x1 v8 = v5 * v7;
    const f64x1 v9 = (f64x1){in1[0]};
    // line 154: north, east = np.radians(table["north"].to_numpy()), np.radians(table["east"].to_numpy())
    const f64x1 v10 = v9 * splat_f64x1(1.7453292519943295e-2);
    // line 155: rise, run = np.diff(north, prepend=north[0]), np.diff(east, prepend=east[0])
    const f64x1 v11 = v10 - v10;
    // line 156: chord = np.sin(rise / 2) ** 2 + np.cos(north) * np.cos(north - rise) * np.sin(run / 2) ** 2
    const f64x1 v12 = v11 / splat_f64x1(2.0);
    const f64x1 v13 = sin_f64x1(v12);
    const f64x1 v14 = v13 * v13;
    const f64x1 v15 = v8 * v14;
    const f64x1 v16 = v4 + v15;
    // line 157: table["distance"] = 2 * 6371 * np.arcsin(np.sqrt(chord))
    const f64x1 v17 = sqrt_f64x1(v16);
    const f64x1 v18 = arcsin_f64x1(v17);
    const f64x1 v19 = splat_f64x1(1.2742e+4) * v18;
    out0[0] = v19[0];
}
