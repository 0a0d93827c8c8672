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

typedef i8 boolx1 __attribute__((vector_size(1)));
typedef i8 boolx16 __attribute__((vector_size(16)));
typedef i8 boolx2 __attribute__((vector_size(2)));
typedef i8 boolx32 __attribute__((vector_size(32)));
typedef i8 boolx4 __attribute__((vector_size(4)));
typedef i8 boolx64 __attribute__((vector_size(64)));
typedef i8 boolx8 __attribute__((vector_size(8)));
typedef i8 i8x1 __attribute__((vector_size(1)));
typedef i8 i8x64 __attribute__((vector_size(64)));
typedef u8 u8x1 __attribute__((vector_size(1)));
typedef u8 u8x64 __attribute__((vector_size(64)));

INLINE boolx1 bitwise_or_boolx1(boolx1 a, boolx1 b) { return a | b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE boolx1 across_bitwise_or_boolx2(boolx2 v) {
    return bitwise_or_boolx1((boolx1){v[0]}, (boolx1){v[1]});
}

INLINE boolx2 bitwise_or_boolx2(boolx2 a, boolx2 b) { return a | b; }

INLINE boolx2 high_half_boolx4(boolx4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { boolx4 whole; boolx2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE boolx2 low_half_boolx4(boolx4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { boolx4 whole; boolx2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE boolx1 across_bitwise_or_boolx4(boolx4 v) {
    return across_bitwise_or_boolx2(bitwise_or_boolx2(low_half_boolx4(v), high_half_boolx4(v)));
}

INLINE boolx4 bitwise_or_boolx4(boolx4 a, boolx4 b) { return a | b; }

INLINE boolx4 high_half_boolx8(boolx8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { boolx8 whole; boolx4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE boolx4 low_half_boolx8(boolx8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { boolx8 whole; boolx4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE boolx1 across_bitwise_or_boolx8(boolx8 v) {
    return across_bitwise_or_boolx4(bitwise_or_boolx4(low_half_boolx8(v), high_half_boolx8(v)));
}

INLINE boolx8 bitwise_or_boolx8(boolx8 a, boolx8 b) { return a | b; }

INLINE boolx8 high_half_boolx16(boolx16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 8 + 0, 8 + 1, 8 + 2, 8 + 3, 8 + 4, 8 + 5, 8 + 6, 8 + 7);
#else
    union { boolx16 whole; boolx8 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE boolx8 low_half_boolx16(boolx16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    union { boolx16 whole; boolx8 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE boolx1 across_bitwise_or_boolx16(boolx16 v) {
    return across_bitwise_or_boolx8(bitwise_or_boolx8(low_half_boolx16(v), high_half_boolx16(v)));
}

INLINE boolx16 bitwise_or_boolx16(boolx16 a, boolx16 b) { return a | b; }

INLINE boolx16 high_half_boolx32(boolx32 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 16 + 0, 16 + 1, 16 + 2, 16 + 3, 16 + 4, 16 + 5, 16 + 6, 16 + 7, 16 + 8, 16 + 9, 16 + 10, 16 + 11, 16 + 12, 16 + 13, 16 + 14, 16 + 15);
#else
    union { boolx32 whole; boolx16 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE boolx16 low_half_boolx32(boolx32 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
#else
    union { boolx32 whole; boolx16 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE boolx1 across_bitwise_or_boolx32(boolx32 v) {
    return across_bitwise_or_boolx16(bitwise_or_boolx16(low_half_boolx32(v), high_half_boolx32(v)));
}

INLINE boolx32 bitwise_or_boolx32(boolx32 a, boolx32 b) { return a | b; }

INLINE boolx32 high_half_boolx64(boolx64 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 32 + 0, 32 + 1, 32 + 2, 32 + 3, 32 + 4, 32 + 5, 32 + 6, 32 + 7, 32 + 8, 32 + 9, 32 + 10, 32 + 11, 32 + 12, 32 + 13, 32 + 14, 32 + 15, 32 + 16, 32 + 17, 32 + 18, 32 + 19, 32 + 20, 32 + 21, 32 + 22, 32 + 23, 32 + 24, 32 + 25, 32 + 26, 32 + 27, 32 + 28, 32 + 29, 32 + 30, 32 + 31);
#else
    union { boolx64 whole; boolx32 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE boolx32 low_half_boolx64(boolx64 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31);
#else
    union { boolx64 whole; boolx32 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE boolx1 across_bitwise_or_boolx64(boolx64 v) {
    return across_bitwise_or_boolx32(bitwise_or_boolx32(low_half_boolx64(v), high_half_boolx64(v)));
}

INLINE i8x64 iota_i8x64(void) { return (i8x64){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63}; }

INLINE i8x64 to_i8_i8x64(i8x64 v) {
    return (i8x64)v;
}

INLINE boolx64 mask_i8x64(i8x64 mask) { return to_i8_i8x64(mask); }

INLINE boolx64 less_i8x64(i8x64 a, i8x64 b) {
    return mask_i8x64((i8x64)(a < b));
}

INLINE i8x64 splat_i8x64(i8 x) { return (i8x64){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE boolx64 first_lanes_boolx64(int64_t n) { return less_i8x64(iota_i8x64(), splat_i8x64(n < 0 ? 0 : n > 64 ? 64 : n)); }

INLINE u64 first_bits_u8x64(int64_t n) { return n > 63 ? -1 : (1ull << n) - 1; }

INLINE u8x64 unpad_u8x64(u8x64 v) {
    union { u8x64 whole; u8x64 part; } u = {v};
    return u.part;
}

INLINE u8x64 load_part_u8x64(const u8 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    u8x64 v;
    __asm__("vmovdqu8 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const u8 (*)[64])p), "Yk"(first_bits_u8x64(n)));
    return unpad_u8x64(v);
#else
    u8x64 v = {0};
    for (int64_t i = 0; i < n && i < 64; i++) v[i] = p[i];
    return v;
#endif
}

INLINE boolx64 splat_boolx64(_Bool x) { return (boolx64){0} - (i8)x; }

INLINE boolx64 not_equal_u8x64(u8x64 a, u8x64 b) {
    return mask_i8x64((i8x64)(a != b));
}

INLINE u8x64 splat_u8x64(u8 x) { return (u8x64){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE boolx64 to_bool_u8x64(u8x64 v) {
    return not_equal_u8x64(v, splat_u8x64(0));
}

INLINE u8x1 splat_u8x1(u8 x) { return (u8x1){x}; }

INLINE i8x1 to_i8_i8x1(i8x1 v) {
    return (i8x1)v;
}

INLINE u8x1 to_u8_boolx1(boolx1 v) {
    return (u8x1)(to_i8_i8x1(v) & (i8x1)splat_u8x1(1));
}

INLINE boolx64 select_boolx64(i8x64 mask, boolx64 a, boolx64 b) { return (boolx64)((mask & (i8x64)a) | (~mask & (i8x64)b)); }

INLINE boolx64 where_boolx64(boolx64 mask, boolx64 a, boolx64 b) { return select_boolx64(to_i8_i8x64(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const u8 *const in0 = (const u8 *)operands[0];
    u8 *const out0 = (u8 *)operands[1];
    boolx64 v0_part0 = splat_boolx64(0);
    {
        const int64_t i = 0;
        const boolx64 v1 = to_bool_u8x64(load_part_u8x64(&in0[i], 10));
        v0_part0 = where_boolx64(first_lanes_boolx64(10), v1, splat_boolx64(0)) | v0_part0;
    }
    // line 126: a, b = np.log1p(x[chosen] ** 2), np.tanh(y[chosen])
    const boolx1 v0 = across_bitwise_or_boolx64(v0_part0);
    out0[0] = to_u8_boolx1(v0)[0];
}
