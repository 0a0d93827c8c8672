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
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u64 u64x8 __attribute__((vector_size(64)));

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

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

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

// Never -0, so that r plus a negative multiple of its cube keeps the sign of a zero.
INLINE f64x8 cube_f64x8(f64x8 r, f64x8 square) { return fma_f64x8(r, square, splat_f64x8(0)); }

// The power of two whose biased exponent is in the low bits of k.
INLINE f64x8 from_exponent_f64x8(f64x8 k) { return (f64x8)((u64x8)k << 52); }

#define ln2_f64x8 splat_f64x8(0x1.62e42fefa39efp-1)

#define ln2_high_f64x8 splat_f64x8(0x1.62e42fefa4p-1)

#define ln2_low_f64x8 splat_f64x8(-0x1.8432a1b0e2634p-43)

#define log2e_f64x8 splat_f64x8(0x1.71547652b82fep+0)

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f64x8 splat_f64x8(0x1.8p52)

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

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

static __attribute__((noinline)) void tile_6_by_4_of_v1_72(int64_t depth, const f64 *left, const f64 *right, f64 *result, int first) {
    f64x8 sum0_0 = {0}, sum0_1 = {0}, sum0_2 = {0}, sum0_3 = {0};
    f64x8 sum1_0 = {0}, sum1_1 = {0}, sum1_2 = {0}, sum1_3 = {0};
    f64x8 sum2_0 = {0}, sum2_1 = {0}, sum2_2 = {0}, sum2_3 = {0};
    f64x8 sum3_0 = {0}, sum3_1 = {0}, sum3_2 = {0}, sum3_3 = {0};
    f64x8 sum4_0 = {0}, sum4_1 = {0}, sum4_2 = {0}, sum4_3 = {0};
    f64x8 sum5_0 = {0}, sum5_1 = {0}, sum5_2 = {0}, sum5_3 = {0};
    for (; depth > 0; depth--, left += 1, right += 32) {
        const f64x8 right0 = load_f64x8(right + 0), right1 = load_f64x8(right + 8), right2 = load_f64x8(right + 16), right3 = load_f64x8(right + 24);
        const f64x8 left0 = splat_f64x8(left[0]);
        sum0_0 = fma_f64x8(left0, right0, sum0_0);
        sum0_1 = fma_f64x8(left0, right1, sum0_1);
        sum0_2 = fma_f64x8(left0, right2, sum0_2);
        sum0_3 = fma_f64x8(left0, right3, sum0_3);
        const f64x8 left1 = splat_f64x8(left[128]);
        sum1_0 = fma_f64x8(left1, right0, sum1_0);
        sum1_1 = fma_f64x8(left1, right1, sum1_1);
        sum1_2 = fma_f64x8(left1, right2, sum1_2);
        sum1_3 = fma_f64x8(left1, right3, sum1_3);
        const f64x8 left2 = splat_f64x8(left[256]);
        sum2_0 = fma_f64x8(left2, right0, sum2_0);
        sum2_1 = fma_f64x8(left2, right1, sum2_1);
        sum2_2 = fma_f64x8(left2, right2, sum2_2);
        sum2_3 = fma_f64x8(left2, right3, sum2_3);
        const f64x8 left3 = splat_f64x8(left[384]);
        sum3_0 = fma_f64x8(left3, right0, sum3_0);
        sum3_1 = fma_f64x8(left3, right1, sum3_1);
        sum3_2 = fma_f64x8(left3, right2, sum3_2);
        sum3_3 = fma_f64x8(left3, right3, sum3_3);
        const f64x8 left4 = splat_f64x8(left[512]);
        sum4_0 = fma_f64x8(left4, right0, sum4_0);
        sum4_1 = fma_f64x8(left4, right1, sum4_1);
        sum4_2 = fma_f64x8(left4, right2, sum4_2);
        sum4_3 = fma_f64x8(left4, right3, sum4_3);
        const f64x8 left5 = splat_f64x8(left[640]);
        sum5_0 = fma_f64x8(left5, right0, sum5_0);
        sum5_1 = fma_f64x8(left5, right1, sum5_1);
        sum5_2 = fma_f64x8(left5, right2, sum5_2);
        sum5_3 = fma_f64x8(left5, right3, sum5_3);
    }
    if (!first) {
        sum0_0 += load_f64x8(result + 0);
        sum0_1 += load_f64x8(result + 8);
        sum0_2 += load_f64x8(result + 16);
        sum0_3 += load_f64x8(result + 24);
        sum1_0 += load_f64x8(result + 72);
        sum1_1 += load_f64x8(result + 80);
        sum1_2 += load_f64x8(result + 88);
        sum1_3 += load_f64x8(result + 96);
        sum2_0 += load_f64x8(result + 144);
        sum2_1 += load_f64x8(result + 152);
        sum2_2 += load_f64x8(result + 160);
        sum2_3 += load_f64x8(result + 168);
        sum3_0 += load_f64x8(result + 216);
        sum3_1 += load_f64x8(result + 224);
        sum3_2 += load_f64x8(result + 232);
        sum3_3 += load_f64x8(result + 240);
        sum4_0 += load_f64x8(result + 288);
        sum4_1 += load_f64x8(result + 296);
        sum4_2 += load_f64x8(result + 304);
        sum4_3 += load_f64x8(result + 312);
        sum5_0 += load_f64x8(result + 360);
        sum5_1 += load_f64x8(result + 368);
        sum5_2 += load_f64x8(result + 376);
        sum5_3 += load_f64x8(result + 384);
    }
    store_f64x8(result + 0, sum0_0);
    store_f64x8(result + 8, sum0_1);
    store_f64x8(result + 16, sum0_2);
    store_f64x8(result + 24, sum0_3);
    store_f64x8(result + 72, sum1_0);
    store_f64x8(result + 80, sum1_1);
    store_f64x8(result + 88, sum1_2);
    store_f64x8(result + 96, sum1_3);
    store_f64x8(result + 144, sum2_0);
    store_f64x8(result + 152, sum2_1);
    store_f64x8(result + 160, sum2_2);
    store_f64x8(result + 168, sum2_3);
    store_f64x8(result + 216, sum3_0);
    store_f64x8(result + 224, sum3_1);
    store_f64x8(result + 232, sum3_2);
    store_f64x8(result + 240, sum3_3);
    store_f64x8(result + 288, sum4_0);
    store_f64x8(result + 296, sum4_1);
    store_f64x8(result + 304, sum4_2);
    store_f64x8(result + 312, sum4_3);
    store_f64x8(result + 360, sum5_0);
    store_f64x8(result + 368, sum5_1);
    store_f64x8(result + 376, sum5_2);
    store_f64x8(result + 384, sum5_3);
}

