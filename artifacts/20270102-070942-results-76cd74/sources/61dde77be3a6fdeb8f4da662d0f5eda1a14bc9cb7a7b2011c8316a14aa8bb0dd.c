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
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef u8 u8x16 __attribute__((vector_size(16)));

INLINE i32x16 to_i32_i32x16(i32x16 v) {
    return (i32x16)v;
}

INLINE boolx16 mask_i32x16(i32x16 mask) { return to_i32_i32x16(mask); }

INLINE boolx16 equal_f32x16(f32x16 a, f32x16 b) {
    return mask_i32x16((i32x16)(a == b));
}

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u8x16 load_u8x16(const u8 *p) { u8x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

#if defined(__clang__)
#define shuffle_f32x16(a, b, ...) __builtin_shufflevector((f32x16)(a), (f32x16)(b), __VA_ARGS__)
#else
#define shuffle_f32x16(a, b, ...) __builtin_shuffle((f32x16)(a), (f32x16)(b), (i32x16){__VA_ARGS__})
#endif

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE i8x16 pad_i8x16(i8x16 v) {
    return v;
}

INLINE i32x16 unpad_i32x16(i32x16 v) {
    union { i32x16 whole; i32x16 part; } u = {v};
    return u.part;
}

INLINE i32x16 extend_i32_i8x16(i8x16 v) {
#if HAS_AVX512
    i32x16 r;
    __asm__("vpmovsxbd %1, %0" : "=v"(r) : "v"(pad_i8x16(v)));
    return unpad_i32x16(r);
#else
    return __builtin_convertvector(v, i32x16);
#endif
}

INLINE i32x16 to_i32_i8x16(i8x16 v) {
    return extend_i32_i8x16(v);
}

INLINE boolx16 mask_i8x16(i8x16 mask) { return to_i32_i8x16(mask); }

INLINE boolx16 not_equal_u8x16(u8x16 a, u8x16 b) {
    return mask_i8x16((i8x16)(a != b));
}

INLINE u8x16 splat_u8x16(u8 x) { return (u8x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE boolx16 to_bool_u8x16(u8x16 v) {
    return not_equal_u8x16(v, splat_u8x16(0));
}

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const u8 *const in0 = (const u8 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    f32 *const out0 = (f32 *)operands[3];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 16;
        const int64_t stop = index_minimum(i + 16, parameters[0]);
        for (; i + 16 <= stop; i += 16) {
            f32x16 v0_part0 = splat_f32x16(0.0f);
            f32x16 v0_sum0 = splat_f32x16(0.0f), v0_error0 = splat_f32x16(0.0f);
            f32x16 v1_part0 = splat_f32x16(0.0f);
            f32x16 v1_sum0 = splat_f32x16(0.0f), v1_error0 = splat_f32x16(0.0f);
            f32x16 v2_part0 = splat_f32x16(0.0f);
            f32x16 v2_sum0 = splat_f32x16(0.0f), v2_error0 = splat_f32x16(0.0f);
            f32x16 v3_part0 = splat_f32x16(0.0f);
            f32x16 v3_sum0 = splat_f32x16(0.0f), v3_error0 = splat_f32x16(0.0f);
            f32x16 v4_part0 = splat_f32x16(0.0f);
            f32x16 v4_sum0 = splat_f32x16(0.0f), v4_error0 = splat_f32x16(0.0f);
            f32x16 v5_part0 = splat_f32x16(0.0f);
            f32x16 v5_sum0 = splat_f32x16(0.0f), v5_error0 = splat_f32x16(0.0f);
            f32x16 v6_part0 = splat_f32x16(0.0f);
            f32x16 v6_sum0 = splat_f32x16(0.0f), v6_error0 = splat_f32x16(0.0f);
            f32x16 v7_part0 = splat_f32x16(0.0f);
            f32x16 v7_sum0 = splat_f32x16(0.0f), v7_error0 = splat_f32x16(0.0f);
            f32x16 v8_part0 = splat_f32x16(0.0f);
            f32x16 v8_sum0 = splat_f32x16(0.0f), v8_error0 = splat_f32x16(0.0f);
            f32x16 v9_part0 = splat_f32x16(0.0f);
            f32x16 v9_sum0 = splat_f32x16(0.0f), v9_error0 = splat_f32x16(0.0f);
            f32x16 v10_part0 = splat_f32x16(0.0f);
            f32x16 v10_sum0 = splat_f32x16(0.0f), v10_error0 = splat_f32x16(0.0f);
            f32x16 v11_part0 = splat_f32x16(0.0f);
            f32x16 v11_sum0 = splat_f32x16(0.0f), v11_error0 = splat_f32x16(0.0f);
            f32x16 v12_part0 = splat_f32x16(0.0f);
            f32x16 v12_sum0 = splat_f32x16(0.0f), v12_error0 = splat_f32x16(0.0f);
            f32x16 v13_part0 = splat_f32x16(0.0f);
            f32x16 v13_sum0 = splat_f32x16(0.0f), v13_error0 = splat_f32x16(0.0f);
            f32x16 v14_part0 = splat_f32x16(0.0f);
            f32x16 v14_sum0 = splat_f32x16(0.0f), v14_error0 = splat_f32x16(0.0f);
            f32x16 v15_part0 = splat_f32x16(0.0f);
            f32x16 v15_sum0 = splat_f32x16(0.0f), v15_error0 = splat_f32x16(0.0f);
            for (int64_t j_block = 0; j_block < 16384; j_block += 16) {
                for (int64_t j = j_block; j < j_block + 16; j++) {
                    const boolx16 v16 = to_bool_u8x16(load_u8x16(&in0[j * 32 + i]));
                    const f32x1 v17 = (f32x1){in1[j * 16]};
                    // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
                    const f32x16 v18 = where_f32x16(v16, splat_f32x16(v17[0]), splat_f32x16(0.0f));
                    const f32x1 v19 = (f32x1){in1[j * 16 + 1]};
                    const f32x16 v20 = where_f32x16(v16, splat_f32x16(v19[0]), splat_f32x16(0.0f));
                    const f32x1 v21 = (f32x1){in1[j * 16 + 2]};
                    const f32x16 v22 = where_f32x16(v16, splat_f32x16(v21[0]), splat_f32x16(0.0f));
                    const f32x1 v23 = (f32x1){in1[j * 16 + 3]};
                    const f32x16 v24 = where_f32x16(v16, splat_f32x16(v23[0]), splat_f32x16(0.0f));
                    const f32x1 v25 = (f32x1){in1[j * 16 + 4]};
                    const f32x16 v26 = where_f32x16(v16, splat_f32x16(v25[0]), splat_f32x16(0.0f));
                    const f32x1 v27 = (f32x1){in1[j * 16 + 5]};
                    const f32x16 v28 = where_f32x16(v16, splat_f32x16(v27[0]), splat_f32x16(0.0f));
                    const f32x1 v29 = (f32x1){in1[j * 16 + 6]};
                    const f32x16 v30 = where_f32x16(v16, splat_f32x16(v29[0]), splat_f32x16(0.0f));
                    const f32x1 v31 = (f32x1){in1[j * 16 + 7]};
                    const f32x16 v32 = where_f32x16(v16, splat_f32x16(v31[0]), splat_f32x16(0.0f));
                    const f32x1 v33 = (f32x1){in1[j * 16 + 8]};
                    const f32x16 v34 = where_f32x16(v16, splat_f32x16(v33[0]), splat_f32x16(0.0f));
                    const f32x1 v35 = (f32x1){in1[j * 16 + 9]};
                    const f32x16 v36 = where_f32x16(v16, splat_f32x16(v35[0]), splat_f32x16(0.0f));
                    const f32x1 v37 = (f32x1){in1[j * 16 + 10]};
                    const f32x16 v38 = where_f32x16(v16, splat_f32x16(v37[0]), splat_f32x16(0.0f));
                    const f32x1 v39 = (f32x1){in1[j * 16 + 11]};
                    const f32x16 v40 = where_f32x16(v16, splat_f32x16(v39[0]), splat_f32x16(0.0f));
                    const f32x1 v41 = (f32x1){in1[j * 16 + 12]};
                    const f32x16 v42 = where_f32x16(v16, splat_f32x16(v41[0]), splat_f32x16(0.0f));
                    const f32x1 v43 = (f32x1){in1[j * 16 + 13]};
                    const f32x16 v44 = where_f32x16(v16, splat_f32x16(v43[0]), splat_f32x16(0.0f));
                    const f32x1 v45 = (f32x1){in1[j * 16 + 14]};
                    const f32x16 v46 = where_f32x16(v16, splat_f32x16(v45[0]), splat_f32x16(0.0f));
                    const f32x1 v47 = (f32x1){in1[j * 16 + 15]};
                    const f32x16 v48 = where_f32x16(v16, splat_f32x16(v47[0]), splat_f32x16(0.0f));
                    v0_part0 = v18 + v0_part0;
                    v1_part0 = v20 + v1_part0;
                    v2_part0 = v22 + v2_part0;
                    v3_part0 = v24 + v3_part0;
                    v4_part0 = v26 + v4_part0;
                    v5_part0 = v28 + v5_part0;
                    v6_part0 = v30 + v6_part0;
                    v7_part0 = v32 + v7_part0;
                    v8_part0 = v34 + v8_part0;
                    v9_part0 = v36 + v9_part0;
                    v10_part0 = v38 + v10_part0;
                    v11_part0 = v40 + v11_part0;
                    v12_part0 = v42 + v12_part0;
                    v13_part0 = v44 + v13_part0;
                    v14_part0 = v46 + v14_part0;
                    v15_part0 = v48 + v15_part0;
                }
                {
                    const f32x16 block = v0_part0, next = v0_sum0 + block, taken = next - v0_sum0;
                    v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
                }
                v0_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v1_part0, next = v1_sum0 + block, taken = next - v1_sum0;
                    v1_error0 += (v1_sum0 - (next - taken)) + (block - taken), v1_sum0 = next;
                }
                v1_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v2_part0, next = v2_sum0 + block, taken = next - v2_sum0;
                    v2_error0 += (v2_sum0 - (next - taken)) + (block - taken), v2_sum0 = next;
                }
                v2_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v3_part0, next = v3_sum0 + block, taken = next - v3_sum0;
                    v3_error0 += (v3_sum0 - (next - taken)) + (block - taken), v3_sum0 = next;
                }
                v3_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v4_part0, next = v4_sum0 + block, taken = next - v4_sum0;
                    v4_error0 += (v4_sum0 - (next - taken)) + (block - taken), v4_sum0 = next;
                }
                v4_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v5_part0, next = v5_sum0 + block, taken = next - v5_sum0;
                    v5_error0 += (v5_sum0 - (next - taken)) + (block - taken), v5_sum0 = next;
                }
                v5_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v6_part0, next = v6_sum0 + block, taken = next - v6_sum0;
                    v6_error0 += (v6_sum0 - (next - taken)) + (block - taken), v6_sum0 = next;
                }
                v6_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v7_part0, next = v7_sum0 + block, taken = next - v7_sum0;
                    v7_error0 += (v7_sum0 - (next - taken)) + (block - taken), v7_sum0 = next;
                }
                v7_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v8_part0, next = v8_sum0 + block, taken = next - v8_sum0;
                    v8_error0 += (v8_sum0 - (next - taken)) + (block - taken), v8_sum0 = next;
                }
                v8_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v9_part0, next = v9_sum0 + block, taken = next - v9_sum0;
                    v9_error0 += (v9_sum0 - (next - taken)) + (block - taken), v9_sum0 = next;
                }
                v9_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v10_part0, next = v10_sum0 + block, taken = next - v10_sum0;
                    v10_error0 += (v10_sum0 - (next - taken)) + (block - taken), v10_sum0 = next;
                }
                v10_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v11_part0, next = v11_sum0 + block, taken = next - v11_sum0;
                    v11_error0 += (v11_sum0 - (next - taken)) + (block - taken), v11_sum0 = next;
                }
                v11_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v12_part0, next = v12_sum0 + block, taken = next - v12_sum0;
                    v12_error0 += (v12_sum0 - (next - taken)) + (block - taken), v12_sum0 = next;
                }
                v12_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v13_part0, next = v13_sum0 + block, taken = next - v13_sum0;
                    v13_error0 += (v13_sum0 - (next - taken)) + (block - taken), v13_sum0 = next;
                }
                v13_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v14_part0, next = v14_sum0 + block, taken = next - v14_sum0;
                    v14_error0 += (v14_sum0 - (next - taken)) + (block - taken), v14_sum0 = next;
                }
                v14_part0 = splat_f32x16(0.0f);
                {
                    const f32x16 block = v15_part0, next = v15_sum0 + block, taken = next - v15_sum0;
                    v15_error0 += (v15_sum0 - (next - taken)) + (block - taken), v15_sum0 = next;
                }
                v15_part0 = splat_f32x16(0.0f);
            }
            f32x16 v49_part0 = splat_f32x16(0.0f);
            f32x16 v49_sum0 = splat_f32x16(0.0f), v49_error0 = splat_f32x16(0.0f);
            for (int64_t k_block = 0; k_block < 64; k_block += 16) {
                for (int64_t k = k_block; k < k_block + 16; k++) {
                    const f32x16 v50 = load_f32x16(&in2[k * 32 + i]);
                    v49_part0 = v50 + v49_part0;
                }
                {
                    const f32x16 block = v49_part0, next = v49_sum0 + block, taken = next - v49_sum0;
                    v49_error0 += (v49_sum0 - (next - taken)) + (block - taken), v49_sum0 = next;
                }
                v49_part0 = splat_f32x16(0.0f);
            }
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v0 = where_f32x16(equal_f32x16(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0);
            // line 35: counts = np.sum(np.where(member, np.ones_like(x[:, :1]), 0.0), axis=0)
            const f32x16 v49 = where_f32x16(equal_f32x16(v49_error0, v49_error0), v49_sum0 + v49_error0, v49_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v51 = v49 + splat_f32x16(1.0e-6f);
            const f32x16 v52 = v0 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v1 = where_f32x16(equal_f32x16(v1_error0, v1_error0), v1_sum0 + v1_error0, v1_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v53 = v1 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v2 = where_f32x16(equal_f32x16(v2_error0, v2_error0), v2_sum0 + v2_error0, v2_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v54 = v2 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v3 = where_f32x16(equal_f32x16(v3_error0, v3_error0), v3_sum0 + v3_error0, v3_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v55 = v3 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v4 = where_f32x16(equal_f32x16(v4_error0, v4_error0), v4_sum0 + v4_error0, v4_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v56 = v4 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v5 = where_f32x16(equal_f32x16(v5_error0, v5_error0), v5_sum0 + v5_error0, v5_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v57 = v5 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v6 = where_f32x16(equal_f32x16(v6_error0, v6_error0), v6_sum0 + v6_error0, v6_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v58 = v6 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v7 = where_f32x16(equal_f32x16(v7_error0, v7_error0), v7_sum0 + v7_error0, v7_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v59 = v7 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v8 = where_f32x16(equal_f32x16(v8_error0, v8_error0), v8_sum0 + v8_error0, v8_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v60 = v8 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v9 = where_f32x16(equal_f32x16(v9_error0, v9_error0), v9_sum0 + v9_error0, v9_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v61 = v9 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v10 = where_f32x16(equal_f32x16(v10_error0, v10_error0), v10_sum0 + v10_error0, v10_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v62 = v10 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v11 = where_f32x16(equal_f32x16(v11_error0, v11_error0), v11_sum0 + v11_error0, v11_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v63 = v11 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v12 = where_f32x16(equal_f32x16(v12_error0, v12_error0), v12_sum0 + v12_error0, v12_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v64 = v12 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v13 = where_f32x16(equal_f32x16(v13_error0, v13_error0), v13_sum0 + v13_error0, v13_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v65 = v13 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v14 = where_f32x16(equal_f32x16(v14_error0, v14_error0), v14_sum0 + v14_error0, v14_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v66 = v14 / v51;
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v15 = where_f32x16(equal_f32x16(v15_error0, v15_error0), v15_sum0 + v15_error0, v15_sum0);
            // line 36: return totals / (counts[:, None] + 1e-6)
            const f32x16 v67 = v15 / v51;
            const f32x16 t0 = v52;
            const f32x16 t1 = v53;
            const f32x16 t2 = v54;
            const f32x16 t3 = v55;
            const f32x16 t4 = v56;
            const f32x16 t5 = v57;
            const f32x16 t6 = v58;
            const f32x16 t7 = v59;
            const f32x16 t8 = v60;
            const f32x16 t9 = v61;
            const f32x16 t10 = v62;
            const f32x16 t11 = v63;
            const f32x16 t12 = v64;
            const f32x16 t13 = v65;
            const f32x16 t14 = v66;
            const f32x16 t15 = v67;
            const f32x16 t16 = shuffle_f32x16(t0, t8, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t17 = shuffle_f32x16(t0, t8, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t18 = shuffle_f32x16(t4, t12, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t19 = shuffle_f32x16(t4, t12, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t20 = shuffle_f32x16(t16, t18, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t21 = shuffle_f32x16(t16, t18, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t22 = shuffle_f32x16(t17, t19, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t23 = shuffle_f32x16(t17, t19, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t24 = shuffle_f32x16(t2, t10, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t25 = shuffle_f32x16(t2, t10, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t26 = shuffle_f32x16(t6, t14, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t27 = shuffle_f32x16(t6, t14, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t28 = shuffle_f32x16(t24, t26, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t29 = shuffle_f32x16(t24, t26, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t30 = shuffle_f32x16(t25, t27, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t31 = shuffle_f32x16(t25, t27, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t32 = shuffle_f32x16(t20, t28, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t33 = shuffle_f32x16(t20, t28, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t34 = shuffle_f32x16(t21, t29, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t35 = shuffle_f32x16(t21, t29, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t36 = shuffle_f32x16(t22, t30, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t37 = shuffle_f32x16(t22, t30, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t38 = shuffle_f32x16(t23, t31, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t39 = shuffle_f32x16(t23, t31, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t40 = shuffle_f32x16(t1, t9, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t41 = shuffle_f32x16(t1, t9, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t42 = shuffle_f32x16(t5, t13, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t43 = shuffle_f32x16(t5, t13, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t44 = shuffle_f32x16(t40, t42, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t45 = shuffle_f32x16(t40, t42, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t46 = shuffle_f32x16(t41, t43, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t47 = shuffle_f32x16(t41, t43, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t48 = shuffle_f32x16(t3, t11, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t49 = shuffle_f32x16(t3, t11, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t50 = shuffle_f32x16(t7, t15, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t51 = shuffle_f32x16(t7, t15, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t52 = shuffle_f32x16(t48, t50, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t53 = shuffle_f32x16(t48, t50, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t54 = shuffle_f32x16(t49, t51, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t55 = shuffle_f32x16(t49, t51, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t56 = shuffle_f32x16(t44, t52, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t57 = shuffle_f32x16(t44, t52, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t58 = shuffle_f32x16(t45, t53, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t59 = shuffle_f32x16(t45, t53, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t60 = shuffle_f32x16(t46, t54, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t61 = shuffle_f32x16(t46, t54, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t62 = shuffle_f32x16(t47, t55, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t63 = shuffle_f32x16(t47, t55, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t64 = shuffle_f32x16(t32, t56, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t65 = shuffle_f32x16(t32, t56, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t66 = shuffle_f32x16(t33, t57, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t67 = shuffle_f32x16(t33, t57, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t68 = shuffle_f32x16(t34, t58, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t69 = shuffle_f32x16(t34, t58, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t70 = shuffle_f32x16(t35, t59, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t71 = shuffle_f32x16(t35, t59, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t72 = shuffle_f32x16(t36, t60, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t73 = shuffle_f32x16(t36, t60, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t74 = shuffle_f32x16(t37, t61, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t75 = shuffle_f32x16(t37, t61, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t76 = shuffle_f32x16(t38, t62, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t77 = shuffle_f32x16(t38, t62, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t78 = shuffle_f32x16(t39, t63, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t79 = shuffle_f32x16(t39, t63, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            store_f32x16(&out0[i * 16], t64);
            store_f32x16(&out0[i * 16 + 16], t65);
            store_f32x16(&out0[i * 16 + 32], t66);
            store_f32x16(&out0[i * 16 + 48], t67);
            store_f32x16(&out0[i * 16 + 64], t68);
            store_f32x16(&out0[i * 16 + 80], t69);
            store_f32x16(&out0[i * 16 + 96], t70);
            store_f32x16(&out0[i * 16 + 112], t71);
            store_f32x16(&out0[i * 16 + 128], t72);
            store_f32x16(&out0[i * 16 + 144], t73);
            store_f32x16(&out0[i * 16 + 160], t74);
            store_f32x16(&out0[i * 16 + 176], t75);
            store_f32x16(&out0[i * 16 + 192], t76);
            store_f32x16(&out0[i * 16 + 208], t77);
            store_f32x16(&out0[i * 16 + 224], t78);
            store_f32x16(&out0[i * 16 + 240], t79);
        }
    }
}
