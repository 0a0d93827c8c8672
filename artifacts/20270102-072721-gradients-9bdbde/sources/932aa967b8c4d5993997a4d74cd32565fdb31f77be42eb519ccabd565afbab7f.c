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

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    const f32 *const in3 = (const f32 *)operands[3];
    f32 *const out0 = (f32 *)operands[4];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f32x16 v0_part0 = splat_f32x16(0.0f), v0_part1 = splat_f32x16(0.0f), v0_part2 = splat_f32x16(0.0f), v0_part3 = splat_f32x16(0.0f);
        f32x16 v0_sum0 = splat_f32x16(0.0f), v0_error0 = splat_f32x16(0.0f);
        for (int64_t j = 0; j < 8; j++) {
            for (int64_t k = 0; k < 1024; k += 64) {
                const f32x16 v1_0 = load_f32x16(&in0[i * 8192 + j * 1024 + k]);
                const f32x16 v1_1 = load_f32x16(&in0[i * 8192 + j * 1024 + k + 16]);
                const f32x16 v1_2 = load_f32x16(&in0[i * 8192 + j * 1024 + k + 32]);
                const f32x16 v1_3 = load_f32x16(&in0[i * 8192 + j * 1024 + k + 48]);
                const f32x16 v2_0 = load_f32x16(&in1[k]);
                const f32x16 v2_1 = load_f32x16(&in1[k + 16]);
                const f32x16 v2_2 = load_f32x16(&in1[k + 32]);
                const f32x16 v2_3 = load_f32x16(&in1[k + 48]);
                // line 68: d = x - np.mean(x, axis=0)
                const f32x16 v3_0 = v1_0 - v2_0;
                const f32x16 v3_1 = v1_1 - v2_1;
                const f32x16 v3_2 = v1_2 - v2_2;
                const f32x16 v3_3 = v1_3 - v2_3;
                const f32x16 v4_0 = load_f32x16(&in2[k]);
                const f32x16 v4_1 = load_f32x16(&in2[k + 16]);
                const f32x16 v4_2 = load_f32x16(&in2[k + 32]);
                const f32x16 v4_3 = load_f32x16(&in2[k + 48]);
                // line 69: return d / np.sqrt(np.mean(d * d, axis=0) + 1e-5)
                const f32x16 v5_0 = v3_0 / v4_0;
                const f32x16 v5_1 = v3_1 / v4_1;
                const f32x16 v5_2 = v3_2 / v4_2;
                const f32x16 v5_3 = v3_3 / v4_3;
                const f32x16 v6_0 = load_f32x16(&in3[i * 8192 + j * 1024 + k]);
                const f32x16 v6_1 = load_f32x16(&in3[i * 8192 + j * 1024 + k + 16]);
                const f32x16 v6_2 = load_f32x16(&in3[i * 8192 + j * 1024 + k + 32]);
                const f32x16 v6_3 = load_f32x16(&in3[i * 8192 + j * 1024 + k + 48]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v7_0 = v5_0 * v6_0;
                const f32x16 v7_1 = v5_1 * v6_1;
                const f32x16 v7_2 = v5_2 * v6_2;
                const f32x16 v7_3 = v5_3 * v6_3;
                v0_part0 = v7_0 + v0_part0;
                v0_part1 = v7_1 + v0_part1;
                v0_part2 = v7_2 + v0_part2;
                v0_part3 = v7_3 + v0_part3;
            }
            {
                const f32x16 block = ((v0_part0 + v0_part1) + (v0_part2 + v0_part3)), next = v0_sum0 + block, taken = next - v0_sum0;
                v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
            }
            v0_part0 = v0_part1 = v0_part2 = v0_part3 = splat_f32x16(0.0f);
        }
        const f32x1 v0 = across_add_f32x16(where_f32x16(equal_f32x16(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0));
        out0[i] = v0[0];
    }
}
