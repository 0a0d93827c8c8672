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
typedef i32 i32x1 __attribute__((vector_size(4)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i32 i32x2 __attribute__((vector_size(8)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef i32 i32x8 __attribute__((vector_size(32)));
typedef i64 i64x1 __attribute__((vector_size(8)));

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

INLINE i32x16 iota_i32x16(void) { return (i32x16){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}; }

INLINE i32x16 to_i32_i32x16(i32x16 v) {
    return (i32x16)v;
}

INLINE boolx16 mask_i32x16(i32x16 mask) { return to_i32_i32x16(mask); }

INLINE boolx16 less_i32x16(i32x16 a, i32x16 b) {
    return mask_i32x16((i32x16)(a < b));
}

INLINE i32x16 splat_i32x16(i32 x) { return (i32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE boolx16 first_lanes_boolx16(int64_t n) { return less_i32x16(iota_i32x16(), splat_i32x16(n < 0 ? 0 : n > 16 ? 16 : n)); }

INLINE i32x16 load_i32x16(const i32 *p) { i32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u32x16(int64_t n) { return (1ull << n) - 1; }

INLINE i32x16 unpad_i32x16(i32x16 v) {
    union { i32x16 whole; i32x16 part; } u = {v};
    return u.part;
}

INLINE i32x16 load_part_i32x16(const i32 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    i32x16 v;
    __asm__("vmovdqu32 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const i32 (*)[16])p), "Yk"(first_bits_u32x16(n)));
    return unpad_i32x16(v);
#elif HAS_AVX512 && !SANITIZED
    i32x16 v;
    __asm__("vmaskmovps %1, %2, %0" : "=x"(v) : "m"(*(const i32 (*)[16])p), "x"(iota_i32x16() < (i32)n));
    return v;
#else
    i32x16 v = {0};
    for (int64_t i = 0; i < n && i < 16; i++) v[i] = p[i];
    return v;
#endif
}

INLINE i64x1 select_i64x1(i64x1 mask, i64x1 a, i64x1 b) { return (i64x1)((mask & (i64x1)a) | (~mask & (i64x1)b)); }

INLINE i64x1 maximum_i64x1(i64x1 a, i64x1 b) { return select_i64x1((i64x1)(a > b), a, b); }

INLINE i64x1 minimum_i64x1(i64x1 a, i64x1 b) { return select_i64x1((i64x1)(a < b), a, b); }

INLINE i64x1 splat_i64x1(i64 x) { return (i64x1){x}; }

INLINE i64x1 to_i64_i32x1(i32x1 v) {
    return (i64x1){(i64)v[0]};
}

INLINE i32x16 select_i32x16(i32x16 mask, i32x16 a, i32x16 b) { return (i32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

INLINE i32x16 where_i32x16(boolx16 mask, i32x16 a, i32x16 b) { return select_i32x16(to_i32_i32x16(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const i32 *const in0 = (const i32 *)operands[0];
    i64 *const out0 = (i64 *)operands[1];
    i32x16 v0_part0 = splat_i32x16(0);
    for (int64_t i = 0; i < 144; i += 16) {
        const i32x16 v1 = load_i32x16(&in0[i]);
        v0_part0 = v1 + v0_part0;
    }
    {
        const int64_t i = 144;
        const i32x16 v1 = load_part_i32x16(&in0[i], 6);
        v0_part0 = where_i32x16(first_lanes_boolx16(6), v1, splat_i32x16(0)) + v0_part0;
    }
    const i32x1 v0 = across_add_i32x16(v0_part0);
    const i64x1 v2 = to_i64_i32x1(v0);
    const i64x1 v3 = maximum_i64x1(v2, splat_i64x1(0));
    const i64x1 v4 = minimum_i64x1(v3, splat_i64x1(1200000));
    out0[0] = v4[0];
}
