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

typedef f64 f64x1 __attribute__((vector_size(8)));

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    const f64 *const in4 = (const f64 *)operands[4];
    const f64 *const in5 = (const f64 *)operands[5];
    const f64 *const in6 = (const f64 *)operands[6];
    const f64 *const in7 = (const f64 *)operands[7];
    const f64 *const in8 = (const f64 *)operands[8];
    const f64 *const in9 = (const f64 *)operands[9];
    const f64 *const in10 = (const f64 *)operands[10];
    const f64 *const in11 = (const f64 *)operands[11];
    const f64 *const in12 = (const f64 *)operands[12];
    const f64 *const in13 = (const f64 *)operands[13];
    const f64 *const in14 = (const f64 *)operands[14];
    const f64 *const in15 = (const f64 *)operands[15];
    const f64 *const in16 = (const f64 *)operands[16];
    const f64 *const in17 = (const f64 *)operands[17];
    const f64 *const in18 = (const f64 *)operands[18];
    const f64 *const in19 = (const f64 *)operands[19];
    const f64 *const in20 = (const f64 *)operands[20];
    const f64 *const in21 = (const f64 *)operands[21];
    const f64 *const in22 = (const f64 *)operands[22];
    const f64 *const in23 = (const f64 *)operands[23];
    const f64 *const in24 = (const f64 *)operands[24];
    const f64 *const in25 = (const f64 *)operands[25];
    const f64 *const in26 = (const f64 *)operands[26];
    const f64 *const in27 = (const f64 *)operands[27];
    const f64 *const in28 = (const f64 *)operands[28];
    const f64 *const in29 = (const f64 *)operands[29];
    const f64 *const in30 = (const f64 *)operands[30];
    const f64 *const in31 = (const f64 *)operands[31];
    const f64 *const in32 = (const f64 *)operands[32];
    const f64 *const in33 = (const f64 *)operands[33];
    const f64 *const in34 = (const f64 *)operands[34];
    const f64 *const in35 = (const f64 *)operands[35];
    const f64 *const in36 = (const f64 *)operands[36];
    const f64 *const in37 = (const f64 *)operands[37];
    const f64 *const in38 = (const f64 *)operands[38];
    const f64 *const in39 = (const f64 *)operands[39];
    f64 *const out0 = (f64 *)operands[40];
    const f64x1 v0 = (f64x1){in0[0]};
    const f64x1 v1 = (f64x1){in1[0]};
    const f64x1 v2 = (f64x1){in2[0]};
    const f64x1 v3 = (f64x1){in3[0]};
    const f64x1 v4 = (f64x1){in4[0]};
    const f64x1 v5 = (f64x1){in5[0]};
    const f64x1 v6 = (f64x1){in6[0]};
    const f64x1 v7 = (f64x1){in7[0]};
    const f64x1 v8 = (f64x1){in8[0]};
    const f64x1 v9 = (f64x1){in9[0]};
    const f64x1 v10 = (f64x1){in10[0]};
    const f64x1 v11 = (f64x1){in11[0]};
    const f64x1 v12 = (f64x1){in12[0]};
    const f64x1 v13 = (f64x1){in13[0]};
    const f64x1 v14 = (f64x1){in14[0]};
    const f64x1 v15 = (f64x1){in15[0]};
    const f64x1 v16 = (f64x1){in16[0]};
    const f64x1 v17 = (f64x1){in17[0]};
    const f64x1 v18 = (f64x1){in18[0]};
    const f64x1 v19 = (f64x1){in19[0]};
    const f64x1 v20 = (f64x1){in20[0]};
    const f64x1 v21 = (f64x1){in21[0]};
    const f64x1 v22 = (f64x1){in22[0]};
    const f64x1 v23 = (f64x1){in23[0]};
    const f64x1 v24 = (f64x1){in24[0]};
    const f64x1 v25 = (f64x1){in25[0]};
    const f64x1 v26 = (f64x1){in26[0]};
    const f64x1 v27 = (f64x1){in27[0]};
    const f64x1 v28 = (f64x1){in28[0]};
    const f64x1 v29 = (f64x1){in29[0]};
    const f64x1 v30 = (f64x1){in30[0]};
    const f64x1 v31 = (f64x1){in31[0]};
    const f64x1 v32 = (f64x1){in32[0]};
    const f64x1 v33 = (f64x1){in33[0]};
    const f64x1 v34 = (f64x1){in34[0]};
    const f64x1 v35 = (f64x1){in35[0]};
    const f64x1 v36 = (f64x1){in36[0]};
    const f64x1 v37 = (f64x1){in37[0]};
    const f64x1 v38 = (f64x1){in38[0]};
    const f64x1 v39 = (f64x1){in39[0]};
    out0[0] = v0[0];
    out0[1] = v1[0];
    out0[2] = v2[0];
    out0[3] = v3[0];
    out0[4] = v4[0];
    out0[5] = v5[0];
    out0[6] = v6[0];
    out0[7] = v7[0];
    out0[8] = v8[0];
    out0[9] = v9[0];
    out0[10] = v10[0];
    out0[11] = v11[0];
    out0[12] = v12[0];
    out0[13] = v13[0];
    out0[14] = v14[0];
    out0[15] = v15[0];
    out0[16] = v16[0];
    out0[17] = v17[0];
    out0[18] = v18[0];
    out0[19] = v19[0];
    out0[20] = v20[0];
    out0[21] = v21[0];
    out0[22] = v22[0];
    out0[23] = v23[0];
    out0[24] = v24[0];
    out0[25] = v25[0];
    out0[26] = v26[0];
    out0[27] = v27[0];
    out0[28] = v28[0];
    out0[29] = v29[0];
    out0[30] = v30[0];
    out0[31] = v31[0];
    out0[32] = v32[0];
    out0[33] = v33[0];
    out0[34] = v34[0];
    out0[35] = v35[0];
    out0[36] = v36[0];
    out0[37] = v37[0];
    out0[38] = v38[0];
    out0[39] = v39[0];
}
