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
typedef i32 i32x4 __attribute__((vector_size(16)));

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

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    f32 *const out0 = (f32 *)operands[3];
    f32 *const out1 = (f32 *)operands[4];
    f32 *const out2 = (f32 *)operands[5];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f32x16 v0_part0 = splat_f32x16(0.0f), v0_part1 = splat_f32x16(0.0f), v0_part2 = splat_f32x16(0.0f), v0_part3 = splat_f32x16(0.0f);
        f32x16 v1_part0 = splat_f32x16(0.0f), v1_part1 = splat_f32x16(0.0f), v1_part2 = splat_f32x16(0.0f), v1_part3 = splat_f32x16(0.0f);
        for (int64_t j = 0; j < 512; j += 64) {
            const f32x16 v2_0 = load_f32x16(&in0[i * 512 + j]);
            const f32x16 v2_1 = load_f32x16(&in0[i * 512 + j + 16]);
            const f32x16 v2_2 = load_f32x16(&in0[i * 512 + j + 32]);
            const f32x16 v2_3 = load_f32x16(&in0[i * 512 + j + 48]);
            const f32x16 v3_0 = load_f32x16(&in1[i * 512 + j]);
            const f32x16 v3_1 = load_f32x16(&in1[i * 512 + j + 16]);
            const f32x16 v3_2 = load_f32x16(&in1[i * 512 + j + 32]);
            const f32x16 v3_3 = load_f32x16(&in1[i * 512 + j + 48]);
            const f32x16 v4_0 = load_f32x16(&in2[j]);
            const f32x16 v4_1 = load_f32x16(&in2[j + 16]);
            const f32x16 v4_2 = load_f32x16(&in2[j + 32]);
            const f32x16 v4_3 = load_f32x16(&in2[j + 48]);
            // line 63: normal, g = d * inverse, dy * w
            const f32x16 v5_0 = v3_0 * v4_0;
            const f32x16 v5_1 = v3_1 * v4_1;
            const f32x16 v5_2 = v3_2 * v4_2;
            const f32x16 v5_3 = v3_3 * v4_3;
            v0_part0 = v2_0 + v0_part0;
            v0_part1 = v2_1 + v0_part1;
            v0_part2 = v2_2 + v0_part2;
            v0_part3 = v2_3 + v0_part3;
            v1_part0 = v5_0 + v1_part0;
            v1_part1 = v5_1 + v1_part1;
            v1_part2 = v5_2 + v1_part2;
            v1_part3 = v5_3 + v1_part3;
        }
        // line 61: d = x - np.mean(x, axis=-1, keepdims=True)
        const f32x1 v0 = across_add_f32x16(((v0_part0 + v0_part1) + (v0_part2 + v0_part3)));
        const f32x1 v6 = v0 / splat_f32x1(5.12e+2f);
        // line 65: dx = (g - np.mean(g, axis=-1, keepdims=True) - normal * along) * inverse
        const f32x1 v1 = across_add_f32x16(((v1_part0 + v1_part1) + (v1_part2 + v1_part3)));
        const f32x1 v7 = v1 / splat_f32x1(5.12e+2f);
        f32x16 v8_part0 = splat_f32x16(0.0f), v8_part1 = splat_f32x16(0.0f), v8_part2 = splat_f32x16(0.0f), v8_part3 = splat_f32x16(0.0f);
        for (int64_t j = 0; j < 512; j += 64) {
            const f32x16 v2_0 = load_f32x16(&in0[i * 512 + j]);
            const f32x16 v2_1 = load_f32x16(&in0[i * 512 + j + 16]);
            const f32x16 v2_2 = load_f32x16(&in0[i * 512 + j + 32]);
            const f32x16 v2_3 = load_f32x16(&in0[i * 512 + j + 48]);
            // line 61: d = x - np.mean(x, axis=-1, keepdims=True)
            const f32x16 v9_0 = v2_0 - splat_f32x16(v6[0]);
            const f32x16 v9_1 = v2_1 - splat_f32x16(v6[0]);
            const f32x16 v9_2 = v2_2 - splat_f32x16(v6[0]);
            const f32x16 v9_3 = v2_3 - splat_f32x16(v6[0]);
            // line 62: inverse = 1.0 / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5)
            const f32x16 v10_0 = v9_0 * v9_0;
            const f32x16 v10_1 = v9_1 * v9_1;
            const f32x16 v10_2 = v9_2 * v9_2;
            const f32x16 v10_3 = v9_3 * v9_3;
            v8_part0 = v10_0 + v8_part0;
            v8_part1 = v10_1 + v8_part1;
            v8_part2 = v10_2 + v8_part2;
            v8_part3 = v10_3 + v8_part3;
        }
        const f32x1 v8 = across_add_f32x16(((v8_part0 + v8_part1) + (v8_part2 + v8_part3)));
        const f32x1 v11 = v8 / splat_f32x1(5.12e+2f);
        const f32x1 v12 = v11 + splat_f32x1(1.0e-5f);
        const f32x1 v13 = sqrt_f32x1(v12);
        const f32x1 v14 = splat_f32x1(1.0f) / v13;
        f32x16 v15_part0 = splat_f32x16(0.0f), v15_part1 = splat_f32x16(0.0f), v15_part2 = splat_f32x16(0.0f), v15_part3 = splat_f32x16(0.0f);
        for (int64_t j = 0; j < 512; j += 64) {
            const f32x16 v2_0 = load_f32x16(&in0[i * 512 + j]);
            const f32x16 v2_1 = load_f32x16(&in0[i * 512 + j + 16]);
            const f32x16 v2_2 = load_f32x16(&in0[i * 512 + j + 32]);
            const f32x16 v2_3 = load_f32x16(&in0[i * 512 + j + 48]);
            // line 61: d = x - np.mean(x, axis=-1, keepdims=True)
            const f32x16 v9_0 = v2_0 - splat_f32x16(v6[0]);
            const f32x16 v9_1 = v2_1 - splat_f32x16(v6[0]);
            const f32x16 v9_2 = v2_2 - splat_f32x16(v6[0]);
            const f32x16 v9_3 = v2_3 - splat_f32x16(v6[0]);
            const f32x16 v3_0 = load_f32x16(&in1[i * 512 + j]);
            const f32x16 v3_1 = load_f32x16(&in1[i * 512 + j + 16]);
            const f32x16 v3_2 = load_f32x16(&in1[i * 512 + j + 32]);
            const f32x16 v3_3 = load_f32x16(&in1[i * 512 + j + 48]);
            const f32x16 v4_0 = load_f32x16(&in2[j]);
            const f32x16 v4_1 = load_f32x16(&in2[j + 16]);
            const f32x16 v4_2 = load_f32x16(&in2[j + 32]);
            const f32x16 v4_3 = load_f32x16(&in2[j + 48]);
            // line 63: normal, g = d * inverse, dy * w
            const f32x16 v5_0 = v3_0 * v4_0;
            const f32x16 v5_1 = v3_1 * v4_1;
            const f32x16 v5_2 = v3_2 * v4_2;
            const f32x16 v5_3 = v3_3 * v4_3;
            const f32x16 v16_0 = v9_0 * splat_f32x16(v14[0]);
            const f32x16 v16_1 = v9_1 * splat_f32x16(v14[0]);
            const f32x16 v16_2 = v9_2 * splat_f32x16(v14[0]);
            const f32x16 v16_3 = v9_3 * splat_f32x16(v14[0]);
            // line 64: along = np.mean(g * normal, axis=-1, keepdims=True)
            const f32x16 v17_0 = v5_0 * v16_0;
            const f32x16 v17_1 = v5_1 * v16_1;
            const f32x16 v17_2 = v5_2 * v16_2;
            const f32x16 v17_3 = v5_3 * v16_3;
            v15_part0 = v17_0 + v15_part0;
            v15_part1 = v17_1 + v15_part1;
            v15_part2 = v17_2 + v15_part2;
            v15_part3 = v17_3 + v15_part3;
        }
        const f32x1 v15 = across_add_f32x16(((v15_part0 + v15_part1) + (v15_part2 + v15_part3)));
        const f32x1 v18 = v15 / splat_f32x1(5.12e+2f);
        for (int64_t j = 0; j < 512; j += 64) {
            __builtin_prefetch(in0 + i * 512 + j + 1024);
            __builtin_prefetch(in0 + i * 512 + j + 1040);
            __builtin_prefetch(in0 + i * 512 + j + 1056);
            __builtin_prefetch(in0 + i * 512 + j + 1072);
            __builtin_prefetch(in1 + i * 512 + j + 1024);
            __builtin_prefetch(in1 + i * 512 + j + 1040);
            __builtin_prefetch(in1 + i * 512 + j + 1056);
            __builtin_prefetch(in1 + i * 512 + j + 1072);
            __builtin_prefetch(out2 + i * 512 + j + 1024);
            __builtin_prefetch(out2 + i * 512 + j + 1040);
            __builtin_prefetch(out2 + i * 512 + j + 1056);
            __builtin_prefetch(out2 + i * 512 + j + 1072);
            const f32x16 v2_0 = load_f32x16(&in0[i * 512 + j]);
            const f32x16 v2_1 = load_f32x16(&in0[i * 512 + j + 16]);
            const f32x16 v2_2 = load_f32x16(&in0[i * 512 + j + 32]);
            const f32x16 v2_3 = load_f32x16(&in0[i * 512 + j + 48]);
            // line 61: d = x - np.mean(x, axis=-1, keepdims=True)
            const f32x16 v9_0 = v2_0 - splat_f32x16(v6[0]);
            const f32x16 v9_1 = v2_1 - splat_f32x16(v6[0]);
            const f32x16 v9_2 = v2_2 - splat_f32x16(v6[0]);
            const f32x16 v9_3 = v2_3 - splat_f32x16(v6[0]);
            const f32x16 v3_0 = load_f32x16(&in1[i * 512 + j]);
            const f32x16 v3_1 = load_f32x16(&in1[i * 512 + j + 16]);
            const f32x16 v3_2 = load_f32x16(&in1[i * 512 + j + 32]);
            const f32x16 v3_3 = load_f32x16(&in1[i * 512 + j + 48]);
            const f32x16 v4_0 = load_f32x16(&in2[j]);
            const f32x16 v4_1 = load_f32x16(&in2[j + 16]);
            const f32x16 v4_2 = load_f32x16(&in2[j + 32]);
            const f32x16 v4_3 = load_f32x16(&in2[j + 48]);
            // line 63: normal, g = d * inverse, dy * w
            const f32x16 v5_0 = v3_0 * v4_0;
            const f32x16 v5_1 = v3_1 * v4_1;
            const f32x16 v5_2 = v3_2 * v4_2;
            const f32x16 v5_3 = v3_3 * v4_3;
            // line 65: dx = (g - np.mean(g, axis=-1, keepdims=True) - normal * along) * inverse
            const f32x16 v19_0 = v5_0 - splat_f32x16(v7[0]);
            const f32x16 v19_1 = v5_1 - splat_f32x16(v7[0]);
            const f32x16 v19_2 = v5_2 - splat_f32x16(v7[0]);
            const f32x16 v19_3 = v5_3 - splat_f32x16(v7[0]);
            // line 63: normal, g = d * inverse, dy * w
            const f32x16 v16_0 = v9_0 * splat_f32x16(v14[0]);
            const f32x16 v16_1 = v9_1 * splat_f32x16(v14[0]);
            const f32x16 v16_2 = v9_2 * splat_f32x16(v14[0]);
            const f32x16 v16_3 = v9_3 * splat_f32x16(v14[0]);
            // line 65: dx = (g - np.mean(g, axis=-1, keepdims=True) - normal * along) * inverse
            const f32x16 v20_0 = v16_0 * splat_f32x16(v18[0]);
            const f32x16 v20_1 = v16_1 * splat_f32x16(v18[0]);
            const f32x16 v20_2 = v16_2 * splat_f32x16(v18[0]);
            const f32x16 v20_3 = v16_3 * splat_f32x16(v18[0]);
            const f32x16 v21_0 = v19_0 - v20_0;
            const f32x16 v21_1 = v19_1 - v20_1;
            const f32x16 v21_2 = v19_2 - v20_2;
            const f32x16 v21_3 = v19_3 - v20_3;
            const f32x16 v22_0 = v21_0 * splat_f32x16(v14[0]);
            const f32x16 v22_1 = v21_1 * splat_f32x16(v14[0]);
            const f32x16 v22_2 = v21_2 * splat_f32x16(v14[0]);
            const f32x16 v22_3 = v21_3 * splat_f32x16(v14[0]);
            store_f32x16(&out2[i * 512 + j], v22_0);
            store_f32x16(&out2[i * 512 + j + 16], v22_1);
            store_f32x16(&out2[i * 512 + j + 32], v22_2);
            store_f32x16(&out2[i * 512 + j + 48], v22_3);
        }
        out0[i] = v6[0];
        out1[i] = v14[0];
    }
}
