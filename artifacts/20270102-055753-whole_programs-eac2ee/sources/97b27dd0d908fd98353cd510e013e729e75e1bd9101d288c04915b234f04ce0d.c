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
typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x2 __attribute__((vector_size(16)));
typedef f64 f64x4 __attribute__((vector_size(32)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef i8 i8x1 __attribute__((vector_size(1)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef i8 i8x8 __attribute__((vector_size(8)));
typedef u64 u64x2 __attribute__((vector_size(16)));
typedef u64 u64x8 __attribute__((vector_size(64)));
typedef u8 u8x1 __attribute__((vector_size(1)));
typedef u8 u8x16 __attribute__((vector_size(16)));
typedef u8 u8x8 __attribute__((vector_size(8)));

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

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE boolx8 less_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE boolx8 first_lanes_boolx8(int64_t n) { return less_i64x8(iota_i64x8(), splat_i64x8(n < 0 ? 0 : n > 8 ? 8 : n)); }

// The offsets go through memory, which is quicker than taking lanes out or AMD's gather instruction.
INLINE f64x8 gather_f64x8(const f64 *p, i64x8 offsets) {
    __asm__("" : "+m"(offsets));
    return (f64x8){p[offsets[0]], p[offsets[1]], p[offsets[2]], p[offsets[3]], p[offsets[4]], p[offsets[5]], p[offsets[6]], p[offsets[7]]};
}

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

// a * b + c, rounded once where the machine can.
INLINE f64x8 fma_f64x8(f64x8 a, f64x8 b, f64x8 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX512
    return __builtin_ia32_vfmaddpd512_mask(a, b, c, -1, 4);
#elif 0
    __asm__("fmla %0.2d, %1.2d, %2.2d" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 8; i++) c[i] = __builtin_fma(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

#define ln2_f64x8 splat_f64x8(0x1.62e42fefa39efp-1)

// log((1 + s) / (1 - s)) = 2 s + s^3 p(s^2)
INLINE f64x8 log_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = splat_f64x8(0x1.2f13f50ca9bc3p-3);
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.39a05d4f0aa3p-3), x, splat_f64x8(0x1.74664b9a2d73cp-3)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.c71c51cfe71d1p-3), x, splat_f64x8(0x1.2492494231e6ap-2)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.999999997f9a1p-2), x, splat_f64x8(0x1.5555555555593p-1)));
    return p;
}

