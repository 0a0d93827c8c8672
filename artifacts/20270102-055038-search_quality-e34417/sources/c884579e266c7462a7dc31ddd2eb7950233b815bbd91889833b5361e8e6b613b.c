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

typedef f32 f32x1 __attribute__((vector_size(4)));
typedef f32 f32x16 __attribute__((vector_size(64)));
typedef f32 f32x4 __attribute__((vector_size(16)));
typedef f32 f32x8 __attribute__((vector_size(32)));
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

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        f32x16 v0_part0 = splat_f32x16(0.0f), v0_part1 = splat_f32x16(0.0f);
        for (int64_t j = 0; j < 96; j += 32) {
            const f32x16 v1_0 = load_f32x16(&in0[i * 96 + j]);
            const f32x16 v1_1 = load_f32x16(&in0[i * 96 + j + 16]);
            v0_part0 = v1_0 + v0_part0;
            v0_part1 = v1_1 + v0_part1;
        }
        // line 2: return np.sum(x * x, axis=1)
        const f32x1 v0 = across_add_f32x16((v0_part0 + v0_part1));
        out0[i] = v0[0];
    }
}
