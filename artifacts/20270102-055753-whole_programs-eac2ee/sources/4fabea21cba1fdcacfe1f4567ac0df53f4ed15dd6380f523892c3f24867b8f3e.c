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

typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u64 u64x8 __attribute__((vector_size(64)));

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 absolute_f64x8(f64x8 x) { return (f64x8)((u64x8)x & ~(u64x8)splat_f64x8(-0.0)); }

INLINE i64x1 bitwise_or_i64x1(i64x1 a, i64x1 b) { return a | b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x2(i64x2 v) {
    return bitwise_or_i64x1((i64x1){v[0]}, (i64x1){v[1]});
}

INLINE i64x2 bitwise_or_i64x2(i64x2 a, i64x2 b) { return a | b; }

INLINE i64x2 high_half_i64x4(i64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { i64x4 whole; i64x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i64x2 low_half_i64x4(i64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { i64x4 whole; i64x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x4(i64x4 v) {
    return across_bitwise_or_i64x2(bitwise_or_i64x2(low_half_i64x4(v), high_half_i64x4(v)));
}

INLINE i64x4 bitwise_or_i64x4(i64x4 a, i64x4 b) { return a | b; }

INLINE i64x4 high_half_i64x8(i64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { i64x8 whole; i64x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i64x4 low_half_i64x8(i64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { i64x8 whole; i64x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x8(i64x8 v) {
    return across_bitwise_or_i64x4(bitwise_or_i64x4(low_half_i64x8(v), high_half_i64x8(v)));
}

// Whether any lane of a mask is set.
INLINE int any_i64x8(i64x8 mask) {
#if HAS_AVX512
    u64 lanes;
    __asm__("vpmovb2m %1, %0" : "=k"(lanes) : "v"(mask));
    return lanes != 0;
#else
    return across_bitwise_or_i64x8(mask)[0] != 0;
#endif
}

// For whole registers. NaN is not below anything.
INLINE int all_below_f64x8(f64x8 x, f64x8 limit) {
#if HAS_AVX512
    u16 beyond;
    __asm__("vcmpnlt_uqpd %2, %1, %0" : "=k"(beyond) : "v"(x), "v"(limit));
    return beyond == 0;
#else
    return !any_i64x8(~(i64x8)(x < limit));
#endif
}

#define angle_limit_f64x8 splat_f64x8(0x1p32)

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f64x8 larger_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    f64x8 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x8((i64x8)(a > b), a, b);
#endif
}

// Gives b when the two are equal or either is NaN.
INLINE f64x8 smaller_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    f64x8 r;
    __asm__("vminpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x8((i64x8)(a < b), a, b);
#endif
}

// NaN stays NaN.
INLINE f64x8 clamp_f64x8(f64x8 x, f64 low, f64 high) { return smaller_f64x8(splat_f64x8(high), larger_f64x8(splat_f64x8(low), x)); }

// a * b + c, rounded once where the machine can.
INLINE f64x8 fma_f64x8(f64x8 a, f64x8 b, f64x8 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX512
    return __builtin_ia32_vfmaddpd512_mask(a, b, c, -1, 4);
#elif 0
    __asm__("fmla %0.2d, %1.2d, %2.2d" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 8; i++) c[i] = __builtin_fma(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

// Never -0, so that r plus a negative multiple of its cube keeps the sign of a zero.
INLINE f64x8 cube_f64x8(f64x8 r, f64x8 square) { return fma_f64x8(r, square, splat_f64x8(0)); }

INLINE f64x8 flip_sign_f64x8(f64x8 x, u64x8 sign) { return (f64x8)((u64x8)x ^ sign); }

#define inverse_pi_f64x8 splat_f64x8(0x1.45f306dc9c883p-2)

// Replaces the chosen lanes of a result.
OUTLINE f64x8 libm_cos_f64x8(i64x8 chosen, f64x8 x, f64x8 result) {
    for (int i = 0; i < 8; i++)
        if (chosen[i]) result[i] = __builtin_cos(x[i]);
    return result;
}

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f64x8 splat_f64x8(0x1.8p52)

// sin(r) = r + r^3 p(r^2)
INLINE f64x8 sin_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = splat_f64x8(0x1.88326e2f5b871p-49);
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.ae4382c1b2b96p-41), x, splat_f64x8(0x1.6123cd02701ecp-33)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.ae6454d4673e6p-26), x, splat_f64x8(0x1.71de3a52a0a08p-19)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.a01a01a014d6ep-13), x, splat_f64x8(0x1.11111111110c8p-7)));
    return fma_f64x8(p, x, splat_f64x8(-0x1.5555555555555p-3));
}

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

#define pi_high_f64x8 splat_f64x8(0x1.921fb54442d18p+1)

#define pi_low_f64x8 splat_f64x8(0x1.1a62633145c06p-53)

#define pi_lowest_f64x8 splat_f64x8(0x1.c1cd129024e09p-106)

// x - n pi. With FMA, three parts of pi keep every bit of the difference while x is below the limit.
INLINE f64x8 without_pi_f64x8(f64x8 x, f64x8 n) {
    return fma_f64x8(n, -pi_lowest_f64x8, fma_f64x8(n, -pi_low_f64x8, fma_f64x8(n, -pi_high_f64x8, x)));
}

INLINE f64x8 cos_f64x8(f64x8 x) {
#if HAS_FMA
    f64x8 a = absolute_f64x8(x);
    f64x8 k = fma_f64x8(a, inverse_pi_f64x8, splat_f64x8(0.5)) + rounder_f64x8, r = without_pi_f64x8(a, k - rounder_f64x8 - 0.5f);
    f64x8 z = r * r, sine = fma_f64x8(cube_f64x8(r, z), sin_series_f64x8(z), r);
    f64x8 result = flip_sign_f64x8(clamp_f64x8(sine, -1, 1), (u64x8)k << 63);
    if (RARELY(!all_below_f64x8(a, angle_limit_f64x8))) return libm_cos_f64x8(~(i64x8)(a < angle_limit_f64x8), x, result);
    return result;
#else
    return libm_cos_f64x8(splat_i64x8(-1), x, x);
#endif
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

// The power of two whose biased exponent is in the low bits of k.
INLINE f64x8 from_exponent_f64x8(f64x8 k) { return (f64x8)((u64x8)k << 52); }

#define ln2_f64x8 splat_f64x8(0x1.62e42fefa39efp-1)

#define ln2_high_f64x8 splat_f64x8(0x1.62e42fefa4p-1)

#define ln2_low_f64x8 splat_f64x8(-0x1.8432a1b0e2634p-43)

#define log2e_f64x8 splat_f64x8(0x1.71547652b82fep+0)

// tanh(r) = r + r^3 p(r^2)
INLINE f64x8 tanh_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = fma_f64x8(splat_f64x8(0x1.c37d726d0088dp-9), x, splat_f64x8(-0x1.223c538a85b12p-7));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.664ec95e8c8a2p-6), x, splat_f64x8(-0x1.ba1ba115fc544p-5)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.11111110e0528p-3), x, splat_f64x8(-0x1.55555555554bbp-2)));
    return p;
}

