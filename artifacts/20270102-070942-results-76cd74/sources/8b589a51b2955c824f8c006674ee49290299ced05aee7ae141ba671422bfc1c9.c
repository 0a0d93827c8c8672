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
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u32x16(int64_t n) { return (1ull << n) - 1; }

INLINE i32x16 iota_i32x16(void) { return (i32x16){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}; }

INLINE f32x16 unpad_f32x16(f32x16 v) {
    union { f32x16 whole; f32x16 part; } u = {v};
    return u.part;
}

INLINE f32x16 load_part_f32x16(const f32 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    f32x16 v;
    __asm__("vmovdqu32 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const f32 (*)[16])p), "Yk"(first_bits_u32x16(n)));
    return unpad_f32x16(v);
#elif HAS_AVX512 && !SANITIZED
    f32x16 v;
    __asm__("vmaskmovps %1, %2, %0" : "=x"(v) : "m"(*(const f32 (*)[16])p), "x"(iota_i32x16() < (i32)n));
    return v;
#else
    f32x16 v = {0};
    for (int64_t i = 0; i < n && i < 16; i++) v[i] = p[i];
    return v;
#endif
}

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f32x16 pad_f32x16(f32x16 v) {
    return v;
}

INLINE void store_part_f32x16(f32 *p, f32x16 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu32 %1, %0%{%2%}" : "+m"(*(f32 (*)[16])p) : "v"(pad_f32x16(v)), "Yk"(first_bits_u32x16(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const f32 *from = (const f32 *)&v;
    _Pragma("GCC unroll 7") for (int count = 16; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const i64 *const in0 = (const i64 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    f32 *const out0 = (f32 *)operands[2];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        const i64x1 v0 = (i64x1){in0[i * 13]};
        const i64x1 v1 = (i64x1){in0[i * 13 + 1]};
        const i64x1 v2 = (i64x1){in0[i * 13 + 2]};
        const i64x1 v3 = (i64x1){in0[i * 13 + 3]};
        const i64x1 v4 = (i64x1){in0[i * 13 + 4]};
        const i64x1 v5 = (i64x1){in0[i * 13 + 5]};
        const i64x1 v6 = (i64x1){in0[i * 13 + 6]};
        const i64x1 v7 = (i64x1){in0[i * 13 + 7]};
        const i64x1 v8 = (i64x1){in0[i * 13 + 8]};
        const i64x1 v9 = (i64x1){in0[i * 13 + 9]};
        const i64x1 v10 = (i64x1){in0[i * 13 + 10]};
        const i64x1 v11 = (i64x1){in0[i * 13 + 11]};
        const i64x1 v12 = (i64x1){in0[i * 13 + 12]};
        for (int64_t j = 0; j < 64; j += 64) {
            __builtin_prefetch(out0 + i * 100 + j + 1024);
            __builtin_prefetch(out0 + i * 100 + j + 1040);
            __builtin_prefetch(out0 + i * 100 + j + 1056);
            __builtin_prefetch(out0 + i * 100 + j + 1072);
            const f32x16 v13_0 = load_f32x16(&in1[index_clamp(v0[0], 30011) * 100 + j]);
            const f32x16 v13_1 = load_f32x16(&in1[index_clamp(v0[0], 30011) * 100 + j + 16]);
            const f32x16 v13_2 = load_f32x16(&in1[index_clamp(v0[0], 30011) * 100 + j + 32]);
            const f32x16 v13_3 = load_f32x16(&in1[index_clamp(v0[0], 30011) * 100 + j + 48]);
            const f32x16 v14_0 = load_f32x16(&in1[index_clamp(v1[0], 30011) * 100 + j]);
            const f32x16 v14_1 = load_f32x16(&in1[index_clamp(v1[0], 30011) * 100 + j + 16]);
            const f32x16 v14_2 = load_f32x16(&in1[index_clamp(v1[0], 30011) * 100 + j + 32]);
            const f32x16 v14_3 = load_f32x16(&in1[index_clamp(v1[0], 30011) * 100 + j + 48]);
            // line 89: return np.mean(table[tokens], axis=1)
            const f32x16 v15_0 = v13_0 + v14_0;
            const f32x16 v15_1 = v13_1 + v14_1;
            const f32x16 v15_2 = v13_2 + v14_2;
            const f32x16 v15_3 = v13_3 + v14_3;
            const f32x16 v16_0 = load_f32x16(&in1[index_clamp(v2[0], 30011) * 100 + j]);
            const f32x16 v16_1 = load_f32x16(&in1[index_clamp(v2[0], 30011) * 100 + j + 16]);
            const f32x16 v16_2 = load_f32x16(&in1[index_clamp(v2[0], 30011) * 100 + j + 32]);
            const f32x16 v16_3 = load_f32x16(&in1[index_clamp(v2[0], 30011) * 100 + j + 48]);
            const f32x16 v17_0 = v15_0 + v16_0;
            const f32x16 v17_1 = v15_1 + v16_1;
            const f32x16 v17_2 = v15_2 + v16_2;
            const f32x16 v17_3 = v15_3 + v16_3;
            const f32x16 v18_0 = load_f32x16(&in1[index_clamp(v3[0], 30011) * 100 + j]);
            const f32x16 v18_1 = load_f32x16(&in1[index_clamp(v3[0], 30011) * 100 + j + 16]);
            const f32x16 v18_2 = load_f32x16(&in1[index_clamp(v3[0], 30011) * 100 + j + 32]);
            const f32x16 v18_3 = load_f32x16(&in1[index_clamp(v3[0], 30011) * 100 + j + 48]);
            const f32x16 v19_0 = v17_0 + v18_0;
            const f32x16 v19_1 = v17_1 + v18_1;
            const f32x16 v19_2 = v17_2 + v18_2;
            const f32x16 v19_3 = v17_3 + v18_3;
            const f32x16 v20_0 = load_f32x16(&in1[index_clamp(v4[0], 30011) * 100 + j]);
            const f32x16 v20_1 = load_f32x16(&in1[index_clamp(v4[0], 30011) * 100 + j + 16]);
            const f32x16 v20_2 = load_f32x16(&in1[index_clamp(v4[0], 30011) * 100 + j + 32]);
            const f32x16 v20_3 = load_f32x16(&in1[index_clamp(v4[0], 30011) * 100 + j + 48]);
            const f32x16 v21_0 = v19_0 + v20_0;
            const f32x16 v21_1 = v19_1 + v20_1;
            const f32x16 v21_2 = v19_2 + v20_2;
            const f32x16 v21_3 = v19_3 + v20_3;
            const f32x16 v22_0 = load_f32x16(&in1[index_clamp(v5[0], 30011) * 100 + j]);
            const f32x16 v22_1 = load_f32x16(&in1[index_clamp(v5[0], 30011) * 100 + j + 16]);
            const f32x16 v22_2 = load_f32x16(&in1[index_clamp(v5[0], 30011) * 100 + j + 32]);
            const f32x16 v22_3 = load_f32x16(&in1[index_clamp(v5[0], 30011) * 100 + j + 48]);
            const f32x16 v23_0 = v21_0 + v22_0;
            const f32x16 v23_1 = v21_1 + v22_1;
            const f32x16 v23_2 = v21_2 + v22_2;
            const f32x16 v23_3 = v21_3 + v22_3;
            const f32x16 v24_0 = load_f32x16(&in1[index_clamp(v6[0], 30011) * 100 + j]);
            const f32x16 v24_1 = load_f32x16(&in1[index_clamp(v6[0], 30011) * 100 + j + 16]);
            const f32x16 v24_2 = load_f32x16(&in1[index_clamp(v6[0], 30011) * 100 + j + 32]);
            const f32x16 v24_3 = load_f32x16(&in1[index_clamp(v6[0], 30011) * 100 + j + 48]);
            const f32x16 v25_0 = v23_0 + v24_0;
            const f32x16 v25_1 = v23_1 + v24_1;
            const f32x16 v25_2 = v23_2 + v24_2;
            const f32x16 v25_3 = v23_3 + v24_3;
            const f32x16 v26_0 = load_f32x16(&in1[index_clamp(v7[0], 30011) * 100 + j]);
            const f32x16 v26_1 = load_f32x16(&in1[index_clamp(v7[0], 30011) * 100 + j + 16]);
            const f32x16 v26_2 = load_f32x16(&in1[index_clamp(v7[0], 30011) * 100 + j + 32]);
            const f32x16 v26_3 = load_f32x16(&in1[index_clamp(v7[0], 30011) * 100 + j + 48]);
            const f32x16 v27_0 = v25_0 + v26_0;
            const f32x16 v27_1 = v25_1 + v26_1;
            const f32x16 v27_2 = v25_2 + v26_2;
            const f32x16 v27_3 = v25_3 + v26_3;
            const f32x16 v28_0 = load_f32x16(&in1[index_clamp(v8[0], 30011) * 100 + j]);
            const f32x16 v28_1 = load_f32x16(&in1[index_clamp(v8[0], 30011) * 100 + j + 16]);
            const f32x16 v28_2 = load_f32x16(&in1[index_clamp(v8[0], 30011) * 100 + j + 32]);
            const f32x16 v28_3 = load_f32x16(&in1[index_clamp(v8[0], 30011) * 100 + j + 48]);
            const f32x16 v29_0 = v27_0 + v28_0;
            const f32x16 v29_1 = v27_1 + v28_1;
            const f32x16 v29_2 = v27_2 + v28_2;
            const f32x16 v29_3 = v27_3 + v28_3;
            const f32x16 v30_0 = load_f32x16(&in1[index_clamp(v9[0], 30011) * 100 + j]);
            const f32x16 v30_1 = load_f32x16(&in1[index_clamp(v9[0], 30011) * 100 + j + 16]);
            const f32x16 v30_2 = load_f32x16(&in1[index_clamp(v9[0], 30011) * 100 + j + 32]);
            const f32x16 v30_3 = load_f32x16(&in1[index_clamp(v9[0], 30011) * 100 + j + 48]);
            const f32x16 v31_0 = v29_0 + v30_0;
            const f32x16 v31_1 = v29_1 + v30_1;
            const f32x16 v31_2 = v29_2 + v30_2;
            const f32x16 v31_3 = v29_3 + v30_3;
            const f32x16 v32_0 = load_f32x16(&in1[index_clamp(v10[0], 30011) * 100 + j]);
            const f32x16 v32_1 = load_f32x16(&in1[index_clamp(v10[0], 30011) * 100 + j + 16]);
            const f32x16 v32_2 = load_f32x16(&in1[index_clamp(v10[0], 30011) * 100 + j + 32]);
            const f32x16 v32_3 = load_f32x16(&in1[index_clamp(v10[0], 30011) * 100 + j + 48]);
            const f32x16 v33_0 = v31_0 + v32_0;
            const f32x16 v33_1 = v31_1 + v32_1;
            const f32x16 v33_2 = v31_2 + v32_2;
            const f32x16 v33_3 = v31_3 + v32_3;
            const f32x16 v34_0 = load_f32x16(&in1[index_clamp(v11[0], 30011) * 100 + j]);
            const f32x16 v34_1 = load_f32x16(&in1[index_clamp(v11[0], 30011) * 100 + j + 16]);
            const f32x16 v34_2 = load_f32x16(&in1[index_clamp(v11[0], 30011) * 100 + j + 32]);
            const f32x16 v34_3 = load_f32x16(&in1[index_clamp(v11[0], 30011) * 100 + j + 48]);
            const f32x16 v35_0 = v33_0 + v34_0;
            const f32x16 v35_1 = v33_1 + v34_1;
            const f32x16 v35_2 = v33_2 + v34_2;
            const f32x16 v35_3 = v33_3 + v34_3;
            const f32x16 v36_0 = load_f32x16(&in1[index_clamp(v12[0], 30011) * 100 + j]);
            const f32x16 v36_1 = load_f32x16(&in1[index_clamp(v12[0], 30011) * 100 + j + 16]);
            const f32x16 v36_2 = load_f32x16(&in1[index_clamp(v12[0], 30011) * 100 + j + 32]);
            const f32x16 v36_3 = load_f32x16(&in1[index_clamp(v12[0], 30011) * 100 + j + 48]);
            const f32x16 v37_0 = v35_0 + v36_0;
            const f32x16 v37_1 = v35_1 + v36_1;
            const f32x16 v37_2 = v35_2 + v36_2;
            const f32x16 v37_3 = v35_3 + v36_3;
            const f32x16 v38_0 = v37_0 / splat_f32x16(1.3e+1f);
            const f32x16 v38_1 = v37_1 / splat_f32x16(1.3e+1f);
            const f32x16 v38_2 = v37_2 / splat_f32x16(1.3e+1f);
            const f32x16 v38_3 = v37_3 / splat_f32x16(1.3e+1f);
            store_f32x16(&out0[i * 100 + j], v38_0);
            store_f32x16(&out0[i * 100 + j + 16], v38_1);
            store_f32x16(&out0[i * 100 + j + 32], v38_2);
            store_f32x16(&out0[i * 100 + j + 48], v38_3);
        }
        {
            const int64_t j = 64;
            __builtin_prefetch(out0 + i * 100 + j + 1024);
            __builtin_prefetch(out0 + i * 100 + j + 1040);
            __builtin_prefetch(out0 + i * 100 + j + 1056);
            const f32x16 v13_0 = load_f32x16(&in1[index_clamp(v0[0], 30011) * 100 + j]);
            const f32x16 v13_1 = load_f32x16(&in1[index_clamp(v0[0], 30011) * 100 + j + 16]);
            const f32x16 v13_2 = load_part_f32x16(&in1[index_clamp(v0[0], 30011) * 100 + j + 32], 4);
            const f32x16 v14_0 = load_f32x16(&in1[index_clamp(v1[0], 30011) * 100 + j]);
            const f32x16 v14_1 = load_f32x16(&in1[index_clamp(v1[0], 30011) * 100 + j + 16]);
            const f32x16 v14_2 = load_part_f32x16(&in1[index_clamp(v1[0], 30011) * 100 + j + 32], 4);
            // line 89: return np.mean(table[tokens], axis=1)
            const f32x16 v15_0 = v13_0 + v14_0;
            const f32x16 v15_1 = v13_1 + v14_1;
            const f32x16 v15_2 = v13_2 + v14_2;
            const f32x16 v16_0 = load_f32x16(&in1[index_clamp(v2[0], 30011) * 100 + j]);
            const f32x16 v16_1 = load_f32x16(&in1[index_clamp(v2[0], 30011) * 100 + j + 16]);
            const f32x16 v16_2 = load_part_f32x16(&in1[index_clamp(v2[0], 30011) * 100 + j + 32], 4);
            const f32x16 v17_0 = v15_0 + v16_0;
            const f32x16 v17_1 = v15_1 + v16_1;
            const f32x16 v17_2 = v15_2 + v16_2;
            const f32x16 v18_0 = load_f32x16(&in1[index_clamp(v3[0], 30011) * 100 + j]);
            const f32x16 v18_1 = load_f32x16(&in1[index_clamp(v3[0], 30011) * 100 + j + 16]);
            const f32x16 v18_2 = load_part_f32x16(&in1[index_clamp(v3[0], 30011) * 100 + j + 32], 4);
            const f32x16 v19_0 = v17_0 + v18_0;
            const f32x16 v19_1 = v17_1 + v18_1;
            const f32x16 v19_2 = v17_2 + v18_2;
            const f32x16 v20_0 = load_f32x16(&in1[index_clamp(v4[0], 30011) * 100 + j]);
            const f32x16 v20_1 = load_f32x16(&in1[index_clamp(v4[0], 30011) * 100 + j + 16]);
            const f32x16 v20_2 = load_part_f32x16(&in1[index_clamp(v4[0], 30011) * 100 + j + 32], 4);
            const f32x16 v21_0 = v19_0 + v20_0;
            const f32x16 v21_1 = v19_1 + v20_1;
            const f32x16 v21_2 = v19_2 + v20_2;
            const f32x16 v22_0 = load_f32x16(&in1[index_clamp(v5[0], 30011) * 100 + j]);
            const f32x16 v22_1 = load_f32x16(&in1[index_clamp(v5[0], 30011) * 100 + j + 16]);
            const f32x16 v22_2 = load_part_f32x16(&in1[index_clamp(v5[0], 30011) * 100 + j + 32], 4);
            const f32x16 v23_0 = v21_0 + v22_0;
            const f32x16 v23_1 = v21_1 + v22_1;
            const f32x16 v23_2 = v21_2 + v22_2;
            const f32x16 v24_0 = load_f32x16(&in1[index_clamp(v6[0], 30011) * 100 + j]);
            const f32x16 v24_1 = load_f32x16(&in1[index_clamp(v6[0], 30011) * 100 + j + 16]);
            const f32x16 v24_2 = load_part_f32x16(&in1[index_clamp(v6[0], 30011) * 100 + j + 32], 4);
            const f32x16 v25_0 = v23_0 + v24_0;
            const f32x16 v25_1 = v23_1 + v24_1;
            const f32x16 v25_2 = v23_2 + v24_2;
            const f32x16 v26_0 = load_f32x16(&in1[index_clamp(v7[0], 30011) * 100 + j]);
            const f32x16 v26_1 = load_f32x16(&in1[index_clamp(v7[0], 30011) * 100 + j + 16]);
            const f32x16 v26_2 = load_part_f32x16(&in1[index_clamp(v7[0], 30011) * 100 + j + 32], 4);
            const f32x16 v27_0 = v25_0 + v26_0;
            const f32x16 v27_1 = v25_1 + v26_1;
            const f32x16 v27_2 = v25_2 + v26_2;
            const f32x16 v28_0 = load_f32x16(&in1[index_clamp(v8[0], 30011) * 100 + j]);
            const f32x16 v28_1 = load_f32x16(&in1[index_clamp(v8[0], 30011) * 100 + j + 16]);
            const f32x16 v28_2 = load_part_f32x16(&in1[index_clamp(v8[0], 30011) * 100 + j + 32], 4);
            const f32x16 v29_0 = v27_0 + v28_0;
            const f32x16 v29_1 = v27_1 + v28_1;
            const f32x16 v29_2 = v27_2 + v28_2;
            const f32x16 v30_0 = load_f32x16(&in1[index_clamp(v9[0], 30011) * 100 + j]);
            const f32x16 v30_1 = load_f32x16(&in1[index_clamp(v9[0], 30011) * 100 + j + 16]);
            const f32x16 v30_2 = load_part_f32x16(&in1[index_clamp(v9[0], 30011) * 100 + j + 32], 4);
            const f32x16 v31_0 = v29_0 + v30_0;
            const f32x16 v31_1 = v29_1 + v30_1;
            const f32x16 v31_2 = v29_2 + v30_2;
            const f32x16 v32_0 = load_f32x16(&in1[index_clamp(v10[0], 30011) * 100 + j]);
            const f32x16 v32_1 = load_f32x16(&in1[index_clamp(v10[0], 30011) * 100 + j + 16]);
            const f32x16 v32_2 = load_part_f32x16(&in1[index_clamp(v10[0], 30011) * 100 + j + 32], 4);
            const f32x16 v33_0 = v31_0 + v32_0;
            const f32x16 v33_1 = v31_1 + v32_1;
            const f32x16 v33_2 = v31_2 + v32_2;
            const f32x16 v34_0 = load_f32x16(&in1[index_clamp(v11[0], 30011) * 100 + j]);
            const f32x16 v34_1 = load_f32x16(&in1[index_clamp(v11[0], 30011) * 100 + j + 16]);
            const f32x16 v34_2 = load_part_f32x16(&in1[index_clamp(v11[0], 30011) * 100 + j + 32], 4);
            const f32x16 v35_0 = v33_0 + v34_0;
            const f32x16 v35_1 = v33_1 + v34_1;
            const f32x16 v35_2 = v33_2 + v34_2;
            const f32x16 v36_0 = load_f32x16(&in1[index_clamp(v12[0], 30011) * 100 + j]);
            const f32x16 v36_1 = load_f32x16(&in1[index_clamp(v12[0], 30011) * 100 + j + 16]);
            const f32x16 v36_2 = load_part_f32x16(&in1[index_clamp(v12[0], 30011) * 100 + j + 32], 4);
            const f32x16 v37_0 = v35_0 + v36_0;
            const f32x16 v37_1 = v35_1 + v36_1;
            const f32x16 v37_2 = v35_2 + v36_2;
            const f32x16 v38_0 = v37_0 / splat_f32x16(1.3e+1f);
            const f32x16 v38_1 = v37_1 / splat_f32x16(1.3e+1f);
            const f32x16 v38_2 = v37_2 / splat_f32x16(1.3e+1f);
            store_f32x16(&out0[i * 100 + j], v38_0);
            store_f32x16(&out0[i * 100 + j + 16], v38_1);
            store_part_f32x16(&out0[i * 100 + j + 32], v38_2, 4);
        }
    }
}
