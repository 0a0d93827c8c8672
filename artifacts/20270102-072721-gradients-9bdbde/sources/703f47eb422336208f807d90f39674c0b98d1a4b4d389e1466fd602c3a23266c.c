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
typedef f64 f64x2 __attribute__((vector_size(16)));
typedef f64 f64x4 __attribute__((vector_size(32)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x2 __attribute__((vector_size(16)));

INLINE f64x2 add_f64x2(f64x2 a, f64x2 b) { return a + b; }

#if defined(__clang__)
#define shuffle_f64x2(a, b, ...) __builtin_shufflevector((f64x2)(a), (f64x2)(b), __VA_ARGS__)
#else
#define shuffle_f64x2(a, b, ...) __builtin_shuffle((f64x2)(a), (f64x2)(b), (i64x2){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x2(f64x2 v) {
    return (f64x1){add_f64x2(v, shuffle_f64x2(v, v, 0 ^ 1, 1 ^ 1))[0]};
}

INLINE f64x2 high_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x2 low_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x4(f64x4 v) {
    return across_add_f64x2(add_f64x2(low_half_f64x4(v), high_half_f64x4(v)));
}

INLINE f64x4 add_f64x4(f64x4 a, f64x4 b) { return a + b; }

INLINE f64x4 high_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x4 low_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x8(f64x8 v) {
    return across_add_f64x4(add_f64x4(low_half_f64x8(v), high_half_f64x8(v)));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x1 splat_f64x1(f64 x) { return (f64x1){x}; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    f64 *const out0 = (f64 *)operands[1];
    f64x8 v0_part0 = splat_f64x8(0.0);
    for (int64_t i = 0; i < 128; i += 8) {
        const f64x8 v1 = load_f64x8(&in0[i]);
        v0_part0 = v1 + v0_part0;
    }
    // line 30: return sum((result * weight).sum() for result, weight in pairs)
    const f64x1 v0 = across_add_f64x8(v0_part0);
    const f64x1 v2 = splat_f64x1(0.0) + v0;
    out0[0] = v2[0];
}
