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
typedef i64 boolx2 __attribute__((vector_size(16)));
typedef i64 boolx4 __attribute__((vector_size(32)));
typedef i64 boolx8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef i8 i8x1 __attribute__((vector_size(1)));
typedef u8 u8x1 __attribute__((vector_size(1)));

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

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 less_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE boolx8 first_lanes_boolx8(int64_t n) { return less_i64x8(iota_i64x8(), splat_i64x8(n < 0 ? 0 : n > 8 ? 8 : n)); }

INLINE boolx8 less_equal_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a <= b));
}

INLINE i64x8 load_i64x8(const i64 *p) { i64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE i64x8 unpad_i64x8(i64x8 v) {
    union { i64x8 whole; i64x8 part; } u = {v};
    return u.part;
}

INLINE i64x8 load_part_i64x8(const i64 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    i64x8 v;
    __asm__("vmovdqu64 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const i64 (*)[8])p), "Yk"(first_bits_u64x8(n)));
    return unpad_i64x8(v);
#elif HAS_AVX512 && !SANITIZED
    i64x8 v;
    __asm__("vmaskmovpd %1, %2, %0" : "=x"(v) : "m"(*(const i64 (*)[8])p), "x"(iota_i64x8() < (i64)n));
    return v;
#else
    i64x8 v = {0};
    for (int64_t i = 0; i < n && i < 8; i++) v[i] = p[i];
    return v;
#endif
}

INLINE boolx8 splat_boolx8(_Bool x) { return (boolx8){0} - (i64)x; }

INLINE u8x1 splat_u8x1(u8 x) { return (u8x1){x}; }

INLINE i8x1 to_i8_i64x1(i64x1 v) {
    return (i8x1){(i8)v[0]};
}

INLINE u8x1 to_u8_boolx1(boolx1 v) {
    return (u8x1)(to_i8_i64x1(v) & (i8x1)splat_u8x1(1));
}

INLINE boolx8 select_boolx8(i64x8 mask, boolx8 a, boolx8 b) { return (boolx8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE boolx8 where_boolx8(boolx8 mask, boolx8 a, boolx8 b) { return select_boolx8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const i64 *const in0 = (const i64 *)operands[0];
    u8 *const out0 = (u8 *)operands[1];
    boolx8 v0_part0 = splat_boolx8(0), v0_part1 = splat_boolx8(0), v0_part2 = splat_boolx8(0), v0_part3 = splat_boolx8(0);
    for (int64_t i = 0; i < 52000; i += 32) {
        const i64x8 v1_0 = load_i64x8(&in0[i]);
        const i64x8 v1_1 = load_i64x8(&in0[i + 8]);
        const i64x8 v1_2 = load_i64x8(&in0[i + 16]);
        const i64x8 v1_3 = load_i64x8(&in0[i + 24]);
        // line 89: return np.mean(table[tokens], axis=1)
        const boolx8 v2_0 = less_i64x8(v1_0, splat_i64x8(-30011));
        const boolx8 v2_1 = less_i64x8(v1_1, splat_i64x8(-30011));
        const boolx8 v2_2 = less_i64x8(v1_2, splat_i64x8(-30011));
        const boolx8 v2_3 = less_i64x8(v1_3, splat_i64x8(-30011));
        const boolx8 v3_0 = less_equal_i64x8(splat_i64x8(30011), v1_0);
        const boolx8 v3_1 = less_equal_i64x8(splat_i64x8(30011), v1_1);
        const boolx8 v3_2 = less_equal_i64x8(splat_i64x8(30011), v1_2);
        const boolx8 v3_3 = less_equal_i64x8(splat_i64x8(30011), v1_3);
        const boolx8 v4_0 = v2_0 | v3_0;
        const boolx8 v4_1 = v2_1 | v3_1;
        const boolx8 v4_2 = v2_2 | v3_2;
        const boolx8 v4_3 = v2_3 | v3_3;
        v0_part0 = v4_0 | v0_part0;
        v0_part1 = v4_1 | v0_part1;
        v0_part2 = v4_2 | v0_part2;
        v0_part3 = v4_3 | v0_part3;
    }
    for (int64_t i = 52000; i < 52013; i += 8) {
        const int64_t live = index_minimum(52013 - i, 8);
        const i64x8 v1 = load_part_i64x8(&in0[i], live);
        const boolx8 v2 = less_i64x8(v1, splat_i64x8(-30011));
        const boolx8 v3 = less_equal_i64x8(splat_i64x8(30011), v1);
        const boolx8 v4 = v2 | v3;
        v0_part0 = where_boolx8(first_lanes_boolx8(live), v4, splat_boolx8(0)) | v0_part0;
    }
    const boolx1 v0 = across_bitwise_or_boolx8(((v0_part0 | v0_part1) | (v0_part2 | v0_part3)));
    out0[0] = to_u8_boolx1(v0)[0];
}
