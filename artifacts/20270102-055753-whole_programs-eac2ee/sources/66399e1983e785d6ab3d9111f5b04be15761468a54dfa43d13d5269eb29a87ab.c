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

typedef i32 i32x1 __attribute__((vector_size(4)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i32 i32x2 __attribute__((vector_size(8)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef i32 i32x8 __attribute__((vector_size(32)));

INLINE i32x1 add_i32x1(i32x1 a, i32x1 b) { return a + b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_add_i32x2(i32x2 v) {
    return add_i32x1((i32x1){v[0]}, (i32x1){v[1]});
}

INLINE i32x2 add_i32x2(i32x2 a, i32x2 b) { return a + b; }

INLINE i32x2 high_half_i32x4(i32x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { i32x4 whole; i32x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i32x2 low_half_i32x4(i32x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { i32x4 whole; i32x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_add_i32x4(i32x4 v) {
    return across_add_i32x2(add_i32x2(low_half_i32x4(v), high_half_i32x4(v)));
}

INLINE i32x4 add_i32x4(i32x4 a, i32x4 b) { return a + b; }

INLINE i32x4 high_half_i32x8(i32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { i32x8 whole; i32x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i32x4 low_half_i32x8(i32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { i32x8 whole; i32x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_add_i32x8(i32x8 v) {
    return across_add_i32x4(add_i32x4(low_half_i32x8(v), high_half_i32x8(v)));
}

INLINE i32x8 add_i32x8(i32x8 a, i32x8 b) { return a + b; }

INLINE i32x8 high_half_i32x16(i32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 8 + 0, 8 + 1, 8 + 2, 8 + 3, 8 + 4, 8 + 5, 8 + 6, 8 + 7);
#else
    union { i32x16 whole; i32x8 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i32x8 low_half_i32x16(i32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    union { i32x16 whole; i32x8 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_add_i32x16(i32x16 v) {
    return across_add_i32x8(add_i32x8(low_half_i32x16(v), high_half_i32x16(v)));
}

INLINE i32x16 load_i32x16(const i32 *p) { i32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE i32x16 splat_i32x16(i32 x) { return (i32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const i32 *const in0 = (const i32 *)operands[0];
    i32 *const out0 = (i32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        i32x16 v0_part0 = splat_i32x16(0), v0_part1 = splat_i32x16(0), v0_part2 = splat_i32x16(0), v0_part3 = splat_i32x16(0);
        for (int64_t j = 0; j < 8000; j += 64) {
            __builtin_prefetch(in0 + i * 8000 + j + 1024);
            __builtin_prefetch(in0 + i * 8000 + j + 1040);
            __builtin_prefetch(in0 + i * 8000 + j + 1056);
            __builtin_prefetch(in0 + i * 8000 + j + 1072);
            const i32x16 v1_0 = load_i32x16(&in0[i * 8000 + j]);
            const i32x16 v1_1 = load_i32x16(&in0[i * 8000 + j + 16]);
            const i32x16 v1_2 = load_i32x16(&in0[i * 8000 + j + 32]);
            const i32x16 v1_3 = load_i32x16(&in0[i * 8000 + j + 48]);
            v0_part0 = v1_0 + v0_part0;
            v0_part1 = v1_1 + v0_part1;
            v0_part2 = v1_2 + v0_part2;
            v0_part3 = v1_3 + v0_part3;
        }
        const i32x1 v0 = across_add_i32x16(((v0_part0 + v0_part1) + (v0_part2 + v0_part3)));
        out0[i] = v0[0];
    }
}
