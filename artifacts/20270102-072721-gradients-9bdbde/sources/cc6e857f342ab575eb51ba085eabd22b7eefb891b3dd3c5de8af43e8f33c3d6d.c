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
typedef f32 f32x8 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 less_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE f32x8 load_f32x8(const f32 *p) { f32x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE i64x8 load_i64x8(const i64 *p) { i64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE i64x8 select_i64x8(i64x8 mask, i64x8 a, i64x8 b) { return (i64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 where_i64x8(boolx8 mask, i64x8 a, i64x8 b) { return select_i64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const i64 *const in0 = (const i64 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    f32 *const out0 = (f32 *)operands[2];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 4096;
        const int64_t stop = index_minimum(i + 4096, parameters[0]);
        for (; i + 8 <= stop; i += 8) {
            const i64x8 v0 = load_i64x8(&in0[i]);
            // line 64: return np.mean(lse - np.take_along_axis(logits, labels, axis=-1))
            const boolx8 v1 = less_i64x8(v0, splat_i64x8(0));
            const i64x8 v2 = v0 + splat_i64x8(32000);
            const i64x8 v3 = where_i64x8(v1, v2, v0);
            const f32x8 v4 = load_f32x8(&in1[i]);
            const f32x8 t0 = v4;
            for (int64_t lane = 0; lane < 8; lane++) out0[(i + lane) * 32000 + index_clamp(v3[lane], 32000)] = t0[lane];
        }
    }
}
