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
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE f64x8 unpad_f64x8(f64x8 v) {
    union { f64x8 whole; f64x8 part; } u = {v};
    return u.part;
}

INLINE f64x8 load_part_f64x8(const f64 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    f64x8 v;
    __asm__("vmovdqu64 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const f64 (*)[8])p), "Yk"(first_bits_u64x8(n)));
    return unpad_f64x8(v);
#elif HAS_AVX512 && !SANITIZED
    f64x8 v;
    __asm__("vmaskmovpd %1, %2, %0" : "=x"(v) : "m"(*(const f64 (*)[8])p), "x"(iota_i64x8() < (i64)n));
    return v;
#else
    f64x8 v = {0};
    for (int64_t i = 0; i < n && i < 8; i++) v[i] = p[i];
    return v;
#endif
}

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

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    f64 *const out0 = (f64 *)operands[0];
    const f64 *const in0 = (const f64 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 8192;
        const int64_t stop = index_minimum(i + 8192, parameters[0]);
        while (i < stop) {
            const int64_t room = 8 - (uint64_t)&out0[i] / sizeof *out0 % 8;
            if (room == 8) for (; i + 32 <= stop; i += 32) {
                const f64x8 v0_0 = load_f64x8(&out0[i]);
                const f64x8 v0_1 = load_f64x8(&out0[i + 8]);
                const f64x8 v0_2 = load_f64x8(&out0[i + 16]);
                const f64x8 v0_3 = load_f64x8(&out0[i + 24]);
                const f64x8 v1_0 = load_f64x8(&in0[i]);
                const f64x8 v1_1 = load_f64x8(&in0[i + 8]);
                const f64x8 v1_2 = load_f64x8(&in0[i + 16]);
                const f64x8 v1_3 = load_f64x8(&in0[i + 24]);
                // line 12: out[1:] -= p[:-1]
                const f64x8 v2_0 = v0_0 - v1_0;
                const f64x8 v2_1 = v0_1 - v1_1;
                const f64x8 v2_2 = v0_2 - v1_2;
                const f64x8 v2_3 = v0_3 - v1_3;
                store_f64x8(&out0[i], v2_0);
                store_f64x8(&out0[i + 8], v2_1);
                store_f64x8(&out0[i + 16], v2_2);
                store_f64x8(&out0[i + 24], v2_3);
            }
            if (i < stop) {
                const int64_t live = index_minimum(stop - i, room);
                const f64x8 v0 = load_part_f64x8(&out0[i], live);
                const f64x8 v1 = load_part_f64x8(&in0[i], live);
                const f64x8 v2 = v0 - v1;
                store_part_f64x8(&out0[i], v2, live);
                i += live;
            }
        }
    }
}
