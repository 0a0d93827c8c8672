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

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    const f32 *const in3 = (const f32 *)operands[3];
    f32 *const out0 = (f32 *)operands[4];
    f32 *const out1 = (f32 *)operands[5];
    f32 *const out2 = (f32 *)operands[6];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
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
        for (int64_t j_block = 0; j_block < 1024; j_block += 256) {
            for (int64_t j = j_block; j < j_block + 256; j += 16) {
                const f32x16 v8 = load_f32x16(&in0[i * 8192 + j]);
                const f32x16 v9 = load_f32x16(&in0[i * 8192 + j + 1024]);
                const f32x16 v10 = load_f32x16(&in0[i * 8192 + j + 2048]);
                const f32x16 v11 = load_f32x16(&in0[i * 8192 + j + 3072]);
                const f32x16 v12 = load_f32x16(&in0[i * 8192 + j + 4096]);
                const f32x16 v13 = load_f32x16(&in0[i * 8192 + j + 5120]);
                const f32x16 v14 = load_f32x16(&in0[i * 8192 + j + 6144]);
                const f32x16 v15 = load_f32x16(&in0[i * 8192 + j + 7168]);
                v0_part0 = v8 + v0_part0;
                v1_part0 = v9 + v1_part0;
                v2_part0 = v10 + v2_part0;
                v3_part0 = v11 + v3_part0;
                v4_part0 = v12 + v4_part0;
                v5_part0 = v13 + v5_part0;
                v6_part0 = v14 + v6_part0;
                v7_part0 = v15 + v7_part0;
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
        }
        // line 52: d = x - np.mean(x, axis=-1, keepdims=True)
        const f32x1 v0 = across_add_f32x16(where_f32x16(equal_f32x16(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0));
        const f32x1 v16 = v0 / splat_f32x1(1.024e+3f);
        const f32x1 v1 = across_add_f32x16(where_f32x16(equal_f32x16(v1_error0, v1_error0), v1_sum0 + v1_error0, v1_sum0));
        const f32x1 v17 = v1 / splat_f32x1(1.024e+3f);
        const f32x1 v2 = across_add_f32x16(where_f32x16(equal_f32x16(v2_error0, v2_error0), v2_sum0 + v2_error0, v2_sum0));
        const f32x1 v18 = v2 / splat_f32x1(1.024e+3f);
        const f32x1 v3 = across_add_f32x16(where_f32x16(equal_f32x16(v3_error0, v3_error0), v3_sum0 + v3_error0, v3_sum0));
        const f32x1 v19 = v3 / splat_f32x1(1.024e+3f);
        const f32x1 v4 = across_add_f32x16(where_f32x16(equal_f32x16(v4_error0, v4_error0), v4_sum0 + v4_error0, v4_sum0));
        const f32x1 v20 = v4 / splat_f32x1(1.024e+3f);
        const f32x1 v5 = across_add_f32x16(where_f32x16(equal_f32x16(v5_error0, v5_error0), v5_sum0 + v5_error0, v5_sum0));
        const f32x1 v21 = v5 / splat_f32x1(1.024e+3f);
        const f32x1 v6 = across_add_f32x16(where_f32x16(equal_f32x16(v6_error0, v6_error0), v6_sum0 + v6_error0, v6_sum0));
        const f32x1 v22 = v6 / splat_f32x1(1.024e+3f);
        const f32x1 v7 = across_add_f32x16(where_f32x16(equal_f32x16(v7_error0, v7_error0), v7_sum0 + v7_error0, v7_sum0));
        const f32x1 v23 = v7 / splat_f32x1(1.024e+3f);
        f32x16 v24_part0 = splat_f32x16(0.0f);
        f32x16 v24_sum0 = splat_f32x16(0.0f), v24_error0 = splat_f32x16(0.0f);
        f32x16 v25_part0 = splat_f32x16(0.0f);
        f32x16 v25_sum0 = splat_f32x16(0.0f), v25_error0 = splat_f32x16(0.0f);
        f32x16 v26_part0 = splat_f32x16(0.0f);
        f32x16 v26_sum0 = splat_f32x16(0.0f), v26_error0 = splat_f32x16(0.0f);
        f32x16 v27_part0 = splat_f32x16(0.0f);
        f32x16 v27_sum0 = splat_f32x16(0.0f), v27_error0 = splat_f32x16(0.0f);
        f32x16 v28_part0 = splat_f32x16(0.0f);
        f32x16 v28_sum0 = splat_f32x16(0.0f), v28_error0 = splat_f32x16(0.0f);
        f32x16 v29_part0 = splat_f32x16(0.0f);
        f32x16 v29_sum0 = splat_f32x16(0.0f), v29_error0 = splat_f32x16(0.0f);
        f32x16 v30_part0 = splat_f32x16(0.0f);
        f32x16 v30_sum0 = splat_f32x16(0.0f), v30_error0 = splat_f32x16(0.0f);
        f32x16 v31_part0 = splat_f32x16(0.0f);
        f32x16 v31_sum0 = splat_f32x16(0.0f), v31_error0 = splat_f32x16(0.0f);
        for (int64_t j_block = 0; j_block < 1024; j_block += 256) {
            for (int64_t j = j_block; j < j_block + 256; j += 16) {
                const f32x16 v8 = load_f32x16(&in0[i * 8192 + j]);
                const f32x16 v9 = load_f32x16(&in0[i * 8192 + j + 1024]);
                const f32x16 v10 = load_f32x16(&in0[i * 8192 + j + 2048]);
                const f32x16 v11 = load_f32x16(&in0[i * 8192 + j + 3072]);
                const f32x16 v12 = load_f32x16(&in0[i * 8192 + j + 4096]);
                const f32x16 v13 = load_f32x16(&in0[i * 8192 + j + 5120]);
                const f32x16 v14 = load_f32x16(&in0[i * 8192 + j + 6144]);
                const f32x16 v15 = load_f32x16(&in0[i * 8192 + j + 7168]);
                // line 52: d = x - np.mean(x, axis=-1, keepdims=True)
                const f32x16 v32 = v8 - splat_f32x16(v16[0]);
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v33 = v32 * v32;
                // line 52: d = x - np.mean(x, axis=-1, keepdims=True)
                const f32x16 v34 = v9 - splat_f32x16(v17[0]);
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v35 = v34 * v34;
                // line 52: d = x - np.mean(x, axis=-1, keepdims=True)
                const f32x16 v36 = v10 - splat_f32x16(v18[0]);
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v37 = v36 * v36;
                // line 52: d = x - np.mean(x, axis=-1, keepdims=True)
                const f32x16 v38 = v11 - splat_f32x16(v19[0]);
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v39 = v38 * v38;
                // line 52: d = x - np.mean(x, axis=-1, keepdims=True)
                const f32x16 v40 = v12 - splat_f32x16(v20[0]);
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v41 = v40 * v40;
                // line 52: d = x - np.mean(x, axis=-1, keepdims=True)
                const f32x16 v42 = v13 - splat_f32x16(v21[0]);
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v43 = v42 * v42;
                // line 52: d = x - np.mean(x, axis=-1, keepdims=True)
                const f32x16 v44 = v14 - splat_f32x16(v22[0]);
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v45 = v44 * v44;
                // line 52: d = x - np.mean(x, axis=-1, keepdims=True)
                const f32x16 v46 = v15 - splat_f32x16(v23[0]);
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v47 = v46 * v46;
                v24_part0 = v33 + v24_part0;
                v25_part0 = v35 + v25_part0;
                v26_part0 = v37 + v26_part0;
                v27_part0 = v39 + v27_part0;
                v28_part0 = v41 + v28_part0;
                v29_part0 = v43 + v29_part0;
                v30_part0 = v45 + v30_part0;
                v31_part0 = v47 + v31_part0;
            }
            {
                const f32x16 block = v24_part0, next = v24_sum0 + block, taken = next - v24_sum0;
                v24_error0 += (v24_sum0 - (next - taken)) + (block - taken), v24_sum0 = next;
            }
            v24_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v25_part0, next = v25_sum0 + block, taken = next - v25_sum0;
                v25_error0 += (v25_sum0 - (next - taken)) + (block - taken), v25_sum0 = next;
            }
            v25_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v26_part0, next = v26_sum0 + block, taken = next - v26_sum0;
                v26_error0 += (v26_sum0 - (next - taken)) + (block - taken), v26_sum0 = next;
            }
            v26_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v27_part0, next = v27_sum0 + block, taken = next - v27_sum0;
                v27_error0 += (v27_sum0 - (next - taken)) + (block - taken), v27_sum0 = next;
            }
            v27_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v28_part0, next = v28_sum0 + block, taken = next - v28_sum0;
                v28_error0 += (v28_sum0 - (next - taken)) + (block - taken), v28_sum0 = next;
            }
            v28_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v29_part0, next = v29_sum0 + block, taken = next - v29_sum0;
                v29_error0 += (v29_sum0 - (next - taken)) + (block - taken), v29_sum0 = next;
            }
            v29_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v30_part0, next = v30_sum0 + block, taken = next - v30_sum0;
                v30_error0 += (v30_sum0 - (next - taken)) + (block - taken), v30_sum0 = next;
            }
            v30_part0 = splat_f32x16(0.0f);
            {
                const f32x16 block = v31_part0, next = v31_sum0 + block, taken = next - v31_sum0;
                v31_error0 += (v31_sum0 - (next - taken)) + (block - taken), v31_sum0 = next;
            }
            v31_part0 = splat_f32x16(0.0f);
        }
        const f32x1 v24 = across_add_f32x16(where_f32x16(equal_f32x16(v24_error0, v24_error0), v24_sum0 + v24_error0, v24_sum0));
        const f32x1 v48 = v24 / splat_f32x1(1.024e+3f);
        const f32x1 v49 = v48 + splat_f32x1(1.0e-5f);
        const f32x1 v50 = sqrt_f32x1(v49);
        const f32x1 v25 = across_add_f32x16(where_f32x16(equal_f32x16(v25_error0, v25_error0), v25_sum0 + v25_error0, v25_sum0));
        const f32x1 v51 = v25 / splat_f32x1(1.024e+3f);
        const f32x1 v52 = v51 + splat_f32x1(1.0e-5f);
        const f32x1 v53 = sqrt_f32x1(v52);
        const f32x1 v26 = across_add_f32x16(where_f32x16(equal_f32x16(v26_error0, v26_error0), v26_sum0 + v26_error0, v26_sum0));
        const f32x1 v54 = v26 / splat_f32x1(1.024e+3f);
        const f32x1 v55 = v54 + splat_f32x1(1.0e-5f);
        const f32x1 v56 = sqrt_f32x1(v55);
        const f32x1 v27 = across_add_f32x16(where_f32x16(equal_f32x16(v27_error0, v27_error0), v27_sum0 + v27_error0, v27_sum0));
        const f32x1 v57 = v27 / splat_f32x1(1.024e+3f);
        const f32x1 v58 = v57 + splat_f32x1(1.0e-5f);
        const f32x1 v59 = sqrt_f32x1(v58);
        const f32x1 v28 = across_add_f32x16(where_f32x16(equal_f32x16(v28_error0, v28_error0), v28_sum0 + v28_error0, v28_sum0));
        const f32x1 v60 = v28 / splat_f32x1(1.024e+3f);
        const f32x1 v61 = v60 + splat_f32x1(1.0e-5f);
        const f32x1 v62 = sqrt_f32x1(v61);
        const f32x1 v29 = across_add_f32x16(where_f32x16(equal_f32x16(v29_error0, v29_error0), v29_sum0 + v29_error0, v29_sum0));
        const f32x1 v63 = v29 / splat_f32x1(1.024e+3f);
        const f32x1 v64 = v63 + splat_f32x1(1.0e-5f);
        const f32x1 v65 = sqrt_f32x1(v64);
        const f32x1 v30 = across_add_f32x16(where_f32x16(equal_f32x16(v30_error0, v30_error0), v30_sum0 + v30_error0, v30_sum0));
        const f32x1 v66 = v30 / splat_f32x1(1.024e+3f);
        const f32x1 v67 = v66 + splat_f32x1(1.0e-5f);
        const f32x1 v68 = sqrt_f32x1(v67);
        const f32x1 v31 = across_add_f32x16(where_f32x16(equal_f32x16(v31_error0, v31_error0), v31_sum0 + v31_error0, v31_sum0));
        const f32x1 v69 = v31 / splat_f32x1(1.024e+3f);
        const f32x1 v70 = v69 + splat_f32x1(1.0e-5f);
        const f32x1 v71 = sqrt_f32x1(v70);
        f32x16 v72_part0 = splat_f32x16(0.0f);
        f32x16 v72_sum0 = splat_f32x16(0.0f), v72_error0 = splat_f32x16(0.0f);
        for (int64_t j_block = 0; j_block < 1024; j_block += 256) {
            for (int64_t j = j_block; j < j_block + 256; j += 16) {
                __builtin_prefetch(in0 + i * 8192 + j + 15360);
                __builtin_prefetch(in3 + i * 8192 + j + 15360);
                const f32x16 v8 = load_f32x16(&in0[i * 8192 + j]);
                const f32x16 v9 = load_f32x16(&in0[i * 8192 + j + 1024]);
                const f32x16 v10 = load_f32x16(&in0[i * 8192 + j + 2048]);
                const f32x16 v11 = load_f32x16(&in0[i * 8192 + j + 3072]);
                const f32x16 v12 = load_f32x16(&in0[i * 8192 + j + 4096]);
                const f32x16 v13 = load_f32x16(&in0[i * 8192 + j + 5120]);
                const f32x16 v14 = load_f32x16(&in0[i * 8192 + j + 6144]);
                const f32x16 v15 = load_f32x16(&in0[i * 8192 + j + 7168]);
                // line 52: d = x - np.mean(x, axis=-1, keepdims=True)
                const f32x16 v32 = v8 - splat_f32x16(v16[0]);
                const f32x16 v34 = v9 - splat_f32x16(v17[0]);
                const f32x16 v36 = v10 - splat_f32x16(v18[0]);
                const f32x16 v38 = v11 - splat_f32x16(v19[0]);
                const f32x16 v40 = v12 - splat_f32x16(v20[0]);
                const f32x16 v42 = v13 - splat_f32x16(v21[0]);
                const f32x16 v44 = v14 - splat_f32x16(v22[0]);
                const f32x16 v46 = v15 - splat_f32x16(v23[0]);
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v73 = v32 / splat_f32x16(v50[0]);
                const f32x16 v74 = load_f32x16(&in1[j]);
                const f32x16 v75 = v73 * v74;
                const f32x16 v76 = load_f32x16(&in2[j]);
                const f32x16 v77 = v75 + v76;
                const f32x16 v78 = load_f32x16(&in3[i * 8192 + j]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v79 = v77 * v78;
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v80 = v34 / splat_f32x16(v53[0]);
                const f32x16 v81 = v80 * v74;
                const f32x16 v82 = v81 + v76;
                const f32x16 v83 = load_f32x16(&in3[i * 8192 + j + 1024]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v84 = v82 * v83;
                const f32x16 v85 = v79 + v84;
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v86 = v36 / splat_f32x16(v56[0]);
                const f32x16 v87 = v86 * v74;
                const f32x16 v88 = v87 + v76;
                const f32x16 v89 = load_f32x16(&in3[i * 8192 + j + 2048]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v90 = v88 * v89;
                const f32x16 v91 = v85 + v90;
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v92 = v38 / splat_f32x16(v59[0]);
                const f32x16 v93 = v92 * v74;
                const f32x16 v94 = v93 + v76;
                const f32x16 v95 = load_f32x16(&in3[i * 8192 + j + 3072]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v96 = v94 * v95;
                const f32x16 v97 = v91 + v96;
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v98 = v40 / splat_f32x16(v62[0]);
                const f32x16 v99 = v98 * v74;
                const f32x16 v100 = v99 + v76;
                const f32x16 v101 = load_f32x16(&in3[i * 8192 + j + 4096]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v102 = v100 * v101;
                const f32x16 v103 = v97 + v102;
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v104 = v42 / splat_f32x16(v65[0]);
                const f32x16 v105 = v104 * v74;
                const f32x16 v106 = v105 + v76;
                const f32x16 v107 = load_f32x16(&in3[i * 8192 + j + 5120]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v108 = v106 * v107;
                const f32x16 v109 = v103 + v108;
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v110 = v44 / splat_f32x16(v68[0]);
                const f32x16 v111 = v110 * v74;
                const f32x16 v112 = v111 + v76;
                const f32x16 v113 = load_f32x16(&in3[i * 8192 + j + 6144]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v114 = v112 * v113;
                const f32x16 v115 = v109 + v114;
                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                const f32x16 v116 = v46 / splat_f32x16(v71[0]);
                const f32x16 v117 = v116 * v74;
                const f32x16 v118 = v117 + v76;
                const f32x16 v119 = load_f32x16(&in3[i * 8192 + j + 7168]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v120 = v118 * v119;
                const f32x16 v121 = v115 + v120;
                v72_part0 = v121 + v72_part0;
            }
            {
                const f32x16 block = v72_part0, next = v72_sum0 + block, taken = next - v72_sum0;
                v72_error0 += (v72_sum0 - (next - taken)) + (block - taken), v72_sum0 = next;
            }
            v72_part0 = splat_f32x16(0.0f);
        }
        const f32x1 v72 = across_add_f32x16(where_f32x16(equal_f32x16(v72_error0, v72_error0), v72_sum0 + v72_error0, v72_sum0));
        out0[i * 8] = v16[0];
        out0[i * 8 + 1] = v17[0];
        out0[i * 8 + 2] = v18[0];
        out0[i * 8 + 3] = v19[0];
        out0[i * 8 + 4] = v20[0];
        out0[i * 8 + 5] = v21[0];
        out0[i * 8 + 6] = v22[0];
        out0[i * 8 + 7] = v23[0];
        out1[i * 8] = v50[0];
        out1[i * 8 + 1] = v53[0];
        out1[i * 8 + 2] = v56[0];
        out1[i * 8 + 3] = v59[0];
        out1[i * 8 + 4] = v62[0];
        out1[i * 8 + 5] = v65[0];
        out1[i * 8 + 6] = v68[0];
        out1[i * 8 + 7] = v71[0];
        out2[i] = v72[0];
    }
}
