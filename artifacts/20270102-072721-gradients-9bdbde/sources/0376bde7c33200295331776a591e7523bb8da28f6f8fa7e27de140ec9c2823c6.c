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

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    f32 *const out1 = (f32 *)operands[2];
    f32 *const kept_block0 = (f32 *)(scratch + 0);
    f32 *const kept_block1 = (f32 *)(scratch + 8192);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i_t0_start = index_remainder(index_quotient(program, 1), 32) * 32;
        const int64_t i_t0_stop = index_minimum(i_t0_start + 32, 1024);
        f32 *const kept0 = kept_block0 - i_t0_start * 64;
        {
            {
                int64_t i = i_t0_start;
                for (; i < i_t0_stop; i++) {
                    for (int64_t j = 0; j < 64; j += 64) {
                        const f32x16 v0_0 = load_f32x16(&in0[i * 64 + j]);
                        const f32x16 v0_1 = load_f32x16(&in0[i * 64 + j + 16]);
                        const f32x16 v0_2 = load_f32x16(&in0[i * 64 + j + 32]);
                        const f32x16 v0_3 = load_f32x16(&in0[i * 64 + j + 48]);
                        // line 24: x = (x + b) * 0.75
                        const f32x16 v1_0 = v0_0 * splat_f32x16(7.5e-1f);
                        const f32x16 v1_1 = v0_1 * splat_f32x16(7.5e-1f);
                        const f32x16 v1_2 = v0_2 * splat_f32x16(7.5e-1f);
                        const f32x16 v1_3 = v0_3 * splat_f32x16(7.5e-1f);
                        const f32x16 v2_0 = v1_0 * splat_f32x16(7.5e-1f);
                        const f32x16 v2_1 = v1_1 * splat_f32x16(7.5e-1f);
                        const f32x16 v2_2 = v1_2 * splat_f32x16(7.5e-1f);
                        const f32x16 v2_3 = v1_3 * splat_f32x16(7.5e-1f);
                        const f32x16 v3_0 = v2_0 * splat_f32x16(7.5e-1f);
                        const f32x16 v3_1 = v2_1 * splat_f32x16(7.5e-1f);
                        const f32x16 v3_2 = v2_2 * splat_f32x16(7.5e-1f);
                        const f32x16 v3_3 = v2_3 * splat_f32x16(7.5e-1f);
                        const f32x16 v4_0 = v3_0 * splat_f32x16(7.5e-1f);
                        const f32x16 v4_1 = v3_1 * splat_f32x16(7.5e-1f);
                        const f32x16 v4_2 = v3_2 * splat_f32x16(7.5e-1f);
                        const f32x16 v4_3 = v3_3 * splat_f32x16(7.5e-1f);
                        const f32x16 v5_0 = v4_0 * splat_f32x16(7.5e-1f);
                        const f32x16 v5_1 = v4_1 * splat_f32x16(7.5e-1f);
                        const f32x16 v5_2 = v4_2 * splat_f32x16(7.5e-1f);
                        const f32x16 v5_3 = v4_3 * splat_f32x16(7.5e-1f);
                        store_f32x16(&kept0[i * 64 + j], v5_0);
                        store_f32x16(&kept0[i * 64 + j + 16], v5_1);
                        store_f32x16(&kept0[i * 64 + j + 32], v5_2);
                        store_f32x16(&kept0[i * 64 + j + 48], v5_3);
                    }
                }
            }
        }
        f32 *const kept1 = kept_block1 - i_t0_start * 1;
        {
            {
                int64_t i = i_t0_start;
                for (; i < i_t0_stop; i++) {
                    f32x16 v6_part0 = splat_f32x16(0.0f), v6_part1 = splat_f32x16(0.0f), v6_part2 = splat_f32x16(0.0f), v6_part3 = splat_f32x16(0.0f);
                    for (int64_t j = 0; j < 64; j += 64) {
                        __builtin_prefetch(in0 + i * 64 + j + 2048);
                        __builtin_prefetch(in0 + i * 64 + j + 2064);
                        __builtin_prefetch(in0 + i * 64 + j + 2080);
                        __builtin_prefetch(in0 + i * 64 + j + 2096);
                        __builtin_prefetch(out0 + i * 64 + j + 2048);
                        __builtin_prefetch(out0 + i * 64 + j + 2064);
                        __builtin_prefetch(out0 + i * 64 + j + 2080);
                        __builtin_prefetch(out0 + i * 64 + j + 2096);
                        const f32x16 v0_0 = load_f32x16(&in0[i * 64 + j]);
                        const f32x16 v0_1 = load_f32x16(&in0[i * 64 + j + 16]);
                        const f32x16 v0_2 = load_f32x16(&in0[i * 64 + j + 32]);
                        const f32x16 v0_3 = load_f32x16(&in0[i * 64 + j + 48]);
                        // line 24: x = (x + b) * 0.75
                        const f32x16 v1_0 = v0_0 * splat_f32x16(7.5e-1f);
                        const f32x16 v1_1 = v0_1 * splat_f32x16(7.5e-1f);
                        const f32x16 v1_2 = v0_2 * splat_f32x16(7.5e-1f);
                        const f32x16 v1_3 = v0_3 * splat_f32x16(7.5e-1f);
                        const f32x16 v2_0 = v1_0 * splat_f32x16(7.5e-1f);
                        const f32x16 v2_1 = v1_1 * splat_f32x16(7.5e-1f);
                        const f32x16 v2_2 = v1_2 * splat_f32x16(7.5e-1f);
                        const f32x16 v2_3 = v1_3 * splat_f32x16(7.5e-1f);
                        const f32x16 v3_0 = v2_0 * splat_f32x16(7.5e-1f);
                        const f32x16 v3_1 = v2_1 * splat_f32x16(7.5e-1f);
                        const f32x16 v3_2 = v2_2 * splat_f32x16(7.5e-1f);
                        const f32x16 v3_3 = v2_3 * splat_f32x16(7.5e-1f);
                        const f32x16 v4_0 = v3_0 * splat_f32x16(7.5e-1f);
                        const f32x16 v4_1 = v3_1 * splat_f32x16(7.5e-1f);
                        const f32x16 v4_2 = v3_2 * splat_f32x16(7.5e-1f);
                        const f32x16 v4_3 = v3_3 * splat_f32x16(7.5e-1f);
                        const f32x16 v5_0 = load_f32x16(&kept0[i * 64 + j]);
                        const f32x16 v5_1 = load_f32x16(&kept0[i * 64 + j + 16]);
                        const f32x16 v5_2 = load_f32x16(&kept0[i * 64 + j + 32]);
                        const f32x16 v5_3 = load_f32x16(&kept0[i * 64 + j + 48]);
                        const f32x16 v7_0 = v1_0 + v2_0;
                        const f32x16 v7_1 = v1_1 + v2_1;
                        const f32x16 v7_2 = v1_2 + v2_2;
                        const f32x16 v7_3 = v1_3 + v2_3;
                        const f32x16 v8_0 = v7_0 + v3_0;
                        const f32x16 v8_1 = v7_1 + v3_1;
                        const f32x16 v8_2 = v7_2 + v3_2;
                        const f32x16 v8_3 = v7_3 + v3_3;
                        const f32x16 v9_0 = v8_0 + v4_0;
                        const f32x16 v9_1 = v8_1 + v4_1;
                        const f32x16 v9_2 = v8_2 + v4_2;
                        const f32x16 v9_3 = v8_3 + v4_3;
                        const f32x16 v10_0 = v9_0 + v5_0;
                        const f32x16 v10_1 = v9_1 + v5_1;
                        const f32x16 v10_2 = v9_2 + v5_2;
                        const f32x16 v10_3 = v9_3 + v5_3;
                        v6_part0 = v10_0 + v6_part0;
                        v6_part1 = v10_1 + v6_part1;
                        v6_part2 = v10_2 + v6_part2;
                        v6_part3 = v10_3 + v6_part3;
                    }
                    const f32x1 v6 = across_add_f32x16(((v6_part0 + v6_part1) + (v6_part2 + v6_part3)));
                    kept1[i] = v6[0];
                }
            }
        }
        {
            {
                int64_t i = i_t0_start;
                for (; i < i_t0_stop; i++) {
                    for (int64_t j = 0; j < 64; j += 64) {
                        // line 24: x = (x + b) * 0.75
                        const f32x16 v5_0 = load_f32x16(&kept0[i * 64 + j]);
                        const f32x16 v5_1 = load_f32x16(&kept0[i * 64 + j + 16]);
                        const f32x16 v5_2 = load_f32x16(&kept0[i * 64 + j + 32]);
                        const f32x16 v5_3 = load_f32x16(&kept0[i * 64 + j + 48]);
                        store_f32x16(&out0[i * 64 + j], v5_0);
                        store_f32x16(&out0[i * 64 + j + 16], v5_1);
                        store_f32x16(&out0[i * 64 + j + 32], v5_2);
                        store_f32x16(&out0[i * 64 + j + 48], v5_3);
                    }
                }
            }
        }
        {
            {
                int64_t i = i_t0_start;
                for (; i + 32 <= i_t0_stop; i += 32) {
                    // line 24: x = (x + b) * 0.75
                    const f32x16 v6_0 = load_f32x16(&kept1[i]);
                    const f32x16 v6_1 = load_f32x16(&kept1[i + 16]);
                    store_f32x16(&out1[i], v6_0);
                    store_f32x16(&out1[i + 16], v6_1);
                }
            }
        }
    }
}
