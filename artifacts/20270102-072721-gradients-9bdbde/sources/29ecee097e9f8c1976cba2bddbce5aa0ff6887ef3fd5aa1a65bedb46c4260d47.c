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
    f32 *const out0 = (f32 *)operands[3];
    f32 *const out1 = (f32 *)operands[4];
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
                // line 48: return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-5) * w
                const f32x16 v9 = v8 * v8;
                const f32x16 v10 = load_f32x16(&in0[i * 8192 + j + 1024]);
                const f32x16 v11 = v10 * v10;
                const f32x16 v12 = load_f32x16(&in0[i * 8192 + j + 2048]);
                const f32x16 v13 = v12 * v12;
                const f32x16 v14 = load_f32x16(&in0[i * 8192 + j + 3072]);
                const f32x16 v15 = v14 * v14;
                const f32x16 v16 = load_f32x16(&in0[i * 8192 + j + 4096]);
                const f32x16 v17 = v16 * v16;
                const f32x16 v18 = load_f32x16(&in0[i * 8192 + j + 5120]);
                const f32x16 v19 = v18 * v18;
                const f32x16 v20 = load_f32x16(&in0[i * 8192 + j + 6144]);
                const f32x16 v21 = v20 * v20;
                const f32x16 v22 = load_f32x16(&in0[i * 8192 + j + 7168]);
                const f32x16 v23 = v22 * v22;
                v0_part0 = v9 + v0_part0;
                v1_part0 = v11 + v1_part0;
                v2_part0 = v13 + v2_part0;
                v3_part0 = v15 + v3_part0;
                v4_part0 = v17 + v4_part0;
                v5_part0 = v19 + v5_part0;
                v6_part0 = v21 + v6_part0;
                v7_part0 = v23 + v7_part0;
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
        const f32x1 v0 = across_add_f32x16(where_f32x16(equal_f32x16(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0));
        const f32x1 v24 = v0 / splat_f32x1(1.024e+3f);
        const f32x1 v25 = v24 + splat_f32x1(1.0e-5f);
        const f32x1 v26 = sqrt_f32x1(v25);
        const f32x1 v1 = across_add_f32x16(where_f32x16(equal_f32x16(v1_error0, v1_error0), v1_sum0 + v1_error0, v1_sum0));
        const f32x1 v27 = v1 / splat_f32x1(1.024e+3f);
        const f32x1 v28 = v27 + splat_f32x1(1.0e-5f);
        const f32x1 v29 = sqrt_f32x1(v28);
        const f32x1 v2 = across_add_f32x16(where_f32x16(equal_f32x16(v2_error0, v2_error0), v2_sum0 + v2_error0, v2_sum0));
        const f32x1 v30 = v2 / splat_f32x1(1.024e+3f);
        const f32x1 v31 = v30 + splat_f32x1(1.0e-5f);
        const f32x1 v32 = sqrt_f32x1(v31);
        const f32x1 v3 = across_add_f32x16(where_f32x16(equal_f32x16(v3_error0, v3_error0), v3_sum0 + v3_error0, v3_sum0));
        const f32x1 v33 = v3 / splat_f32x1(1.024e+3f);
        const f32x1 v34 = v33 + splat_f32x1(1.0e-5f);
        const f32x1 v35 = sqrt_f32x1(v34);
        const f32x1 v4 = across_add_f32x16(where_f32x16(equal_f32x16(v4_error0, v4_error0), v4_sum0 + v4_error0, v4_sum0));
        const f32x1 v36 = v4 / splat_f32x1(1.024e+3f);
        const f32x1 v37 = v36 + splat_f32x1(1.0e-5f);
        const f32x1 v38 = sqrt_f32x1(v37);
        const f32x1 v5 = across_add_f32x16(where_f32x16(equal_f32x16(v5_error0, v5_error0), v5_sum0 + v5_error0, v5_sum0));
        const f32x1 v39 = v5 / splat_f32x1(1.024e+3f);
        const f32x1 v40 = v39 + splat_f32x1(1.0e-5f);
        const f32x1 v41 = sqrt_f32x1(v40);
        const f32x1 v6 = across_add_f32x16(where_f32x16(equal_f32x16(v6_error0, v6_error0), v6_sum0 + v6_error0, v6_sum0));
        const f32x1 v42 = v6 / splat_f32x1(1.024e+3f);
        const f32x1 v43 = v42 + splat_f32x1(1.0e-5f);
        const f32x1 v44 = sqrt_f32x1(v43);
        const f32x1 v7 = across_add_f32x16(where_f32x16(equal_f32x16(v7_error0, v7_error0), v7_sum0 + v7_error0, v7_sum0));
        const f32x1 v45 = v7 / splat_f32x1(1.024e+3f);
        const f32x1 v46 = v45 + splat_f32x1(1.0e-5f);
        const f32x1 v47 = sqrt_f32x1(v46);
        f32x16 v48_part0 = splat_f32x16(0.0f);
        f32x16 v48_sum0 = splat_f32x16(0.0f), v48_error0 = splat_f32x16(0.0f);
        for (int64_t j_block = 0; j_block < 1024; j_block += 256) {
            for (int64_t j = j_block; j < j_block + 256; j += 16) {
                __builtin_prefetch(in0 + i * 8192 + j + 15360);
                __builtin_prefetch(in2 + i * 8192 + j + 15360);
                const f32x16 v8 = load_f32x16(&in0[i * 8192 + j]);
                const f32x16 v10 = load_f32x16(&in0[i * 8192 + j + 1024]);
                const f32x16 v12 = load_f32x16(&in0[i * 8192 + j + 2048]);
                const f32x16 v14 = load_f32x16(&in0[i * 8192 + j + 3072]);
                const f32x16 v16 = load_f32x16(&in0[i * 8192 + j + 4096]);
                const f32x16 v18 = load_f32x16(&in0[i * 8192 + j + 5120]);
                const f32x16 v20 = load_f32x16(&in0[i * 8192 + j + 6144]);
                const f32x16 v22 = load_f32x16(&in0[i * 8192 + j + 7168]);
                // line 48: return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-5) * w
                const f32x16 v49 = v8 / splat_f32x16(v26[0]);
                const f32x16 v50 = load_f32x16(&in1[j]);
                const f32x16 v51 = v49 * v50;
                const f32x16 v52 = load_f32x16(&in2[i * 8192 + j]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v53 = v51 * v52;
                // line 48: return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-5) * w
                const f32x16 v54 = v10 / splat_f32x16(v29[0]);
                const f32x16 v55 = v54 * v50;
                const f32x16 v56 = load_f32x16(&in2[i * 8192 + j + 1024]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v57 = v55 * v56;
                const f32x16 v58 = v53 + v57;
                // line 48: return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-5) * w
                const f32x16 v59 = v12 / splat_f32x16(v32[0]);
                const f32x16 v60 = v59 * v50;
                const f32x16 v61 = load_f32x16(&in2[i * 8192 + j + 2048]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v62 = v60 * v61;
                const f32x16 v63 = v58 + v62;
                // line 48: return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-5) * w
                const f32x16 v64 = v14 / splat_f32x16(v35[0]);
                const f32x16 v65 = v64 * v50;
                const f32x16 v66 = load_f32x16(&in2[i * 8192 + j + 3072]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v67 = v65 * v66;
                const f32x16 v68 = v63 + v67;
                // line 48: return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-5) * w
                const f32x16 v69 = v16 / splat_f32x16(v38[0]);
                const f32x16 v70 = v69 * v50;
                const f32x16 v71 = load_f32x16(&in2[i * 8192 + j + 4096]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v72 = v70 * v71;
                const f32x16 v73 = v68 + v72;
                // line 48: return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-5) * w
                const f32x16 v74 = v18 / splat_f32x16(v41[0]);
                const f32x16 v75 = v74 * v50;
                const f32x16 v76 = load_f32x16(&in2[i * 8192 + j + 5120]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v77 = v75 * v76;
                const f32x16 v78 = v73 + v77;
                // line 48: return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-5) * w
                const f32x16 v79 = v20 / splat_f32x16(v44[0]);
                const f32x16 v80 = v79 * v50;
                const f32x16 v81 = load_f32x16(&in2[i * 8192 + j + 6144]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v82 = v80 * v81;
                const f32x16 v83 = v78 + v82;
                // line 48: return x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + 1e-5) * w
                const f32x16 v84 = v22 / splat_f32x16(v47[0]);
                const f32x16 v85 = v84 * v50;
                const f32x16 v86 = load_f32x16(&in2[i * 8192 + j + 7168]);
                // line 30: return sum((result * weight).sum() for result, weight in pairs)
                const f32x16 v87 = v85 * v86;
                const f32x16 v88 = v83 + v87;
                v48_part0 = v88 + v48_part0;
            }
            {
                const f32x16 block = v48_part0, next = v48_sum0 + block, taken = next - v48_sum0;
                v48_error0 += (v48_sum0 - (next - taken)) + (block - taken), v48_sum0 = next;
            }
            v48_part0 = splat_f32x16(0.0f);
        }
        const f32x1 v48 = across_add_f32x16(where_f32x16(equal_f32x16(v48_error0, v48_error0), v48_sum0 + v48_error0, v48_sum0));
        out0[i * 8] = v26[0];
        out0[i * 8 + 1] = v29[0];
        out0[i * 8 + 2] = v32[0];
        out0[i * 8 + 3] = v35[0];
        out0[i * 8 + 4] = v38[0];
        out0[i * 8 + 5] = v41[0];
        out0[i * 8 + 6] = v44[0];
        out0[i * 8 + 7] = v47[0];
        out1[i] = v48[0];
    }
}
