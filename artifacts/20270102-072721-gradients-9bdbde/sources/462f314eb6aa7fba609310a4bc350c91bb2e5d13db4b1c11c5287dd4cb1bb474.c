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

typedef f32 f32x16 __attribute__((vector_size(64)));

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    const f32 *const in3 = (const f32 *)operands[3];
    const f32 *const in4 = (const f32 *)operands[4];
    const f32 *const in5 = (const f32 *)operands[5];
    const f32 *const in6 = (const f32 *)operands[6];
    const f32 *const in7 = (const f32 *)operands[7];
    const f32 *const in8 = (const f32 *)operands[8];
    const f32 *const in9 = (const f32 *)operands[9];
    const f32 *const in10 = (const f32 *)operands[10];
    f32 *const out0 = (f32 *)operands[11];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 1024;
        const int64_t stop = index_minimum(i + 1024, parameters[0]);
        for (; i + 64 <= stop; i += 64) {
            __builtin_prefetch(in0 + i + 1024);
            __builtin_prefetch(in0 + i + 1040);
            __builtin_prefetch(in0 + i + 1056);
            __builtin_prefetch(in0 + i + 1072);
            __builtin_prefetch(in1 + i + 1024);
            __builtin_prefetch(in1 + i + 1040);
            __builtin_prefetch(in1 + i + 1056);
            __builtin_prefetch(in1 + i + 1072);
            __builtin_prefetch(in2 + i + 1024);
            __builtin_prefetch(in2 + i + 1040);
            __builtin_prefetch(in2 + i + 1056);
            __builtin_prefetch(in2 + i + 1072);
            __builtin_prefetch(in3 + i + 1024);
            __builtin_prefetch(in3 + i + 1040);
            __builtin_prefetch(in3 + i + 1056);
            __builtin_prefetch(in3 + i + 1072);
            __builtin_prefetch(in4 + i + 1024);
            __builtin_prefetch(in4 + i + 1040);
            __builtin_prefetch(in4 + i + 1056);
            __builtin_prefetch(in4 + i + 1072);
            __builtin_prefetch(in5 + i + 1024);
            __builtin_prefetch(in5 + i + 1040);
            __builtin_prefetch(in5 + i + 1056);
            __builtin_prefetch(in5 + i + 1072);
            __builtin_prefetch(in6 + i + 1024);
            __builtin_prefetch(in6 + i + 1040);
            __builtin_prefetch(in6 + i + 1056);
            __builtin_prefetch(in6 + i + 1072);
            __builtin_prefetch(in7 + i + 1024);
            __builtin_prefetch(in7 + i + 1040);
            __builtin_prefetch(in7 + i + 1056);
            __builtin_prefetch(in7 + i + 1072);
            __builtin_prefetch(in8 + i + 1024);
            __builtin_prefetch(in8 + i + 1040);
            __builtin_prefetch(in8 + i + 1056);
            __builtin_prefetch(in8 + i + 1072);
            __builtin_prefetch(in9 + i + 1024);
            __builtin_prefetch(in9 + i + 1040);
            __builtin_prefetch(in9 + i + 1056);
            __builtin_prefetch(in9 + i + 1072);
            __builtin_prefetch(in10 + i + 1024);
            __builtin_prefetch(in10 + i + 1040);
            __builtin_prefetch(in10 + i + 1056);
            __builtin_prefetch(in10 + i + 1072);
            __builtin_prefetch(out0 + i + 1024);
            __builtin_prefetch(out0 + i + 1040);
            __builtin_prefetch(out0 + i + 1056);
            __builtin_prefetch(out0 + i + 1072);
            const f32x16 v0_0 = load_f32x16(&in0[i]);
            const f32x16 v0_1 = load_f32x16(&in0[i + 16]);
            const f32x16 v0_2 = load_f32x16(&in0[i + 32]);
            const f32x16 v0_3 = load_f32x16(&in0[i + 48]);
            const f32x16 v1_0 = load_f32x16(&in1[i]);
            const f32x16 v1_1 = load_f32x16(&in1[i + 16]);
            const f32x16 v1_2 = load_f32x16(&in1[i + 32]);
            const f32x16 v1_3 = load_f32x16(&in1[i + 48]);
            // line 12: x = np.tanh(x)
            const f32x16 v2_0 = splat_f32x16(1.0f) - v1_0;
            const f32x16 v2_1 = splat_f32x16(1.0f) - v1_1;
            const f32x16 v2_2 = splat_f32x16(1.0f) - v1_2;
            const f32x16 v2_3 = splat_f32x16(1.0f) - v1_3;
            const f32x16 v3_0 = v1_0 + splat_f32x16(1.0f);
            const f32x16 v3_1 = v1_1 + splat_f32x16(1.0f);
            const f32x16 v3_2 = v1_2 + splat_f32x16(1.0f);
            const f32x16 v3_3 = v1_3 + splat_f32x16(1.0f);
            const f32x16 v4_0 = v2_0 * v3_0;
            const f32x16 v4_1 = v2_1 * v3_1;
            const f32x16 v4_2 = v2_2 * v3_2;
            const f32x16 v4_3 = v2_3 * v3_3;
            const f32x16 v5_0 = v0_0 * v4_0;
            const f32x16 v5_1 = v0_1 * v4_1;
            const f32x16 v5_2 = v0_2 * v4_2;
            const f32x16 v5_3 = v0_3 * v4_3;
            const f32x16 v6_0 = load_f32x16(&in2[i]);
            const f32x16 v6_1 = load_f32x16(&in2[i + 16]);
            const f32x16 v6_2 = load_f32x16(&in2[i + 32]);
            const f32x16 v6_3 = load_f32x16(&in2[i + 48]);
            const f32x16 v7_0 = splat_f32x16(1.0f) - v6_0;
            const f32x16 v7_1 = splat_f32x16(1.0f) - v6_1;
            const f32x16 v7_2 = splat_f32x16(1.0f) - v6_2;
            const f32x16 v7_3 = splat_f32x16(1.0f) - v6_3;
            const f32x16 v8_0 = v6_0 + splat_f32x16(1.0f);
            const f32x16 v8_1 = v6_1 + splat_f32x16(1.0f);
            const f32x16 v8_2 = v6_2 + splat_f32x16(1.0f);
            const f32x16 v8_3 = v6_3 + splat_f32x16(1.0f);
            const f32x16 v9_0 = v7_0 * v8_0;
            const f32x16 v9_1 = v7_1 * v8_1;
            const f32x16 v9_2 = v7_2 * v8_2;
            const f32x16 v9_3 = v7_3 * v8_3;
            const f32x16 v10_0 = v5_0 * v9_0;
            const f32x16 v10_1 = v5_1 * v9_1;
            const f32x16 v10_2 = v5_2 * v9_2;
            const f32x16 v10_3 = v5_3 * v9_3;
            const f32x16 v11_0 = load_f32x16(&in3[i]);
            const f32x16 v11_1 = load_f32x16(&in3[i + 16]);
            const f32x16 v11_2 = load_f32x16(&in3[i + 32]);
            const f32x16 v11_3 = load_f32x16(&in3[i + 48]);
            const f32x16 v12_0 = splat_f32x16(1.0f) - v11_0;
            const f32x16 v12_1 = splat_f32x16(1.0f) - v11_1;
            const f32x16 v12_2 = splat_f32x16(1.0f) - v11_2;
            const f32x16 v12_3 = splat_f32x16(1.0f) - v11_3;
            const f32x16 v13_0 = v11_0 + splat_f32x16(1.0f);
            const f32x16 v13_1 = v11_1 + splat_f32x16(1.0f);
            const f32x16 v13_2 = v11_2 + splat_f32x16(1.0f);
            const f32x16 v13_3 = v11_3 + splat_f32x16(1.0f);
            const f32x16 v14_0 = v12_0 * v13_0;
            const f32x16 v14_1 = v12_1 * v13_1;
            const f32x16 v14_2 = v12_2 * v13_2;
            const f32x16 v14_3 = v12_3 * v13_3;
            const f32x16 v15_0 = v10_0 * v14_0;
            const f32x16 v15_1 = v10_1 * v14_1;
            const f32x16 v15_2 = v10_2 * v14_2;
            const f32x16 v15_3 = v10_3 * v14_3;
            const f32x16 v16_0 = load_f32x16(&in4[i]);
            const f32x16 v16_1 = load_f32x16(&in4[i + 16]);
            const f32x16 v16_2 = load_f32x16(&in4[i + 32]);
            const f32x16 v16_3 = load_f32x16(&in4[i + 48]);
            const f32x16 v17_0 = splat_f32x16(1.0f) - v16_0;
            const f32x16 v17_1 = splat_f32x16(1.0f) - v16_1;
            const f32x16 v17_2 = splat_f32x16(1.0f) - v16_2;
            const f32x16 v17_3 = splat_f32x16(1.0f) - v16_3;
            const f32x16 v18_0 = v16_0 + splat_f32x16(1.0f);
            const f32x16 v18_1 = v16_1 + splat_f32x16(1.0f);
            const f32x16 v18_2 = v16_2 + splat_f32x16(1.0f);
            const f32x16 v18_3 = v16_3 + splat_f32x16(1.0f);
            const f32x16 v19_0 = v17_0 * v18_0;
            const f32x16 v19_1 = v17_1 * v18_1;
            const f32x16 v19_2 = v17_2 * v18_2;
            const f32x16 v19_3 = v17_3 * v18_3;
            const f32x16 v20_0 = v15_0 * v19_0;
            const f32x16 v20_1 = v15_1 * v19_1;
            const f32x16 v20_2 = v15_2 * v19_2;
            const f32x16 v20_3 = v15_3 * v19_3;
            const f32x16 v21_0 = load_f32x16(&in5[i]);
            const f32x16 v21_1 = load_f32x16(&in5[i + 16]);
            const f32x16 v21_2 = load_f32x16(&in5[i + 32]);
            const f32x16 v21_3 = load_f32x16(&in5[i + 48]);
            const f32x16 v22_0 = splat_f32x16(1.0f) - v21_0;
            const f32x16 v22_1 = splat_f32x16(1.0f) - v21_1;
            const f32x16 v22_2 = splat_f32x16(1.0f) - v21_2;
            const f32x16 v22_3 = splat_f32x16(1.0f) - v21_3;
            const f32x16 v23_0 = v21_0 + splat_f32x16(1.0f);
            const f32x16 v23_1 = v21_1 + splat_f32x16(1.0f);
            const f32x16 v23_2 = v21_2 + splat_f32x16(1.0f);
            const f32x16 v23_3 = v21_3 + splat_f32x16(1.0f);
            const f32x16 v24_0 = v22_0 * v23_0;
            const f32x16 v24_1 = v22_1 * v23_1;
            const f32x16 v24_2 = v22_2 * v23_2;
            const f32x16 v24_3 = v22_3 * v23_3;
            const f32x16 v25_0 = v20_0 * v24_0;
            const f32x16 v25_1 = v20_1 * v24_1;
            const f32x16 v25_2 = v20_2 * v24_2;
            const f32x16 v25_3 = v20_3 * v24_3;
            const f32x16 v26_0 = load_f32x16(&in6[i]);
            const f32x16 v26_1 = load_f32x16(&in6[i + 16]);
            const f32x16 v26_2 = load_f32x16(&in6[i + 32]);
            const f32x16 v26_3 = load_f32x16(&in6[i + 48]);
            const f32x16 v27_0 = splat_f32x16(1.0f) - v26_0;
            const f32x16 v27_1 = splat_f32x16(1.0f) - v26_1;
            const f32x16 v27_2 = splat_f32x16(1.0f) - v26_2;
            const f32x16 v27_3 = splat_f32x16(1.0f) - v26_3;
            const f32x16 v28_0 = v26_0 + splat_f32x16(1.0f);
            const f32x16 v28_1 = v26_1 + splat_f32x16(1.0f);
            const f32x16 v28_2 = v26_2 + splat_f32x16(1.0f);
            const f32x16 v28_3 = v26_3 + splat_f32x16(1.0f);
            const f32x16 v29_0 = v27_0 * v28_0;
            const f32x16 v29_1 = v27_1 * v28_1;
            const f32x16 v29_2 = v27_2 * v28_2;
            const f32x16 v29_3 = v27_3 * v28_3;
            const f32x16 v30_0 = v25_0 * v29_0;
            const f32x16 v30_1 = v25_1 * v29_1;
            const f32x16 v30_2 = v25_2 * v29_2;
            const f32x16 v30_3 = v25_3 * v29_3;
            const f32x16 v31_0 = load_f32x16(&in7[i]);
            const f32x16 v31_1 = load_f32x16(&in7[i + 16]);
            const f32x16 v31_2 = load_f32x16(&in7[i + 32]);
            const f32x16 v31_3 = load_f32x16(&in7[i + 48]);
            const f32x16 v32_0 = splat_f32x16(1.0f) - v31_0;
            const f32x16 v32_1 = splat_f32x16(1.0f) - v31_1;
            const f32x16 v32_2 = splat_f32x16(1.0f) - v31_2;
            const f32x16 v32_3 = splat_f32x16(1.0f) - v31_3;
            const f32x16 v33_0 = v31_0 + splat_f32x16(1.0f);
            const f32x16 v33_1 = v31_1 + splat_f32x16(1.0f);
            const f32x16 v33_2 = v31_2 + splat_f32x16(1.0f);
            const f32x16 v33_3 = v31_3 + splat_f32x16(1.0f);
            const f32x16 v34_0 = v32_0 * v33_0;
            const f32x16 v34_1 = v32_1 * v33_1;
            const f32x16 v34_2 = v32_2 * v33_2;
            const f32x16 v34_3 = v32_3 * v33_3;
            const f32x16 v35_0 = v30_0 * v34_0;
            const f32x16 v35_1 = v30_1 * v34_1;
            const f32x16 v35_2 = v30_2 * v34_2;
            const f32x16 v35_3 = v30_3 * v34_3;
            const f32x16 v36_0 = load_f32x16(&in8[i]);
            const f32x16 v36_1 = load_f32x16(&in8[i + 16]);
            const f32x16 v36_2 = load_f32x16(&in8[i + 32]);
            const f32x16 v36_3 = load_f32x16(&in8[i + 48]);
            const f32x16 v37_0 = splat_f32x16(1.0f) - v36_0;
            const f32x16 v37_1 = splat_f32x16(1.0f) - v36_1;
            const f32x16 v37_2 = splat_f32x16(1.0f) - v36_2;
            const f32x16 v37_3 = splat_f32x16(1.0f) - v36_3;
            const f32x16 v38_0 = v36_0 + splat_f32x16(1.0f);
            const f32x16 v38_1 = v36_1 + splat_f32x16(1.0f);
            const f32x16 v38_2 = v36_2 + splat_f32x16(1.0f);
            const f32x16 v38_3 = v36_3 + splat_f32x16(1.0f);
            const f32x16 v39_0 = v37_0 * v38_0;
            const f32x16 v39_1 = v37_1 * v38_1;
            const f32x16 v39_2 = v37_2 * v38_2;
            const f32x16 v39_3 = v37_3 * v38_3;
            const f32x16 v40_0 = v35_0 * v39_0;
            const f32x16 v40_1 = v35_1 * v39_1;
            const f32x16 v40_2 = v35_2 * v39_2;
            const f32x16 v40_3 = v35_3 * v39_3;
            const f32x16 v41_0 = load_f32x16(&in9[i]);
            const f32x16 v41_1 = load_f32x16(&in9[i + 16]);
            const f32x16 v41_2 = load_f32x16(&in9[i + 32]);
            const f32x16 v41_3 = load_f32x16(&in9[i + 48]);
            const f32x16 v42_0 = splat_f32x16(1.0f) - v41_0;
            const f32x16 v42_1 = splat_f32x16(1.0f) - v41_1;
            const f32x16 v42_2 = splat_f32x16(1.0f) - v41_2;
            const f32x16 v42_3 = splat_f32x16(1.0f) - v41_3;
            const f32x16 v43_0 = v41_0 + splat_f32x16(1.0f);
            const f32x16 v43_1 = v41_1 + splat_f32x16(1.0f);
            const f32x16 v43_2 = v41_2 + splat_f32x16(1.0f);
            const f32x16 v43_3 = v41_3 + splat_f32x16(1.0f);
            const f32x16 v44_0 = v42_0 * v43_0;
            const f32x16 v44_1 = v42_1 * v43_1;
            const f32x16 v44_2 = v42_2 * v43_2;
            const f32x16 v44_3 = v42_3 * v43_3;
            const f32x16 v45_0 = v40_0 * v44_0;
            const f32x16 v45_1 = v40_1 * v44_1;
            const f32x16 v45_2 = v40_2 * v44_2;
            const f32x16 v45_3 = v40_3 * v44_3;
            const f32x16 v46_0 = load_f32x16(&in10[i]);
            const f32x16 v46_1 = load_f32x16(&in10[i + 16]);
            const f32x16 v46_2 = load_f32x16(&in10[i + 32]);
            const f32x16 v46_3 = load_f32x16(&in10[i + 48]);
            const f32x16 v47_0 = splat_f32x16(1.0f) - v46_0;
            const f32x16 v47_1 = splat_f32x16(1.0f) - v46_1;
            const f32x16 v47_2 = splat_f32x16(1.0f) - v46_2;
            const f32x16 v47_3 = splat_f32x16(1.0f) - v46_3;
            const f32x16 v48_0 = v46_0 + splat_f32x16(1.0f);
            const f32x16 v48_1 = v46_1 + splat_f32x16(1.0f);
            const f32x16 v48_2 = v46_2 + splat_f32x16(1.0f);
            const f32x16 v48_3 = v46_3 + splat_f32x16(1.0f);
            const f32x16 v49_0 = v47_0 * v48_0;
            const f32x16 v49_1 = v47_1 * v48_1;
            const f32x16 v49_2 = v47_2 * v48_2;
            const f32x16 v49_3 = v47_3 * v48_3;
            const f32x16 v50_0 = v45_0 * v49_0;
            const f32x16 v50_1 = v45_1 * v49_1;
            const f32x16 v50_2 = v45_2 * v49_2;
            const f32x16 v50_3 = v45_3 * v49_3;
            store_f32x16(&out0[i], v50_0);
            store_f32x16(&out0[i + 16], v50_1);
            store_f32x16(&out0[i + 32], v50_2);
            store_f32x16(&out0[i + 48], v50_3);
        }
    }
}
