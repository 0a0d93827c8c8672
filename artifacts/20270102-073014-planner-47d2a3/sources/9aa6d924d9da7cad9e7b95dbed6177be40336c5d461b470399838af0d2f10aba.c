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

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f32x1 splat_f32x1(f32 x) { return (f32x1){x}; }

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE f32x4 pad_f32x1(f32x1 v) {
    // Repeating the lanes keeps the spare ones from taking a slow path.
    return (f32x4){v[0], v[0], v[0], v[0]};
}

INLINE f32x4 sqrt_f32x4(f32x4 x) {
#if HAS_AVX2
    __asm__("vsqrtps %1, %0" : "=v"(x) : "v"(x));
#elif HAS_NEON
    __asm__("fsqrt %0.4s, %1.4s" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 4; i++) x[i] = __builtin_sqrtf(x[i]);
#endif
    return x;
}

INLINE f32x1 unpad_f32x1(f32x4 v) {
    return (f32x1){v[0]};
}

INLINE f32x1 sqrt_f32x1(f32x1 x) { return unpad_f32x1(sqrt_f32x4(pad_f32x1(x))); }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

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

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    f32 *const out0 = (f32 *)operands[3];
    f32 *const out1 = (f32 *)operands[4];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f32x16 v0_part0 = splat_f32x16(0.0f), v0_part1 = splat_f32x16(0.0f), v0_part2 = splat_f32x16(0.0f), v0_part3 = splat_f32x16(0.0f);
        for (int64_t j = 0; j < 512; j += 64) {
            __builtin_prefetch(in0 + i * 512 + j + 1024);
            __builtin_prefetch(in0 + i * 512 + j + 1040);
            __builtin_prefetch(in0 + i * 512 + j + 1056);
            __builtin_prefetch(in0 + i * 512 + j + 1072);
            __builtin_prefetch(in1 + i * 512 + j + 1024);
            __builtin_prefetch(in1 + i * 512 + j + 1040);
            __builtin_prefetch(in1 + i * 512 + j + 1056);
            __builtin_prefetch(in1 + i * 512 + j + 1072);
            __builtin_prefetch(out0 + i * 512 + j + 1024);
            __builtin_prefetch(out0 + i * 512 + j + 1040);
            __builtin_prefetch(out0 + i * 512 + j + 1056);
            __builtin_prefetch(out0 + i * 512 + j + 1072);
            const f32x16 v1_0 = load_f32x16(&in0[i * 512 + j]);
            const f32x16 v1_1 = load_f32x16(&in0[i * 512 + j + 16]);
            const f32x16 v1_2 = load_f32x16(&in0[i * 512 + j + 32]);
            const f32x16 v1_3 = load_f32x16(&in0[i * 512 + j + 48]);
            const f32x16 v2_0 = load_f32x16(&in1[i * 512 + j]);
            const f32x16 v2_1 = load_f32x16(&in1[i * 512 + j + 16]);
            const f32x16 v2_2 = load_f32x16(&in1[i * 512 + j + 32]);
            const f32x16 v2_3 = load_f32x16(&in1[i * 512 + j + 48]);
            // line 35: return 0.5 * x * (1.0 + np.tanh(0.7978845608028654 * (x + 0.044715 * x * x * x)))
            const f32x16 v3_0 = splat_f32x16(5.0e-1f) * v2_0;
            const f32x16 v3_1 = splat_f32x16(5.0e-1f) * v2_1;
            const f32x16 v3_2 = splat_f32x16(5.0e-1f) * v2_2;
            const f32x16 v3_3 = splat_f32x16(5.0e-1f) * v2_3;
            const f32x16 v4_0 = splat_f32x16(4.4715e-2f) * v2_0;
            const f32x16 v4_1 = splat_f32x16(4.4715e-2f) * v2_1;
            const f32x16 v4_2 = splat_f32x16(4.4715e-2f) * v2_2;
            const f32x16 v4_3 = splat_f32x16(4.4715e-2f) * v2_3;
            const f32x16 v5_0 = v4_0 * v2_0;
            const f32x16 v5_1 = v4_1 * v2_1;
            const f32x16 v5_2 = v4_2 * v2_2;
            const f32x16 v5_3 = v4_3 * v2_3;
            const f32x16 v6_0 = v5_0 * v2_0;
            const f32x16 v6_1 = v5_1 * v2_1;
            const f32x16 v6_2 = v5_2 * v2_2;
            const f32x16 v6_3 = v5_3 * v2_3;
            const f32x16 v7_0 = v2_0 + v6_0;
            const f32x16 v7_1 = v2_1 + v6_1;
            const f32x16 v7_2 = v2_2 + v6_2;
            const f32x16 v7_3 = v2_3 + v6_3;
            const f32x16 v8_0 = splat_f32x16(7.978846e-1f) * v7_0;
            const f32x16 v8_1 = splat_f32x16(7.978846e-1f) * v7_1;
            const f32x16 v8_2 = splat_f32x16(7.978846e-1f) * v7_2;
            const f32x16 v8_3 = splat_f32x16(7.978846e-1f) * v7_3;
            const f32x16 v9_0 = tanh_f32x16(v8_0);
            const f32x16 v9_1 = tanh_f32x16(v8_1);
            const f32x16 v9_2 = tanh_f32x16(v8_2);
            const f32x16 v9_3 = tanh_f32x16(v8_3);
            const f32x16 v10_0 = splat_f32x16(1.0f) + v9_0;
            const f32x16 v10_1 = splat_f32x16(1.0f) + v9_1;
            const f32x16 v10_2 = splat_f32x16(1.0f) + v9_2;
            const f32x16 v10_3 = splat_f32x16(1.0f) + v9_3;
            const f32x16 v11_0 = v3_0 * v10_0;
            const f32x16 v11_1 = v3_1 * v10_1;
            const f32x16 v11_2 = v3_2 * v10_2;
            const f32x16 v11_3 = v3_3 * v10_3;
            const f32x16 v12_0 = load_f32x16(&in2[j]);
            const f32x16 v12_1 = load_f32x16(&in2[j + 16]);
            const f32x16 v12_2 = load_f32x16(&in2[j + 32]);
            const f32x16 v12_3 = load_f32x16(&in2[j + 48]);
            // line 56: x = x + gelu(h) * np.tanh(np.mean(h, axis=0))
            const f32x16 v13_0 = v11_0 * v12_0;
            const f32x16 v13_1 = v11_1 * v12_1;
            const f32x16 v13_2 = v11_2 * v12_2;
            const f32x16 v13_3 = v11_3 * v12_3;
            const f32x16 v14_0 = v1_0 + v13_0;
            const f32x16 v14_1 = v1_1 + v13_1;
            const f32x16 v14_2 = v1_2 + v13_2;
            const f32x16 v14_3 = v1_3 + v13_3;
            // line 48: return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-5) * w
            const f32x16 v15_0 = v14_0 * v14_0;
            const f32x16 v15_1 = v14_1 * v14_1;
            const f32x16 v15_2 = v14_2 * v14_2;
            const f32x16 v15_3 = v14_3 * v14_3;
            v0_part0 = v15_0 + v0_part0;
            v0_part1 = v15_1 + v0_part1;
            v0_part2 = v15_2 + v0_part2;
            v0_part3 = v15_3 + v0_part3;
            store_f32x16(&out0[i * 512 + j], v14_0);
            store_f32x16(&out0[i * 512 + j + 16], v14_1);
            store_f32x16(&out0[i * 512 + j + 32], v14_2);
            store_f32x16(&out0[i * 512 + j + 48], v14_3);
        }
        const f32x1 v0 = across_add_f32x16(((v0_part0 + v0_part1) + (v0_part2 + v0_part3)));
        const f32x1 v16 = v0 / splat_f32x1(5.12e+2f);
        const f32x1 v17 = v16 + splat_f32x1(1.0e-5f);
        const f32x1 v18 = sqrt_f32x1(v17);
        out1[i] = v18[0];
    }
}
