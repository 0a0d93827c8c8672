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
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE i64x1 splat_i64x1(i64 x) { return (i64x1){x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const i64 *const in2 = (const i64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    f64 *const out0 = (f64 *)operands[4];
    const i64x1 v0 = (i64x1){in2[0]};
    // line 31: for item in items:
    const i64x1 v1 = splat_i64x1(19) - v0;
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 2048;
        const int64_t stop = index_minimum(i + 2048, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            const f64x8 v2_0 = load_f64x8(&in0[i]);
            const f64x8 v2_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v2_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v2_3 = load_f64x8(&in0[i + 24]);
            const f64x8 v3_0 = load_f64x8(&in1[i]);
            const f64x8 v3_1 = load_f64x8(&in1[i + 8]);
            const f64x8 v3_2 = load_f64x8(&in1[i + 16]);
            const f64x8 v3_3 = load_f64x8(&in1[i + 24]);
            // line 51: return u + 0.16 * spread(u) - rate + feed * (1 - u), v + 0.08 * spread(v) + rate - (feed + kill) * v
            const f64x8 v4_0 = -v3_0;
            const f64x8 v4_1 = -v3_1;
            const f64x8 v4_2 = -v3_2;
            const f64x8 v4_3 = -v3_3;
            const boolx8 v5_0 = equal_f64x8(v4_0, splat_f64x8(0.0));
            const boolx8 v5_1 = equal_f64x8(v4_1, splat_f64x8(0.0));
            const boolx8 v5_2 = equal_f64x8(v4_2, splat_f64x8(0.0));
            const boolx8 v5_3 = equal_f64x8(v4_3, splat_f64x8(0.0));
            const f64x8 v6_0 = load_f64x8(&in3[index_clamp(v1[0], 20) * 16384 + i]);
            const f64x8 v6_1 = load_f64x8(&in3[index_clamp(v1[0], 20) * 16384 + i + 8]);
            const f64x8 v6_2 = load_f64x8(&in3[index_clamp(v1[0], 20) * 16384 + i + 16]);
            const f64x8 v6_3 = load_f64x8(&in3[index_clamp(v1[0], 20) * 16384 + i + 24]);
            const f64x8 v7_0 = v4_0 * v6_0;
            const f64x8 v7_1 = v4_1 * v6_1;
            const f64x8 v7_2 = v4_2 * v6_2;
            const f64x8 v7_3 = v4_3 * v6_3;
            const f64x8 v8_0 = where_f64x8(v5_0, splat_f64x8(0.0), v7_0);
            const f64x8 v8_1 = where_f64x8(v5_1, splat_f64x8(0.0), v7_1);
            const f64x8 v8_2 = where_f64x8(v5_2, splat_f64x8(0.0), v7_2);
            const f64x8 v8_3 = where_f64x8(v5_3, splat_f64x8(0.0), v7_3);
            const f64x8 v9_0 = v2_0 + v8_0;
            const f64x8 v9_1 = v2_1 + v8_1;
            const f64x8 v9_2 = v2_2 + v8_2;
            const f64x8 v9_3 = v2_3 + v8_3;
            store_f64x8(&out0[i], v9_0);
            store_f64x8(&out0[i + 8], v9_1);
            store_f64x8(&out0[i + 16], v9_2);
            store_f64x8(&out0[i + 24], v9_3);
        }
    }
}
