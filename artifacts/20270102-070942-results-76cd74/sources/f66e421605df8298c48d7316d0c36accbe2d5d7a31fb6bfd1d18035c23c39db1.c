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

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f32x16 maximum_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordps %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxps %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f32x16((i32x16)(a == a), larger_f32x16(a, b), a);
#endif
}

#if defined(__clang__)
#define shuffle_f32x16(a, b, ...) __builtin_shufflevector((f32x16)(a), (f32x16)(b), __VA_ARGS__)
#else
#define shuffle_f32x16(a, b, ...) __builtin_shuffle((f32x16)(a), (f32x16)(b), (i32x16){__VA_ARGS__})
#endif

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE u16 first_bits_u32x16(int64_t n) { return (1ull << n) - 1; }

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

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = index_quotient(program, 56);
        const int64_t j = index_remainder(program, 56);
        for (int64_t k = 0; k < 32; k += 32) {
            __builtin_prefetch(in0 + i * 12769 + j * 226 + k * 2 + 1138);
            __builtin_prefetch(in0 + i * 12769 + j * 226 + k * 2 + 1154);
            __builtin_prefetch(in0 + i * 12769 + j * 226 + k * 2 + 1170);
            __builtin_prefetch(in0 + i * 12769 + j * 226 + k * 2 + 1186);
            __builtin_prefetch(out0 + i * 3136 + j * 56 + k + 1024);
            __builtin_prefetch(out0 + i * 3136 + j * 56 + k + 1040);
            const f32x16 t0 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2]);
            const f32x16 t1 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2 + 16]);
            const f32x16 t2 = shuffle_f32x16(t0, t1, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v0_0 = t2;
            const f32x16 t3 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2 + 32]);
            const f32x16 t4 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2 + 48]);
            const f32x16 t5 = shuffle_f32x16(t3, t4, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v0_1 = t5;
            const f32x16 t6 = shuffle_f32x16(t0, t1, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v1_0 = t6;
            const f32x16 t7 = shuffle_f32x16(t3, t4, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v1_1 = t7;
            // line 83: upper = np.maximum(x[..., :-1:2, :-1:2], x[..., :-1:2, 1::2])
            const f32x16 v2_0 = maximum_f32x16(v0_0, v1_0);
            const f32x16 v2_1 = maximum_f32x16(v0_1, v1_1);
            const f32x16 t8 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2 + 113]);
            const f32x16 t9 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2 + 129]);
            const f32x16 t10 = shuffle_f32x16(t8, t9, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v3_0 = t10;
            const f32x16 t11 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2 + 145]);
            const f32x16 t12 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2 + 161]);
            const f32x16 t13 = shuffle_f32x16(t11, t12, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v3_1 = t13;
            const f32x16 t14 = shuffle_f32x16(t8, t9, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v4_0 = t14;
            const f32x16 t15 = shuffle_f32x16(t11, t12, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v4_1 = t15;
            // line 84: lower = np.maximum(x[..., 1::2, :-1:2], x[..., 1::2, 1::2])
            const f32x16 v5_0 = maximum_f32x16(v3_0, v4_0);
            const f32x16 v5_1 = maximum_f32x16(v3_1, v4_1);
            // line 85: return np.maximum(upper, lower)
            const f32x16 v6_0 = maximum_f32x16(v2_0, v5_0);
            const f32x16 v6_1 = maximum_f32x16(v2_1, v5_1);
            store_f32x16(&out0[i * 3136 + j * 56 + k], v6_0);
            store_f32x16(&out0[i * 3136 + j * 56 + k + 16], v6_1);
        }
        {
            const int64_t k = 32;
            __builtin_prefetch(in0 + i * 12769 + j * 226 + k * 2 + 1138);
            __builtin_prefetch(in0 + i * 12769 + j * 226 + k * 2 + 1154);
            __builtin_prefetch(in0 + i * 12769 + j * 226 + k * 2 + 1170);
            __builtin_prefetch(in0 + i * 12769 + j * 226 + k * 2 + 1186);
            __builtin_prefetch(out0 + i * 3136 + j * 56 + k + 1024);
            __builtin_prefetch(out0 + i * 3136 + j * 56 + k + 1040);
            const f32x16 t16 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2]);
            const f32x16 t17 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2 + 16]);
            const f32x16 t18 = shuffle_f32x16(t16, t17, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v0_0 = t18;
            const f32x16 t19 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2 + 32]);
            const f32x16 t20 = (f32x16){0};
            const f32x16 t21 = shuffle_f32x16(t19, t20, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v0_1 = t21;
            const f32x16 t22 = shuffle_f32x16(t16, t17, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v1_0 = t22;
            const f32x16 t23 = shuffle_f32x16(t19, t20, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v1_1 = t23;
            // line 83: upper = np.maximum(x[..., :-1:2, :-1:2], x[..., :-1:2, 1::2])
            const f32x16 v2_0 = maximum_f32x16(v0_0, v1_0);
            const f32x16 v2_1 = maximum_f32x16(v0_1, v1_1);
            const f32x16 t24 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2 + 113]);
            const f32x16 t25 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2 + 129]);
            const f32x16 t26 = shuffle_f32x16(t24, t25, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v3_0 = t26;
            const f32x16 t27 = load_f32x16(&in0[i * 12769 + j * 226 + k * 2 + 145]);
            const f32x16 t28 = shuffle_f32x16(t27, t20, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v3_1 = t28;
            const f32x16 t29 = shuffle_f32x16(t24, t25, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v4_0 = t29;
            const f32x16 t30 = shuffle_f32x16(t27, t20, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v4_1 = t30;
            // line 84: lower = np.maximum(x[..., 1::2, :-1:2], x[..., 1::2, 1::2])
            const f32x16 v5_0 = maximum_f32x16(v3_0, v4_0);
            const f32x16 v5_1 = maximum_f32x16(v3_1, v4_1);
            // line 85: return np.maximum(upper, lower)
            const f32x16 v6_0 = maximum_f32x16(v2_0, v5_0);
            const f32x16 v6_1 = maximum_f32x16(v2_1, v5_1);
            store_f32x16(&out0[i * 3136 + j * 56 + k], v6_0);
            store_part_f32x16(&out0[i * 3136 + j * 56 + k + 16], v6_1, 8);
        }
    }
}
