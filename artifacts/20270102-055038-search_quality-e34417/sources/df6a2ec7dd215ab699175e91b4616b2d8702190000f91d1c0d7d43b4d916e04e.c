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
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef i32 i32x8 __attribute__((vector_size(32)));

INLINE f32x4 select_f32x4(i32x4 mask, f32x4 a, f32x4 b) { return (f32x4)((mask & (i32x4)a) | (~mask & (i32x4)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f32x4 larger_f32x4(f32x4 a, f32x4 b) {
#if HAS_AVX2
    f32x4 r;
    __asm__("vmaxps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x4((i32x4)(a > b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f32x4 maximum_f32x4(f32x4 a, f32x4 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordps %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxps %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f32x4((i32x4)(a == a), larger_f32x4(a, b), a);
#endif
}

#if defined(__clang__)
#define shuffle_f32x4(a, b, ...) __builtin_shufflevector((f32x4)(a), (f32x4)(b), __VA_ARGS__)
#else
#define shuffle_f32x4(a, b, ...) __builtin_shuffle((f32x4)(a), (f32x4)(b), (i32x4){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_maximum_f32x4(f32x4 v) {
    v = maximum_f32x4(v, shuffle_f32x4(v, v, 2, 3, 0, 1));
    return (f32x1){maximum_f32x4(v, shuffle_f32x4(v, v, 0 ^ 1, 1 ^ 1, 2 ^ 1, 3 ^ 1))[0]};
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
INLINE f32x1 across_maximum_f32x8(f32x8 v) {
    return across_maximum_f32x4(maximum_f32x4(low_half_f32x8(v), high_half_f32x8(v)));
}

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

INLINE f32x8 select_f32x8(i32x8 mask, f32x8 a, f32x8 b) { return (f32x8)((mask & (i32x8)a) | (~mask & (i32x8)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f32x8 larger_f32x8(f32x8 a, f32x8 b) {
#if HAS_AVX2
    f32x8 r;
    __asm__("vmaxps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x8((i32x8)(a > b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f32x8 maximum_f32x8(f32x8 a, f32x8 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordps %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxps %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f32x8((i32x8)(a == a), larger_f32x8(a, b), a);
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_maximum_f32x16(f32x16 v) {
    return across_maximum_f32x8(maximum_f32x8(low_half_f32x16(v), high_half_f32x16(v)));
}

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

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    f32 *const kept_block0 = (f32 *)(scratch + 0);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i_t0_start = index_remainder(index_quotient(program, 1), 16) * 32;
        const int64_t i_t0_stop = index_minimum(i_t0_start + 32, 512);
        f32 *const kept0 = kept_block0 - i_t0_start * 1;
        {
            {
                int64_t i = i_t0_start;
                for (; i < i_t0_stop; i++) {
                    f32x16 v0_part0 = splat_f32x16(-__builtin_inff()), v0_part1 = splat_f32x16(-__builtin_inff()), v0_part2 = splat_f32x16(-__builtin_inff()), v0_part3 = splat_f32x16(-__builtin_inff());
                    for (int64_t j = 0; j < 128; j += 64) {
                        __builtin_prefetch(in0 + i * 128 + j + 4096);
                        __builtin_prefetch(in0 + i * 128 + j + 4112);
                        __builtin_prefetch(in0 + i * 128 + j + 4128);
                        __builtin_prefetch(in0 + i * 128 + j + 4144);
                        const f32x16 v1_0 = load_f32x16(&in0[i * 128 + j]);
                        const f32x16 v1_1 = load_f32x16(&in0[i * 128 + j + 16]);
                        const f32x16 v1_2 = load_f32x16(&in0[i * 128 + j + 32]);
                        const f32x16 v1_3 = load_f32x16(&in0[i * 128 + j + 48]);
                        v0_part0 = maximum_f32x16(v1_0, v0_part0);
                        v0_part1 = maximum_f32x16(v1_1, v0_part1);
                        v0_part2 = maximum_f32x16(v1_2, v0_part2);
                        v0_part3 = maximum_f32x16(v1_3, v0_part3);
                    }
                    // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                    const f32x1 v0 = across_maximum_f32x16((maximum_f32x16((maximum_f32x16(v0_part0, v0_part1)), (maximum_f32x16(v0_part2, v0_part3)))));
                    kept0[i] = v0[0];
                }
            }
        }
        {
            {
                int64_t i = i_t0_start;
                for (; i + 32 <= i_t0_stop; i += 32) {
                    // line 43: e = np.exp(x - np.max(x, axis=-1, keepdims=True))
                    const f32x16 v0_0 = load_f32x16(&kept0[i]);
                    const f32x16 v0_1 = load_f32x16(&kept0[i + 16]);
                    store_f32x16(&out0[i], v0_0);
                    store_f32x16(&out0[i + 16], v0_1);
                }
            }
        }
    }
}
