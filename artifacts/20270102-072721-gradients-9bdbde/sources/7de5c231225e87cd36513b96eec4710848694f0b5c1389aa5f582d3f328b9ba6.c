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

typedef i64 boolx1 __attribute__((vector_size(8)));
typedef i64 boolx8 __attribute__((vector_size(64)));
typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE boolx1 equal_f64x1(f64x1 a, f64x1 b) {
    // As scalars: GCC 12 for Arm makes 1, not -1, of two one-lane comparisons that are joined by &.
    return (boolx1){-(a[0] == b[0])};
}

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE boolx8 splat_boolx8(_Bool x) { return (boolx8){0} - (i64)x; }

INLINE f64x1 splat_f64x1(f64 x) { return (f64x1){x}; }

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

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    f64 *const out0 = (f64 *)operands[3];
    f64 *const out1 = (f64 *)operands[4];
    f64 *const out2 = (f64 *)operands[5];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        const f64x1 v0 = (f64x1){in1[i]};
        const f64x1 v1 = (f64x1){in1[i + 128]};
        const f64x1 v2 = (f64x1){in1[i + 256]};
        const f64x1 v3 = (f64x1){in2[i]};
        // line 77: velocity = velocity + dt * np.sum(offsets * (mass / (squares * np.sqrt(squares))), axis=2)
        const boolx1 v4 = equal_f64x1(v3, splat_f64x1(0.0));
        const f64x1 v5 = (f64x1){in2[i + 128]};
        const boolx1 v6 = equal_f64x1(v5, splat_f64x1(0.0));
        const f64x1 v7 = (f64x1){in2[i + 256]};
        const boolx1 v8 = equal_f64x1(v7, splat_f64x1(0.0));
        for (int64_t j = 0; j < 128; j += 32) {
            const f64x8 v9_0 = load_f64x8(&in0[j]);
            const f64x8 v9_1 = load_f64x8(&in0[j + 8]);
            const f64x8 v9_2 = load_f64x8(&in0[j + 16]);
            const f64x8 v9_3 = load_f64x8(&in0[j + 24]);
            const f64x8 v10_0 = load_f64x8(&in1[j]);
            const f64x8 v10_1 = load_f64x8(&in1[j + 8]);
            const f64x8 v10_2 = load_f64x8(&in1[j + 16]);
            const f64x8 v10_3 = load_f64x8(&in1[j + 24]);
            // line 75: offsets = position[:, None, :] - position[:, :, None]
            const f64x8 v11_0 = v10_0 - splat_f64x8(v0[0]);
            const f64x8 v11_1 = v10_1 - splat_f64x8(v0[0]);
            const f64x8 v11_2 = v10_2 - splat_f64x8(v0[0]);
            const f64x8 v11_3 = v10_3 - splat_f64x8(v0[0]);
            // line 76: squares = np.sum(offsets * offsets, axis=0) + 0.5
            const f64x8 v12_0 = v11_0 * v11_0;
            const f64x8 v12_1 = v11_1 * v11_1;
            const f64x8 v12_2 = v11_2 * v11_2;
            const f64x8 v12_3 = v11_3 * v11_3;
            const f64x8 v13_0 = load_f64x8(&in1[j + 128]);
            const f64x8 v13_1 = load_f64x8(&in1[j + 136]);
            const f64x8 v13_2 = load_f64x8(&in1[j + 144]);
            const f64x8 v13_3 = load_f64x8(&in1[j + 152]);
            // line 75: offsets = position[:, None, :] - position[:, :, None]
            const f64x8 v14_0 = v13_0 - splat_f64x8(v1[0]);
            const f64x8 v14_1 = v13_1 - splat_f64x8(v1[0]);
            const f64x8 v14_2 = v13_2 - splat_f64x8(v1[0]);
            const f64x8 v14_3 = v13_3 - splat_f64x8(v1[0]);
            // line 76: squares = np.sum(offsets * offsets, axis=0) + 0.5
            const f64x8 v15_0 = v14_0 * v14_0;
            const f64x8 v15_1 = v14_1 * v14_1;
            const f64x8 v15_2 = v14_2 * v14_2;
            const f64x8 v15_3 = v14_3 * v14_3;
            const f64x8 v16_0 = v12_0 + v15_0;
            const f64x8 v16_1 = v12_1 + v15_1;
            const f64x8 v16_2 = v12_2 + v15_2;
            const f64x8 v16_3 = v12_3 + v15_3;
            const f64x8 v17_0 = load_f64x8(&in1[j + 256]);
            const f64x8 v17_1 = load_f64x8(&in1[j + 264]);
            const f64x8 v17_2 = load_f64x8(&in1[j + 272]);
            const f64x8 v17_3 = load_f64x8(&in1[j + 280]);
            // line 75: offsets = position[:, None, :] - position[:, :, None]
            const f64x8 v18_0 = v17_0 - splat_f64x8(v2[0]);
            const f64x8 v18_1 = v17_1 - splat_f64x8(v2[0]);
            const f64x8 v18_2 = v17_2 - splat_f64x8(v2[0]);
            const f64x8 v18_3 = v17_3 - splat_f64x8(v2[0]);
            // line 76: squares = np.sum(offsets * offsets, axis=0) + 0.5
            const f64x8 v19_0 = v18_0 * v18_0;
            const f64x8 v19_1 = v18_1 * v18_1;
            const f64x8 v19_2 = v18_2 * v18_2;
            const f64x8 v19_3 = v18_3 * v18_3;
            const f64x8 v20_0 = v16_0 + v19_0;
            const f64x8 v20_1 = v16_1 + v19_1;
            const f64x8 v20_2 = v16_2 + v19_2;
            const f64x8 v20_3 = v16_3 + v19_3;
            const f64x8 v21_0 = v20_0 + splat_f64x8(5.0e-1);
            const f64x8 v21_1 = v20_1 + splat_f64x8(5.0e-1);
            const f64x8 v21_2 = v20_2 + splat_f64x8(5.0e-1);
            const f64x8 v21_3 = v20_3 + splat_f64x8(5.0e-1);
            // line 77: velocity = velocity + dt * np.sum(offsets * (mass / (squares * np.sqrt(squares))), axis=2)
            const f64x8 v22_0 = sqrt_f64x8(v21_0);
            const f64x8 v22_1 = sqrt_f64x8(v21_1);
            const f64x8 v22_2 = sqrt_f64x8(v21_2);
            const f64x8 v22_3 = sqrt_f64x8(v21_3);
            const f64x8 v23_0 = v21_0 * v22_0;
            const f64x8 v23_1 = v21_1 * v22_1;
            const f64x8 v23_2 = v21_2 * v22_2;
            const f64x8 v23_3 = v21_3 * v22_3;
            const f64x8 v24_0 = v9_0 / v23_0;
            const f64x8 v24_1 = v9_1 / v23_1;
            const f64x8 v24_2 = v9_2 / v23_2;
            const f64x8 v24_3 = v9_3 / v23_3;
            const f64x8 v25_0 = splat_f64x8(v3[0]) * v11_0;
            const f64x8 v25_1 = splat_f64x8(v3[0]) * v11_1;
            const f64x8 v25_2 = splat_f64x8(v3[0]) * v11_2;
            const f64x8 v25_3 = splat_f64x8(v3[0]) * v11_3;
            const f64x8 v26_0 = where_f64x8(splat_boolx8(v4[0]), splat_f64x8(0.0), v25_0);
            const f64x8 v26_1 = where_f64x8(splat_boolx8(v4[0]), splat_f64x8(0.0), v25_1);
            const f64x8 v26_2 = where_f64x8(splat_boolx8(v4[0]), splat_f64x8(0.0), v25_2);
            const f64x8 v26_3 = where_f64x8(splat_boolx8(v4[0]), splat_f64x8(0.0), v25_3);
            const f64x8 v27_0 = splat_f64x8(v5[0]) * v14_0;
            const f64x8 v27_1 = splat_f64x8(v5[0]) * v14_1;
            const f64x8 v27_2 = splat_f64x8(v5[0]) * v14_2;
            const f64x8 v27_3 = splat_f64x8(v5[0]) * v14_3;
            const f64x8 v28_0 = where_f64x8(splat_boolx8(v6[0]), splat_f64x8(0.0), v27_0);
            const f64x8 v28_1 = where_f64x8(splat_boolx8(v6[0]), splat_f64x8(0.0), v27_1);
            const f64x8 v28_2 = where_f64x8(splat_boolx8(v6[0]), splat_f64x8(0.0), v27_2);
            const f64x8 v28_3 = where_f64x8(splat_boolx8(v6[0]), splat_f64x8(0.0), v27_3);
            const f64x8 v29_0 = v26_0 + v28_0;
            const f64x8 v29_1 = v26_1 + v28_1;
            const f64x8 v29_2 = v26_2 + v28_2;
            const f64x8 v29_3 = v26_3 + v28_3;
            const f64x8 v30_0 = splat_f64x8(v7[0]) * v18_0;
            const f64x8 v30_1 = splat_f64x8(v7[0]) * v18_1;
            const f64x8 v30_2 = splat_f64x8(v7[0]) * v18_2;
            const f64x8 v30_3 = splat_f64x8(v7[0]) * v18_3;
            const f64x8 v31_0 = where_f64x8(splat_boolx8(v8[0]), splat_f64x8(0.0), v30_0);
            const f64x8 v31_1 = where_f64x8(splat_boolx8(v8[0]), splat_f64x8(0.0), v30_1);
            const f64x8 v31_2 = where_f64x8(splat_boolx8(v8[0]), splat_f64x8(0.0), v30_2);
            const f64x8 v31_3 = where_f64x8(splat_boolx8(v8[0]), splat_f64x8(0.0), v30_3);
            const f64x8 v32_0 = v29_0 + v31_0;
            const f64x8 v32_1 = v29_1 + v31_1;
            const f64x8 v32_2 = v29_2 + v31_2;
            const f64x8 v32_3 = v29_3 + v31_3;
            const boolx8 v33_0 = equal_f64x8(v32_0, splat_f64x8(0.0));
            const boolx8 v33_1 = equal_f64x8(v32_1, splat_f64x8(0.0));
            const boolx8 v33_2 = equal_f64x8(v32_2, splat_f64x8(0.0));
            const boolx8 v33_3 = equal_f64x8(v32_3, splat_f64x8(0.0));
            const f64x8 v34_0 = v32_0 / v23_0;
            const f64x8 v34_1 = v32_1 / v23_1;
            const f64x8 v34_2 = v32_2 / v23_2;
            const f64x8 v34_3 = v32_3 / v23_3;
            const f64x8 v35_0 = where_f64x8(v33_0, splat_f64x8(0.0), v34_0);
            const f64x8 v35_1 = where_f64x8(v33_1, splat_f64x8(0.0), v34_1);
            const f64x8 v35_2 = where_f64x8(v33_2, splat_f64x8(0.0), v34_2);
            const f64x8 v35_3 = where_f64x8(v33_3, splat_f64x8(0.0), v34_3);
            const boolx8 v36_0 = equal_f64x8(v35_0, splat_f64x8(0.0));
            const boolx8 v36_1 = equal_f64x8(v35_1, splat_f64x8(0.0));
            const boolx8 v36_2 = equal_f64x8(v35_2, splat_f64x8(0.0));
            const boolx8 v36_3 = equal_f64x8(v35_3, splat_f64x8(0.0));
            const f64x8 v37_0 = v35_0 * v24_0;
            const f64x8 v37_1 = v35_1 * v24_1;
            const f64x8 v37_2 = v35_2 * v24_2;
            const f64x8 v37_3 = v35_3 * v24_3;
            const f64x8 v38_0 = where_f64x8(v36_0, splat_f64x8(0.0), v37_0);
            const f64x8 v38_1 = where_f64x8(v36_1, splat_f64x8(0.0), v37_1);
            const f64x8 v38_2 = where_f64x8(v36_2, splat_f64x8(0.0), v37_2);
            const f64x8 v38_3 = where_f64x8(v36_3, splat_f64x8(0.0), v37_3);
            const f64x8 v39_0 = -v38_0;
            const f64x8 v39_1 = -v38_1;
            const f64x8 v39_2 = -v38_2;
            const f64x8 v39_3 = -v38_3;
            const boolx8 v40_0 = equal_f64x8(v39_0, splat_f64x8(0.0));
            const boolx8 v40_1 = equal_f64x8(v39_1, splat_f64x8(0.0));
            const boolx8 v40_2 = equal_f64x8(v39_2, splat_f64x8(0.0));
            const boolx8 v40_3 = equal_f64x8(v39_3, splat_f64x8(0.0));
            const f64x8 v41_0 = v39_0 * v22_0;
            const f64x8 v41_1 = v39_1 * v22_1;
            const f64x8 v41_2 = v39_2 * v22_2;
            const f64x8 v41_3 = v39_3 * v22_3;
            const f64x8 v42_0 = where_f64x8(v40_0, splat_f64x8(0.0), v41_0);
            const f64x8 v42_1 = where_f64x8(v40_1, splat_f64x8(0.0), v41_1);
            const f64x8 v42_2 = where_f64x8(v40_2, splat_f64x8(0.0), v41_2);
            const f64x8 v42_3 = where_f64x8(v40_3, splat_f64x8(0.0), v41_3);
            const f64x8 v43_0 = v39_0 * v21_0;
            const f64x8 v43_1 = v39_1 * v21_1;
            const f64x8 v43_2 = v39_2 * v21_2;
            const f64x8 v43_3 = v39_3 * v21_3;
            const f64x8 v44_0 = where_f64x8(v40_0, splat_f64x8(0.0), v43_0);
            const f64x8 v44_1 = where_f64x8(v40_1, splat_f64x8(0.0), v43_1);
            const f64x8 v44_2 = where_f64x8(v40_2, splat_f64x8(0.0), v43_2);
            const f64x8 v44_3 = where_f64x8(v40_3, splat_f64x8(0.0), v43_3);
            const f64x8 v45_0 = v44_0 * splat_f64x8(5.0e-1);
            const f64x8 v45_1 = v44_1 * splat_f64x8(5.0e-1);
            const f64x8 v45_2 = v44_2 * splat_f64x8(5.0e-1);
            const f64x8 v45_3 = v44_3 * splat_f64x8(5.0e-1);
            const boolx8 v46_0 = equal_f64x8(v45_0, splat_f64x8(0.0));
            const boolx8 v46_1 = equal_f64x8(v45_1, splat_f64x8(0.0));
            const boolx8 v46_2 = equal_f64x8(v45_2, splat_f64x8(0.0));
            const boolx8 v46_3 = equal_f64x8(v45_3, splat_f64x8(0.0));
            const f64x8 v47_0 = v45_0 / v22_0;
            const f64x8 v47_1 = v45_1 / v22_1;
            const f64x8 v47_2 = v45_2 / v22_2;
            const f64x8 v47_3 = v45_3 / v22_3;
            const f64x8 v48_0 = where_f64x8(v46_0, splat_f64x8(0.0), v47_0);
            const f64x8 v48_1 = where_f64x8(v46_1, splat_f64x8(0.0), v47_1);
            const f64x8 v48_2 = where_f64x8(v46_2, splat_f64x8(0.0), v47_2);
            const f64x8 v48_3 = where_f64x8(v46_3, splat_f64x8(0.0), v47_3);
            // line 76: squares = np.sum(offsets * offsets, axis=0) + 0.5
            const f64x8 v49_0 = v42_0 + v48_0;
            const f64x8 v49_1 = v42_1 + v48_1;
            const f64x8 v49_2 = v42_2 + v48_2;
            const f64x8 v49_3 = v42_3 + v48_3;
            store_f64x8(&out0[i * 128 + j], v24_0);
            store_f64x8(&out0[i * 128 + j + 8], v24_1);
            store_f64x8(&out0[i * 128 + j + 16], v24_2);
            store_f64x8(&out0[i * 128 + j + 24], v24_3);
            store_f64x8(&out1[i * 128 + j], v35_0);
            store_f64x8(&out1[i * 128 + j + 8], v35_1);
            store_f64x8(&out1[i * 128 + j + 16], v35_2);
            store_f64x8(&out1[i * 128 + j + 24], v35_3);
            store_f64x8(&out2[i * 128 + j], v49_0);
            store_f64x8(&out2[i * 128 + j + 8], v49_1);
            store_f64x8(&out2[i * 128 + j + 16], v49_2);
            store_f64x8(&out2[i * 128 + j + 24], v49_3);
        }
    }
}
