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

typedef f32 f32x16 __attribute__((vector_size(64)));
typedef i32 i32x1 __attribute__((vector_size(4)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i32 i32x2 __attribute__((vector_size(8)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef i32 i32x8 __attribute__((vector_size(32)));
typedef u32 u32x16 __attribute__((vector_size(64)));

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE f32x16 absolute_f32x16(f32x16 x) { return (f32x16)((u32x16)x & ~(u32x16)splat_f32x16(-0.0)); }

INLINE i32x1 bitwise_or_i32x1(i32x1 a, i32x1 b) { return a | b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_bitwise_or_i32x2(i32x2 v) {
    return bitwise_or_i32x1((i32x1){v[0]}, (i32x1){v[1]});
}

INLINE i32x2 bitwise_or_i32x2(i32x2 a, i32x2 b) { return a | b; }

INLINE i32x2 high_half_i32x4(i32x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { i32x4 whole; i32x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i32x2 low_half_i32x4(i32x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { i32x4 whole; i32x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_bitwise_or_i32x4(i32x4 v) {
    return across_bitwise_or_i32x2(bitwise_or_i32x2(low_half_i32x4(v), high_half_i32x4(v)));
}

INLINE i32x4 bitwise_or_i32x4(i32x4 a, i32x4 b) { return a | b; }

INLINE i32x4 high_half_i32x8(i32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { i32x8 whole; i32x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i32x4 low_half_i32x8(i32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { i32x8 whole; i32x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_bitwise_or_i32x8(i32x8 v) {
    return across_bitwise_or_i32x4(bitwise_or_i32x4(low_half_i32x8(v), high_half_i32x8(v)));
}

INLINE i32x8 bitwise_or_i32x8(i32x8 a, i32x8 b) { return a | b; }

INLINE i32x8 high_half_i32x16(i32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 8 + 0, 8 + 1, 8 + 2, 8 + 3, 8 + 4, 8 + 5, 8 + 6, 8 + 7);
#else
    union { i32x16 whole; i32x8 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i32x8 low_half_i32x16(i32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    union { i32x16 whole; i32x8 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_bitwise_or_i32x16(i32x16 v) {
    return across_bitwise_or_i32x8(bitwise_or_i32x8(low_half_i32x16(v), high_half_i32x16(v)));
}

// Whether any lane of a mask is set.
INLINE int any_i32x16(i32x16 mask) {
#if HAS_AVX512
    u64 lanes;
    __asm__("vpmovb2m %1, %0" : "=k"(lanes) : "v"(mask));
    return lanes != 0;
#else
    return across_bitwise_or_i32x16(mask)[0] != 0;
#endif
}

// For whole registers. NaN is not below anything.
INLINE int all_below_f32x16(f32x16 x, f32x16 limit) {
#if HAS_AVX512
    u16 beyond;
    __asm__("vcmpnlt_uqps %2, %1, %0" : "=k"(beyond) : "v"(x), "v"(limit));
    return beyond == 0;
#else
    return !any_i32x16(~(i32x16)(x < limit));
#endif
}

#define angle_limit_f32x16 splat_f32x16(0x1p17)

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f32x16 larger_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    f32x16 r;
    __asm__("vmaxps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x16((i32x16)(a > b), a, b);
#endif
}

// Gives b when the two are equal or either is NaN.
INLINE f32x16 smaller_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    f32x16 r;
    __asm__("vminps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x16((i32x16)(a < b), a, b);
#endif
}

// NaN stays NaN.
INLINE f32x16 clamp_f32x16(f32x16 x, f32 low, f32 high) { return smaller_f32x16(splat_f32x16(high), larger_f32x16(splat_f32x16(low), x)); }

// a * b + c, rounded once where the machine can.
INLINE f32x16 fma_f32x16(f32x16 a, f32x16 b, f32x16 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX512
    return __builtin_ia32_vfmaddps512_mask(a, b, c, -1, 4);
#elif 0
    __asm__("fmla %0.4s, %1.4s, %2.4s" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 16; i++) c[i] = __builtin_fmaf(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

// Never -0, so that r plus a negative multiple of its cube keeps the sign of a zero.
INLINE f32x16 cube_f32x16(f32x16 r, f32x16 square) { return fma_f32x16(r, square, splat_f32x16(0)); }

INLINE f32x16 flip_sign_f32x16(f32x16 x, u32x16 sign) { return (f32x16)((u32x16)x ^ sign); }

#define inverse_pi_f32x16 splat_f32x16(0x1.45f306p-2f)

// Replaces the chosen lanes of a result.
OUTLINE f32x16 libm_cos_f32x16(i32x16 chosen, f32x16 x, f32x16 result) {
    for (int i = 0; i < 16; i++)
        if (chosen[i]) result[i] = __builtin_cos(x[i]);
    return result;
}

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f32x16 splat_f32x16(0x1.8p23)

// sin(r) = r + r^3 p(r^2)
INLINE f32x16 sin_series_f32x16(f32x16 x) {
    f32x16 p = splat_f32x16(0x1.5d9c94p-19f);
    p = fma_f32x16(p, x, splat_f32x16(-0x1.9f6e82p-13f));
    p = fma_f32x16(p, x, splat_f32x16(0x1.110ed2p-7f));
    p = fma_f32x16(p, x, splat_f32x16(-0x1.55554cp-3f));
    return p;
}

INLINE i32x16 splat_i32x16(i32 x) { return (i32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

#define pi_high_f32x16 splat_f32x16(0x1.921fb4p+1f)

#define pi_low_f32x16 splat_f32x16(0x1.4442dp-23f)

#define pi_lowest_f32x16 splat_f32x16(0x1.84698ap-47f)

// x - n pi. With FMA, three parts of pi keep every bit of the difference while x is below the limit.
INLINE f32x16 without_pi_f32x16(f32x16 x, f32x16 n) {
    return fma_f32x16(n, -pi_lowest_f32x16, fma_f32x16(n, -pi_low_f32x16, fma_f32x16(n, -pi_high_f32x16, x)));
}

INLINE f32x16 cos_f32x16(f32x16 x) {
#if HAS_FMA
    f32x16 a = absolute_f32x16(x);
    f32x16 k = fma_f32x16(a, inverse_pi_f32x16, splat_f32x16(0.5)) + rounder_f32x16, r = without_pi_f32x16(a, k - rounder_f32x16 - 0.5f);
    f32x16 z = r * r, sine = fma_f32x16(cube_f32x16(r, z), sin_series_f32x16(z), r);
    f32x16 result = flip_sign_f32x16(clamp_f32x16(sine, -1, 1), (u32x16)k << 31);
    if (RARELY(!all_below_f32x16(a, angle_limit_f32x16))) return libm_cos_f32x16(~(i32x16)(a < angle_limit_f32x16), x, result);
    return result;
#else
    return libm_cos_f32x16(splat_i32x16(-1), x, x);
#endif
}

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u32x16(int64_t n) { return (1ull << n) - 1; }

INLINE i32x16 iota_i32x16(void) { return (i32x16){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}; }

INLINE f32x16 unpad_f32x16(f32x16 v) {
    union { f32x16 whole; f32x16 part; } u = {v};
    return u.part;
}

INLINE f32x16 load_part_f32x16(const f32 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    f32x16 v;
    __asm__("vmovdqu32 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const f32 (*)[16])p), "Yk"(first_bits_u32x16(n)));
    return unpad_f32x16(v);
#elif HAS_AVX512 && !SANITIZED
    f32x16 v;
    __asm__("vmaskmovps %1, %2, %0" : "=x"(v) : "m"(*(const f32 (*)[16])p), "x"(iota_i32x16() < (i32)n));
    return v;
#else
    f32x16 v = {0};
    for (int64_t i = 0; i < n && i < 16; i++) v[i] = p[i];
    return v;
#endif
}

// Replaces the chosen lanes of a result.
OUTLINE f32x16 libm_sin_f32x16(i32x16 chosen, f32x16 x, f32x16 result) {
    for (int i = 0; i < 16; i++)
        if (chosen[i]) result[i] = __builtin_sin(x[i]);
    return result;
}

INLINE f32x16 sin_f32x16(f32x16 x) {
#if HAS_FMA
    f32x16 a = absolute_f32x16(x);
    f32x16 k = fma_f32x16(x, inverse_pi_f32x16, rounder_f32x16), r = without_pi_f32x16(x, k - rounder_f32x16);
    f32x16 z = r * r, sine = fma_f32x16(cube_f32x16(r, z), sin_series_f32x16(z), r);
    f32x16 result = flip_sign_f32x16(clamp_f32x16(sine, -1, 1), (u32x16)k << 31);
    if (RARELY(!all_below_f32x16(a, angle_limit_f32x16))) return libm_sin_f32x16(~(i32x16)(a < angle_limit_f32x16), x, result);
    return result;
#else
    return libm_sin_f32x16(splat_i32x16(-1), x, x);
#endif
}

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f32x16 pad_f32x16(f32x16 v) {
    return v;
}

INLINE void store_part_f32x16(f32 *p, f32x16 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu32 %1, %0%{%2%}" : "+m"(*(f32 (*)[16])p) : "v"(pad_f32x16(v)), "Yk"(first_bits_u32x16(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const f32 *from = (const f32 *)&v;
    _Pragma("GCC unroll 7") for (int count = 16; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    f32 *const out1 = (f32 *)operands[2];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 1024;
        const int64_t stop = index_minimum(i + 1024, parameters[0]);
        for (; i + 64 <= stop; i += 64) {
            const f32x16 v0_0 = load_f32x16(&in0[i]);
            const f32x16 v0_1 = load_f32x16(&in0[i + 16]);
            const f32x16 v0_2 = load_f32x16(&in0[i + 32]);
            const f32x16 v0_3 = load_f32x16(&in0[i + 48]);
            // line 46: cos, sin = np.cos(angles), np.sin(angles)
            const f32x16 v1_0 = cos_f32x16(v0_0);
            const f32x16 v1_1 = cos_f32x16(v0_1);
            const f32x16 v1_2 = cos_f32x16(v0_2);
            const f32x16 v1_3 = cos_f32x16(v0_3);
            const f32x16 v2_0 = sin_f32x16(v0_0);
            const f32x16 v2_1 = sin_f32x16(v0_1);
            const f32x16 v2_2 = sin_f32x16(v0_2);
            const f32x16 v2_3 = sin_f32x16(v0_3);
            store_f32x16(&out0[i], v1_0);
            store_f32x16(&out0[i + 16], v1_1);
            store_f32x16(&out0[i + 32], v1_2);
            store_f32x16(&out0[i + 48], v1_3);
            store_f32x16(&out1[i], v2_0);
            store_f32x16(&out1[i + 16], v2_1);
            store_f32x16(&out1[i + 32], v2_2);
            store_f32x16(&out1[i + 48], v2_3);
        }
        for (; i < stop; i += 16) {
            const int64_t live = index_minimum(stop - i, 16);
            const f32x16 v0 = load_part_f32x16(&in0[i], live);
            const f32x16 v1 = cos_f32x16(v0);
            const f32x16 v2 = sin_f32x16(v0);
            store_part_f32x16(&out0[i], v1, live);
            store_part_f32x16(&out1[i], v2, live);
        }
    }
}
