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

typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

#if defined(__clang__)
#define shuffle_f64x8(a, b, ...) __builtin_shufflevector((f64x8)(a), (f64x8)(b), __VA_ARGS__)
#else
#define shuffle_f64x8(a, b, ...) __builtin_shuffle((f64x8)(a), (f64x8)(b), (i64x8){__VA_ARGS__})
#endif

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

static inline void transpose_f64_from_128_to_32_4096(const f64 *source, f64 *target) {
    f64x8 row0 = load_f64x8(source + 0);
    f64x8 row1 = load_f64x8(source + 128);
    f64x8 row2 = load_f64x8(source + 256);
    f64x8 row3 = load_f64x8(source + 384);
    f64x8 row4 = load_f64x8(source + 512);
    f64x8 row5 = load_f64x8(source + 640);
    f64x8 row6 = load_f64x8(source + 768);
    f64x8 row7 = load_f64x8(source + 896);
    __builtin_prefetch(source + 4096, 0, 2);
    __builtin_prefetch(source + 4224, 0, 2);
    __builtin_prefetch(source + 4352, 0, 2);
    __builtin_prefetch(source + 4480, 0, 2);
    __builtin_prefetch(source + 4608, 0, 2);
    __builtin_prefetch(source + 4736, 0, 2);
    __builtin_prefetch(source + 4864, 0, 2);
    __builtin_prefetch(source + 4992, 0, 2);
    f64x8 upper;
    upper = shuffle_f64x8(row0, row4, 0, 1, 2, 3, 8, 9, 10, 11);
    row4 = shuffle_f64x8(row0, row4, 4, 5, 6, 7, 12, 13, 14, 15), row0 = upper;
    upper = shuffle_f64x8(row1, row5, 0, 1, 2, 3, 8, 9, 10, 11);
    row5 = shuffle_f64x8(row1, row5, 4, 5, 6, 7, 12, 13, 14, 15), row1 = upper;
    upper = shuffle_f64x8(row2, row6, 0, 1, 2, 3, 8, 9, 10, 11);
    row6 = shuffle_f64x8(row2, row6, 4, 5, 6, 7, 12, 13, 14, 15), row2 = upper;
    upper = shuffle_f64x8(row3, row7, 0, 1, 2, 3, 8, 9, 10, 11);
    row7 = shuffle_f64x8(row3, row7, 4, 5, 6, 7, 12, 13, 14, 15), row3 = upper;
    upper = shuffle_f64x8(row0, row2, 0, 1, 8, 9, 4, 5, 12, 13);
    row2 = shuffle_f64x8(row0, row2, 2, 3, 10, 11, 6, 7, 14, 15), row0 = upper;
    upper = shuffle_f64x8(row1, row3, 0, 1, 8, 9, 4, 5, 12, 13);
    row3 = shuffle_f64x8(row1, row3, 2, 3, 10, 11, 6, 7, 14, 15), row1 = upper;
    upper = shuffle_f64x8(row4, row6, 0, 1, 8, 9, 4, 5, 12, 13);
    row6 = shuffle_f64x8(row4, row6, 2, 3, 10, 11, 6, 7, 14, 15), row4 = upper;
    upper = shuffle_f64x8(row5, row7, 0, 1, 8, 9, 4, 5, 12, 13);
    row7 = shuffle_f64x8(row5, row7, 2, 3, 10, 11, 6, 7, 14, 15), row5 = upper;
    upper = shuffle_f64x8(row0, row1, 0, 8, 2, 10, 4, 12, 6, 14);
    row1 = shuffle_f64x8(row0, row1, 1, 9, 3, 11, 5, 13, 7, 15), row0 = upper;
    upper = shuffle_f64x8(row2, row3, 0, 8, 2, 10, 4, 12, 6, 14);
    row3 = shuffle_f64x8(row2, row3, 1, 9, 3, 11, 5, 13, 7, 15), row2 = upper;
    upper = shuffle_f64x8(row4, row5, 0, 8, 2, 10, 4, 12, 6, 14);
    row5 = shuffle_f64x8(row4, row5, 1, 9, 3, 11, 5, 13, 7, 15), row4 = upper;
    upper = shuffle_f64x8(row6, row7, 0, 8, 2, 10, 4, 12, 6, 14);
    row7 = shuffle_f64x8(row6, row7, 1, 9, 3, 11, 5, 13, 7, 15), row6 = upper;
    store_f64x8(target + 0, row0);
    store_f64x8(target + 32, row1);
    store_f64x8(target + 64, row2);
    store_f64x8(target + 96, row3);
    store_f64x8(target + 128, row4);
    store_f64x8(target + 160, row5);
    store_f64x8(target + 192, row6);
    store_f64x8(target + 224, row7);
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const i64 *const in1 = (const i64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    f64 *const turned_block0 = (f64 *)(scratch + 0);
    f64 *const unturned_block1 = (f64 *)(scratch + 8192);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i_t0_start = index_remainder(index_quotient(program, 1), 4) * 32;
        const int64_t i_t0_stop = index_minimum(i_t0_start + 32, 128);
        const int64_t j_t1_start = index_remainder(index_quotient(program, 1), 1) * 32;
        const int64_t j_t1_stop = index_minimum(j_t1_start + 32, 32);
        f64 *const turned0 = turned_block0 - i_t0_start * 32 - j_t1_start * 1;
        f64 *const unturned1 = unturned_block1 - j_t1_start * 40 - i_t0_start * 1;
        if (i_t0_stop - i_t0_start >= 8 && j_t1_stop - j_t1_start >= 8) {
            for (int64_t column = j_t1_start; column < j_t1_stop; column += 8)
                for (int64_t row = i_t0_start; row < i_t0_stop; row += 8)
                    transpose_f64_from_128_to_32_4096(&in0[index_minimum(column, j_t1_stop - 8) * 128 + index_minimum(row, i_t0_stop - 8)], &turned0[index_minimum(row, i_t0_stop - 8) * 32 + index_minimum(column, j_t1_stop - 8)]);
        }
        {
            const i64x1 v0 = (i64x1){in1[0]};
            {
                int64_t i = i_t0_start;
                for (; i < i_t0_stop; i++) {
                    {
                        int64_t j = j_t1_start;
                        for (; j + 32 <= j_t1_stop; j += 32) {
                            const f64x8 v1_0 = load_f64x8(&turned0[i * 32 + j]);
                            const f64x8 v1_1 = load_f64x8(&turned0[i * 32 + j + 8]);
                            const f64x8 v1_2 = load_f64x8(&turned0[i * 32 + j + 16]);
                            const f64x8 v1_3 = load_f64x8(&turned0[i * 32 + j + 24]);
                            store_f64x8(&out0[index_clamp(v0[0], 200) * 4096 + i * 32 + j], v1_0);
                            store_f64x8(&out0[index_clamp(v0[0], 200) * 4096 + i * 32 + j + 8], v1_1);
                            store_f64x8(&out0[index_clamp(v0[0], 200) * 4096 + i * 32 + j + 16], v1_2);
                            store_f64x8(&out0[index_clamp(v0[0], 200) * 4096 + i * 32 + j + 24], v1_3);
                        }
                    }
                }
            }
        }
    }
}
