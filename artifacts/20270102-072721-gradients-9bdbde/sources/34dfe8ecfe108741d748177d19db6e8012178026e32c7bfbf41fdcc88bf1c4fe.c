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

INLINE f32x16 sqrt_f32x16(f32x16 x) {
#if HAS_AVX512
    __asm__("vsqrtps %1, %0" : "=v"(x) : "v"(x));
#elif 0
    __asm__("fsqrt %0.4s, %1.4s" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 16; i++) x[i] = __builtin_sqrtf(x[i]);
#endif
    return x;
}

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

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    const f32 *const in3 = (const f32 *)operands[3];
    const f32 *const in4 = (const f32 *)operands[4];
    const f32 *const in5 = (const f32 *)operands[5];
    f32 *const out0 = (f32 *)operands[6];
    f32 *const out1 = (f32 *)operands[7];
    f32 *const out2 = (f32 *)operands[8];
    f32 *const out3 = (f32 *)operands[9];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f32x16 v0_part0 = splat_f32x16(0.0f), v0_part1 = splat_f32x16(0.0f), v0_part2 = splat_f32x16(0.0f), v0_part3 = splat_f32x16(0.0f);
        f32x16 v0_sum0 = splat_f32x16(0.0f), v0_error0 = splat_f32x16(0.0f);
        f32x16 v1_part0 = splat_f32x16(0.0f), v1_part1 = splat_f32x16(0.0f), v1_part2 = splat_f32x16(0.0f), v1_part3 = splat_f32x16(0.0f);
        f32x16 v1_sum0 = splat_f32x16(0.0f), v1_error0 = splat_f32x16(0.0f);
        for (int64_t j_block = 0; j_block < 8192; j_block += 1024) {
            for (int64_t j = j_block; j < j_block + 1024; j += 64) {
                __builtin_prefetch(in0 + i * 8192 + j + 1024);
                __builtin_prefetch(in0 + i * 8192 + j + 1040);
                __builtin_prefetch(in0 + i * 8192 + j + 1056);
                __builtin_prefetch(in0 + i * 8192 + j + 1072);
                __builtin_prefetch(in1 + i * 8192 + j + 1024);
                __builtin_prefetch(in1 + i * 8192 + j + 1040);
                __builtin_prefetch(in1 + i * 8192 + j + 1056);
                __builtin_prefetch(in1 + i * 8192 + j + 1072);
                __builtin_prefetch(in2 + i * 8192 + j + 1024);
                __builtin_prefetch(in2 + i * 8192 + j + 1040);
                __builtin_prefetch(in2 + i * 8192 + j + 1056);
                __builtin_prefetch(in2 + i * 8192 + j + 1072);
                __builtin_prefetch(in3 + i * 8192 + j + 1024);
                __builtin_prefetch(in3 + i * 8192 + j + 1040);
                __builtin_prefetch(in3 + i * 8192 + j + 1056);
                __builtin_prefetch(in3 + i * 8192 + j + 1072);
                __builtin_prefetch(in4 + i * 8192 + j + 1024);
                __builtin_prefetch(in4 + i * 8192 + j + 1040);
                __builtin_prefetch(in4 + i * 8192 + j + 1056);
                __builtin_prefetch(in4 + i * 8192 + j + 1072);
                __builtin_prefetch(in5 + i * 8192 + j + 1024);
                __builtin_prefetch(in5 + i * 8192 + j + 1040);
                __builtin_prefetch(in5 + i * 8192 + j + 1056);
                __builtin_prefetch(in5 + i * 8192 + j + 1072);
                const f32x16 v2_0 = load_f32x16(&in0[i * 8192 + j]);
                const f32x16 v2_1 = load_f32x16(&in0[i * 8192 + j + 16]);
                const f32x16 v2_2 = load_f32x16(&in0[i * 8192 + j + 32]);
                const f32x16 v2_3 = load_f32x16(&in0[i * 8192 + j + 48]);
                // line 83: v = 0.999 * v + 0.001 * g * g
                const f32x16 v3_0 = splat_f32x16(9.99e-1f) * v2_0;
                const f32x16 v3_1 = splat_f32x16(9.99e-1f) * v2_1;
                const f32x16 v3_2 = splat_f32x16(9.99e-1f) * v2_2;
                const f32x16 v3_3 = splat_f32x16(9.99e-1f) * v2_3;
                const f32x16 v4_0 = load_f32x16(&in1[i * 8192 + j]);
                const f32x16 v4_1 = load_f32x16(&in1[i * 8192 + j + 16]);
                const f32x16 v4_2 = load_f32x16(&in1[i * 8192 + j + 32]);
                const f32x16 v4_3 = load_f32x16(&in1[i * 8192 + j + 48]);
                const f32x16 v5_0 = splat_f32x16(1.0e-3f) * v4_0;
                const f32x16 v5_1 = splat_f32x16(1.0e-3f) * v4_1;
                const f32x16 v5_2 = splat_f32x16(1.0e-3f) * v4_2;
                const f32x16 v5_3 = splat_f32x16(1.0e-3f) * v4_3;
                const f32x16 v6_0 = v5_0 * v4_0;
                const f32x16 v6_1 = v5_1 * v4_1;
                const f32x16 v6_2 = v5_2 * v4_2;
                const f32x16 v6_3 = v5_3 * v4_3;
                const f32x16 v7_0 = v3_0 + v6_0;
                const f32x16 v7_1 = v3_1 + v6_1;
                const f32x16 v7_2 = v3_2 + v6_2;
                const f32x16 v7_3 = v3_3 + v6_3;
                const f32x16 v8_0 = load_f32x16(&in2[i * 8192 + j]);
                const f32x16 v8_1 = load_f32x16(&in2[i * 8192 + j + 16]);
                const f32x16 v8_2 = load_f32x16(&in2[i * 8192 + j + 32]);
                const f32x16 v8_3 = load_f32x16(&in2[i * 8192 + j + 48]);
                // line 82: m = 0.9 * m + 0.1 * g
                const f32x16 v9_0 = splat_f32x16(9.0e-1f) * v8_0;
                const f32x16 v9_1 = splat_f32x16(9.0e-1f) * v8_1;
                const f32x16 v9_2 = splat_f32x16(9.0e-1f) * v8_2;
                const f32x16 v9_3 = splat_f32x16(9.0e-1f) * v8_3;
                const f32x16 v10_0 = splat_f32x16(1.0e-1f) * v4_0;
                const f32x16 v10_1 = splat_f32x16(1.0e-1f) * v4_1;
                const f32x16 v10_2 = splat_f32x16(1.0e-1f) * v4_2;
                const f32x16 v10_3 = splat_f32x16(1.0e-1f) * v4_3;
                const f32x16 v11_0 = v9_0 + v10_0;
                const f32x16 v11_1 = v9_1 + v10_1;
                const f32x16 v11_2 = v9_2 + v10_2;
                const f32x16 v11_3 = v9_3 + v10_3;
                // line 84: return p - 1e-3 * m / (np.sqrt(v) + 1e-8), m, v
                const f32x16 v12_0 = splat_f32x16(1.0e-3f) * v11_0;
                const f32x16 v12_1 = splat_f32x16(1.0e-3f) * v11_1;
                const f32x16 v12_2 = splat_f32x16(1.0e-3f) * v11_2;
                const f32x16 v12_3 = splat_f32x16(1.0e-3f) * v11_3;
                const f32x16 v13_0 = sqrt_f32x16(v7_0);
                const f32x16 v13_1 = sqrt_f32x16(v7_1);
                const f32x16 v13_2 = sqrt_f32x16(v7_2);
                const f32x16 v13_3 = sqrt_f32x16(v7_3);
                const f32x16 v14_0 = v13_0 + splat_f32x16(1.0e-8f);
                const f32x16 v14_1 = v13_1 + splat_f32x16(1.0e-8f);
                const f32x16 v14_2 = v13_2 + splat_f32x16(1.0e-8f);
                const f32x16 v14_3 = v13_3 + splat_f32x16(1.0e-8f);
                const f32x16 v15_0 = v12_0 / v14_0;
                const f32x16 v15_1 = v12_1 / v14_1;
                const f32x16 v15_2 = v12_2 / v14_2;
                const f32x16 v15_3 = v12_3 / v14_3;
                const f32x16 v16_0 = load_f32x16(&in3[i * 8192 + j]);
                const f32x16 v16_1 = load_f32x16(&in3[i * 8192 + j + 16]);
                const f32x16 v16_2 = load_f32x16(&in3[i * 8192 + j + 32]);
                const f32x16 v16_3 = load_f32x16(&in3[i * 8192 + j + 48]);
                const f32x16 v17_0 = v16_0 - v15_0;
                const f32x16 v17_1 = v16_1 - v15_1;
                const f32x16 v17_2 = v16_2 - v15_2;
                const f32x16 v17_3 = v16_3 - v15_3;
                const f32x16 v18_0 = load_f32x16(&in4[i * 8192 + j]);
                const f32x16 v18_1 = load_f32x16(&in4[i * 8192 + j + 16]);
                const f32x16 v18_2 = load_f32x16(&in4[i * 8192 + j + 32]);
                const f32x16 v18_3 = load_f32x16(&in4[i * 8192 + j + 48]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v19_0 = v17_0 * v18_0;
                const f32x16 v19_1 = v17_1 * v18_1;
                const f32x16 v19_2 = v17_2 * v18_2;
                const f32x16 v19_3 = v17_3 * v18_3;
                const f32x16 v20_0 = load_f32x16(&in5[i * 8192 + j]);
                const f32x16 v20_1 = load_f32x16(&in5[i * 8192 + j + 16]);
                const f32x16 v20_2 = load_f32x16(&in5[i * 8192 + j + 32]);
                const f32x16 v20_3 = load_f32x16(&in5[i * 8192 + j + 48]);
                const f32x16 v21_0 = v11_0 * v20_0;
                const f32x16 v21_1 = v11_1 * v20_1;
                const f32x16 v21_2 = v11_2 * v20_2;
                const f32x16 v21_3 = v11_3 * v20_3;
                v0_part0 = v19_0 + v0_part0;
                v0_part1 = v19_1 + v0_part1;
                v0_part2 = v19_2 + v0_part2;
                v0_part3 = v19_3 + v0_part3;
                v1_part0 = v21_0 + v1_part0;
                v1_part1 = v21_1 + v1_part1;
                v1_part2 = v21_2 + v1_part2;
                v1_part3 = v21_3 + v1_part3;
                stream_f32x16(&out0[i * 8192 + j], v7_0);
                stream_f32x16(&out0[i * 8192 + j + 16], v7_1);
                stream_f32x16(&out0[i * 8192 + j + 32], v7_2);
                stream_f32x16(&out0[i * 8192 + j + 48], v7_3);
                stream_f32x16(&out1[i * 8192 + j], v15_0);
                stream_f32x16(&out1[i * 8192 + j + 16], v15_1);
                stream_f32x16(&out1[i * 8192 + j + 32], v15_2);
                stream_f32x16(&out1[i * 8192 + j + 48], v15_3);
            }
            {
                const f32x16 block = ((v0_part0 + v0_part1) + (v0_part2 + v0_part3)), next = v0_sum0 + block, taken = next - v0_sum0;
                v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
            }
            v0_part0 = v0_part1 = v0_part2 = v0_part3 = splat_f32x16(0.0f);
            {
                const f32x16 block = ((v1_part0 + v1_part1) + (v1_part2 + v1_part3)), next = v1_sum0 + block, taken = next - v1_sum0;
                v1_error0 += (v1_sum0 - (next - taken)) + (block - taken), v1_sum0 = next;
            }
            v1_part0 = v1_part1 = v1_part2 = v1_part3 = splat_f32x16(0.0f);
        }
        const f32x1 v0 = across_add_f32x16(where_f32x16(equal_f32x16(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0));
        const f32x1 v1 = across_add_f32x16(where_f32x16(equal_f32x16(v1_error0, v1_error0), v1_sum0 + v1_error0, v1_sum0));
        out2[i] = v0[0];
        out3[i] = v1[0];
    }
    stream_fence();
}
