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

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    f64 *const out0 = (f64 *)operands[4];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = index_quotient(program, 128);
        const int64_t j = index_remainder(program, 128);
        const f64x1 v0 = (f64x1){in0[i * 128 + j]};
        // line 77: velocity = velocity + dt * np.sum(offsets * (mass / (squares * np.sqrt(squares))), axis=2)
        const boolx1 v1 = equal_f64x1(v0, splat_f64x1(0.0));
        const f64x1 v2 = (f64x1){in3[i * 128 + j]};
        for (int64_t k = 0; k < 128; k += 32) {
            const f64x8 v3_0 = load_f64x8(&in1[j * 128 + k]);
            const f64x8 v3_1 = load_f64x8(&in1[j * 128 + k + 8]);
            const f64x8 v3_2 = load_f64x8(&in1[j * 128 + k + 16]);
            const f64x8 v3_3 = load_f64x8(&in1[j * 128 + k + 24]);
            // line 77: velocity = velocity + dt * np.sum(offsets * (mass / (squares * np.sqrt(squares))), axis=2)
            const f64x8 v4_0 = splat_f64x8(v0[0]) * v3_0;
            const f64x8 v4_1 = splat_f64x8(v0[0]) * v3_1;
            const f64x8 v4_2 = splat_f64x8(v0[0]) * v3_2;
            const f64x8 v4_3 = splat_f64x8(v0[0]) * v3_3;
            const f64x8 v5_0 = where_f64x8(splat_boolx8(v1[0]), splat_f64x8(0.0), v4_0);
            const f64x8 v5_1 = where_f64x8(splat_boolx8(v1[0]), splat_f64x8(0.0), v4_1);
            const f64x8 v5_2 = where_f64x8(splat_boolx8(v1[0]), splat_f64x8(0.0), v4_2);
            const f64x8 v5_3 = where_f64x8(splat_boolx8(v1[0]), splat_f64x8(0.0), v4_3);
            const f64x8 v6_0 = load_f64x8(&in2[j * 128 + k]);
            const f64x8 v6_1 = load_f64x8(&in2[j * 128 + k + 8]);
            const f64x8 v6_2 = load_f64x8(&in2[j * 128 + k + 16]);
            const f64x8 v6_3 = load_f64x8(&in2[j * 128 + k + 24]);
            // line 76: squares = np.sum(offsets * offsets, axis=0) + 0.5
            const boolx8 v7_0 = equal_f64x8(v6_0, splat_f64x8(0.0));
            const boolx8 v7_1 = equal_f64x8(v6_1, splat_f64x8(0.0));
            const boolx8 v7_2 = equal_f64x8(v6_2, splat_f64x8(0.0));
            const boolx8 v7_3 = equal_f64x8(v6_3, splat_f64x8(0.0));
            const f64x8 v8_0 = load_f64x8(&in3[i * 128 + k]);
            const f64x8 v8_1 = load_f64x8(&in3[i * 128 + k + 8]);
            const f64x8 v8_2 = load_f64x8(&in3[i * 128 + k + 16]);
            const f64x8 v8_3 = load_f64x8(&in3[i * 128 + k + 24]);
            // line 75: offsets = position[:, None, :] - position[:, :, None]
            const f64x8 v9_0 = v8_0 - splat_f64x8(v2[0]);
            const f64x8 v9_1 = v8_1 - splat_f64x8(v2[0]);
            const f64x8 v9_2 = v8_2 - splat_f64x8(v2[0]);
            const f64x8 v9_3 = v8_3 - splat_f64x8(v2[0]);
            // line 76: squares = np.sum(offsets * offsets, axis=0) + 0.5
            const f64x8 v10_0 = v6_0 * v9_0;
            const f64x8 v10_1 = v6_1 * v9_1;
            const f64x8 v10_2 = v6_2 * v9_2;
            const f64x8 v10_3 = v6_3 * v9_3;
            const f64x8 v11_0 = where_f64x8(v7_0, splat_f64x8(0.0), v10_0);
            const f64x8 v11_1 = where_f64x8(v7_1, splat_f64x8(0.0), v10_1);
            const f64x8 v11_2 = where_f64x8(v7_2, splat_f64x8(0.0), v10_2);
            const f64x8 v11_3 = where_f64x8(v7_3, splat_f64x8(0.0), v10_3);
            // line 75: offsets = position[:, None, :] - position[:, :, None]
            const f64x8 v12_0 = v5_0 + v11_0;
            const f64x8 v12_1 = v5_1 + v11_1;
            const f64x8 v12_2 = v5_2 + v11_2;
            const f64x8 v12_3 = v5_3 + v11_3;
            const f64x8 v13_0 = v12_0 + v11_0;
            const f64x8 v13_1 = v12_1 + v11_1;
            const f64x8 v13_2 = v12_2 + v11_2;
            const f64x8 v13_3 = v12_3 + v11_3;
            store_f64x8(&out0[i * 16384 + j * 128 + k], v13_0);
            store_f64x8(&out0[i * 16384 + j * 128 + k + 8], v13_1);
            store_f64x8(&out0[i * 16384 + j * 128 + k + 16], v13_2);
            store_f64x8(&out0[i * 16384 + j * 128 + k + 24], v13_3);
        }
    }
}
