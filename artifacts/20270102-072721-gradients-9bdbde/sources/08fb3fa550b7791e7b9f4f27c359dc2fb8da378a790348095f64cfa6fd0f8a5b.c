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

typedef i64 boolx8 __attribute__((vector_size(64)));
typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x2 __attribute__((vector_size(16)));
typedef f64 f64x4 __attribute__((vector_size(32)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u64 u64x8 __attribute__((vector_size(64)));

INLINE f64x2 add_f64x2(f64x2 a, f64x2 b) { return a + b; }

#if defined(__clang__)
#define shuffle_f64x2(a, b, ...) __builtin_shufflevector((f64x2)(a), (f64x2)(b), __VA_ARGS__)
#else
#define shuffle_f64x2(a, b, ...) __builtin_shuffle((f64x2)(a), (f64x2)(b), (i64x2){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x2(f64x2 v) {
    return (f64x1){add_f64x2(v, shuffle_f64x2(v, v, 0 ^ 1, 1 ^ 1))[0]};
}

INLINE f64x2 high_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x2 low_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x4(f64x4 v) {
    return across_add_f64x2(add_f64x2(low_half_f64x4(v), high_half_f64x4(v)));
}

INLINE f64x4 add_f64x4(f64x4 a, f64x4 b) { return a + b; }

INLINE f64x4 high_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x4 low_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x8(f64x8 v) {
    return across_add_f64x4(add_f64x4(low_half_f64x8(v), high_half_f64x8(v)));
}

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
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

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    f64 *const out1 = (f64 *)operands[3];
    f64 *const out2 = (f64 *)operands[4];
    f64 *const out3 = (f64 *)operands[5];
    f64 *const out4 = (f64 *)operands[6];
    f64 *const out5 = (f64 *)operands[7];
    f64 *const out6 = (f64 *)operands[8];
    f64 *const out7 = (f64 *)operands[9];
    f64 *const out8 = (f64 *)operands[10];
    f64 *const out9 = (f64 *)operands[11];
    f64 *const out10 = (f64 *)operands[12];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f64x8 v0_part0 = splat_f64x8(0.0), v0_part1 = splat_f64x8(0.0), v0_part2 = splat_f64x8(0.0), v0_part3 = splat_f64x8(0.0), v0_part4 = splat_f64x8(0.0), v0_part5 = splat_f64x8(0.0), v0_part6 = splat_f64x8(0.0), v0_part7 = splat_f64x8(0.0);
        f64x8 v0_sum0 = splat_f64x8(0.0), v0_error0 = splat_f64x8(0.0);
        for (int64_t j_block = 0; j_block < 8192; j_block += 1024) {
            for (int64_t j = j_block; j < j_block + 1024; j += 64) {
                __builtin_prefetch(in0 + i * 8192 + j + 512);
                __builtin_prefetch(in0 + i * 8192 + j + 520);
                __builtin_prefetch(in0 + i * 8192 + j + 528);
                __builtin_prefetch(in0 + i * 8192 + j + 536);
                __builtin_prefetch(in0 + i * 8192 + j + 544);
                __builtin_prefetch(in0 + i * 8192 + j + 552);
                __builtin_prefetch(in0 + i * 8192 + j + 560);
                __builtin_prefetch(in0 + i * 8192 + j + 568);
                __builtin_prefetch(in1 + i * 8192 + j + 512);
                __builtin_prefetch(in1 + i * 8192 + j + 520);
                __builtin_prefetch(in1 + i * 8192 + j + 528);
                __builtin_prefetch(in1 + i * 8192 + j + 536);
                __builtin_prefetch(in1 + i * 8192 + j + 544);
                __builtin_prefetch(in1 + i * 8192 + j + 552);
                __builtin_prefetch(in1 + i * 8192 + j + 560);
                __builtin_prefetch(in1 + i * 8192 + j + 568);
                __builtin_prefetch(out0 + i * 8192 + j + 512);
                __builtin_prefetch(out0 + i * 8192 + j + 520);
                __builtin_prefetch(out0 + i * 8192 + j + 528);
                __builtin_prefetch(out0 + i * 8192 + j + 536);
                __builtin_prefetch(out0 + i * 8192 + j + 544);
                __builtin_prefetch(out0 + i * 8192 + j + 552);
                __builtin_prefetch(out0 + i * 8192 + j + 560);
                __builtin_prefetch(out0 + i * 8192 + j + 568);
                __builtin_prefetch(out1 + i * 8192 + j + 512);
                __builtin_prefetch(out1 + i * 8192 + j + 520);
                __builtin_prefetch(out1 + i * 8192 + j + 528);
                __builtin_prefetch(out1 + i * 8192 + j + 536);
                __builtin_prefetch(out1 + i * 8192 + j + 544);
                __builtin_prefetch(out1 + i * 8192 + j + 552);
                __builtin_prefetch(out1 + i * 8192 + j + 560);
                __builtin_prefetch(out1 + i * 8192 + j + 568);
                __builtin_prefetch(out2 + i * 8192 + j + 512);
                __builtin_prefetch(out2 + i * 8192 + j + 520);
                __builtin_prefetch(out2 + i * 8192 + j + 528);
                __builtin_prefetch(out2 + i * 8192 + j + 536);
                __builtin_prefetch(out2 + i * 8192 + j + 544);
                __builtin_prefetch(out2 + i * 8192 + j + 552);
                __builtin_prefetch(out2 + i * 8192 + j + 560);
                __builtin_prefetch(out2 + i * 8192 + j + 568);
                __builtin_prefetch(out3 + i * 8192 + j + 512);
                __builtin_prefetch(out3 + i * 8192 + j + 520);
                __builtin_prefetch(out3 + i * 8192 + j + 528);
                __builtin_prefetch(out3 + i * 8192 + j + 536);
                __builtin_prefetch(out3 + i * 8192 + j + 544);
                __builtin_prefetch(out3 + i * 8192 + j + 552);
                __builtin_prefetch(out3 + i * 8192 + j + 560);
                __builtin_prefetch(out3 + i * 8192 + j + 568);
                __builtin_prefetch(out4 + i * 8192 + j + 512);
                __builtin_prefetch(out4 + i * 8192 + j + 520);
                __builtin_prefetch(out4 + i * 8192 + j + 528);
                __builtin_prefetch(out4 + i * 8192 + j + 536);
                __builtin_prefetch(out4 + i * 8192 + j + 544);
                __builtin_prefetch(out4 + i * 8192 + j + 552);
                __builtin_prefetch(out4 + i * 8192 + j + 560);
                __builtin_prefetch(out4 + i * 8192 + j + 568);
                __builtin_prefetch(out5 + i * 8192 + j + 512);
                __builtin_prefetch(out5 + i * 8192 + j + 520);
                __builtin_prefetch(out5 + i * 8192 + j + 528);
                __builtin_prefetch(out5 + i * 8192 + j + 536);
                __builtin_prefetch(out5 + i * 8192 + j + 544);
                __builtin_prefetch(out5 + i * 8192 + j + 552);
                __builtin_prefetch(out5 + i * 8192 + j + 560);
                __builtin_prefetch(out5 + i * 8192 + j + 568);
                __builtin_prefetch(out6 + i * 8192 + j + 512);
                __builtin_prefetch(out6 + i * 8192 + j + 520);
                __builtin_prefetch(out6 + i * 8192 + j + 528);
                __builtin_prefetch(out6 + i * 8192 + j + 536);
                __builtin_prefetch(out6 + i * 8192 + j + 544);
                __builtin_prefetch(out6 + i * 8192 + j + 552);
                __builtin_prefetch(out6 + i * 8192 + j + 560);
                __builtin_prefetch(out6 + i * 8192 + j + 568);
                __builtin_prefetch(out7 + i * 8192 + j + 512);
                __builtin_prefetch(out7 + i * 8192 + j + 520);
                __builtin_prefetch(out7 + i * 8192 + j + 528);
                __builtin_prefetch(out7 + i * 8192 + j + 536);
                __builtin_prefetch(out7 + i * 8192 + j + 544);
                __builtin_prefetch(out7 + i * 8192 + j + 552);
                __builtin_prefetch(out7 + i * 8192 + j + 560);
                __builtin_prefetch(out7 + i * 8192 + j + 568);
                __builtin_prefetch(out8 + i * 8192 + j + 512);
                __builtin_prefetch(out8 + i * 8192 + j + 520);
                __builtin_prefetch(out8 + i * 8192 + j + 528);
                __builtin_prefetch(out8 + i * 8192 + j + 536);
                __builtin_prefetch(out8 + i * 8192 + j + 544);
                __builtin_prefetch(out8 + i * 8192 + j + 552);
                __builtin_prefetch(out8 + i * 8192 + j + 560);
                __builtin_prefetch(out8 + i * 8192 + j + 568);
                __builtin_prefetch(out9 + i * 8192 + j + 512);
                __builtin_prefetch(out9 + i * 8192 + j + 520);
                __builtin_prefetch(out9 + i * 8192 + j + 528);
                __builtin_prefetch(out9 + i * 8192 + j + 536);
                __builtin_prefetch(out9 + i * 8192 + j + 544);
                __builtin_prefetch(out9 + i * 8192 + j + 552);
                __builtin_prefetch(out9 + i * 8192 + j + 560);
                __builtin_prefetch(out9 + i * 8192 + j + 568);
                const f64x8 v1_0 = load_f64x8(&in0[i * 8192 + j]);
                const f64x8 v1_1 = load_f64x8(&in0[i * 8192 + j + 8]);
                const f64x8 v1_2 = load_f64x8(&in0[i * 8192 + j + 16]);
                const f64x8 v1_3 = load_f64x8(&in0[i * 8192 + j + 24]);
                const f64x8 v1_4 = load_f64x8(&in0[i * 8192 + j + 32]);
                const f64x8 v1_5 = load_f64x8(&in0[i * 8192 + j + 40]);
                const f64x8 v1_6 = load_f64x8(&in0[i * 8192 + j + 48]);
                const f64x8 v1_7 = load_f64x8(&in0[i * 8192 + j + 56]);
                // line 12: x = np.tanh(x)
                const f64x8 v2_0 = tanh_f64x8(v1_0);
                const f64x8 v2_1 = tanh_f64x8(v1_1);
                const f64x8 v2_2 = tanh_f64x8(v1_2);
                const f64x8 v2_3 = tanh_f64x8(v1_3);
                const f64x8 v2_4 = tanh_f64x8(v1_4);
                const f64x8 v2_5 = tanh_f64x8(v1_5);
                const f64x8 v2_6 = tanh_f64x8(v1_6);
                const f64x8 v2_7 = tanh_f64x8(v1_7);
                const f64x8 v3_0 = tanh_f64x8(v2_0);
                const f64x8 v3_1 = tanh_f64x8(v2_1);
                const f64x8 v3_2 = tanh_f64x8(v2_2);
                const f64x8 v3_3 = tanh_f64x8(v2_3);
                const f64x8 v3_4 = tanh_f64x8(v2_4);
                const f64x8 v3_5 = tanh_f64x8(v2_5);
                const f64x8 v3_6 = tanh_f64x8(v2_6);
                const f64x8 v3_7 = tanh_f64x8(v2_7);
                const f64x8 v4_0 = tanh_f64x8(v3_0);
                const f64x8 v4_1 = tanh_f64x8(v3_1);
                const f64x8 v4_2 = tanh_f64x8(v3_2);
                const f64x8 v4_3 = tanh_f64x8(v3_3);
                const f64x8 v4_4 = tanh_f64x8(v3_4);
                const f64x8 v4_5 = tanh_f64x8(v3_5);
                const f64x8 v4_6 = tanh_f64x8(v3_6);
                const f64x8 v4_7 = tanh_f64x8(v3_7);
                const f64x8 v5_0 = tanh_f64x8(v4_0);
                const f64x8 v5_1 = tanh_f64x8(v4_1);
                const f64x8 v5_2 = tanh_f64x8(v4_2);
                const f64x8 v5_3 = tanh_f64x8(v4_3);
                const f64x8 v5_4 = tanh_f64x8(v4_4);
                const f64x8 v5_5 = tanh_f64x8(v4_5);
                const f64x8 v5_6 = tanh_f64x8(v4_6);
                const f64x8 v5_7 = tanh_f64x8(v4_7);
                const f64x8 v6_0 = tanh_f64x8(v5_0);
                const f64x8 v6_1 = tanh_f64x8(v5_1);
                const f64x8 v6_2 = tanh_f64x8(v5_2);
                const f64x8 v6_3 = tanh_f64x8(v5_3);
                const f64x8 v6_4 = tanh_f64x8(v5_4);
                const f64x8 v6_5 = tanh_f64x8(v5_5);
                const f64x8 v6_6 = tanh_f64x8(v5_6);
                const f64x8 v6_7 = tanh_f64x8(v5_7);
                const f64x8 v7_0 = tanh_f64x8(v6_0);
                const f64x8 v7_1 = tanh_f64x8(v6_1);
                const f64x8 v7_2 = tanh_f64x8(v6_2);
                const f64x8 v7_3 = tanh_f64x8(v6_3);
                const f64x8 v7_4 = tanh_f64x8(v6_4);
                const f64x8 v7_5 = tanh_f64x8(v6_5);
                const f64x8 v7_6 = tanh_f64x8(v6_6);
                const f64x8 v7_7 = tanh_f64x8(v6_7);
                const f64x8 v8_0 = tanh_f64x8(v7_0);
                const f64x8 v8_1 = tanh_f64x8(v7_1);
                const f64x8 v8_2 = tanh_f64x8(v7_2);
                const f64x8 v8_3 = tanh_f64x8(v7_3);
                const f64x8 v8_4 = tanh_f64x8(v7_4);
                const f64x8 v8_5 = tanh_f64x8(v7_5);
                const f64x8 v8_6 = tanh_f64x8(v7_6);
                const f64x8 v8_7 = tanh_f64x8(v7_7);
                const f64x8 v9_0 = tanh_f64x8(v8_0);
                const f64x8 v9_1 = tanh_f64x8(v8_1);
                const f64x8 v9_2 = tanh_f64x8(v8_2);
                const f64x8 v9_3 = tanh_f64x8(v8_3);
                const f64x8 v9_4 = tanh_f64x8(v8_4);
                const f64x8 v9_5 = tanh_f64x8(v8_5);
                const f64x8 v9_6 = tanh_f64x8(v8_6);
                const f64x8 v9_7 = tanh_f64x8(v8_7);
                const f64x8 v10_0 = tanh_f64x8(v9_0);
                const f64x8 v10_1 = tanh_f64x8(v9_1);
                const f64x8 v10_2 = tanh_f64x8(v9_2);
                const f64x8 v10_3 = tanh_f64x8(v9_3);
                const f64x8 v10_4 = tanh_f64x8(v9_4);
                const f64x8 v10_5 = tanh_f64x8(v9_5);
                const f64x8 v10_6 = tanh_f64x8(v9_6);
                const f64x8 v10_7 = tanh_f64x8(v9_7);
                const f64x8 v11_0 = tanh_f64x8(v10_0);
                const f64x8 v11_1 = tanh_f64x8(v10_1);
                const f64x8 v11_2 = tanh_f64x8(v10_2);
                const f64x8 v11_3 = tanh_f64x8(v10_3);
                const f64x8 v11_4 = tanh_f64x8(v10_4);
                const f64x8 v11_5 = tanh_f64x8(v10_5);
                const f64x8 v11_6 = tanh_f64x8(v10_6);
                const f64x8 v11_7 = tanh_f64x8(v10_7);
                const f64x8 v12_0 = load_f64x8(&in1[i * 8192 + j]);
                const f64x8 v12_1 = load_f64x8(&in1[i * 8192 + j + 8]);
                const f64x8 v12_2 = load_f64x8(&in1[i * 8192 + j + 16]);
                const f64x8 v12_3 = load_f64x8(&in1[i * 8192 + j + 24]);
                const f64x8 v12_4 = load_f64x8(&in1[i * 8192 + j + 32]);
                const f64x8 v12_5 = load_f64x8(&in1[i * 8192 + j + 40]);
                const f64x8 v12_6 = load_f64x8(&in1[i * 8192 + j + 48]);
                const f64x8 v12_7 = load_f64x8(&in1[i * 8192 + j + 56]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f64x8 v13_0 = v11_0 * v12_0;
                const f64x8 v13_1 = v11_1 * v12_1;
                const f64x8 v13_2 = v11_2 * v12_2;
                const f64x8 v13_3 = v11_3 * v12_3;
                const f64x8 v13_4 = v11_4 * v12_4;
                const f64x8 v13_5 = v11_5 * v12_5;
                const f64x8 v13_6 = v11_6 * v12_6;
                const f64x8 v13_7 = v11_7 * v12_7;
                v0_part0 = v13_0 + v0_part0;
                v0_part1 = v13_1 + v0_part1;
                v0_part2 = v13_2 + v0_part2;
                v0_part3 = v13_3 + v0_part3;
                v0_part4 = v13_4 + v0_part4;
                v0_part5 = v13_5 + v0_part5;
                v0_part6 = v13_6 + v0_part6;
                v0_part7 = v13_7 + v0_part7;
                store_f64x8(&out0[i * 8192 + j], v2_0);
                store_f64x8(&out0[i * 8192 + j + 8], v2_1);
                store_f64x8(&out0[i * 8192 + j + 16], v2_2);
                store_f64x8(&out0[i * 8192 + j + 24], v2_3);
                store_f64x8(&out0[i * 8192 + j + 32], v2_4);
                store_f64x8(&out0[i * 8192 + j + 40], v2_5);
                store_f64x8(&out0[i * 8192 + j + 48], v2_6);
                store_f64x8(&out0[i * 8192 + j + 56], v2_7);
                store_f64x8(&out1[i * 8192 + j], v3_0);
                store_f64x8(&out1[i * 8192 + j + 8], v3_1);
                store_f64x8(&out1[i * 8192 + j + 16], v3_2);
                store_f64x8(&out1[i * 8192 + j + 24], v3_3);
                store_f64x8(&out1[i * 8192 + j + 32], v3_4);
                store_f64x8(&out1[i * 8192 + j + 40], v3_5);
                store_f64x8(&out1[i * 8192 + j + 48], v3_6);
                store_f64x8(&out1[i * 8192 + j + 56], v3_7);
                store_f64x8(&out2[i * 8192 + j], v4_0);
                store_f64x8(&out2[i * 8192 + j + 8], v4_1);
                store_f64x8(&out2[i * 8192 + j + 16], v4_2);
                store_f64x8(&out2[i * 8192 + j + 24], v4_3);
                store_f64x8(&out2[i * 8192 + j + 32], v4_4);
                store_f64x8(&out2[i * 8192 + j + 40], v4_5);
                store_f64x8(&out2[i * 8192 + j + 48], v4_6);
                store_f64x8(&out2[i * 8192 + j + 56], v4_7);
                store_f64x8(&out3[i * 8192 + j], v5_0);
                store_f64x8(&out3[i * 8192 + j + 8], v5_1);
                store_f64x8(&out3[i * 8192 + j + 16], v5_2);
                store_f64x8(&out3[i * 8192 + j + 24], v5_3);
                store_f64x8(&out3[i * 8192 + j + 32], v5_4);
                store_f64x8(&out3[i * 8192 + j + 40], v5_5);
                store_f64x8(&out3[i * 8192 + j + 48], v5_6);
                store_f64x8(&out3[i * 8192 + j + 56], v5_7);
                store_f64x8(&out4[i * 8192 + j], v6_0);
                store_f64x8(&out4[i * 8192 + j + 8], v6_1);
                store_f64x8(&out4[i * 8192 + j + 16], v6_2);
                store_f64x8(&out4[i * 8192 + j + 24], v6_3);
                store_f64x8(&out4[i * 8192 + j + 32], v6_4);
                store_f64x8(&out4[i * 8192 + j + 40], v6_5);
                store_f64x8(&out4[i * 8192 + j + 48], v6_6);
                store_f64x8(&out4[i * 8192 + j + 56], v6_7);
                store_f64x8(&out5[i * 8192 + j], v7_0);
                store_f64x8(&out5[i * 8192 + j + 8], v7_1);
                store_f64x8(&out5[i * 8192 + j + 16], v7_2);
                store_f64x8(&out5[i * 8192 + j + 24], v7_3);
                store_f64x8(&out5[i * 8192 + j + 32], v7_4);
                store_f64x8(&out5[i * 8192 + j + 40], v7_5);
                store_f64x8(&out5[i * 8192 + j + 48], v7_6);
                store_f64x8(&out5[i * 8192 + j + 56], v7_7);
                store_f64x8(&out6[i * 8192 + j], v8_0);
                store_f64x8(&out6[i * 8192 + j + 8], v8_1);
                store_f64x8(&out6[i * 8192 + j + 16], v8_2);
                store_f64x8(&out6[i * 8192 + j + 24], v8_3);
                store_f64x8(&out6[i * 8192 + j + 32], v8_4);
                store_f64x8(&out6[i * 8192 + j + 40], v8_5);
                store_f64x8(&out6[i * 8192 + j + 48], v8_6);
                store_f64x8(&out6[i * 8192 + j + 56], v8_7);
                store_f64x8(&out7[i * 8192 + j], v9_0);
                store_f64x8(&out7[i * 8192 + j + 8], v9_1);
                store_f64x8(&out7[i * 8192 + j + 16], v9_2);
                store_f64x8(&out7[i * 8192 + j + 24], v9_3);
                store_f64x8(&out7[i * 8192 + j + 32], v9_4);
                store_f64x8(&out7[i * 8192 + j + 40], v9_5);
                store_f64x8(&out7[i * 8192 + j + 48], v9_6);
                store_f64x8(&out7[i * 8192 + j + 56], v9_7);
                store_f64x8(&out8[i * 8192 + j], v10_0);
                store_f64x8(&out8[i * 8192 + j + 8], v10_1);
                store_f64x8(&out8[i * 8192 + j + 16], v10_2);
                store_f64x8(&out8[i * 8192 + j + 24], v10_3);
                store_f64x8(&out8[i * 8192 + j + 32], v10_4);
                store_f64x8(&out8[i * 8192 + j + 40], v10_5);
                store_f64x8(&out8[i * 8192 + j + 48], v10_6);
                store_f64x8(&out8[i * 8192 + j + 56], v10_7);
                store_f64x8(&out9[i * 8192 + j], v11_0);
                store_f64x8(&out9[i * 8192 + j + 8], v11_1);
                store_f64x8(&out9[i * 8192 + j + 16], v11_2);
                store_f64x8(&out9[i * 8192 + j + 24], v11_3);
                store_f64x8(&out9[i * 8192 + j + 32], v11_4);
                store_f64x8(&out9[i * 8192 + j + 40], v11_5);
                store_f64x8(&out9[i * 8192 + j + 48], v11_6);
                store_f64x8(&out9[i * 8192 + j + 56], v11_7);
            }
            {
                const f64x8 block = (((v0_part0 + v0_part1) + (v0_part2 + v0_part3)) + ((v0_part4 + v0_part5) + (v0_part6 + v0_part7))), next = v0_sum0 + block, taken = next - v0_sum0;
                v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
            }
            v0_part0 = v0_part1 = v0_part2 = v0_part3 = v0_part4 = v0_part5 = v0_part6 = v0_part7 = splat_f64x8(0.0);
        }
        const f64x1 v0 = across_add_f64x8(where_f64x8(equal_f64x8(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0));
        out10[i] = v0[0];
    }
}
