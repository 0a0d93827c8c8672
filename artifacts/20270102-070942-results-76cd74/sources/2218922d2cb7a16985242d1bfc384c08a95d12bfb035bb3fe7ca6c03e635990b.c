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

typedef i8 boolx64 __attribute__((vector_size(64)));
typedef i8 i8x64 __attribute__((vector_size(64)));
typedef u8 u8x64 __attribute__((vector_size(64)));

INLINE i8x64 iota_i8x64(void) { return (i8x64){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63}; }

INLINE i8x64 to_i8_i8x64(i8x64 v) {
    return (i8x64)v;
}

INLINE boolx64 mask_i8x64(i8x64 mask) { return to_i8_i8x64(mask); }

INLINE boolx64 less_i8x64(i8x64 a, i8x64 b) {
    return mask_i8x64((i8x64)(a < b));
}

INLINE i8x64 splat_i8x64(i8 x) { return (i8x64){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE boolx64 first_lanes_boolx64(int64_t n) { return less_i8x64(iota_i8x64(), splat_i8x64(n < 0 ? 0 : n > 64 ? 64 : n)); }

INLINE u64 first_bits_u8x64(int64_t n) { return n > 63 ? -1 : (1ull << n) - 1; }

INLINE u8x64 pad_u8x64(u8x64 v) {
    return v;
}

INLINE void store_part_u8x64(u8 *p, u8x64 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu8 %1, %0%{%2%}" : "+m"(*(u8 (*)[64])p) : "v"(pad_u8x64(v)), "Yk"(first_bits_u8x64(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const u8 *from = (const u8 *)&v;
    _Pragma("GCC unroll 7") for (int count = 64; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

INLINE void store_u8x64(u8 *p, u8x64 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE u8x64 splat_u8x64(u8 x) { return (u8x64){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE u8x64 to_u8_boolx64(boolx64 v) {
    return (u8x64)(to_i8_i8x64(v) & (i8x64)splat_u8x64(1));
}

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    u8 *const out0 = (u8 *)operands[0];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        for (int64_t j = 0; j < 768; j += 256) {
            const boolx64 v0_0 = first_lanes_boolx64(index_clamp(i - j + 1, 65));
            const boolx64 v0_1 = first_lanes_boolx64(index_clamp(i - j - 63, 65));
            const boolx64 v0_2 = first_lanes_boolx64(index_clamp(i - j - 127, 65));
            const boolx64 v0_3 = first_lanes_boolx64(index_clamp(i - j - 191, 65));
            store_u8x64(&out0[i * 1000 + j], to_u8_boolx64(v0_0));
            store_u8x64(&out0[i * 1000 + j + 64], to_u8_boolx64(v0_1));
            store_u8x64(&out0[i * 1000 + j + 128], to_u8_boolx64(v0_2));
            store_u8x64(&out0[i * 1000 + j + 192], to_u8_boolx64(v0_3));
        }
        for (int64_t j = 768; j < 1000; j += 64) {
            const int64_t live = index_minimum(1000 - j, 64);
            const boolx64 v0 = first_lanes_boolx64(index_clamp(i - j + 1, 65));
            store_part_u8x64(&out0[i * 1000 + j], to_u8_boolx64(v0), live);
        }
    }
}
