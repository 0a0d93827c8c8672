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

typedef i32 boolx16 __attribute__((vector_size(64)));
typedef f32 f32x1 __attribute__((vector_size(4)));
typedef f32 f32x16 __attribute__((vector_size(64)));
typedef f32 f32x4 __attribute__((vector_size(16)));
typedef f32 f32x8 __attribute__((vector_size(32)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef u32 u32x16 __attribute__((vector_size(64)));

INLINE f32x4 add_f32x4(f32x4 a, f32x4 b) { return a + b; }

#if defined(__clang__)
#define shuffle_f32x4(a, b, ...) __builtin_shufflevector((f32x4)(a), (f32x4)(b), __VA_ARGS__)
#else
#define shuffle_f32x4(a, b, ...) __builtin_shuffle((f32x4)(a), (f32x4)(b), (i32x4){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x4(f32x4 v) {
    v = add_f32x4(v, shuffle_f32x4(v, v, 2, 3, 0, 1));
    return (f32x1){add_f32x4(v, shuffle_f32x4(v, v, 0 ^ 1, 1 ^ 1, 2 ^ 1, 3 ^ 1))[0]};
}

INLINE f32x4 high_half_f32x8(f32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { f32x8 whole; f32x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f32x4 low_half_f32x8(f32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { f32x8 whole; f32x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x8(f32x8 v) {
    return across_add_f32x4(add_f32x4(low_half_f32x8(v), high_half_f32x8(v)));
}

INLINE f32x8 add_f32x8(f32x8 a, f32x8 b) { return a + b; }

INLINE f32x8 high_half_f32x16(f32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 8 + 0, 8 + 1, 8 + 2, 8 + 3, 8 + 4, 8 + 5, 8 + 6, 8 + 7);
#else
    union { f32x16 whole; f32x8 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f32x8 low_half_f32x16(f32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    union { f32x16 whole; f32x8 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x16(f32x16 v) {
    return across_add_f32x8(add_f32x8(low_half_f32x16(v), high_half_f32x16(v)));
}

INLINE i32x16 to_i32_i32x16(i32x16 v) {
    return (i32x16)v;
}

INLINE boolx16 mask_i32x16(i32x16 mask) { return to_i32_i32x16(mask); }

INLINE boolx16 equal_f32x16(f32x16 a, f32x16 b) {
    return mask_i32x16((i32x16)(a == b));
}

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE void stream_f32x16(f32 *p, f32x16 v) {
#if HAS_AVX512
    __asm__("vmovntps %1, %0" : "=m"(*(f32x16 *)p) : "v"(v));
#else
    store_f32x16(p, v);
#endif
}

INLINE void stream_fence(void) {
#if HAS_AVX2
    __asm__ volatile("sfence" ::: "memory");
#endif
}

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

// The power of two whose biased exponent is in the low bits of k.
INLINE f32x16 from_exponent_f32x16(f32x16 k) { return (f32x16)((u32x16)k << 23); }

#define ln2_f32x16 splat_f32x16(0x1.62e43p-1f)

#define ln2_high_f32x16 splat_f32x16(0x1.62e4p-1f)

#define ln2_low_f32x16 splat_f32x16(0x1.7f7d1cp-20f)

#define log2e_f32x16 splat_f32x16(0x1.715476p+0f)

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f32x16 splat_f32x16(0x1.8p23)

// tanh(r) = r + r^3 p(r^2)
INLINE f32x16 tanh_series_f32x16(f32x16 x) {
    f32x16 p = splat_f32x16(0x1.0c804ap-3f);
    p = fma_f32x16(p, x, splat_f32x16(-0x1.554fecp-2f));
    return p;
}

// With x = n ln(2) / 2 + r, s = 2^n and t = tanh(r), tanh(x) = ((s + 1) t - (1 - s)) / ((s + 1) - (1 - s) t).
// One step of reduction is enough, since tanh flattens faster than the error in r grows.
INLINE f32x16 tanh_f32x16(f32x16 x) {
    x = clamp_f32x16(x, -20, 20);
    f32x16 shift = rounder_f32x16 + 127, k = fma_f32x16(x, 2 * log2e_f32x16, shift), n = k - shift;
#if HAS_FMA
    f32x16 r = fma_f32x16(n, ln2_f32x16 / -2, x);
#else
    f32x16 r = x - n * (ln2_high_f32x16 / 2) - n * (ln2_low_f32x16 / 2);
#endif
    f32x16 z = r * r, t = fma_f32x16(cube_f32x16(r, z), tanh_series_f32x16(z), r);
    f32x16 s = from_exponent_f32x16(k), sum = s + 1, difference = 1 - s;
    return fma_f32x16(sum, t, -difference) / fma_f32x16(difference, -t, sum);
}

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    f32 *const out0 = (f32 *)operands[2];
    f32 *const out1 = (f32 *)operands[3];
    f32 *const out2 = (f32 *)operands[4];
    f32 *const out3 = (f32 *)operands[5];
    f32 *const out4 = (f32 *)operands[6];
    f32 *const out5 = (f32 *)operands[7];
    f32 *const out6 = (f32 *)operands[8];
    f32 *const out7 = (f32 *)operands[9];
    f32 *const out8 = (f32 *)operands[10];
    f32 *const out9 = (f32 *)operands[11];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f32x16 v0_part0 = splat_f32x16(0.0f), v0_part1 = splat_f32x16(0.0f), v0_part2 = splat_f32x16(0.0f), v0_part3 = splat_f32x16(0.0f), v0_part4 = splat_f32x16(0.0f), v0_part5 = splat_f32x16(0.0f), v0_part6 = splat_f32x16(0.0f), v0_part7 = splat_f32x16(0.0f);
        f32x16 v0_sum0 = splat_f32x16(0.0f), v0_error0 = splat_f32x16(0.0f);
        for (int64_t j_block = 0; j_block < 8192; j_block += 2048) {
            for (int64_t j = j_block; j < j_block + 2048; j += 128) {
                __builtin_prefetch(in0 + i * 8192 + j + 1024);
                __builtin_prefetch(in0 + i * 8192 + j + 1040);
                __builtin_prefetch(in0 + i * 8192 + j + 1056);
                __builtin_prefetch(in0 + i * 8192 + j + 1072);
                __builtin_prefetch(in0 + i * 8192 + j + 1088);
                __builtin_prefetch(in0 + i * 8192 + j + 1104);
                __builtin_prefetch(in0 + i * 8192 + j + 1120);
                __builtin_prefetch(in0 + i * 8192 + j + 1136);
                __builtin_prefetch(in1 + i * 8192 + j + 1024);
                __builtin_prefetch(in1 + i * 8192 + j + 1040);
                __builtin_prefetch(in1 + i * 8192 + j + 1056);
                __builtin_prefetch(in1 + i * 8192 + j + 1072);
                __builtin_prefetch(in1 + i * 8192 + j + 1088);
                __builtin_prefetch(in1 + i * 8192 + j + 1104);
                __builtin_prefetch(in1 + i * 8192 + j + 1120);
                __builtin_prefetch(in1 + i * 8192 + j + 1136);
                const f32x16 v1_0 = load_f32x16(&in0[i * 8192 + j]);
                const f32x16 v1_1 = load_f32x16(&in0[i * 8192 + j + 16]);
                const f32x16 v1_2 = load_f32x16(&in0[i * 8192 + j + 32]);
                const f32x16 v1_3 = load_f32x16(&in0[i * 8192 + j + 48]);
                const f32x16 v1_4 = load_f32x16(&in0[i * 8192 + j + 64]);
                const f32x16 v1_5 = load_f32x16(&in0[i * 8192 + j + 80]);
                const f32x16 v1_6 = load_f32x16(&in0[i * 8192 + j + 96]);
                const f32x16 v1_7 = load_f32x16(&in0[i * 8192 + j + 112]);
                // line 12: x = np.tanh(x)
                const f32x16 v2_0 = tanh_f32x16(v1_0);
                const f32x16 v2_1 = tanh_f32x16(v1_1);
                const f32x16 v2_2 = tanh_f32x16(v1_2);
                const f32x16 v2_3 = tanh_f32x16(v1_3);
                const f32x16 v2_4 = tanh_f32x16(v1_4);
                const f32x16 v2_5 = tanh_f32x16(v1_5);
                const f32x16 v2_6 = tanh_f32x16(v1_6);
                const f32x16 v2_7 = tanh_f32x16(v1_7);
                const f32x16 v3_0 = tanh_f32x16(v2_0);
                const f32x16 v3_1 = tanh_f32x16(v2_1);
                const f32x16 v3_2 = tanh_f32x16(v2_2);
                const f32x16 v3_3 = tanh_f32x16(v2_3);
                const f32x16 v3_4 = tanh_f32x16(v2_4);
                const f32x16 v3_5 = tanh_f32x16(v2_5);
                const f32x16 v3_6 = tanh_f32x16(v2_6);
                const f32x16 v3_7 = tanh_f32x16(v2_7);
                const f32x16 v4_0 = tanh_f32x16(v3_0);
                const f32x16 v4_1 = tanh_f32x16(v3_1);
                const f32x16 v4_2 = tanh_f32x16(v3_2);
                const f32x16 v4_3 = tanh_f32x16(v3_3);
                const f32x16 v4_4 = tanh_f32x16(v3_4);
                const f32x16 v4_5 = tanh_f32x16(v3_5);
                const f32x16 v4_6 = tanh_f32x16(v3_6);
                const f32x16 v4_7 = tanh_f32x16(v3_7);
                const f32x16 v5_0 = tanh_f32x16(v4_0);
                const f32x16 v5_1 = tanh_f32x16(v4_1);
                const f32x16 v5_2 = tanh_f32x16(v4_2);
                const f32x16 v5_3 = tanh_f32x16(v4_3);
                const f32x16 v5_4 = tanh_f32x16(v4_4);
                const f32x16 v5_5 = tanh_f32x16(v4_5);
                const f32x16 v5_6 = tanh_f32x16(v4_6);
                const f32x16 v5_7 = tanh_f32x16(v4_7);
                const f32x16 v6_0 = tanh_f32x16(v5_0);
                const f32x16 v6_1 = tanh_f32x16(v5_1);
                const f32x16 v6_2 = tanh_f32x16(v5_2);
                const f32x16 v6_3 = tanh_f32x16(v5_3);
                const f32x16 v6_4 = tanh_f32x16(v5_4);
                const f32x16 v6_5 = tanh_f32x16(v5_5);
                const f32x16 v6_6 = tanh_f32x16(v5_6);
                const f32x16 v6_7 = tanh_f32x16(v5_7);
                const f32x16 v7_0 = tanh_f32x16(v6_0);
                const f32x16 v7_1 = tanh_f32x16(v6_1);
                const f32x16 v7_2 = tanh_f32x16(v6_2);
                const f32x16 v7_3 = tanh_f32x16(v6_3);
                const f32x16 v7_4 = tanh_f32x16(v6_4);
                const f32x16 v7_5 = tanh_f32x16(v6_5);
                const f32x16 v7_6 = tanh_f32x16(v6_6);
                const f32x16 v7_7 = tanh_f32x16(v6_7);
                const f32x16 v8_0 = tanh_f32x16(v7_0);
                const f32x16 v8_1 = tanh_f32x16(v7_1);
                const f32x16 v8_2 = tanh_f32x16(v7_2);
                const f32x16 v8_3 = tanh_f32x16(v7_3);
                const f32x16 v8_4 = tanh_f32x16(v7_4);
                const f32x16 v8_5 = tanh_f32x16(v7_5);
                const f32x16 v8_6 = tanh_f32x16(v7_6);
                const f32x16 v8_7 = tanh_f32x16(v7_7);
                const f32x16 v9_0 = tanh_f32x16(v8_0);
                const f32x16 v9_1 = tanh_f32x16(v8_1);
                const f32x16 v9_2 = tanh_f32x16(v8_2);
                const f32x16 v9_3 = tanh_f32x16(v8_3);
                const f32x16 v9_4 = tanh_f32x16(v8_4);
                const f32x16 v9_5 = tanh_f32x16(v8_5);
                const f32x16 v9_6 = tanh_f32x16(v8_6);
                const f32x16 v9_7 = tanh_f32x16(v8_7);
                const f32x16 v10_0 = tanh_f32x16(v9_0);
                const f32x16 v10_1 = tanh_f32x16(v9_1);
                const f32x16 v10_2 = tanh_f32x16(v9_2);
                const f32x16 v10_3 = tanh_f32x16(v9_3);
                const f32x16 v10_4 = tanh_f32x16(v9_4);
                const f32x16 v10_5 = tanh_f32x16(v9_5);
                const f32x16 v10_6 = tanh_f32x16(v9_6);
                const f32x16 v10_7 = tanh_f32x16(v9_7);
                const f32x16 v11_0 = tanh_f32x16(v10_0);
                const f32x16 v11_1 = tanh_f32x16(v10_1);
                const f32x16 v11_2 = tanh_f32x16(v10_2);
                const f32x16 v11_3 = tanh_f32x16(v10_3);
                const f32x16 v11_4 = tanh_f32x16(v10_4);
                const f32x16 v11_5 = tanh_f32x16(v10_5);
                const f32x16 v11_6 = tanh_f32x16(v10_6);
                const f32x16 v11_7 = tanh_f32x16(v10_7);
                const f32x16 v12_0 = load_f32x16(&in1[i * 8192 + j]);
                const f32x16 v12_1 = load_f32x16(&in1[i * 8192 + j + 16]);
                const f32x16 v12_2 = load_f32x16(&in1[i * 8192 + j + 32]);
                const f32x16 v12_3 = load_f32x16(&in1[i * 8192 + j + 48]);
                const f32x16 v12_4 = load_f32x16(&in1[i * 8192 + j + 64]);
                const f32x16 v12_5 = load_f32x16(&in1[i * 8192 + j + 80]);
                const f32x16 v12_6 = load_f32x16(&in1[i * 8192 + j + 96]);
                const f32x16 v12_7 = load_f32x16(&in1[i * 8192 + j + 112]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v13_0 = v11_0 * v12_0;
                const f32x16 v13_1 = v11_1 * v12_1;
                const f32x16 v13_2 = v11_2 * v12_2;
                const f32x16 v13_3 = v11_3 * v12_3;
                const f32x16 v13_4 = v11_4 * v12_4;
                const f32x16 v13_5 = v11_5 * v12_5;
                const f32x16 v13_6 = v11_6 * v12_6;
                const f32x16 v13_7 = v11_7 * v12_7;
                v0_part0 = v13_0 + v0_part0;
                v0_part1 = v13_1 + v0_part1;
                v0_part2 = v13_2 + v0_part2;
                v0_part3 = v13_3 + v0_part3;
                v0_part4 = v13_4 + v0_part4;
                v0_part5 = v13_5 + v0_part5;
                v0_part6 = v13_6 + v0_part6;
                v0_part7 = v13_7 + v0_part7;
                stream_f32x16(&out0[i * 8192 + j], v3_0);
                stream_f32x16(&out0[i * 8192 + j + 16], v3_1);
                stream_f32x16(&out0[i * 8192 + j + 32], v3_2);
                stream_f32x16(&out0[i * 8192 + j + 48], v3_3);
                stream_f32x16(&out0[i * 8192 + j + 64], v3_4);
                stream_f32x16(&out0[i * 8192 + j + 80], v3_5);
                stream_f32x16(&out0[i * 8192 + j + 96], v3_6);
                stream_f32x16(&out0[i * 8192 + j + 112], v3_7);
                stream_f32x16(&out1[i * 8192 + j], v4_0);
                stream_f32x16(&out1[i * 8192 + j + 16], v4_1);
                stream_f32x16(&out1[i * 8192 + j + 32], v4_2);
                stream_f32x16(&out1[i * 8192 + j + 48], v4_3);
                stream_f32x16(&out1[i * 8192 + j + 64], v4_4);
                stream_f32x16(&out1[i * 8192 + j + 80], v4_5);
                stream_f32x16(&out1[i * 8192 + j + 96], v4_6);
                stream_f32x16(&out1[i * 8192 + j + 112], v4_7);
                stream_f32x16(&out2[i * 8192 + j], v5_0);
                stream_f32x16(&out2[i * 8192 + j + 16], v5_1);
                stream_f32x16(&out2[i * 8192 + j + 32], v5_2);
                stream_f32x16(&out2[i * 8192 + j + 48], v5_3);
                stream_f32x16(&out2[i * 8192 + j + 64], v5_4);
                stream_f32x16(&out2[i * 8192 + j + 80], v5_5);
                stream_f32x16(&out2[i * 8192 + j + 96], v5_6);
                stream_f32x16(&out2[i * 8192 + j + 112], v5_7);
                stream_f32x16(&out3[i * 8192 + j], v6_0);
                stream_f32x16(&out3[i * 8192 + j + 16], v6_1);
                stream_f32x16(&out3[i * 8192 + j + 32], v6_2);
                stream_f32x16(&out3[i * 8192 + j + 48], v6_3);
                stream_f32x16(&out3[i * 8192 + j + 64], v6_4);
                stream_f32x16(&out3[i * 8192 + j + 80], v6_5);
                stream_f32x16(&out3[i * 8192 + j + 96], v6_6);
                stream_f32x16(&out3[i * 8192 + j + 112], v6_7);
                stream_f32x16(&out4[i * 8192 + j], v7_0);
                stream_f32x16(&out4[i * 8192 + j + 16], v7_1);
                stream_f32x16(&out4[i * 8192 + j + 32], v7_2);
                stream_f32x16(&out4[i * 8192 + j + 48], v7_3);
                stream_f32x16(&out4[i * 8192 + j + 64], v7_4);
                stream_f32x16(&out4[i * 8192 + j + 80], v7_5);
                stream_f32x16(&out4[i * 8192 + j + 96], v7_6);
                stream_f32x16(&out4[i * 8192 + j + 112], v7_7);
                stream_f32x16(&out5[i * 8192 + j], v8_0);
                stream_f32x16(&out5[i * 8192 + j + 16], v8_1);
                stream_f32x16(&out5[i * 8192 + j + 32], v8_2);
                stream_f32x16(&out5[i * 8192 + j + 48], v8_3);
                stream_f32x16(&out5[i * 8192 + j + 64], v8_4);
                stream_f32x16(&out5[i * 8192 + j + 80], v8_5);
                stream_f32x16(&out5[i * 8192 + j + 96], v8_6);
                stream_f32x16(&out5[i * 8192 + j + 112], v8_7);
                stream_f32x16(&out6[i * 8192 + j], v9_0);
                stream_f32x16(&out6[i * 8192 + j + 16], v9_1);
                stream_f32x16(&out6[i * 8192 + j + 32], v9_2);
                stream_f32x16(&out6[i * 8192 + j + 48], v9_3);
                stream_f32x16(&out6[i * 8192 + j + 64], v9_4);
                stream_f32x16(&out6[i * 8192 + j + 80], v9_5);
                stream_f32x16(&out6[i * 8192 + j + 96], v9_6);
                stream_f32x16(&out6[i * 8192 + j + 112], v9_7);
                stream_f32x16(&out7[i * 8192 + j], v10_0);
                stream_f32x16(&out7[i * 8192 + j + 16], v10_1);
                stream_f32x16(&out7[i * 8192 + j + 32], v10_2);
                stream_f32x16(&out7[i * 8192 + j + 48], v10_3);
                stream_f32x16(&out7[i * 8192 + j + 64], v10_4);
                stream_f32x16(&out7[i * 8192 + j + 80], v10_5);
                stream_f32x16(&out7[i * 8192 + j + 96], v10_6);
                stream_f32x16(&out7[i * 8192 + j + 112], v10_7);
                stream_f32x16(&out8[i * 8192 + j], v11_0);
                stream_f32x16(&out8[i * 8192 + j + 16], v11_1);
                stream_f32x16(&out8[i * 8192 + j + 32], v11_2);
                stream_f32x16(&out8[i * 8192 + j + 48], v11_3);
                stream_f32x16(&out8[i * 8192 + j + 64], v11_4);
                stream_f32x16(&out8[i * 8192 + j + 80], v11_5);
                stream_f32x16(&out8[i * 8192 + j + 96], v11_6);
                stream_f32x16(&out8[i * 8192 + j + 112], v11_7);
            }
            {
                const f32x16 block = (((v0_part0 + v0_part1) + (v0_part2 + v0_part3)) + ((v0_part4 + v0_part5) + (v0_part6 + v0_part7))), next = v0_sum0 + block, taken = next - v0_sum0;
                v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
            }
            v0_part0 = v0_part1 = v0_part2 = v0_part3 = v0_part4 = v0_part5 = v0_part6 = v0_part7 = splat_f32x16(0.0f);
        }
        const f32x1 v0 = across_add_f32x16(where_f32x16(equal_f32x16(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0));
        out9[i] = v0[0];
    }
    stream_fence();
}