// With x = n ln(2) / 2 + r, s = 2^n and t = tanh(r), tanh(x) = ((s + 1) t - (1 - s)) / ((s + 1) - (1 - s) t).
// One step of reduction is enough, since tanh flattens faster than the error in r grows.
INLINE f64x8 tanh_f64x8(f64x8 x) {
    x = clamp_f64x8(x, -20, 20);
    f64x8 shift = rounder_f64x8 + 1023, k = fma_f64x8(x, 2 * log2e_f64x8, shift), n = k - shift;
#if HAS_FMA
    f64x8 r = fma_f64x8(n, ln2_f64x8 / -2, x);
#else
    f64x8 r = x - n * (ln2_high_f64x8 / 2) - n * (ln2_low_f64x8 / 2);
#endif
    f64x8 z = r * r, t = fma_f64x8(cube_f64x8(r, z), tanh_series_f64x8(z), r);
    f64x8 s = from_exponent_f64x8(k), sum = s + 1, difference = 1 - s;
    return fma_f64x8(sum, t, -difference) / fma_f64x8(difference, -t, sum);
}

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 512;
        const int64_t stop = index_minimum(i + 512, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            __builtin_prefetch(in0 + i + 512);
            __builtin_prefetch(in0 + i + 520);
            __builtin_prefetch(in0 + i + 528);
            __builtin_prefetch(in0 + i + 536);
            __builtin_prefetch(in1 + i + 512);
            __builtin_prefetch(in1 + i + 520);
            __builtin_prefetch(in1 + i + 528);
            __builtin_prefetch(in1 + i + 536);
            __builtin_prefetch(out0 + i + 512);
            __builtin_prefetch(out0 + i + 520);
            __builtin_prefetch(out0 + i + 528);
            __builtin_prefetch(out0 + i + 536);
            const f64x8 v0_0 = load_f64x8(&in0[i]);
            const f64x8 v0_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v0_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v0_3 = load_f64x8(&in0[i + 24]);
            // line 49: return np.tanh(strength) * np.cos(angle) ** 2, bins, counts / counts.sum()
            const f64x8 v1_0 = tanh_f64x8(v0_0);
            const f64x8 v1_1 = tanh_f64x8(v0_1);
            const f64x8 v1_2 = tanh_f64x8(v0_2);
            const f64x8 v1_3 = tanh_f64x8(v0_3);
            const f64x8 v2_0 = load_f64x8(&in1[i]);
            const f64x8 v2_1 = load_f64x8(&in1[i + 8]);
            const f64x8 v2_2 = load_f64x8(&in1[i + 16]);
            const f64x8 v2_3 = load_f64x8(&in1[i + 24]);
            const f64x8 v3_0 = cos_f64x8(v2_0);
            const f64x8 v3_1 = cos_f64x8(v2_1);
            const f64x8 v3_2 = cos_f64x8(v2_2);
            const f64x8 v3_3 = cos_f64x8(v2_3);
            const f64x8 v4_0 = v3_0 * v3_0;
            const f64x8 v4_1 = v3_1 * v3_1;
            const f64x8 v4_2 = v3_2 * v3_2;
            const f64x8 v4_3 = v3_3 * v3_3;
            const f64x8 v5_0 = v1_0 * v4_0;
            const f64x8 v5_1 = v1_1 * v4_1;
            const f64x8 v5_2 = v1_2 * v4_2;
            const f64x8 v5_3 = v1_3 * v4_3;
            store_f64x8(&out0[i], v5_0);
            store_f64x8(&out0[i + 8], v5_1);
            store_f64x8(&out0[i + 16], v5_2);
            store_f64x8(&out0[i + 24], v5_3);
        }
    }
}
