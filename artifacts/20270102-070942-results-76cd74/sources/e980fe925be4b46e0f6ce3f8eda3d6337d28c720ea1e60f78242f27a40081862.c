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

typedef f32 f32x16 __attribute__((vector_size(64)));
typedef i32 i32x16 __attribute__((vector_size(64)));

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u32x16(int64_t n) { return (1ull << n) - 1; }

INLINE i32x16 iota_i32x16(void) { return (i32x16){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}; }

INLINE f32x16 unpad_f32x16(f32x16 v) {
    union { f32x16 whole; f32x16 part; } u = {v};
    return u.part;
}

INLINE f32x16 load_part_f32x16(const f32 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    f32x16 v;
    __asm__("vmovdqu32 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const f32 (*)[16])p), "Yk"(first_bits_u32x16(n)));
    return unpad_f32x16(v);
#elif HAS_AVX512 && !SANITIZED
    f32x16 v;
    __asm__("vmaskmovps %1, %2, %0" : "=x"(v) : "m"(*(const f32 (*)[16])p), "x"(iota_i32x16() < (i32)n));
    return v;
#else
    f32x16 v = {0};
    for (int64_t i = 0; i < n && i < 16; i++) v[i] = p[i];
    return v;
#endif
}

#if defined(__clang__)
#define shuffle_f32x16(a, b, ...) __builtin_shufflevector((f32x16)(a), (f32x16)(b), __VA_ARGS__)
#else
#define shuffle_f32x16(a, b, ...) __builtin_shuffle((f32x16)(a), (f32x16)(b), (i32x16){__VA_ARGS__})
#endif

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f32x16 pad_f32x16(f32x16 v) {
    return v;
}

INLINE void store_part_f32x16(f32 *p, f32x16 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu32 %1, %0%{%2%}" : "+m"(*(f32 (*)[16])p) : "v"(pad_f32x16(v)), "Yk"(first_bits_u32x16(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const f32 *from = (const f32 *)&v;
    _Pragma("GCC unroll 7") for (int count = 16; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

static inline void transpose_f32_from_2003_to_64_128192(const f32 *source, f32 *target) {
    f32x16 row0 = load_f32x16(source + 0);
    f32x16 row1 = load_f32x16(source + 2003);
    f32x16 row2 = load_f32x16(source + 4006);
    f32x16 row3 = load_f32x16(source + 6009);
    f32x16 row4 = load_f32x16(source + 8012);
    f32x16 row5 = load_f32x16(source + 10015);
    f32x16 row6 = load_f32x16(source + 12018);
    f32x16 row7 = load_f32x16(source + 14021);
    f32x16 row8 = load_f32x16(source + 16024);
    f32x16 row9 = load_f32x16(source + 18027);
    f32x16 row10 = load_f32x16(source + 20030);
    f32x16 row11 = load_f32x16(source + 22033);
    f32x16 row12 = load_f32x16(source + 24036);
    f32x16 row13 = load_f32x16(source + 26039);
    f32x16 row14 = load_f32x16(source + 28042);
    f32x16 row15 = load_f32x16(source + 30045);
    __builtin_prefetch(source + 128192, 0, 2);
    __builtin_prefetch(source + 130195, 0, 2);
    __builtin_prefetch(source + 132198, 0, 2);
    __builtin_prefetch(source + 134201, 0, 2);
    __builtin_prefetch(source + 136204, 0, 2);
    __builtin_prefetch(source + 138207, 0, 2);
    __builtin_prefetch(source + 140210, 0, 2);
    __builtin_prefetch(source + 142213, 0, 2);
    __builtin_prefetch(source + 144216, 0, 2);
    __builtin_prefetch(source + 146219, 0, 2);
    __builtin_prefetch(source + 148222, 0, 2);
    __builtin_prefetch(source + 150225, 0, 2);
    __builtin_prefetch(source + 152228, 0, 2);
    __builtin_prefetch(source + 154231, 0, 2);
    __builtin_prefetch(source + 156234, 0, 2);
    __builtin_prefetch(source + 158237, 0, 2);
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

static inline void transpose_f32_from_80_to_64_0(const f32 *source, f32 *target) {
    f32x16 row0 = load_f32x16(source + 0);
    f32x16 row1 = load_f32x16(source + 80);
    f32x16 row2 = load_f32x16(source + 160);
    f32x16 row3 = load_f32x16(source + 240);
    f32x16 row4 = load_f32x16(source + 320);
    f32x16 row5 = load_f32x16(source + 400);
    f32x16 row6 = load_f32x16(source + 480);
    f32x16 row7 = load_f32x16(source + 560);
    f32x16 row8 = load_f32x16(source + 640);
    f32x16 row9 = load_f32x16(source + 720);
    f32x16 row10 = load_f32x16(source + 800);
    f32x16 row11 = load_f32x16(source + 880);
    f32x16 row12 = load_f32x16(source + 960);
    f32x16 row13 = load_f32x16(source + 1040);
    f32x16 row14 = load_f32x16(source + 1120);
    f32x16 row15 = load_f32x16(source + 1200);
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

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    f32 *const turned_block0 = (f32 *)(scratch + 0);
    f32 *const unturned_block1 = (f32 *)(scratch + 16384);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i_t0_start = index_remainder(index_quotient(program, 32), 32) * 64;
        const int64_t i_t0_stop = index_minimum(i_t0_start + 64, 2003);
        const int64_t j_t1_start = index_remainder(index_quotient(program, 1), 32) * 64;
        const int64_t j_t1_stop = index_minimum(j_t1_start + 64, 2003);
        f32 *const turned0 = turned_block0 - i_t0_start * 64 - j_t1_start * 1;
        f32 *const unturned1 = unturned_block1 - j_t1_start * 80 - i_t0_start * 1;
        if (i_t0_stop - i_t0_start >= 16 && j_t1_stop - j_t1_start >= 16) {
            for (int64_t column = j_t1_start; column < j_t1_stop; column += 16)
                for (int64_t row = i_t0_start; row < i_t0_stop; row += 16)
                    transpose_f32_from_2003_to_64_128192(&in0[index_minimum(column, j_t1_stop - 16) * 2003 + index_minimum(row, i_t0_stop - 16)], &turned0[index_minimum(row, i_t0_stop - 16) * 64 + index_minimum(column, j_t1_stop - 16)]);
        }
        else {
            {
                {
                    int64_t j = j_t1_start;
                    for (; j < j_t1_stop; j++) {
                        {
                            int64_t i = i_t0_start;
                            for (; i + 64 <= i_t0_stop; i += 64) {
                                const f32x16 v0_0 = load_f32x16(&in0[j * 2003 + i]);
                                const f32x16 v0_1 = load_f32x16(&in0[j * 2003 + i + 16]);
                                const f32x16 v0_2 = load_f32x16(&in0[j * 2003 + i + 32]);
                                const f32x16 v0_3 = load_f32x16(&in0[j * 2003 + i + 48]);
                                store_f32x16(&unturned1[j * 80 + i], v0_0);
                                store_f32x16(&unturned1[j * 80 + i + 16], v0_1);
                                store_f32x16(&unturned1[j * 80 + i + 32], v0_2);
                                store_f32x16(&unturned1[j * 80 + i + 48], v0_3);
                            }
                            for (; i < i_t0_stop; i += 16) {
                                const int64_t live = index_minimum(i_t0_stop - i, 16);
                                const f32x16 v0 = load_part_f32x16(&in0[j * 2003 + i], live);
                                store_part_f32x16(&unturned1[j * 80 + i], v0, live);
                            }
                        }
                    }
                }
            }
            for (int64_t column = j_t1_start; column < j_t1_stop; column += 16)
                for (int64_t row = i_t0_start; row < i_t0_stop; row += 16)
                    transpose_f32_from_80_to_64_0(&unturned1[column * 80 + row], &turned0[row * 64 + column]);
        }
        {
            {
                int64_t i = i_t0_start;
                for (; i < i_t0_stop; i++) {
                    {
                        int64_t j = j_t1_start;
                        for (; j + 64 <= j_t1_stop; j += 64) {
                            __builtin_prefetch(in0 + i * 2003 + j + 64);
                            __builtin_prefetch(in0 + i * 2003 + j + 80);
                            __builtin_prefetch(in0 + i * 2003 + j + 96);
                            __builtin_prefetch(in0 + i * 2003 + j + 112);
                            __builtin_prefetch(out0 + i * 2003 + j + 64);
                            __builtin_prefetch(out0 + i * 2003 + j + 80);
                            __builtin_prefetch(out0 + i * 2003 + j + 96);
                            __builtin_prefetch(out0 + i * 2003 + j + 112);
                            const f32x16 v1_0 = load_f32x16(&in0[i * 2003 + j]);
                            const f32x16 v1_1 = load_f32x16(&in0[i * 2003 + j + 16]);
                            const f32x16 v1_2 = load_f32x16(&in0[i * 2003 + j + 32]);
                            const f32x16 v1_3 = load_f32x16(&in0[i * 2003 + j + 48]);
                            const f32x16 v0_0 = load_f32x16(&turned0[i * 64 + j]);
                            const f32x16 v0_1 = load_f32x16(&turned0[i * 64 + j + 16]);
                            const f32x16 v0_2 = load_f32x16(&turned0[i * 64 + j + 32]);
                            const f32x16 v0_3 = load_f32x16(&turned0[i * 64 + j + 48]);
                            // line 33: return 0.5 * (a + a.T)
                            const f32x16 v2_0 = v1_0 + v0_0;
                            const f32x16 v2_1 = v1_1 + v0_1;
                            const f32x16 v2_2 = v1_2 + v0_2;
                            const f32x16 v2_3 = v1_3 + v0_3;
                            const f32x16 v3_0 = splat_f32x16(5.0e-1f) * v2_0;
                            const f32x16 v3_1 = splat_f32x16(5.0e-1f) * v2_1;
                            const f32x16 v3_2 = splat_f32x16(5.0e-1f) * v2_2;
                            const f32x16 v3_3 = splat_f32x16(5.0e-1f) * v2_3;
                            store_f32x16(&out0[i * 2003 + j], v3_0);
                            store_f32x16(&out0[i * 2003 + j + 16], v3_1);
                            store_f32x16(&out0[i * 2003 + j + 32], v3_2);
                            store_f32x16(&out0[i * 2003 + j + 48], v3_3);
                        }
                        for (; j < j_t1_stop; j += 16) {
                            const int64_t live = index_minimum(j_t1_stop - j, 16);
                            const f32x16 v1 = load_part_f32x16(&in0[i * 2003 + j], live);
                            const f32x16 v0 = load_part_f32x16(&turned0[i * 64 + j], live);
                            const f32x16 v2 = v1 + v0;
                            const f32x16 v3 = splat_f32x16(5.0e-1f) * v2;
                            store_part_f32x16(&out0[i * 2003 + j], v3, live);
                        }
                    }
                }
            }
        }
    }
}
