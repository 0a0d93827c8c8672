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

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        {
            int64_t j = 0;
            while (j < 1918) {
                const int64_t room = 16 - (uint64_t)&out0[i * 1918 + j] / sizeof *out0 % 16;
                if (room == 16) for (; j + 64 <= 1918; j += 64) {
                    __builtin_prefetch(out0 + i * 1918 + j + 1024);
                    __builtin_prefetch(out0 + i * 1918 + j + 1040);
                    __builtin_prefetch(out0 + i * 1918 + j + 1056);
                    __builtin_prefetch(out0 + i * 1918 + j + 1072);
                    __builtin_prefetch(in0 + i * 1920 + j + 1026);
                    __builtin_prefetch(in0 + i * 1920 + j + 1042);
                    __builtin_prefetch(in0 + i * 1920 + j + 1058);
                    __builtin_prefetch(in0 + i * 1920 + j + 1074);
                    const f32x16 v0_0 = load_f32x16(&in0[i * 1920 + j + 2]);
                    const f32x16 v0_1 = load_f32x16(&in0[i * 1920 + j + 18]);
                    const f32x16 v0_2 = load_f32x16(&in0[i * 1920 + j + 34]);
                    const f32x16 v0_3 = load_f32x16(&in0[i * 1920 + j + 50]);
                    const f32x16 v1_0 = load_f32x16(&in0[i * 1920 + j]);
                    const f32x16 v1_1 = load_f32x16(&in0[i * 1920 + j + 16]);
                    const f32x16 v1_2 = load_f32x16(&in0[i * 1920 + j + 32]);
                    const f32x16 v1_3 = load_f32x16(&in0[i * 1920 + j + 48]);
                    // line 17: dx = image[1:-1, 2:] - image[1:-1, :-2]
                    const f32x16 v2_0 = v0_0 - v1_0;
                    const f32x16 v2_1 = v0_1 - v1_1;
                    const f32x16 v2_2 = v0_2 - v1_2;
                    const f32x16 v2_3 = v0_3 - v1_3;
                    store_f32x16(&out0[i * 1918 + j], v2_0);
                    store_f32x16(&out0[i * 1918 + j + 16], v2_1);
                    store_f32x16(&out0[i * 1918 + j + 32], v2_2);
                    store_f32x16(&out0[i * 1918 + j + 48], v2_3);
                }
                if (j < 1918) {
                    const int64_t live = index_minimum(1918 - j, room);
                    const f32x16 v0 = load_part_f32x16(&in0[i * 1920 + j + 2], live);
                    const f32x16 v1 = load_part_f32x16(&in0[i * 1920 + j], live);
                    const f32x16 v2 = v0 - v1;
                    store_part_f32x16(&out0[i * 1918 + j], v2, live);
                    j += live;
                }
            }
        }
    }
}
