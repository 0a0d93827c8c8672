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
typedef f32 f32x1 __attribute__((vector_size(4)));
typedef f32 f32x16 __attribute__((vector_size(64)));
typedef f32 f32x4 __attribute__((vector_size(16)));
typedef f32 f32x8 __attribute__((vector_size(32)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef u32 u32x16 __attribute__((vector_size(64)));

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

INLINE i32x16 to_i32_i32x16(i32x16 v) {
    return (i32x16)v;
}

INLINE boolx16 mask_i32x16(i32x16 mask) { return to_i32_i32x16(mask); }

INLINE boolx16 equal_f32x16(f32x16 a, f32x16 b) {
    return mask_i32x16((i32x16)(a == b));
}

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f32x16 larger_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    f32x16 r;
    __asm__("vmaxps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x16((i32x16)(a > b), a, b);
#endif
}

// Gives b when the two are equal or either is NaN.
INLINE f32x16 smaller_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    f32x16 r;
    __asm__("vminps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x16((i32x16)(a < b), a, b);
#endif
}

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

// NaN stays NaN.
INLINE f32x16 clamp_f32x16(f32x16 x, f32 low, f32 high) { return smaller_f32x16(splat_f32x16(high), larger_f32x16(splat_f32x16(low), x)); }

// a * b + c, rounded once where the machine can.
INLINE f32x16 fma_f32x16(f32x16 a, f32x16 b, f32x16 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX512
    return __builtin_ia32_vfmaddps512_mask(a, b, c, -1, 4);
#elif 0
    __asm__("fmla %0.4s, %1.4s, %2.4s" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 16; i++) c[i] = __builtin_fmaf(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

// exp(r) = 1 + r p(r)
INLINE f32x16 exp_series_f32x16(f32x16 x) {
    f32x16 p = splat_f32x16(0x1.0f9722p-7f);
    p = fma_f32x16(p, x, splat_f32x16(0x1.573bb4p-5f));
    p = fma_f32x16(p, x, splat_f32x16(0x1.555a8cp-3f));
    p = fma_f32x16(p, x, splat_f32x16(0x1.fffdc2p-2f));
    p = fma_f32x16(p, x, splat_f32x16(0x1.fffff6p-1f));
    return p;
}

// exp(r) = 1 + r p(r)
INLINE f32x16 exp_step_series_f32x16(f32x16 x) {
    f32x16 p = splat_f32x16(0x1.000054p-1f);
    p = fma_f32x16(p, x, splat_f32x16(0x1.0000f6p+0f));
    return p;
}

#if HAS_AVX512
static const f32x16 exp_table_f32x16[1][2] = {
    {{0x1p+0f, 0x1.059b0ep+0f, 0x1.0b5586p+0f, 0x1.11301ep+0f, 0x1.172b84p+0f, 0x1.1d4874p+0f, 0x1.2387a6p+0f,
      0x1.29e9ep+0f, 0x1.306fep+0f, 0x1.371a74p+0f, 0x1.3dea64p+0f, 0x1.44e086p+0f, 0x1.4bfdaep+0f,
      0x1.5342b6p+0f, 0x1.5ab07ep+0f, 0x1.6247ecp+0f}, {0x1.6a09e6p+0f, 0x1.71f75ep+0f, 0x1.7a1148p+0f,
      0x1.82589ap+0f, 0x1.8ace54p+0f, 0x1.93737cp+0f, 0x1.9c4918p+0f, 0x1.a5503cp+0f, 0x1.ae89fap+0f,
      0x1.b7f77p+0f, 0x1.c199bep+0f, 0x1.cb720ep+0f, 0x1.d5818ep+0f, 0x1.dfc974p+0f, 0x1.ea4afap+0f,
      0x1.f50766p+0f}},
};
#endif

#define log2e_f32x16 splat_f32x16(0x1.715476p+0f)

#if HAS_AVX512
// The entries of a two-register table that the low bits of each lane name.
INLINE f32x16 lookup_f32x16(const f32x16 *table, f32x16 index) {
    union { f32x16 whole; f32x16 part; } entries = {table[0]};
#if defined(__clang__) // which cannot always name the whole register that holds an operand
    union { f32x16 part; f32x16 whole; } wide = {index};
    __asm__("vpermt2ps %2, %1, %0" : "+v"(entries.whole) : "v"(wide.whole), "v"(table[1]));
#else
    __asm__("vpermt2ps %2, %g1, %0" : "+v"(entries.whole) : "v"(index), "vm"(table[1]));
#endif
    return entries.part;
}
#endif

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f32x16 splat_f32x16(0x1.8p23)

// The power of two whose biased exponent is in the low bits of k.
INLINE f32x16 from_exponent_f32x16(f32x16 k) { return (f32x16)((u32x16)k << 23); }

// p * 2^n, given k = n + rounder + 254. Two factors reach both the denormals and infinity.
INLINE f32x16 scale_f32x16(f32x16 p, f32x16 k) {
    u32x16 half = (u32x16)k >> 1 << 23;
    return p * (f32x16)half * (f32x16)((u32x16)from_exponent_f32x16(k) - half);
}

#define ln2_high_f32x16 splat_f32x16(0x1.62e4p-1f)

#define ln2_low_f32x16 splat_f32x16(0x1.7f7d1cp-20f)

INLINE f32x16 without_ln2_f32x16(f32x16 x, f32x16 n) { return fma_f32x16(n, -ln2_low_f32x16, fma_f32x16(n, -ln2_high_f32x16, x)); }

INLINE f32x16 exp_f32x16(f32x16 x) {
#if HAS_AVX512
    // n is a multiple of 1/32, and a table has 2 to its fraction. A huge x needs no clamp, because a
    // polynomial of even degree stays positive. The mask spares masked scores the cost of underflow.
    f32x16 shift = rounder_f32x16 / 32, k = fma_f32x16(x, log2e_f32x16, shift), n = k - shift;
    f32x16 r = without_ln2_f32x16(x, n), step = lookup_f32x16(exp_table_f32x16[0], k);
    f32x16 p = fma_f32x16(step * r, exp_step_series_f32x16(r), step), result;
    u16 live;
    __asm__("vcmpnlt_uqps %2, %1, %0" : "=k"(live) : "v"(x), "v"(splat_f32x16(-104)));
    __asm__("vscalefps %2, %1, %0%{%3%}%{z%}" : "=v"(result) : "v"(p), "v"(n), "Yk"(live));
    return result;
#else
    // At the lower limit a factor is exactly zero, which spares masked scores the cost of underflow.
    x = clamp_f32x16(x, -176, 89);
    f32x16 shift = rounder_f32x16 + 254, k = fma_f32x16(x, log2e_f32x16, shift), r = without_ln2_f32x16(x, k - shift);
    return scale_f32x16(fma_f32x16(exp_series_f32x16(r), r, splat_f32x16(1)), k);
#endif
}

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

#if defined(__clang__)
#define shuffle_f32x16(a, b, ...) __builtin_shufflevector((f32x16)(a), (f32x16)(b), __VA_ARGS__)
#else
#define shuffle_f32x16(a, b, ...) __builtin_shuffle((f32x16)(a), (f32x16)(b), (i32x16){__VA_ARGS__})
#endif

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

static inline void transpose_f32_from_64_to_64_4096(const f32 *source, f32 *target) {
    f32x16 row0 = load_f32x16(source + 0);
    f32x16 row1 = load_f32x16(source + 64);
    f32x16 row2 = load_f32x16(source + 128);
    f32x16 row3 = load_f32x16(source + 192);
    f32x16 row4 = load_f32x16(source + 256);
    f32x16 row5 = load_f32x16(source + 320);
    f32x16 row6 = load_f32x16(source + 384);
    f32x16 row7 = load_f32x16(source + 448);
    f32x16 row8 = load_f32x16(source + 512);
    f32x16 row9 = load_f32x16(source + 576);
    f32x16 row10 = load_f32x16(source + 640);
    f32x16 row11 = load_f32x16(source + 704);
    f32x16 row12 = load_f32x16(source + 768);
    f32x16 row13 = load_f32x16(source + 832);
    f32x16 row14 = load_f32x16(source + 896);
    f32x16 row15 = load_f32x16(source + 960);
    __builtin_prefetch(source + 4096, 0, 2);
    __builtin_prefetch(source + 4160, 0, 2);
    __builtin_prefetch(source + 4224, 0, 2);
    __builtin_prefetch(source + 4288, 0, 2);
    __builtin_prefetch(source + 4352, 0, 2);
    __builtin_prefetch(source + 4416, 0, 2);
    __builtin_prefetch(source + 4480, 0, 2);
    __builtin_prefetch(source + 4544, 0, 2);
    __builtin_prefetch(source + 4608, 0, 2);
    __builtin_prefetch(source + 4672, 0, 2);
    __builtin_prefetch(source + 4736, 0, 2);
    __builtin_prefetch(source + 4800, 0, 2);
    __builtin_prefetch(source + 4864, 0, 2);
    __builtin_prefetch(source + 4928, 0, 2);
    __builtin_prefetch(source + 4992, 0, 2);
    __builtin_prefetch(source + 5056, 0, 2);
    f32x16 upper;
    upper = shuffle_f32x16(row0, row8, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row8 = shuffle_f32x16(row0, row8, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row0 = upper;
    upper = shuffle_f32x16(row1, row9, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row9 = shuffle_f32x16(row1, row9, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row1 = upper;
    upper = shuffle_f32x16(row2, row10, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row10 = shuffle_f32x16(row2, row10, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row2 = upper;
    upper = shuffle_f32x16(row3, row11, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row11 = shuffle_f32x16(row3, row11, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row3 = upper;
    upper = shuffle_f32x16(row4, row12, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row12 = shuffle_f32x16(row4, row12, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row4 = upper;
    upper = shuffle_f32x16(row5, row13, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row13 = shuffle_f32x16(row5, row13, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row5 = upper;
    upper = shuffle_f32x16(row6, row14, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row14 = shuffle_f32x16(row6, row14, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row6 = upper;
    upper = shuffle_f32x16(row7, row15, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row15 = shuffle_f32x16(row7, row15, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row7 = upper;
    upper = shuffle_f32x16(row0, row4, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row4 = shuffle_f32x16(row0, row4, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row0 = upper;
    upper = shuffle_f32x16(row1, row5, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row5 = shuffle_f32x16(row1, row5, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row1 = upper;
    upper = shuffle_f32x16(row2, row6, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row6 = shuffle_f32x16(row2, row6, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row2 = upper;
    upper = shuffle_f32x16(row3, row7, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row7 = shuffle_f32x16(row3, row7, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row3 = upper;
    upper = shuffle_f32x16(row8, row12, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row12 = shuffle_f32x16(row8, row12, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row8 = upper;
    upper = shuffle_f32x16(row9, row13, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row13 = shuffle_f32x16(row9, row13, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row9 = upper;
    upper = shuffle_f32x16(row10, row14, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row14 = shuffle_f32x16(row10, row14, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row10 = upper;
    upper = shuffle_f32x16(row11, row15, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row15 = shuffle_f32x16(row11, row15, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row11 = upper;
    upper = shuffle_f32x16(row0, row2, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row2 = shuffle_f32x16(row0, row2, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row0 = upper;
    upper = shuffle_f32x16(row1, row3, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row3 = shuffle_f32x16(row1, row3, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row1 = upper;
    upper = shuffle_f32x16(row4, row6, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row6 = shuffle_f32x16(row4, row6, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row4 = upper;
    upper = shuffle_f32x16(row5, row7, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row7 = shuffle_f32x16(row5, row7, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row5 = upper;
    upper = shuffle_f32x16(row8, row10, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row10 = shuffle_f32x16(row8, row10, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row8 = upper;
    upper = shuffle_f32x16(row9, row11, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row11 = shuffle_f32x16(row9, row11, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row9 = upper;
    upper = shuffle_f32x16(row12, row14, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row14 = shuffle_f32x16(row12, row14, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row12 = upper;
    upper = shuffle_f32x16(row13, row15, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row15 = shuffle_f32x16(row13, row15, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row13 = upper;
    upper = shuffle_f32x16(row0, row1, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row1 = shuffle_f32x16(row0, row1, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row0 = upper;
    upper = shuffle_f32x16(row2, row3, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row3 = shuffle_f32x16(row2, row3, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row2 = upper;
    upper = shuffle_f32x16(row4, row5, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row5 = shuffle_f32x16(row4, row5, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row4 = upper;
    upper = shuffle_f32x16(row6, row7, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row7 = shuffle_f32x16(row6, row7, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row6 = upper;
    upper = shuffle_f32x16(row8, row9, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row9 = shuffle_f32x16(row8, row9, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row8 = upper;
    upper = shuffle_f32x16(row10, row11, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row11 = shuffle_f32x16(row10, row11, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row10 = upper;
    upper = shuffle_f32x16(row12, row13, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row13 = shuffle_f32x16(row12, row13, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row12 = upper;
    upper = shuffle_f32x16(row14, row15, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row15 = shuffle_f32x16(row14, row15, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row14 = upper;
    store_f32x16(target + 0, row0);
    store_f32x16(target + 64, row1);
    store_f32x16(target + 128, row2);
    store_f32x16(target + 192, row3);
    store_f32x16(target + 256, row4);
    store_f32x16(target + 320, row5);
    store_f32x16(target + 384, row6);
    store_f32x16(target + 448, row7);
    store_f32x16(target + 512, row8);
    store_f32x16(target + 576, row9);
    store_f32x16(target + 640, row10);
    store_f32x16(target + 704, row11);
    store_f32x16(target + 768, row12);
    store_f32x16(target + 832, row13);
    store_f32x16(target + 896, row14);
    store_f32x16(target + 960, row15);
}

static __attribute__((noinline)) void tile_6_by_4_of_v0_2064(int64_t depth, const f32 *left, const f32 *right, f32 *result, int first) {
    f32x16 sum0_0 = {0}, sum0_1 = {0}, sum0_2 = {0}, sum0_3 = {0};
    f32x16 sum1_0 = {0}, sum1_1 = {0}, sum1_2 = {0}, sum1_3 = {0};
    f32x16 sum2_0 = {0}, sum2_1 = {0}, sum2_2 = {0}, sum2_3 = {0};
    f32x16 sum3_0 = {0}, sum3_1 = {0}, sum3_2 = {0}, sum3_3 = {0};
    f32x16 sum4_0 = {0}, sum4_1 = {0}, sum4_2 = {0}, sum4_3 = {0};
    f32x16 sum5_0 = {0}, sum5_1 = {0}, sum5_2 = {0}, sum5_3 = {0};
    for (; depth > 0; depth--, left += 1, right += 64) {
        const f32x16 right0 = load_f32x16(right + 0), right1 = load_f32x16(right + 16), right2 = load_f32x16(right + 32), right3 = load_f32x16(right + 48);
        const f32x16 left0 = splat_f32x16(left[0]);
        sum0_0 = fma_f32x16(left0, right0, sum0_0);
        sum0_1 = fma_f32x16(left0, right1, sum0_1);
        sum0_2 = fma_f32x16(left0, right2, sum0_2);
        sum0_3 = fma_f32x16(left0, right3, sum0_3);
        const f32x16 left1 = splat_f32x16(left[64]);
        sum1_0 = fma_f32x16(left1, right0, sum1_0);
        sum1_1 = fma_f32x16(left1, right1, sum1_1);
        sum1_2 = fma_f32x16(left1, right2, sum1_2);
        sum1_3 = fma_f32x16(left1, right3, sum1_3);
        const f32x16 left2 = splat_f32x16(left[128]);
        sum2_0 = fma_f32x16(left2, right0, sum2_0);
        sum2_1 = fma_f32x16(left2, right1, sum2_1);
        sum2_2 = fma_f32x16(left2, right2, sum2_2);
        sum2_3 = fma_f32x16(left2, right3, sum2_3);
        const f32x16 left3 = splat_f32x16(left[192]);
        sum3_0 = fma_f32x16(left3, right0, sum3_0);
        sum3_1 = fma_f32x16(left3, right1, sum3_1);
        sum3_2 = fma_f32x16(left3, right2, sum3_2);
        sum3_3 = fma_f32x16(left3, right3, sum3_3);
        const f32x16 left4 = splat_f32x16(left[256]);
        sum4_0 = fma_f32x16(left4, right0, sum4_0);
        sum4_1 = fma_f32x16(left4, right1, sum4_1);
        sum4_2 = fma_f32x16(left4, right2, sum4_2);
        sum4_3 = fma_f32x16(left4, right3, sum4_3);
        const f32x16 left5 = splat_f32x16(left[320]);
        sum5_0 = fma_f32x16(left5, right0, sum5_0);
        sum5_1 = fma_f32x16(left5, right1, sum5_1);
        sum5_2 = fma_f32x16(left5, right2, sum5_2);
        sum5_3 = fma_f32x16(left5, right3, sum5_3);
    }
    if (!first) {
        sum0_0 += load_f32x16(result + 0);
        sum0_1 += load_f32x16(result + 16);
        sum0_2 += load_f32x16(result + 32);
        sum0_3 += load_f32x16(result + 48);
        sum1_0 += load_f32x16(result + 2064);
        sum1_1 += load_f32x16(result + 2080);
        sum1_2 += load_f32x16(result + 2096);
        sum1_3 += load_f32x16(result + 2112);
        sum2_0 += load_f32x16(result + 4128);
        sum2_1 += load_f32x16(result + 4144);
        sum2_2 += load_f32x16(result + 4160);
        sum2_3 += load_f32x16(result + 4176);
        sum3_0 += load_f32x16(result + 6192);
        sum3_1 += load_f32x16(result + 6208);
        sum3_2 += load_f32x16(result + 6224);
        sum3_3 += load_f32x16(result + 6240);
        sum4_0 += load_f32x16(result + 8256);
        sum4_1 += load_f32x16(result + 8272);
        sum4_2 += load_f32x16(result + 8288);
        sum4_3 += load_f32x16(result + 8304);
        sum5_0 += load_f32x16(result + 10320);
        sum5_1 += load_f32x16(result + 10336);
        sum5_2 += load_f32x16(result + 10352);
        sum5_3 += load_f32x16(result + 10368);
    }
    store_f32x16(result + 0, sum0_0);
    store_f32x16(result + 16, sum0_1);
    store_f32x16(result + 32, sum0_2);
    store_f32x16(result + 48, sum0_3);
    store_f32x16(result + 2064, sum1_0);
    store_f32x16(result + 2080, sum1_1);
    store_f32x16(result + 2096, sum1_2);
    store_f32x16(result + 2112, sum1_3);
    store_f32x16(result + 4128, sum2_0);
    store_f32x16(result + 4144, sum2_1);
    store_f32x16(result + 4160, sum2_2);
    store_f32x16(result + 4176, sum2_3);
    store_f32x16(result + 6192, sum3_0);
    store_f32x16(result + 6208, sum3_1);
    store_f32x16(result + 6224, sum3_2);
    store_f32x16(result + 6240, sum3_3);
    store_f32x16(result + 8256, sum4_0);
    store_f32x16(result + 8272, sum4_1);
    store_f32x16(result + 8288, sum4_2);
    store_f32x16(result + 8304, sum4_3);
    store_f32x16(result + 10320, sum5_0);
    store_f32x16(result + 10336, sum5_1);
    store_f32x16(result + 10352, sum5_2);
    store_f32x16(result + 10368, sum5_3);
}

static __attribute__((noinline)) void tile_2_by_4_of_v0_2064(int64_t depth, const f32 *left, const f32 *right, f32 *result, int first) {
    f32x16 sum0_0 = {0}, sum0_1 = {0}, sum0_2 = {0}, sum0_3 = {0};
    f32x16 sum1_0 = {0}, sum1_1 = {0}, sum1_2 = {0}, sum1_3 = {0};
    for (; depth > 0; depth--, left += 1, right += 64) {
        const f32x16 right0 = load_f32x16(right + 0), right1 = load_f32x16(right + 16), right2 = load_f32x16(right + 32), right3 = load_f32x16(right + 48);
        const f32x16 left0 = splat_f32x16(left[0]);
        sum0_0 = fma_f32x16(left0, right0, sum0_0);
        sum0_1 = fma_f32x16(left0, right1, sum0_1);
        sum0_2 = fma_f32x16(left0, right2, sum0_2);
        sum0_3 = fma_f32x16(left0, right3, sum0_3);
        const f32x16 left1 = splat_f32x16(left[64]);
        sum1_0 = fma_f32x16(left1, right0, sum1_0);
        sum1_1 = fma_f32x16(left1, right1, sum1_1);
        sum1_2 = fma_f32x16(left1, right2, sum1_2);
        sum1_3 = fma_f32x16(left1, right3, sum1_3);
    }
    if (!first) {
        sum0_0 += load_f32x16(result + 0);
        sum0_1 += load_f32x16(result + 16);
        sum0_2 += load_f32x16(result + 32);
        sum0_3 += load_f32x16(result + 48);
        sum1_0 += load_f32x16(result + 2064);
        sum1_1 += load_f32x16(result + 2080);
        sum1_2 += load_f32x16(result + 2096);
        sum1_3 += load_f32x16(result + 2112);
    }
    store_f32x16(result + 0, sum0_0);
    store_f32x16(result + 16, sum0_1);
    store_f32x16(result + 32, sum0_2);
    store_f32x16(result + 48, sum0_3);
    store_f32x16(result + 2064, sum1_0);
    store_f32x16(result + 2080, sum1_1);
    store_f32x16(result + 2096, sum1_2);
    store_f32x16(result + 2112, sum1_3);
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    const f32 *const in3 = (const f32 *)operands[3];
    const f32 *const in4 = (const f32 *)operands[4];
    const f32 *const in5 = (const f32 *)operands[5];
    f32 *const out0 = (f32 *)operands[6];
    f32 *const result_block0 = (f32 *)(scratch + 0);
    f32 *const panel_block1 = (f32 *)(scratch + 2130048);
    f32 *const unturned_block2 = (f32 *)(scratch + 2146432);
    f32 *const kept_v4_3 = (f32 *)(scratch + 2166912);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = index_remainder(index_quotient(program, 8), 8);
        const int64_t j_t0_start = index_remainder(index_quotient(program, 1), 8) * 258;
        const int64_t j_t0_stop = index_minimum(j_t0_start + 258, 2048);
        // line 99: return softmax(q @ np.swapaxes(k, -1, -2) * 0.125) @ v
        f32 *const result0 = result_block0 - j_t0_start * 2064;
        for (int64_t k_t1_start = 0; k_t1_start < 64; k_t1_start += 64) {
            const int64_t k_t1_stop = index_minimum(k_t1_start + 64, 64);
            for (int64_t l_t2_start = 0; l_t2_start < 2048; l_t2_start += 64) {
                const int64_t l_t2_stop = index_minimum(l_t2_start + 64, 2048);
                f32 *const panel1 = panel_block1 - k_t1_start * 64 - l_t2_start * 1;
                f32 *const unturned2 = unturned_block2 - l_t2_start * 80 - k_t1_start * 1;
                if (k_t1_stop - k_t1_start >= 16 && l_t2_stop - l_t2_start >= 16) {
                    for (int64_t column = l_t2_start; column < l_t2_stop; column += 16)
                        for (int64_t row = k_t1_start; row < k_t1_stop; row += 16)
                            transpose_f32_from_64_to_64_4096(&in1[i * 131072 + index_minimum(column, l_t2_stop - 16) * 64 + index_minimum(row, k_t1_stop - 16)], &panel1[index_minimum(row, k_t1_stop - 16) * 64 + index_minimum(column, l_t2_stop - 16)]);
                }
                int64_t row = j_t0_start;
                for (; row + 6 <= j_t0_stop; row += 6) tile_6_by_4_of_v0_2064(k_t1_stop - k_t1_start, &in0[i * 131072 + row * 64 + k_t1_start], &panel1[k_t1_start * 64 + l_t2_start], &result0[row * 2064 + l_t2_start], k_t1_start == 0);
                if (row < j_t0_stop) tile_2_by_4_of_v0_2064(k_t1_stop - k_t1_start, &in0[i * 131072 + row * 64 + k_t1_start], &panel1[k_t1_start * 64 + l_t2_start], &result0[row * 2064 + l_t2_start], k_t1_start == 0);
            }
        }
        {
            {
                int64_t j = j_t0_start;
                for (; j < j_t0_stop; j++) {
                    const f32x1 v1 = (f32x1){in2[i * 2048 + j]};
                    const f32x1 v2 = (f32x1){in5[i * 2048 + j]};
                    f32x16 v3_part0 = splat_f32x16(0.0f), v3_part1 = splat_f32x16(0.0f), v3_part2 = splat_f32x16(0.0f), v3_part3 = splat_f32x16(0.0f);
                    f32x16 v3_sum0 = splat_f32x16(0.0f), v3_error0 = splat_f32x16(0.0f);
                    for (int64_t l_block = 0; l_block < 2048; l_block += 1024) {
                        for (int64_t l = l_block; l < l_block + 1024; l += 64) {
                            const f32x16 v0_0 = load_f32x16(&result0[j * 2064 + l]);
                            const f32x16 v0_1 = load_f32x16(&result0[j * 2064 + l + 16]);
                            const f32x16 v0_2 = load_f32x16(&result0[j * 2064 + l + 32]);
                            const f32x16 v0_3 = load_f32x16(&result0[j * 2064 + l + 48]);
                            // line 44: return e / np.sum(e, axis=-1, keepdims=True)
                            const f32x16 v4_0 = v0_0 / splat_f32x16(v1[0]);
                            const f32x16 v4_1 = v0_1 / splat_f32x16(v1[0]);
                            const f32x16 v4_2 = v0_2 / splat_f32x16(v1[0]);
                            const f32x16 v4_3 = v0_3 / splat_f32x16(v1[0]);
                            store_f32x16(&kept_v4_3[l], v4_0);
                            store_f32x16(&kept_v4_3[l + 16], v4_1);
                            store_f32x16(&kept_v4_3[l + 32], v4_2);
                            store_f32x16(&kept_v4_3[l + 48], v4_3);
                            const f32x16 v5_0 = load_f32x16(&in3[i * 4194304 + j * 2048 + l]);
                            const f32x16 v5_1 = load_f32x16(&in3[i * 4194304 + j * 2048 + l + 16]);
                            const f32x16 v5_2 = load_f32x16(&in3[i * 4194304 + j * 2048 + l + 32]);
                            const f32x16 v5_3 = load_f32x16(&in3[i * 4194304 + j * 2048 + l + 48]);
                            const f32x16 v6_0 = v4_0 * v5_0;
                            const f32x16 v6_1 = v4_1 * v5_1;
                            const f32x16 v6_2 = v4_2 * v5_2;
                            const f32x16 v6_3 = v4_3 * v5_3;
                            const f32x16 v7_0 = -v6_0;
                            const f32x16 v7_1 = -v6_1;
                            const f32x16 v7_2 = -v6_2;
                            const f32x16 v7_3 = -v6_3;
                            v3_part0 = v7_0 + v3_part0;
                            v3_part1 = v7_1 + v3_part1;
                            v3_part2 = v7_2 + v3_part2;
                            v3_part3 = v7_3 + v3_part3;
                        }
                        {
                            const f32x16 block = ((v3_part0 + v3_part1) + (v3_part2 + v3_part3)), next = v3_sum0 + block, taken = next - v3_sum0;
                            v3_error0 += (v3_sum0 - (next - taken)) + (block - taken), v3_sum0 = next;
                        }
                        v3_part0 = v3_part1 = v3_part2 = v3_part3 = splat_f32x16(0.0f);
                    }
                    const f32x1 v3 = across_add_f32x16(where_f32x16(equal_f32x16(v3_error0, v3_error0), v3_sum0 + v3_error0, v3_sum0));
                    for (int64_t l = 0; l < 2048; l += 64) {
                        const f32x16 v4_0 = load_f32x16(&kept_v4_3[l]);
                        const f32x16 v4_1 = load_f32x16(&kept_v4_3[l + 16]);
                        const f32x16 v4_2 = load_f32x16(&kept_v4_3[l + 32]);
                        const f32x16 v4_3 = load_f32x16(&kept_v4_3[l + 48]);
                        // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                        const f32x16 v8_0 = v4_0 + splat_f32x16(v3[0]);
                        const f32x16 v8_1 = v4_1 + splat_f32x16(v3[0]);
                        const f32x16 v8_2 = v4_2 + splat_f32x16(v3[0]);
                        const f32x16 v8_3 = v4_3 + splat_f32x16(v3[0]);
                        const boolx16 v9_0 = equal_f32x16(v8_0, splat_f32x16(0.0f));
                        const boolx16 v9_1 = equal_f32x16(v8_1, splat_f32x16(0.0f));
                        const boolx16 v9_2 = equal_f32x16(v8_2, splat_f32x16(0.0f));
                        const boolx16 v9_3 = equal_f32x16(v8_3, splat_f32x16(0.0f));
                        const f32x16 v10_0 = load_f32x16(&in4[i * 4194304 + j * 2048 + l]);
                        const f32x16 v10_1 = load_f32x16(&in4[i * 4194304 + j * 2048 + l + 16]);
                        const f32x16 v10_2 = load_f32x16(&in4[i * 4194304 + j * 2048 + l + 32]);
                        const f32x16 v10_3 = load_f32x16(&in4[i * 4194304 + j * 2048 + l + 48]);
                        // line 99: return softmax(q @ np.swapaxes(k, -1, -2) * 0.125) @ v
                        const f32x16 v11_0 = v10_0 * splat_f32x16(1.25e-1f);
                        const f32x16 v11_1 = v10_1 * splat_f32x16(1.25e-1f);
                        const f32x16 v11_2 = v10_2 * splat_f32x16(1.25e-1f);
                        const f32x16 v11_3 = v10_3 * splat_f32x16(1.25e-1f);
                        // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                        const f32x16 v12_0 = v11_0 - splat_f32x16(v2[0]);
                        const f32x16 v12_1 = v11_1 - splat_f32x16(v2[0]);
                        const f32x16 v12_2 = v11_2 - splat_f32x16(v2[0]);
                        const f32x16 v12_3 = v11_3 - splat_f32x16(v2[0]);
                        const f32x16 v13_0 = exp_f32x16(v12_0);
                        const f32x16 v13_1 = exp_f32x16(v12_1);
                        const f32x16 v13_2 = exp_f32x16(v12_2);
                        const f32x16 v13_3 = exp_f32x16(v12_3);
                        const f32x16 v14_0 = v8_0 * v13_0;
                        const f32x16 v14_1 = v8_1 * v13_1;
                        const f32x16 v14_2 = v8_2 * v13_2;
                        const f32x16 v14_3 = v8_3 * v13_3;
                        const f32x16 v15_0 = where_f32x16(v9_0, splat_f32x16(0.0f), v14_0);
                        const f32x16 v15_1 = where_f32x16(v9_1, splat_f32x16(0.0f), v14_1);
                        const f32x16 v15_2 = where_f32x16(v9_2, splat_f32x16(0.0f), v14_2);
                        const f32x16 v15_3 = where_f32x16(v9_3, splat_f32x16(0.0f), v14_3);
                        // line 99: return softmax(q @ np.swapaxes(k, -1, -2) * 0.125) @ v
                        const f32x16 v16_0 = v15_0 * splat_f32x16(1.25e-1f);
                        const f32x16 v16_1 = v15_1 * splat_f32x16(1.25e-1f);
                        const f32x16 v16_2 = v15_2 * splat_f32x16(1.25e-1f);
                        const f32x16 v16_3 = v15_3 * splat_f32x16(1.25e-1f);
                        store_f32x16(&out0[i * 4194304 + j * 2048 + l], v16_0);
                        store_f32x16(&out0[i * 4194304 + j * 2048 + l + 16], v16_1);
                        store_f32x16(&out0[i * 4194304 + j * 2048 + l + 32], v16_2);
                        store_f32x16(&out0[i * 4194304 + j * 2048 + l + 48], v16_3);
                    }
                }
            }
        }
    }
}
