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

INLINE i32x16 iota_i32x16(void) { return (i32x16){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}; }

INLINE boolx16 less_i32x16(i32x16 a, i32x16 b) {
    return mask_i32x16((i32x16)(a < b));
}

INLINE i32x16 splat_i32x16(i32 x) { return (i32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE boolx16 first_lanes_boolx16(int64_t n) { return less_i32x16(iota_i32x16(), splat_i32x16(n < 0 ? 0 : n > 16 ? 16 : n)); }

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u32x16(int64_t n) { return (1ull << n) - 1; }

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

INLINE f32x1 splat_f32x1(f32 x) { return (f32x1){x}; }

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE f32x4 pad_f32x1(f32x1 v) {
    // Repeating the lanes keeps the spare ones from taking a slow path.
    return (f32x4){v[0], v[0], v[0], v[0]};
}

INLINE f32x4 sqrt_f32x4(f32x4 x) {
#if HAS_AVX2
    __asm__("vsqrtps %1, %0" : "=v"(x) : "v"(x));
#elif HAS_NEON
    __asm__("fsqrt %0.4s, %1.4s" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 4; i++) x[i] = __builtin_sqrtf(x[i]);
#endif
    return x;
}

INLINE f32x1 unpad_f32x1(f32x4 v) {
    return (f32x1){v[0]};
}

INLINE f32x1 sqrt_f32x1(f32x1 x) { return unpad_f32x1(sqrt_f32x4(pad_f32x1(x))); }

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

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    f32 *const out0 = (f32 *)operands[3];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = index_quotient(program, 8);
        const int64_t j = index_remainder(program, 8);
        f32x16 v0_part0 = splat_f32x16(0.0f), v0_part1 = splat_f32x16(0.0f), v0_part2 = splat_f32x16(0.0f), v0_part3 = splat_f32x16(0.0f);
        f32x16 v0_sum0 = splat_f32x16(0.0f), v0_error0 = splat_f32x16(0.0f);
        for (int64_t k_block = 0; k_block < 44992; k_block += 1024) {
            for (int64_t k = k_block; k < index_minimum(k_block + 1024, 44992); k += 64) {
                const f32x16 v1_0 = load_f32x16(&in0[i * 360000 + j * 45000 + k]);
                const f32x16 v1_1 = load_f32x16(&in0[i * 360000 + j * 45000 + k + 16]);
                const f32x16 v1_2 = load_f32x16(&in0[i * 360000 + j * 45000 + k + 32]);
                const f32x16 v1_3 = load_f32x16(&in0[i * 360000 + j * 45000 + k + 48]);
                v0_part0 = v1_0 + v0_part0;
                v0_part1 = v1_1 + v0_part1;
                v0_part2 = v1_2 + v0_part2;
                v0_part3 = v1_3 + v0_part3;
            }
            {
                const f32x16 block = ((v0_part0 + v0_part1) + (v0_part2 + v0_part3)), next = v0_sum0 + block, taken = next - v0_sum0;
                v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
            }
            v0_part0 = v0_part1 = v0_part2 = v0_part3 = splat_f32x16(0.0f);
        }
        {
            const int64_t k = 44992;
            const f32x16 v1 = load_part_f32x16(&in0[i * 360000 + j * 45000 + k], 8);
            v0_part0 = where_f32x16(first_lanes_boolx16(8), v1, splat_f32x16(0.0f)) + v0_part0;
        }
        {
            const f32x16 block = ((v0_part0 + v0_part1) + (v0_part2 + v0_part3)), next = v0_sum0 + block, taken = next - v0_sum0;
            v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
        }
        v0_part0 = v0_part1 = v0_part2 = v0_part3 = splat_f32x16(0.0f);
        // line 38: d = groups - np.mean(groups, axis=-1, keepdims=True)
        const f32x1 v0 = across_add_f32x16(where_f32x16(equal_f32x16(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0));
        const f32x1 v2 = v0 / splat_f32x1(4.5e+4f);
        f32x16 v3_part0 = splat_f32x16(0.0f), v3_part1 = splat_f32x16(0.0f), v3_part2 = splat_f32x16(0.0f), v3_part3 = splat_f32x16(0.0f);
        f32x16 v3_sum0 = splat_f32x16(0.0f), v3_error0 = splat_f32x16(0.0f);
        for (int64_t k_block = 0; k_block < 44992; k_block += 1024) {
            for (int64_t k = k_block; k < index_minimum(k_block + 1024, 44992); k += 64) {
                __builtin_prefetch(in0 + i * 360000 + j * 45000 + k + 45000);
                __builtin_prefetch(in0 + i * 360000 + j * 45000 + k + 45016);
                __builtin_prefetch(in0 + i * 360000 + j * 45000 + k + 45032);
                __builtin_prefetch(in0 + i * 360000 + j * 45000 + k + 45048);
                const f32x16 v1_0 = load_f32x16(&in0[i * 360000 + j * 45000 + k]);
                const f32x16 v1_1 = load_f32x16(&in0[i * 360000 + j * 45000 + k + 16]);
                const f32x16 v1_2 = load_f32x16(&in0[i * 360000 + j * 45000 + k + 32]);
                const f32x16 v1_3 = load_f32x16(&in0[i * 360000 + j * 45000 + k + 48]);
                // line 38: d = groups - np.mean(groups, axis=-1, keepdims=True)
                const f32x16 v4_0 = v1_0 - splat_f32x16(v2[0]);
                const f32x16 v4_1 = v1_1 - splat_f32x16(v2[0]);
                const f32x16 v4_2 = v1_2 - splat_f32x16(v2[0]);
                const f32x16 v4_3 = v1_3 - splat_f32x16(v2[0]);
                // line 39: normal = d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5)
                const f32x16 v5_0 = v4_0 * v4_0;
                const f32x16 v5_1 = v4_1 * v4_1;
                const f32x16 v5_2 = v4_2 * v4_2;
                const f32x16 v5_3 = v4_3 * v4_3;
                v3_part0 = v5_0 + v3_part0;
                v3_part1 = v5_1 + v3_part1;
                v3_part2 = v5_2 + v3_part2;
                v3_part3 = v5_3 + v3_part3;
            }
            {
                const f32x16 block = ((v3_part0 + v3_part1) + (v3_part2 + v3_part3)), next = v3_sum0 + block, taken = next - v3_sum0;
                v3_error0 += (v3_sum0 - (next - taken)) + (block - taken), v3_sum0 = next;
            }
            v3_part0 = v3_part1 = v3_part2 = v3_part3 = splat_f32x16(0.0f);
        }
        {
            const int64_t k = 44992;
            __builtin_prefetch(in0 + i * 360000 + j * 45000 + k + 45000);
            const f32x16 v1 = load_part_f32x16(&in0[i * 360000 + j * 45000 + k], 8);
            // line 38: d = groups - np.mean(groups, axis=-1, keepdims=True)
            const f32x16 v4 = v1 - splat_f32x16(v2[0]);
            // line 39: normal = d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5)
            const f32x16 v5 = v4 * v4;
            v3_part0 = where_f32x16(first_lanes_boolx16(8), v5, splat_f32x16(0.0f)) + v3_part0;
        }
        {
            const f32x16 block = ((v3_part0 + v3_part1) + (v3_part2 + v3_part3)), next = v3_sum0 + block, taken = next - v3_sum0;
            v3_error0 += (v3_sum0 - (next - taken)) + (block - taken), v3_sum0 = next;
        }
        v3_part0 = v3_part1 = v3_part2 = v3_part3 = splat_f32x16(0.0f);
        const f32x1 v3 = across_add_f32x16(where_f32x16(equal_f32x16(v3_error0, v3_error0), v3_sum0 + v3_error0, v3_sum0));
        const f32x1 v6 = v3 / splat_f32x1(4.5e+4f);
        const f32x1 v7 = v6 + splat_f32x1(1.0e-5f);
        const f32x1 v8 = sqrt_f32x1(v7);
        for (int64_t l = 0; l < 8; l++) {
            const f32x1 v9 = (f32x1){in1[j * 8 + l]};
            const f32x1 v10 = (f32x1){in2[j * 8 + l]};
            {
                int64_t m = 0;
                while (m < 5625) {
                    const int64_t room = 16 - (uint64_t)&out0[i * 360000 + j * 45000 + l * 5625 + m] / sizeof *out0 % 16;
                    if (room == 16) for (; m + 64 <= 5625; m += 64) {
                        const f32x16 v11_0 = load_f32x16(&in0[i * 360000 + j * 45000 + l * 5625 + m]);
                        const f32x16 v11_1 = load_f32x16(&in0[i * 360000 + j * 45000 + l * 5625 + m + 16]);
                        const f32x16 v11_2 = load_f32x16(&in0[i * 360000 + j * 45000 + l * 5625 + m + 32]);
                        const f32x16 v11_3 = load_f32x16(&in0[i * 360000 + j * 45000 + l * 5625 + m + 48]);
                        // line 38: d = groups - np.mean(groups, axis=-1, keepdims=True)
                        const f32x16 v12_0 = v11_0 - splat_f32x16(v2[0]);
                        const f32x16 v12_1 = v11_1 - splat_f32x16(v2[0]);
                        const f32x16 v12_2 = v11_2 - splat_f32x16(v2[0]);
                        const f32x16 v12_3 = v11_3 - splat_f32x16(v2[0]);
                        // line 39: normal = d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5)
                        const f32x16 v13_0 = v12_0 / splat_f32x16(v8[0]);
                        const f32x16 v13_1 = v12_1 / splat_f32x16(v8[0]);
                        const f32x16 v13_2 = v12_2 / splat_f32x16(v8[0]);
                        const f32x16 v13_3 = v12_3 / splat_f32x16(v8[0]);
                        // line 40: return normal.reshape(x.shape) * w[:, None, None] + b[:, None, None]
                        const f32x16 v14_0 = v13_0 * splat_f32x16(v9[0]);
                        const f32x16 v14_1 = v13_1 * splat_f32x16(v9[0]);
                        const f32x16 v14_2 = v13_2 * splat_f32x16(v9[0]);
                        const f32x16 v14_3 = v13_3 * splat_f32x16(v9[0]);
                        const f32x16 v15_0 = v14_0 + splat_f32x16(v10[0]);
                        const f32x16 v15_1 = v14_1 + splat_f32x16(v10[0]);
                        const f32x16 v15_2 = v14_2 + splat_f32x16(v10[0]);
                        const f32x16 v15_3 = v14_3 + splat_f32x16(v10[0]);
                        store_f32x16(&out0[i * 360000 + j * 45000 + l * 5625 + m], v15_0);
                        store_f32x16(&out0[i * 360000 + j * 45000 + l * 5625 + m + 16], v15_1);
                        store_f32x16(&out0[i * 360000 + j * 45000 + l * 5625 + m + 32], v15_2);
                        store_f32x16(&out0[i * 360000 + j * 45000 + l * 5625 + m + 48], v15_3);
                    }
                    if (m < 5625) {
                        const int64_t live = index_minimum(5625 - m, room);
                        const f32x16 v11 = load_part_f32x16(&in0[i * 360000 + j * 45000 + l * 5625 + m], live);
                        // line 38: d = groups - np.mean(groups, axis=-1, keepdims=True)
                        const f32x16 v12 = v11 - splat_f32x16(v2[0]);
                        // line 39: normal = d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5)
                        const f32x16 v13 = v12 / splat_f32x16(v8[0]);
                        // line 40: return normal.reshape(x.shape) * w[:, None, None] + b[:, None, None]
                        const f32x16 v14 = v13 * splat_f32x16(v9[0]);
                        const f32x16 v15 = v14 + splat_f32x16(v10[0]);
                        store_part_f32x16(&out0[i * 360000 + j * 45000 + l * 5625 + m], v15, live);
                        m += live;
                    }
                }
            }
        }
    }
}
