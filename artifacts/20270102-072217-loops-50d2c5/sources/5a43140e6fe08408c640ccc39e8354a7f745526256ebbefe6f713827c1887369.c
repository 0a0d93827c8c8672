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
typedef f64 f64x1 __attribute__((vector_size(8)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef u8 u8x1 __attribute__((vector_size(1)));

INLINE f64x1 splat_f64x1(f64 x) { return (f64x1){x}; }

INLINE boolx1 not_equal_u8x1(u8x1 a, u8x1 b) {
    // As scalars: GCC 12 for Arm makes 1, not -1, of two one-lane comparisons that are joined by &.
    return (boolx1){-(a[0] != b[0])};
}

INLINE u8x1 splat_u8x1(u8 x) { return (u8x1){x}; }

INLINE boolx1 to_bool_u8x1(u8x1 v) {
    return not_equal_u8x1(v, splat_u8x1(0));
}

INLINE f64x1 select_f64x1(i64x1 mask, f64x1 a, f64x1 b) { return (f64x1)((mask & (i64x1)a) | (~mask & (i64x1)b)); }

INLINE i64x1 to_i64_i64x1(i64x1 v) {
    return (i64x1)v;
}

INLINE f64x1 where_f64x1(boolx1 mask, f64x1 a, f64x1 b) { return select_f64x1(to_i64_i64x1(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const u8 *const in0 = (const u8 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    f64 *const out0 = (f64 *)operands[3];
    const boolx1 v0 = to_bool_u8x1((u8x1){in0[0]});
    const f64x1 v1 = (f64x1){in1[0]};
    const f64x1 v2 = (f64x1){in2[0]};
    // line 35: dt = min(0.4 * dx / np.abs(u).max(), end - t)
    const f64x1 v3 = where_f64x1(v0, v1, v2);
    // line 38: t += dt  # type: ignore[assignment]
    const f64x1 v4 = splat_f64x1(0.0) + v3;
    out0[0] = v4[0];
}
