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

typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x2 __attribute__((vector_size(16)));
typedef f64 f64x4 __attribute__((vector_size(32)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));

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

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const i64 *const in1 = (const i64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    const f64 *const in4 = (const f64 *)operands[4];
    f64 *const out0 = (f64 *)operands[5];
    f64 *const out1 = (f64 *)operands[6];
    f64 *const kept_block0 = (f64 *)(scratch + 0);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = index_remainder(index_quotient(program, 4), 3);
        const int64_t j_t0_start = index_remainder(index_quotient(program, 1), 4) * 32;
        const int64_t j_t0_stop = index_minimum(j_t0_start + 32, 128);
        f64 *const kept0 = kept_block0 - j_t0_start * 1;
        {
            {
                int64_t j = j_t0_start;
                for (; j < j_t0_stop; j++) {
                    const f64x1 v0 = (f64x1){in3[i * 128 + j]};
                    f64x8 v1_part0 = splat_f64x8(0.0), v1_part1 = splat_f64x8(0.0), v1_part2 = splat_f64x8(0.0), v1_part3 = splat_f64x8(0.0);
                    for (int64_t k = 0; k < 128; k += 32) {
                        __builtin_prefetch(in4 + j * 128 + k + 4096);
                        __builtin_prefetch(in4 + j * 128 + k + 4104);
                        __builtin_prefetch(in4 + j * 128 + k + 4112);
                        __builtin_prefetch(in4 + j * 128 + k + 4120);
                        const f64x8 v2_0 = load_f64x8(&in3[i * 128 + k]);
                        const f64x8 v2_1 = load_f64x8(&in3[i * 128 + k + 8]);
                        const f64x8 v2_2 = load_f64x8(&in3[i * 128 + k + 16]);
                        const f64x8 v2_3 = load_f64x8(&in3[i * 128 + k + 24]);
                        // line 75: offsets = position[:, None, :] - position[:, :, None]
                        const f64x8 v3_0 = v2_0 - splat_f64x8(v0[0]);
                        const f64x8 v3_1 = v2_1 - splat_f64x8(v0[0]);
                        const f64x8 v3_2 = v2_2 - splat_f64x8(v0[0]);
                        const f64x8 v3_3 = v2_3 - splat_f64x8(v0[0]);
                        const f64x8 v4_0 = load_f64x8(&in4[j * 128 + k]);
                        const f64x8 v4_1 = load_f64x8(&in4[j * 128 + k + 8]);
                        const f64x8 v4_2 = load_f64x8(&in4[j * 128 + k + 16]);
                        const f64x8 v4_3 = load_f64x8(&in4[j * 128 + k + 24]);
                        // line 77: velocity = velocity + dt * np.sum(offsets * (mass / (squares * np.sqrt(squares))), axis=2)
                        const f64x8 v5_0 = v3_0 * v4_0;
                        const f64x8 v5_1 = v3_1 * v4_1;
                        const f64x8 v5_2 = v3_2 * v4_2;
                        const f64x8 v5_3 = v3_3 * v4_3;
                        v1_part0 = v5_0 + v1_part0;
                        v1_part1 = v5_1 + v1_part1;
                        v1_part2 = v5_2 + v1_part2;
                        v1_part3 = v5_3 + v1_part3;
                    }
                    const f64x1 v1 = across_add_f64x8(((v1_part0 + v1_part1) + (v1_part2 + v1_part3)));
                    kept0[j] = v1[0];
                }
            }
        }
        {
            const i64x1 v6 = (i64x1){in1[0]};
            const f64x1 v7 = (f64x1){in2[index_clamp(v6[0], 200)]};
            {
                int64_t j = j_t0_start;
                for (; j + 32 <= j_t0_stop; j += 32) {
                    const f64x8 v8_0 = load_f64x8(&in0[i * 128 + j]);
                    const f64x8 v8_1 = load_f64x8(&in0[i * 128 + j + 8]);
                    const f64x8 v8_2 = load_f64x8(&in0[i * 128 + j + 16]);
                    const f64x8 v8_3 = load_f64x8(&in0[i * 128 + j + 24]);
                    const f64x8 v0_0 = load_f64x8(&in3[i * 128 + j]);
                    const f64x8 v0_1 = load_f64x8(&in3[i * 128 + j + 8]);
                    const f64x8 v0_2 = load_f64x8(&in3[i * 128 + j + 16]);
                    const f64x8 v0_3 = load_f64x8(&in3[i * 128 + j + 24]);
                    // line 77: velocity = velocity + dt * np.sum(offsets * (mass / (squares * np.sqrt(squares))), axis=2)
                    const f64x8 v1_0 = load_f64x8(&kept0[j]);
                    const f64x8 v1_1 = load_f64x8(&kept0[j + 8]);
                    const f64x8 v1_2 = load_f64x8(&kept0[j + 16]);
                    const f64x8 v1_3 = load_f64x8(&kept0[j + 24]);
                    const f64x8 v9_0 = splat_f64x8(v7[0]) * v1_0;
                    const f64x8 v9_1 = splat_f64x8(v7[0]) * v1_1;
                    const f64x8 v9_2 = splat_f64x8(v7[0]) * v1_2;
                    const f64x8 v9_3 = splat_f64x8(v7[0]) * v1_3;
                    const f64x8 v10_0 = v8_0 + v9_0;
                    const f64x8 v10_1 = v8_1 + v9_1;
                    const f64x8 v10_2 = v8_2 + v9_2;
                    const f64x8 v10_3 = v8_3 + v9_3;
                    // line 78: return position + dt * velocity, velocity
                    const f64x8 v11_0 = splat_f64x8(v7[0]) * v10_0;
                    const f64x8 v11_1 = splat_f64x8(v7[0]) * v10_1;
                    const f64x8 v11_2 = splat_f64x8(v7[0]) * v10_2;
                    const f64x8 v11_3 = splat_f64x8(v7[0]) * v10_3;
                    const f64x8 v12_0 = v0_0 + v11_0;
                    const f64x8 v12_1 = v0_1 + v11_1;
                    const f64x8 v12_2 = v0_2 + v11_2;
                    const f64x8 v12_3 = v0_3 + v11_3;
                    store_f64x8(&out0[i * 128 + j], v10_0);
                    store_f64x8(&out0[i * 128 + j + 8], v10_1);
                    store_f64x8(&out0[i * 128 + j + 16], v10_2);
                    store_f64x8(&out0[i * 128 + j + 24], v10_3);
                    store_f64x8(&out1[i * 128 + j], v12_0);
                    store_f64x8(&out1[i * 128 + j + 8], v12_1);
                    store_f64x8(&out1[i * 128 + j + 16], v12_2);
                    store_f64x8(&out1[i * 128 + j + 24], v12_3);
                }
            }
        }
    }
}
