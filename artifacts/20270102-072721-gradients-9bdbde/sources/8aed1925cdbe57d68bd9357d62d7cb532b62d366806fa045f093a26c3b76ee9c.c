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

#if defined(__clang__)
#define shuffle_f64x8(a, b, ...) __builtin_shufflevector((f64x8)(a), (f64x8)(b), __VA_ARGS__)
#else
#define shuffle_f64x8(a, b, ...) __builtin_shuffle((f64x8)(a), (f64x8)(b), (i64x8){__VA_ARGS__})
#endif

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 sqrt_f64x8(f64x8 x) {
#if HAS_AVX512
    __asm__("vsqrtpd %1, %0" : "=v"(x) : "v"(x));
#elif 0
    __asm__("fsqrt %0.2d, %1.2d" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 8; i++) x[i] = __builtin_sqrt(x[i]);
#endif
    return x;
}

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE void stream_f64x8(f64 *p, f64x8 v) {
#if HAS_AVX512
    __asm__("vmovntps %1, %0" : "=m"(*(f64x8 *)p) : "v"(v));
#else
    store_f64x8(p, v);
#endif
}

INLINE void stream_fence(void) {
#if HAS_AVX2
    __asm__ volatile("sfence" ::: "memory");
#endif
}

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    f64 *const out1 = (f64 *)operands[3];
    f64 *const out2 = (f64 *)operands[4];
    f64 *const out3 = (f64 *)operands[5];
    f64 *const out4 = (f64 *)operands[6];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        const f64x1 v0 = (f64x1){in0[i * 3]};
        const f64x1 v1 = (f64x1){in0[i * 3 + 1]};
        const f64x1 v2 = (f64x1){in0[i * 3 + 2]};
        f64x8 v3_part0 = splat_f64x8(0.0), v3_part1 = splat_f64x8(0.0), v3_part2 = splat_f64x8(0.0), v3_part3 = splat_f64x8(0.0);
        f64x8 v3_sum0 = splat_f64x8(0.0), v3_error0 = splat_f64x8(0.0);
        f64x8 v4_part0 = splat_f64x8(0.0), v4_part1 = splat_f64x8(0.0), v4_part2 = splat_f64x8(0.0), v4_part3 = splat_f64x8(0.0);
        f64x8 v4_sum0 = splat_f64x8(0.0), v4_error0 = splat_f64x8(0.0);
        f64x8 v5_part0 = splat_f64x8(0.0), v5_part1 = splat_f64x8(0.0), v5_part2 = splat_f64x8(0.0), v5_part3 = splat_f64x8(0.0);
        f64x8 v5_sum0 = splat_f64x8(0.0), v5_error0 = splat_f64x8(0.0);
        for (int64_t j_block = 0; j_block < 2048; j_block += 512) {
            for (int64_t j = j_block; j < j_block + 512; j += 32) {
                const f64x8 t0 = load_f64x8(&in0[j * 3]);
                const f64x8 t1 = load_f64x8(&in0[j * 3 + 8]);
                const f64x8 t2 = load_f64x8(&in0[j * 3 + 16]);
                const f64x8 t3 = shuffle_f64x8(t0, t1, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t4 = shuffle_f64x8(t3, t2, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v6_0 = t4;
                const f64x8 t5 = load_f64x8(&in0[j * 3 + 24]);
                const f64x8 t6 = load_f64x8(&in0[j * 3 + 32]);
                const f64x8 t7 = load_f64x8(&in0[j * 3 + 40]);
                const f64x8 t8 = shuffle_f64x8(t5, t6, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t9 = shuffle_f64x8(t8, t7, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v6_1 = t9;
                const f64x8 t10 = load_f64x8(&in0[j * 3 + 48]);
                const f64x8 t11 = load_f64x8(&in0[j * 3 + 56]);
                const f64x8 t12 = load_f64x8(&in0[j * 3 + 64]);
                const f64x8 t13 = shuffle_f64x8(t10, t11, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t14 = shuffle_f64x8(t13, t12, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v6_2 = t14;
                const f64x8 t15 = load_f64x8(&in0[j * 3 + 72]);
                const f64x8 t16 = load_f64x8(&in0[j * 3 + 80]);
                const f64x8 t17 = load_f64x8(&in0[j * 3 + 88]);
                const f64x8 t18 = shuffle_f64x8(t15, t16, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t19 = shuffle_f64x8(t18, t17, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v6_3 = t19;
                // line 93: d = pos[None, :, :] - pos[:, None, :]
                const f64x8 v7_0 = v6_0 - splat_f64x8(v0[0]);
                const f64x8 v7_1 = v6_1 - splat_f64x8(v0[0]);
                const f64x8 v7_2 = v6_2 - splat_f64x8(v0[0]);
                const f64x8 v7_3 = v6_3 - splat_f64x8(v0[0]);
                // line 94: r2 = np.sum(d * d, axis=-1) + 1e-2
                const f64x8 v8_0 = v7_0 * v7_0;
                const f64x8 v8_1 = v7_1 * v7_1;
                const f64x8 v8_2 = v7_2 * v7_2;
                const f64x8 v8_3 = v7_3 * v7_3;
                const f64x8 t20 = shuffle_f64x8(t0, t1, 1, 4, 7, 10, 13, 0, 3, 6);
                const f64x8 t21 = shuffle_f64x8(t20, t2, 0, 1, 2, 3, 4, 8, 11, 14);
                const f64x8 v9_0 = t21;
                const f64x8 t22 = shuffle_f64x8(t5, t6, 1, 4, 7, 10, 13, 0, 3, 6);
                const f64x8 t23 = shuffle_f64x8(t22, t7, 0, 1, 2, 3, 4, 8, 11, 14);
                const f64x8 v9_1 = t23;
                const f64x8 t24 = shuffle_f64x8(t10, t11, 1, 4, 7, 10, 13, 0, 3, 6);
                const f64x8 t25 = shuffle_f64x8(t24, t12, 0, 1, 2, 3, 4, 8, 11, 14);
                const f64x8 v9_2 = t25;
                const f64x8 t26 = shuffle_f64x8(t15, t16, 1, 4, 7, 10, 13, 0, 3, 6);
                const f64x8 t27 = shuffle_f64x8(t26, t17, 0, 1, 2, 3, 4, 8, 11, 14);
                const f64x8 v9_3 = t27;
                // line 93: d = pos[None, :, :] - pos[:, None, :]
                const f64x8 v10_0 = v9_0 - splat_f64x8(v1[0]);
                const f64x8 v10_1 = v9_1 - splat_f64x8(v1[0]);
                const f64x8 v10_2 = v9_2 - splat_f64x8(v1[0]);
                const f64x8 v10_3 = v9_3 - splat_f64x8(v1[0]);
                // line 94: r2 = np.sum(d * d, axis=-1) + 1e-2
                const f64x8 v11_0 = v10_0 * v10_0;
                const f64x8 v11_1 = v10_1 * v10_1;
                const f64x8 v11_2 = v10_2 * v10_2;
                const f64x8 v11_3 = v10_3 * v10_3;
                const f64x8 v12_0 = v8_0 + v11_0;
                const f64x8 v12_1 = v8_1 + v11_1;
                const f64x8 v12_2 = v8_2 + v11_2;
                const f64x8 v12_3 = v8_3 + v11_3;
                const f64x8 t28 = shuffle_f64x8(t0, t1, 2, 5, 8, 11, 14, 1, 4, 7);
                const f64x8 t29 = shuffle_f64x8(t28, t2, 0, 1, 2, 3, 4, 9, 12, 15);
                const f64x8 v13_0 = t29;
                const f64x8 t30 = shuffle_f64x8(t5, t6, 2, 5, 8, 11, 14, 1, 4, 7);
                const f64x8 t31 = shuffle_f64x8(t30, t7, 0, 1, 2, 3, 4, 9, 12, 15);
                const f64x8 v13_1 = t31;
                const f64x8 t32 = shuffle_f64x8(t10, t11, 2, 5, 8, 11, 14, 1, 4, 7);
                const f64x8 t33 = shuffle_f64x8(t32, t12, 0, 1, 2, 3, 4, 9, 12, 15);
                const f64x8 v13_2 = t33;
                const f64x8 t34 = shuffle_f64x8(t15, t16, 2, 5, 8, 11, 14, 1, 4, 7);
                const f64x8 t35 = shuffle_f64x8(t34, t17, 0, 1, 2, 3, 4, 9, 12, 15);
                const f64x8 v13_3 = t35;
                // line 93: d = pos[None, :, :] - pos[:, None, :]
                const f64x8 v14_0 = v13_0 - splat_f64x8(v2[0]);
                const f64x8 v14_1 = v13_1 - splat_f64x8(v2[0]);
                const f64x8 v14_2 = v13_2 - splat_f64x8(v2[0]);
                const f64x8 v14_3 = v13_3 - splat_f64x8(v2[0]);
                // line 94: r2 = np.sum(d * d, axis=-1) + 1e-2
                const f64x8 v15_0 = v14_0 * v14_0;
                const f64x8 v15_1 = v14_1 * v14_1;
                const f64x8 v15_2 = v14_2 * v14_2;
                const f64x8 v15_3 = v14_3 * v14_3;
                const f64x8 v16_0 = v12_0 + v15_0;
                const f64x8 v16_1 = v12_1 + v15_1;
                const f64x8 v16_2 = v12_2 + v15_2;
                const f64x8 v16_3 = v12_3 + v15_3;
                const f64x8 v17_0 = v16_0 + splat_f64x8(1.0e-2);
                const f64x8 v17_1 = v16_1 + splat_f64x8(1.0e-2);
                const f64x8 v17_2 = v16_2 + splat_f64x8(1.0e-2);
                const f64x8 v17_3 = v16_3 + splat_f64x8(1.0e-2);
                // line 95: return np.sum(d * (mass / (r2 * np.sqrt(r2)))[:, :, None], axis=1)
                const f64x8 v18_0 = sqrt_f64x8(v17_0);
                const f64x8 v18_1 = sqrt_f64x8(v17_1);
                const f64x8 v18_2 = sqrt_f64x8(v17_2);
                const f64x8 v18_3 = sqrt_f64x8(v17_3);
                const f64x8 v19_0 = v17_0 * v18_0;
                const f64x8 v19_1 = v17_1 * v18_1;
                const f64x8 v19_2 = v17_2 * v18_2;
                const f64x8 v19_3 = v17_3 * v18_3;
                const f64x8 v20_0 = load_f64x8(&in1[j]);
                const f64x8 v20_1 = load_f64x8(&in1[j + 8]);
                const f64x8 v20_2 = load_f64x8(&in1[j + 16]);
                const f64x8 v20_3 = load_f64x8(&in1[j + 24]);
                const f64x8 v21_0 = v20_0 / v19_0;
                const f64x8 v21_1 = v20_1 / v19_1;
                const f64x8 v21_2 = v20_2 / v19_2;
                const f64x8 v21_3 = v20_3 / v19_3;
                const f64x8 v22_0 = v7_0 * v21_0;
                const f64x8 v22_1 = v7_1 * v21_1;
                const f64x8 v22_2 = v7_2 * v21_2;
                const f64x8 v22_3 = v7_3 * v21_3;
                const f64x8 v23_0 = v10_0 * v21_0;
                const f64x8 v23_1 = v10_1 * v21_1;
                const f64x8 v23_2 = v10_2 * v21_2;
                const f64x8 v23_3 = v10_3 * v21_3;
                const f64x8 v24_0 = v14_0 * v21_0;
                const f64x8 v24_1 = v14_1 * v21_1;
                const f64x8 v24_2 = v14_2 * v21_2;
                const f64x8 v24_3 = v14_3 * v21_3;
                v3_part0 = v22_0 + v3_part0;
                v3_part1 = v22_1 + v3_part1;
                v3_part2 = v22_2 + v3_part2;
                v3_part3 = v22_3 + v3_part3;
                v4_part0 = v23_0 + v4_part0;
                v4_part1 = v23_1 + v4_part1;
                v4_part2 = v23_2 + v4_part2;
                v4_part3 = v23_3 + v4_part3;
                v5_part0 = v24_0 + v5_part0;
                v5_part1 = v24_1 + v5_part1;
                v5_part2 = v24_2 + v5_part2;
                v5_part3 = v24_3 + v5_part3;
                stream_f64x8(&out0[i * 2048 + j], v17_0);
                stream_f64x8(&out0[i * 2048 + j + 8], v17_1);
                stream_f64x8(&out0[i * 2048 + j + 16], v17_2);
                stream_f64x8(&out0[i * 2048 + j + 24], v17_3);
                stream_f64x8(&out1[i * 2048 + j], v18_0);
                stream_f64x8(&out1[i * 2048 + j + 8], v18_1);
                stream_f64x8(&out1[i * 2048 + j + 16], v18_2);
                stream_f64x8(&out1[i * 2048 + j + 24], v18_3);
                stream_f64x8(&out2[i * 2048 + j], v19_0);
                stream_f64x8(&out2[i * 2048 + j + 8], v19_1);
                stream_f64x8(&out2[i * 2048 + j + 16], v19_2);
                stream_f64x8(&out2[i * 2048 + j + 24], v19_3);
                stream_f64x8(&out3[i * 2048 + j], v21_0);
                stream_f64x8(&out3[i * 2048 + j + 8], v21_1);
                stream_f64x8(&out3[i * 2048 + j + 16], v21_2);
                stream_f64x8(&out3[i * 2048 + j + 24], v21_3);
            }
            {
                const f64x8 block = ((v3_part0 + v3_part1) + (v3_part2 + v3_part3)), next = v3_sum0 + block, taken = next - v3_sum0;
                v3_error0 += (v3_sum0 - (next - taken)) + (block - taken), v3_sum0 = next;
            }
            v3_part0 = v3_part1 = v3_part2 = v3_part3 = splat_f64x8(0.0);
            {
                const f64x8 block = ((v4_part0 + v4_part1) + (v4_part2 + v4_part3)), next = v4_sum0 + block, taken = next - v4_sum0;
                v4_error0 += (v4_sum0 - (next - taken)) + (block - taken), v4_sum0 = next;
            }
            v4_part0 = v4_part1 = v4_part2 = v4_part3 = splat_f64x8(0.0);
            {
                const f64x8 block = ((v5_part0 + v5_part1) + (v5_part2 + v5_part3)), next = v5_sum0 + block, taken = next - v5_sum0;
                v5_error0 += (v5_sum0 - (next - taken)) + (block - taken), v5_sum0 = next;
            }
            v5_part0 = v5_part1 = v5_part2 = v5_part3 = splat_f64x8(0.0);
        }
        const f64x1 v3 = across_add_f64x8(where_f64x8(equal_f64x8(v3_error0, v3_error0), v3_sum0 + v3_error0, v3_sum0));
        const f64x1 v4 = across_add_f64x8(where_f64x8(equal_f64x8(v4_error0, v4_error0), v4_sum0 + v4_error0, v4_sum0));
        const f64x1 v5 = across_add_f64x8(where_f64x8(equal_f64x8(v5_error0, v5_error0), v5_sum0 + v5_error0, v5_sum0));
        out4[i * 3] = v3[0];
        out4[i * 3 + 1] = v4[0];
        out4[i * 3 + 2] = v5[0];
    }
    stream_fence();
}