static __attribute__((noinline)) void tile_2_by_4_of_v1_72(int64_t depth, const f64 *left, const f64 *right, f64 *result, int first) {
    f64x8 sum0_0 = {0}, sum0_1 = {0}, sum0_2 = {0}, sum0_3 = {0};
    f64x8 sum1_0 = {0}, sum1_1 = {0}, sum1_2 = {0}, sum1_3 = {0};
    for (; depth > 0; depth--, left += 1, right += 32) {
        const f64x8 right0 = load_f64x8(right + 0), right1 = load_f64x8(right + 8), right2 = load_f64x8(right + 16), right3 = load_f64x8(right + 24);
        const f64x8 left0 = splat_f64x8(left[0]);
        sum0_0 = fma_f64x8(left0, right0, sum0_0);
        sum0_1 = fma_f64x8(left0, right1, sum0_1);
        sum0_2 = fma_f64x8(left0, right2, sum0_2);
        sum0_3 = fma_f64x8(left0, right3, sum0_3);
        const f64x8 left1 = splat_f64x8(left[128]);
        sum1_0 = fma_f64x8(left1, right0, sum1_0);
        sum1_1 = fma_f64x8(left1, right1, sum1_1);
        sum1_2 = fma_f64x8(left1, right2, sum1_2);
        sum1_3 = fma_f64x8(left1, right3, sum1_3);
    }
    if (!first) {
        sum0_0 += load_f64x8(result + 0);
        sum0_1 += load_f64x8(result + 8);
        sum0_2 += load_f64x8(result + 16);
        sum0_3 += load_f64x8(result + 24);
        sum1_0 += load_f64x8(result + 72);
        sum1_1 += load_f64x8(result + 80);
        sum1_2 += load_f64x8(result + 88);
        sum1_3 += load_f64x8(result + 96);
    }
    store_f64x8(result + 0, sum0_0);
    store_f64x8(result + 8, sum0_1);
    store_f64x8(result + 16, sum0_2);
    store_f64x8(result + 24, sum0_3);
    store_f64x8(result + 72, sum1_0);
    store_f64x8(result + 80, sum1_1);
    store_f64x8(result + 88, sum1_2);
    store_f64x8(result + 96, sum1_3);
}