INLINE i64x1 bitwise_or_i64x1(i64x1 a, i64x1 b) { return a | b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x2(i64x2 v) {
    return bitwise_or_i64x1((i64x1){v[0]}, (i64x1){v[1]});
}

INLINE i64x2 bitwise_or_i64x2(i64x2 a, i64x2 b) { return a | b; }

INLINE i64x2 high_half_i64x4(i64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { i64x4 whole; i64x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i64x2 low_half_i64x4(i64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { i64x4 whole; i64x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x4(i64x4 v) {
    return across_bitwise_or_i64x2(bitwise_or_i64x2(low_half_i64x4(v), high_half_i64x4(v)));
}

INLINE i64x4 bitwise_or_i64x4(i64x4 a, i64x4 b) { return a | b; }

INLINE i64x4 high_half_i64x8(i64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { i64x8 whole; i64x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i64x4 low_half_i64x8(i64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { i64x8 whole; i64x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x8(i64x8 v) {
    return across_bitwise_or_i64x4(bitwise_or_i64x4(low_half_i64x8(v), high_half_i64x8(v)));
}

// Whether any lane of a mask is set.
INLINE int any_i64x8(i64x8 mask) {
#if HAS_AVX512
    u64 lanes;
    __asm__("vpmovb2m %1, %0" : "=k"(lanes) : "v"(mask));
    return lanes != 0;
#else
    return across_bitwise_or_i64x8(mask)[0] != 0;
#endif
}

#define infinity_f64x8 splat_f64x8(__builtin_inf())

#define nan_f64x8 splat_f64x8(__builtin_nan(""))

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

#define sqrt2_f64x8 splat_f64x8(0x1.6a09e667f3bcdp+0)

// x = 2^e m, with m between sqrt(1/2) and sqrt(2). Where log(x) is not finite, e or m makes it so.
INLINE f64x8 split_f64x8(f64x8 x, f64x8 *e) {
#if HAS_AVX512
    f64x8 m;
    u16 high;
    __asm__("vgetmantpd $12, %1, %0" : "=v"(m) : "v"(x));
    __asm__("vgetexppd %1, %0" : "=v"(*e) : "v"(x));
    __asm__("vcmpgepd %2, %1, %0" : "=k"(high) : "v"(m), "v"(sqrt2_f64x8));
    __asm__("vaddpd %1, %0, %0%{%2%}" : "+v"(*e) : "v"(splat_f64x8(1)), "Yk"(high));
    __asm__("vmulpd %1, %0, %0%{%2%}" : "+v"(m) : "v"(splat_f64x8(0.5)), "Yk"(high));
    return m;
#else
    f64x8 least = splat_f64x8(0x1p-1022), shift = splat_f64x8(0x1p52 + 1023);
    if (RARELY(any_i64x8(~((i64x8)(x >= least) & (i64x8)(x < infinity_f64x8))))) {
        i64x8 tiny = (i64x8)(x < least);
        shift = select_f64x8(tiny, shift + 64, select_f64x8((i64x8)(x < infinity_f64x8), shift, -x));
        shift = select_f64x8((i64x8)(x > 0), shift, select_f64x8((i64x8)(x == 0), infinity_f64x8, nan_f64x8));
        x = select_f64x8(tiny, x * 0x1p64f, x);
    }
    u64x8 lowest = (u64x8)(sqrt2_f64x8 / 2), moved = (u64x8)x + ((u64x8)splat_f64x8(1) - lowest);
    *e = (f64x8)(moved >> 52 | (u64x8)splat_f64x8(0x1p52)) - shift;
    return (f64x8)((moved & ((1ull << 52) - 1)) + lowest);
#endif
}

INLINE f64x8 log_f64x8(f64x8 x) {
    f64x8 e, m = split_f64x8(x, &e), f = m - 1, s = f / (m + 1), z = s * s;
    // 2 s = f - s f, which leaves the rounding of s in a small term.
    f64x8 rest = fma_f64x8(-s, fma_f64x8(-z, log_series_f64x8(z), f), f);
    return fma_f64x8(e, ln2_f64x8, rest);
}

INLINE u64x8 sign_of_f64x8(f64x8 x) { return (u64x8)x & (u64x8)splat_f64x8(-0.0); }

// Gives b when the two are equal or either is NaN.
INLINE f64x8 smaller_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    f64x8 r;
    __asm__("vminpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x8((i64x8)(a < b), a, b);
#endif
}

INLINE f64x8 log1p_f64x8(f64x8 x) {
    // Adds back what rounding took from 1 + x. That is so small that a rough reciprocal will do.
    f64x8 limited = smaller_f64x8(x, splat_f64x8(0x1p60)), sum = limited + 1, lost = limited - (sum - 1);
    f64x8 reciprocal = (f64x8)(2 * (u64x8)splat_f64x8(1) - (u64x8)sum);
    return (f64x8)((u64x8)fma_f64x8(lost, reciprocal, log_f64x8(x + 1)) | sign_of_f64x8(x));
}

INLINE i64x8 select_i64x8(i64x8 mask, i64x8 a, i64x8 b) { return (i64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 maximum_i64x8(i64x8 a, i64x8 b) { return select_i64x8((i64x8)(a > b), a, b); }

INLINE i64x8 minimum_i64x8(i64x8 a, i64x8 b) { return select_i64x8((i64x8)(a < b), a, b); }

INLINE boolx8 splat_boolx8(_Bool x) { return (boolx8){0} - (i64)x; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f64x8 pad_f64x8(f64x8 v) {
    return v;
}

INLINE void store_part_f64x8(f64 *p, f64x8 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+m"(*(f64 (*)[8])p) : "v"(pad_f64x8(v)), "Yk"(first_bits_u64x8(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const f64 *from = (const f64 *)&v;
    _Pragma("GCC unroll 7") for (int count = 8; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

INLINE u16 first_bits_u8x8(int64_t n) { return (1ull << n) - 1; }

INLINE u8x16 pad_u8x8(u8x8 v) {
    return (u8x16)(u64x2){(u64)v};
}

INLINE void store_part_u8x8(u8 *p, u8x8 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu8 %1, %0%{%2%}" : "+m"(*(u8 (*)[8])p) : "v"(pad_u8x8(v)), "Yk"(first_bits_u8x8(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const u8 *from = (const u8 *)&v;
    _Pragma("GCC unroll 7") for (int count = 8; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

INLINE void store_u8x8(u8 *p, u8x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE u8x1 splat_u8x1(u8 x) { return (u8x1){x}; }

INLINE i8x1 to_i8_i64x1(i64x1 v) {
    return (i8x1){(i8)v[0]};
}

INLINE u8x1 to_u8_boolx1(boolx1 v) {
    return (u8x1)(to_i8_i64x1(v) & (i8x1)splat_u8x1(1));
}

INLINE u8x8 splat_u8x8(u8 x) { return (u8x8){x, x, x, x, x, x, x, x}; }

INLINE i64x8 pad_i64x8(i64x8 v) {
    return v;
}

INLINE i8x8 unpad_i8x8(i8x16 v) {
    union { i8x16 whole; i8x8 part; } u = {v};
    return u.part;
}

INLINE i8x8 truncate_i8_i64x8(i64x8 v) {
#if HAS_AVX512
    i8x16 r;
    __asm__("vpmovqb %1, %0" : "=v"(r) : "v"(pad_i64x8(v)));
    return unpad_i8x8(r);
#else
    return __builtin_convertvector(v, i8x8);
#endif
}

INLINE i8x8 to_i8_i64x8(i64x8 v) {
    return truncate_i8_i64x8(v);
}

INLINE u8x8 to_u8_boolx8(boolx8 v) {
    return (u8x8)(to_i8_i64x8(v) & (i8x8)splat_u8x8(1));
}

INLINE boolx8 select_boolx8(i64x8 mask, boolx8 a, boolx8 b) { return (boolx8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE boolx8 where_boolx8(boolx8 mask, boolx8 a, boolx8 b) { return select_boolx8(to_i64_i64x8(mask), a, b); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

INLINE i64x8 where_i64x8(boolx8 mask, i64x8 a, i64x8 b) { return select_i64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const i64 *const in0 = (const i64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    u8 *const out0 = (u8 *)operands[2];
    u8 *const out1 = (u8 *)operands[3];
    f64 *const out2 = (f64 *)operands[4];
    f64 *const out3 = (f64 *)operands[5];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        boolx8 v0_part0 = splat_boolx8(0), v0_part1 = splat_boolx8(0), v0_part2 = splat_boolx8(0), v0_part3 = splat_boolx8(0);
        f64x8 v1_part0 = splat_f64x8(0.0), v1_part1 = splat_f64x8(0.0), v1_part2 = splat_f64x8(0.0), v1_part3 = splat_f64x8(0.0);
        f64x8 v1_sum0 = splat_f64x8(0.0), v1_error0 = splat_f64x8(0.0);
        for (int64_t j_block = 0; j_block < 9984; j_block += 512) {
            for (int64_t j = j_block; j < index_minimum(j_block + 512, 9984); j += 32) {
                const i64x8 v2_0 = load_i64x8(&in0[i * 10000 + j]);
                const i64x8 v2_1 = load_i64x8(&in0[i * 10000 + j + 8]);
                const i64x8 v2_2 = load_i64x8(&in0[i * 10000 + j + 16]);
                const i64x8 v2_3 = load_i64x8(&in0[i * 10000 + j + 24]);
                // line 126: a, b = np.log1p(x[chosen] ** 2), np.tanh(y[chosen])
                const boolx8 v3_0 = less_i64x8(v2_0, splat_i64x8(-100000));
                const boolx8 v3_1 = less_i64x8(v2_1, splat_i64x8(-100000));
                const boolx8 v3_2 = less_i64x8(v2_2, splat_i64x8(-100000));
                const boolx8 v3_3 = less_i64x8(v2_3, splat_i64x8(-100000));
                const boolx8 v4_0 = less_equal_i64x8(splat_i64x8(100000), v2_0);
                const boolx8 v4_1 = less_equal_i64x8(splat_i64x8(100000), v2_1);
                const boolx8 v4_2 = less_equal_i64x8(splat_i64x8(100000), v2_2);
                const boolx8 v4_3 = less_equal_i64x8(splat_i64x8(100000), v2_3);
                const boolx8 v5_0 = v3_0 | v4_0;
                const boolx8 v5_1 = v3_1 | v4_1;
                const boolx8 v5_2 = v3_2 | v4_2;
                const boolx8 v5_3 = v3_3 | v4_3;
                const boolx8 v6_0 = less_i64x8(v2_0, splat_i64x8(0));
                const boolx8 v6_1 = less_i64x8(v2_1, splat_i64x8(0));
                const boolx8 v6_2 = less_i64x8(v2_2, splat_i64x8(0));
                const boolx8 v6_3 = less_i64x8(v2_3, splat_i64x8(0));
                const i64x8 v7_0 = v2_0 + splat_i64x8(100000);
                const i64x8 v7_1 = v2_1 + splat_i64x8(100000);
                const i64x8 v7_2 = v2_2 + splat_i64x8(100000);
                const i64x8 v7_3 = v2_3 + splat_i64x8(100000);
                const i64x8 v8_0 = where_i64x8(v6_0, v7_0, v2_0);
                const i64x8 v8_1 = where_i64x8(v6_1, v7_1, v2_1);
                const i64x8 v8_2 = where_i64x8(v6_2, v7_2, v2_2);
                const i64x8 v8_3 = where_i64x8(v6_3, v7_3, v2_3);
                const i64x8 t0 = minimum_i64x8(maximum_i64x8(v8_0, splat_i64x8(0)), splat_i64x8(99999));
                const f64x8 v9_0 = gather_f64x8(&in1[0], t0);
                const i64x8 t1 = minimum_i64x8(maximum_i64x8(v8_1, splat_i64x8(0)), splat_i64x8(99999));
                const f64x8 v9_1 = gather_f64x8(&in1[0], t1);
                const i64x8 t2 = minimum_i64x8(maximum_i64x8(v8_2, splat_i64x8(0)), splat_i64x8(99999));
                const f64x8 v9_2 = gather_f64x8(&in1[0], t2);
                const i64x8 t3 = minimum_i64x8(maximum_i64x8(v8_3, splat_i64x8(0)), splat_i64x8(99999));
                const f64x8 v9_3 = gather_f64x8(&in1[0], t3);
                const f64x8 v10_0 = v9_0 * v9_0;
                const f64x8 v10_1 = v9_1 * v9_1;
                const f64x8 v10_2 = v9_2 * v9_2;
                const f64x8 v10_3 = v9_3 * v9_3;
                const f64x8 v11_0 = log1p_f64x8(v10_0);
                const f64x8 v11_1 = log1p_f64x8(v10_1);
                const f64x8 v11_2 = log1p_f64x8(v10_2);
                const f64x8 v11_3 = log1p_f64x8(v10_3);
                v0_part0 = v5_0 | v0_part0;
                v0_part1 = v5_1 | v0_part1;
                v0_part2 = v5_2 | v0_part2;
                v0_part3 = v5_3 | v0_part3;
                v1_part0 = v11_0 + v1_part0;
                v1_part1 = v11_1 + v1_part1;
                v1_part2 = v11_2 + v1_part2;
                v1_part3 = v11_3 + v1_part3;
                store_u8x8(&out1[i * 10000 + j], to_u8_boolx8(v6_0));
                store_u8x8(&out1[i * 10000 + j + 8], to_u8_boolx8(v6_1));
                store_u8x8(&out1[i * 10000 + j + 16], to_u8_boolx8(v6_2));
                store_u8x8(&out1[i * 10000 + j + 24], to_u8_boolx8(v6_3));
                store_f64x8(&out2[i * 10000 + j], v11_0);
                store_f64x8(&out2[i * 10000 + j + 8], v11_1);
                store_f64x8(&out2[i * 10000 + j + 16], v11_2);
                store_f64x8(&out2[i * 10000 + j + 24], v11_3);
            }
            {
                const f64x8 block = ((v1_part0 + v1_part1) + (v1_part2 + v1_part3)), next = v1_sum0 + block, taken = next - v1_sum0;
                v1_error0 += (v1_sum0 - (next - taken)) + (block - taken), v1_sum0 = next;
            }
            v1_part0 = v1_part1 = v1_part2 = v1_part3 = splat_f64x8(0.0);
        }
        for (int64_t j = 9984; j < 10000; j += 8) {
            const int64_t live = index_minimum(10000 - j, 8);
            const i64x8 v2 = load_part_i64x8(&in0[i * 10000 + j], live);
            const boolx8 v3 = less_i64x8(v2, splat_i64x8(-100000));
            const boolx8 v4 = less_equal_i64x8(splat_i64x8(100000), v2);
            const boolx8 v5 = v3 | v4;
            const boolx8 v6 = less_i64x8(v2, splat_i64x8(0));
            const i64x8 v7 = v2 + splat_i64x8(100000);
            const i64x8 v8 = where_i64x8(v6, v7, v2);
            const i64x8 t4 = minimum_i64x8(maximum_i64x8(v8, splat_i64x8(0)), splat_i64x8(99999));
            const f64x8 v9 = gather_f64x8(&in1[0], t4);
            const f64x8 v10 = v9 * v9;
            const f64x8 v11 = log1p_f64x8(v10);
            v0_part0 = where_boolx8(first_lanes_boolx8(live), v5, splat_boolx8(0)) | v0_part0;
            v1_part0 = where_f64x8(first_lanes_boolx8(live), v11, splat_f64x8(0.0)) + v1_part0;
            store_part_u8x8(&out1[i * 10000 + j], to_u8_boolx8(v6), live);
            store_part_f64x8(&out2[i * 10000 + j], v11, live);
        }
        {
            const f64x8 block = ((v1_part0 + v1_part1) + (v1_part2 + v1_part3)), next = v1_sum0 + block, taken = next - v1_sum0;
            v1_error0 += (v1_sum0 - (next - taken)) + (block - taken), v1_sum0 = next;
        }
        v1_part0 = v1_part1 = v1_part2 = v1_part3 = splat_f64x8(0.0);
        const boolx1 v0 = across_bitwise_or_boolx8(((v0_part0 | v0_part1) | (v0_part2 | v0_part3)));
        // line 127: a, b = a - a.mean(), b - b.mean()
        const f64x1 v1 = across_add_f64x8(where_f64x8(equal_f64x8(v1_error0, v1_error0), v1_sum0 + v1_error0, v1_sum0));
        out0[i] = to_u8_boolx1(v0)[0];
        out3[i] = v1[0];
    }
}
