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

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = index_quotient(program, 155);
        const int64_t j = index_remainder(program, 155);
        for (int64_t k = 0; k < 128; k += 64) {
            __builtin_prefetch(out0 + i * 24955 + j * 161 + k + 1024);
            __builtin_prefetch(out0 + i * 24955 + j * 161 + k + 1040);
            __builtin_prefetch(out0 + i * 24955 + j * 161 + k + 1056);
            __builtin_prefetch(out0 + i * 24955 + j * 161 + k + 1072);
            __builtin_prefetch(in0 + i * 25591 + j * 163 + k + 52206);
            __builtin_prefetch(in0 + i * 25591 + j * 163 + k + 52222);
            __builtin_prefetch(in0 + i * 25591 + j * 163 + k + 52238);
            __builtin_prefetch(in0 + i * 25591 + j * 163 + k + 52254);
            const f32x16 v0_0 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25591]);
            const f32x16 v0_1 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25607]);
            const f32x16 v0_2 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25623]);
            const f32x16 v0_3 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25639]);
            const f32x16 v1_0 = load_f32x16(&in0[i * 25591 + j * 163 + k]);
            const f32x16 v1_1 = load_f32x16(&in0[i * 25591 + j * 163 + k + 16]);
            const f32x16 v1_2 = load_f32x16(&in0[i * 25591 + j * 163 + k + 32]);
            const f32x16 v1_3 = load_f32x16(&in0[i * 25591 + j * 163 + k + 48]);
            const f32x16 v2_0 = load_f32x16(&in0[i * 25591 + j * 163 + k + 51182]);
            const f32x16 v2_1 = load_f32x16(&in0[i * 25591 + j * 163 + k + 51198]);
            const f32x16 v2_2 = load_f32x16(&in0[i * 25591 + j * 163 + k + 51214]);
            const f32x16 v2_3 = load_f32x16(&in0[i * 25591 + j * 163 + k + 51230]);
            // line 26: along_x = u[:-2, 1:-1, 1:-1] + u[2:, 1:-1, 1:-1]
            const f32x16 v3_0 = v1_0 + v2_0;
            const f32x16 v3_1 = v1_1 + v2_1;
            const f32x16 v3_2 = v1_2 + v2_2;
            const f32x16 v3_3 = v1_3 + v2_3;
            const f32x16 v4_0 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25428]);
            const f32x16 v4_1 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25444]);
            const f32x16 v4_2 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25460]);
            const f32x16 v4_3 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25476]);
            const f32x16 v5_0 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25754]);
            const f32x16 v5_1 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25770]);
            const f32x16 v5_2 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25786]);
            const f32x16 v5_3 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25802]);
            // line 27: along_y = u[1:-1, :-2, 1:-1] + u[1:-1, 2:, 1:-1]
            const f32x16 v6_0 = v4_0 + v5_0;
            const f32x16 v6_1 = v4_1 + v5_1;
            const f32x16 v6_2 = v4_2 + v5_2;
            const f32x16 v6_3 = v4_3 + v5_3;
            // line 29: return centre + 0.1 * (along_x + along_y + along_z - 6.0 * centre)
            const f32x16 v7_0 = v3_0 + v6_0;
            const f32x16 v7_1 = v3_1 + v6_1;
            const f32x16 v7_2 = v3_2 + v6_2;
            const f32x16 v7_3 = v3_3 + v6_3;
            const f32x16 v8_0 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25590]);
            const f32x16 v8_1 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25606]);
            const f32x16 v8_2 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25622]);
            const f32x16 v8_3 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25638]);
            const f32x16 v9_0 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25592]);
            const f32x16 v9_1 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25608]);
            const f32x16 v9_2 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25624]);
            const f32x16 v9_3 = load_f32x16(&in0[i * 25591 + j * 163 + k + 25640]);
            // line 28: along_z = u[1:-1, 1:-1, :-2] + u[1:-1, 1:-1, 2:]
            const f32x16 v10_0 = v8_0 + v9_0;
            const f32x16 v10_1 = v8_1 + v9_1;
            const f32x16 v10_2 = v8_2 + v9_2;
            const f32x16 v10_3 = v8_3 + v9_3;
            // line 29: return centre + 0.1 * (along_x + along_y + along_z - 6.0 * centre)
            const f32x16 v11_0 = v7_0 + v10_0;
            const f32x16 v11_1 = v7_1 + v10_1;
            const f32x16 v11_2 = v7_2 + v10_2;
            const f32x16 v11_3 = v7_3 + v10_3;
            const f32x16 v12_0 = splat_f32x16(6.0f) * v0_0;
            const f32x16 v12_1 = splat_f32x16(6.0f) * v0_1;
            const f32x16 v12_2 = splat_f32x16(6.0f) * v0_2;
            const f32x16 v12_3 = splat_f32x16(6.0f) * v0_3;
            const f32x16 v13_0 = v11_0 - v12_0;
            const f32x16 v13_1 = v11_1 - v12_1;
            const f32x16 v13_2 = v11_2 - v12_2;
            const f32x16 v13_3 = v11_3 - v12_3;
            const f32x16 v14_0 = splat_f32x16(1.0e-1f) * v13_0;
            const f32x16 v14_1 = splat_f32x16(1.0e-1f) * v13_1;
            const f32x16 v14_2 = splat_f32x16(1.0e-1f) * v13_2;
            const f32x16 v14_3 = splat_f32x16(1.0e-1f) * v13_3;
            const f32x16 v15_0 = v0_0 + v14_0;
            const f32x16 v15_1 = v0_1 + v14_1;
            const f32x16 v15_2 = v0_2 + v14_2;
            const f32x16 v15_3 = v0_3 + v14_3;
            store_f32x16(&out0[i * 24955 + j * 161 + k], v15_0);
            store_f32x16(&out0[i * 24955 + j * 161 + k + 16], v15_1);
            store_f32x16(&out0[i * 24955 + j * 161 + k + 32], v15_2);
            store_f32x16(&out0[i * 24955 + j * 161 + k + 48], v15_3);
        }
        for (int64_t k = 128; k < 161; k += 16) {
            const int64_t live = index_minimum(161 - k, 16);
            const f32x16 v0 = load_part_f32x16(&in0[i * 25591 + j * 163 + k + 25591], live);
            const f32x16 v1 = load_part_f32x16(&in0[i * 25591 + j * 163 + k], live);
            const f32x16 v2 = load_part_f32x16(&in0[i * 25591 + j * 163 + k + 51182], live);
            // line 26: along_x = u[:-2, 1:-1, 1:-1] + u[2:, 1:-1, 1:-1]
            const f32x16 v3 = v1 + v2;
            const f32x16 v4 = load_part_f32x16(&in0[i * 25591 + j * 163 + k + 25428], live);
            const f32x16 v5 = load_part_f32x16(&in0[i * 25591 + j * 163 + k + 25754], live);
            // line 27: along_y = u[1:-1, :-2, 1:-1] + u[1:-1, 2:, 1:-1]
            const f32x16 v6 = v4 + v5;
            // line 29: return centre + 0.1 * (along_x + along_y + along_z - 6.0 * centre)
            const f32x16 v7 = v3 + v6;
            const f32x16 v8 = load_part_f32x16(&in0[i * 25591 + j * 163 + k + 25590], live);
            const f32x16 v9 = load_part_f32x16(&in0[i * 25591 + j * 163 + k + 25592], live);
            // line 28: along_z = u[1:-1, 1:-1, :-2] + u[1:-1, 1:-1, 2:]
            const f32x16 v10 = v8 + v9;
            // line 29: return centre + 0.1 * (along_x + along_y + along_z - 6.0 * centre)
            const f32x16 v11 = v7 + v10;
            const f32x16 v12 = splat_f32x16(6.0f) * v0;
            const f32x16 v13 = v11 - v12;
            const f32x16 v14 = splat_f32x16(1.0e-1f) * v13;
            const f32x16 v15 = v0 + v14;
            store_part_f32x16(&out0[i * 24955 + j * 161 + k], v15, live);
        }
    }
}