static __attribute__((noinline)) void tile_6_by_4_of_v5_72(int64_t depth, const f64 *left, const f64 *right, f64 *result, int first) {
    f64x8 sum0_0 = {0}, sum0_1 = {0}, sum0_2 = {0}, sum0_3 = {0};
    f64x8 sum1_0 = {0}, sum1_1 = {0}, sum1_2 = {0}, sum1_3 = {0};
    f64x8 sum2_0 = {0}, sum2_1 = {0}, sum2_2 = {0}, sum2_3 = {0};
    f64x8 sum3_0 = {0}, sum3_1 = {0}, sum3_2 = {0}, sum3_3 = {0};
    f64x8 sum4_0 = {0}, sum4_1 = {0}, sum4_2 = {0}, sum4_3 = {0};
    f64x8 sum5_0 = {0}, sum5_1 = {0}, sum5_2 = {0}, sum5_3 = {0};
    for (; depth > 0; depth--, left += 1, right += 32) {
        const f64x8 right0 = load_f64x8(right + 0), right1 = load_f64x8(right + 8), right2 = load_f64x8(right + 16), right3 = load_f64x8(right + 24);
        const f64x8 left0 = splat_f64x8(left[0]);
        sum0_0 = fma_f64x8(left0, right0, sum0_0);
        sum0_1 = fma_f64x8(left0, right1, sum0_1);
        sum0_2 = fma_f64x8(left0, right2, sum0_2);
        sum0_3 = fma_f64x8(left0, right3, sum0_3);
        const f64x8 left1 = splat_f64x8(left[72]);
        sum1_0 = fma_f64x8(left1, right0, sum1_0);
        sum1_1 = fma_f64x8(left1, right1, sum1_1);
        sum1_2 = fma_f64x8(left1, right2, sum1_2);
        sum1_3 = fma_f64x8(left1, right3, sum1_3);
        const f64x8 left2 = splat_f64x8(left[144]);
        sum2_0 = fma_f64x8(left2, right0, sum2_0);
        sum2_1 = fma_f64x8(left2, right1, sum2_1);
        sum2_2 = fma_f64x8(left2, right2, sum2_2);
        sum2_3 = fma_f64x8(left2, right3, sum2_3);
        const f64x8 left3 = splat_f64x8(left[216]);
        sum3_0 = fma_f64x8(left3, right0, sum3_0);
        sum3_1 = fma_f64x8(left3, right1, sum3_1);
        sum3_2 = fma_f64x8(left3, right2, sum3_2);
        sum3_3 = fma_f64x8(left3, right3, sum3_3);
        const f64x8 left4 = splat_f64x8(left[288]);
        sum4_0 = fma_f64x8(left4, right0, sum4_0);
        sum4_1 = fma_f64x8(left4, right1, sum4_1);
        sum4_2 = fma_f64x8(left4, right2, sum4_2);
        sum4_3 = fma_f64x8(left4, right3, sum4_3);
        const f64x8 left5 = splat_f64x8(left[360]);
        sum5_0 = fma_f64x8(left5, right0, sum5_0);
        sum5_1 = fma_f64x8(left5, right1, sum5_1);
        sum5_2 = fma_f64x8(left5, right2, sum5_2);
        sum5_3 = fma_f64x8(left5, right3, sum5_3);
    }
    if (!first) {
        sum0_0 += load_f64x8(result + 0);
        sum0_1 += load_f64x8(result + 8);
        sum0_2 += load_f64x8(result + 16);
        sum0_3 += load_f64x8(result + 24);
        sum1_0 += load_f64x8(result + 72);
        sum1_1 += load_f64x8(result + 80);
        sum1_2 += load_f64x8(result + 88);
        sum1_3 += load_f64x8(result + 96);
        sum2_0 += load_f64x8(result + 144);
        sum2_1 += load_f64x8(result + 152);
        sum2_2 += load_f64x8(result + 160);
        sum2_3 += load_f64x8(result + 168);
        sum3_0 += load_f64x8(result + 216);
        sum3_1 += load_f64x8(result + 224);
        sum3_2 += load_f64x8(result + 232);
        sum3_3 += load_f64x8(result + 240);
        sum4_0 += load_f64x8(result + 288);
        sum4_1 += load_f64x8(result + 296);
        sum4_2 += load_f64x8(result + 304);
        sum4_3 += load_f64x8(result + 312);
        sum5_0 += load_f64x8(result + 360);
        sum5_1 += load_f64x8(result + 368);
        sum5_2 += load_f64x8(result + 376);
        sum5_3 += load_f64x8(result + 384);
    }
    store_f64x8(result + 0, sum0_0);
    store_f64x8(result + 8, sum0_1);
    store_f64x8(result + 16, sum0_2);
    store_f64x8(result + 24, sum0_3);
    store_f64x8(result + 72, sum1_0);
    store_f64x8(result + 80, sum1_1);
    store_f64x8(result + 88, sum1_2);
    store_f64x8(result + 96, sum1_3);
    store_f64x8(result + 144, sum2_0);
    store_f64x8(result + 152, sum2_1);
    store_f64x8(result + 160, sum2_2);
    store_f64x8(result + 168, sum2_3);
    store_f64x8(result + 216, sum3_0);
    store_f64x8(result + 224, sum3_1);
    store_f64x8(result + 232, sum3_2);
    store_f64x8(result + 240, sum3_3);
    store_f64x8(result + 288, sum4_0);
    store_f64x8(result + 296, sum4_1);
    store_f64x8(result + 304, sum4_2);
    store_f64x8(result + 312, sum4_3);
    store_f64x8(result + 360, sum5_0);
    store_f64x8(result + 368, sum5_1);
    store_f64x8(result + 376, sum5_2);
    store_f64x8(result + 384, sum5_3);
}

static __attribute__((noinline)) void tile_2_by_4_of_v5_72(int64_t depth, const f64 *left, const f64 *right, f64 *result, int first) {
    f64x8 sum0_0 = {0}, sum0_1 = {0}, sum0_2 = {0}, sum0_3 = {0};
    f64x8 sum1_0 = {0}, sum1_1 = {0}, sum1_2 = {0}, sum1_3 = {0};
    for (; depth > 0; depth--, left += 1, right += 32) {
        const f64x8 right0 = load_f64x8(right + 0), right1 = load_f64x8(right + 8), right2 = load_f64x8(right + 16), right3 = load_f64x8(right + 24);
        const f64x8 left0 = splat_f64x8(left[0]);
        sum0_0 = fma_f64x8(left0, right0, sum0_0);
        sum0_1 = fma_f64x8(left0, right1, sum0_1);
        sum0_2 = fma_f64x8(left0, right2, sum0_2);
        sum0_3 = fma_f64x8(left0, right3, sum0_3);
        const f64x8 left1 = splat_f64x8(left[72]);
        sum1_0 = fma_f64x8(left1, right0, sum1_0);
        sum1_1 = fma_f64x8(left1, right1, sum1_1);
        sum1_2 = fma_f64x8(left1, right2, sum1_2);
        sum1_3 = fma_f64x8(left1, right3, sum1_3);
    }
    if (!first) {
        sum0_0 += load_f64x8(result + 0);
        sum0_1 += load_f64x8(result + 8);
        sum0_2 += load_f64x8(result + 16);
        sum0_3 += load_f64x8(result + 24);
        sum1_0 += load_f64x8(result + 72);
        sum1_1 += load_f64x8(result + 80);
        sum1_2 += load_f64x8(result + 88);
        sum1_3 += load_f64x8(result + 96);
    }
    store_f64x8(result + 0, sum0_0);
    store_f64x8(result + 8, sum0_1);
    store_f64x8(result + 16, sum0_2);
    store_f64x8(result + 24, sum0_3);
    store_f64x8(result + 72, sum1_0);
    store_f64x8(result + 80, sum1_1);
    store_f64x8(result + 88, sum1_2);
    store_f64x8(result + 96, sum1_3);
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const i64 *const in2 = (const i64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    const f64 *const in4 = (const f64 *)operands[4];
    const f64 *const in5 = (const f64 *)operands[5];
    f64 *const out0 = (f64 *)operands[6];
    f64 *const result_block0 = (f64 *)(scratch + 0);
    f64 *const panel_block1 = (f64 *)(scratch + 20736);
    f64 *const result_block2 = (f64 *)(scratch + 37120);
    f64 *const left_block3 = (f64 *)(scratch + 57856);
    f64 *const panel_block4 = (f64 *)(scratch + 78592);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i_t0_start = index_remainder(index_quotient(program, 1), 2) * 64;
        const int64_t i_t0_stop = index_minimum(i_t0_start + 64, 128);
        const int64_t j_t1_start = index_remainder(index_quotient(program, 1), 1) * 36;
        const int64_t j_t1_stop = index_minimum(j_t1_start + 36, 32);
        // line 64: return (np.tanh(hidden @ recurrent + x @ incoming + bias),)
        f64 *const result0 = result_block0 - j_t1_start * 72 - i_t0_start * 1;
        for (int64_t k_t2_start = 0; k_t2_start < 128; k_t2_start += 64) {
            const int64_t k_t2_stop = index_minimum(k_t2_start + 64, 128);
            for (int64_t i_t3_start = i_t0_start; i_t3_start < i_t0_stop; i_t3_start += 32) {
                const int64_t i_t3_stop = index_minimum(i_t3_start + 32, i_t0_stop);
                f64 *const panel1 = panel_block1 - k_t2_start * 32 - i_t3_start * 1;
                {
                    {
                        int64_t k = k_t2_start;
                        for (; k < k_t2_stop; k++) {
                            {
                                int64_t i = i_t3_start;
                                for (; i + 32 <= i_t3_stop; i += 32) {
                                    const f64x8 v0_0 = load_f64x8(&in1[k * 128 + i]);
                                    const f64x8 v0_1 = load_f64x8(&in1[k * 128 + i + 8]);
                                    const f64x8 v0_2 = load_f64x8(&in1[k * 128 + i + 16]);
                                    const f64x8 v0_3 = load_f64x8(&in1[k * 128 + i + 24]);
                                    store_f64x8(&panel1[k * 32 + i], v0_0);
                                    store_f64x8(&panel1[k * 32 + i + 8], v0_1);
                                    store_f64x8(&panel1[k * 32 + i + 16], v0_2);
                                    store_f64x8(&panel1[k * 32 + i + 24], v0_3);
                                }
                            }
                        }
                    }
                }
                int64_t row = j_t1_start;
                for (; row + 6 <= j_t1_stop; row += 6) tile_6_by_4_of_v1_72(k_t2_stop - k_t2_start, &in0[row * 128 + k_t2_start], &panel1[k_t2_start * 32 + i_t3_start], &result0[row * 72 + i_t3_start], k_t2_start == 0);
                if (row < j_t1_stop) tile_2_by_4_of_v1_72(k_t2_stop - k_t2_start, &in0[row * 128 + k_t2_start], &panel1[k_t2_start * 32 + i_t3_start], &result0[row * 72 + i_t3_start], k_t2_start == 0);
            }
        }
        // line 64: return (np.tanh(hidden @ recurrent + x @ incoming + bias),)
        f64 *const result2 = result_block2 - j_t1_start * 72 - i_t0_start * 1;
        for (int64_t l_t4_start = 0; l_t4_start < 64; l_t4_start += 64) {
            const int64_t l_t4_stop = index_minimum(l_t4_start + 64, 64);
            f64 *const left3 = left_block3 - j_t1_start * 72 - l_t4_start * 1;
            {
                const i64x1 v2 = (i64x1){in2[0]};
                {
                    int64_t j = j_t1_start;
                    for (; j < j_t1_stop; j++) {
                        {
                            int64_t l = l_t4_start;
                            for (; l + 32 <= l_t4_stop; l += 32) {
                                const f64x8 v3_0 = load_f64x8(&in3[index_clamp(v2[0], 200) * 2048 + j * 64 + l]);
                                const f64x8 v3_1 = load_f64x8(&in3[index_clamp(v2[0], 200) * 2048 + j * 64 + l + 8]);
                                const f64x8 v3_2 = load_f64x8(&in3[index_clamp(v2[0], 200) * 2048 + j * 64 + l + 16]);
                                const f64x8 v3_3 = load_f64x8(&in3[index_clamp(v2[0], 200) * 2048 + j * 64 + l + 24]);
                                store_f64x8(&left3[j * 72 + l], v3_0);
                                store_f64x8(&left3[j * 72 + l + 8], v3_1);
                                store_f64x8(&left3[j * 72 + l + 16], v3_2);
                                store_f64x8(&left3[j * 72 + l + 24], v3_3);
                            }
                        }
                    }
                }
            }
            for (int64_t i_t5_start = i_t0_start; i_t5_start < i_t0_stop; i_t5_start += 32) {
                const int64_t i_t5_stop = index_minimum(i_t5_start + 32, i_t0_stop);
                f64 *const panel4 = panel_block4 - l_t4_start * 32 - i_t5_start * 1;
                {
                    {
                        int64_t l = l_t4_start;
                        for (; l < l_t4_stop; l++) {
                            {
                                int64_t i = i_t5_start;
                                for (; i + 32 <= i_t5_stop; i += 32) {
                                    const f64x8 v4_0 = load_f64x8(&in4[l * 128 + i]);
                                    const f64x8 v4_1 = load_f64x8(&in4[l * 128 + i + 8]);
                                    const f64x8 v4_2 = load_f64x8(&in4[l * 128 + i + 16]);
                                    const f64x8 v4_3 = load_f64x8(&in4[l * 128 + i + 24]);
                                    store_f64x8(&panel4[l * 32 + i], v4_0);
                                    store_f64x8(&panel4[l * 32 + i + 8], v4_1);
                                    store_f64x8(&panel4[l * 32 + i + 16], v4_2);
                                    store_f64x8(&panel4[l * 32 + i + 24], v4_3);
                                }
                            }
                        }
                    }
                }
                int64_t row = j_t1_start;
                for (; row + 6 <= j_t1_stop; row += 6) tile_6_by_4_of_v5_72(l_t4_stop - l_t4_start, &left3[row * 72 + l_t4_start], &panel4[l_t4_start * 32 + i_t5_start], &result2[row * 72 + i_t5_start], l_t4_start == 0);
                if (row < j_t1_stop) tile_2_by_4_of_v5_72(l_t4_stop - l_t4_start, &left3[row * 72 + l_t4_start], &panel4[l_t4_start * 32 + i_t5_start], &result2[row * 72 + i_t5_start], l_t4_start == 0);
            }
        }
        {
            {
                int64_t j = j_t1_start;
                for (; j < j_t1_stop; j++) {
                    {
                        int64_t i = i_t0_start;
                        for (; i + 32 <= i_t0_stop; i += 32) {
                            const f64x8 v1_0 = load_f64x8(&result0[j * 72 + i]);
                            const f64x8 v1_1 = load_f64x8(&result0[j * 72 + i + 8]);
                            const f64x8 v1_2 = load_f64x8(&result0[j * 72 + i + 16]);
                            const f64x8 v1_3 = load_f64x8(&result0[j * 72 + i + 24]);
                            const f64x8 v5_0 = load_f64x8(&result2[j * 72 + i]);
                            const f64x8 v5_1 = load_f64x8(&result2[j * 72 + i + 8]);
                            const f64x8 v5_2 = load_f64x8(&result2[j * 72 + i + 16]);
                            const f64x8 v5_3 = load_f64x8(&result2[j * 72 + i + 24]);
                            // line 64: return (np.tanh(hidden @ recurrent + x @ incoming + bias),)
                            const f64x8 v6_0 = v1_0 + v5_0;
                            const f64x8 v6_1 = v1_1 + v5_1;
                            const f64x8 v6_2 = v1_2 + v5_2;
                            const f64x8 v6_3 = v1_3 + v5_3;
                            const f64x8 v7_0 = load_f64x8(&in5[i]);
                            const f64x8 v7_1 = load_f64x8(&in5[i + 8]);
                            const f64x8 v7_2 = load_f64x8(&in5[i + 16]);
                            const f64x8 v7_3 = load_f64x8(&in5[i + 24]);
                            const f64x8 v8_0 = v6_0 + v7_0;
                            const f64x8 v8_1 = v6_1 + v7_1;
                            const f64x8 v8_2 = v6_2 + v7_2;
                            const f64x8 v8_3 = v6_3 + v7_3;
                            const f64x8 v9_0 = tanh_f64x8(v8_0);
                            const f64x8 v9_1 = tanh_f64x8(v8_1);
                            const f64x8 v9_2 = tanh_f64x8(v8_2);
                            const f64x8 v9_3 = tanh_f64x8(v8_3);
                            store_f64x8(&out0[j * 128 + i], v9_0);
                            store_f64x8(&out0[j * 128 + i + 8], v9_1);
                            store_f64x8(&out0[j * 128 + i + 16], v9_2);
                            store_f64x8(&out0[j * 128 + i + 24], v9_3);
                        }
                    }
                }
            }
        }
    }
}
