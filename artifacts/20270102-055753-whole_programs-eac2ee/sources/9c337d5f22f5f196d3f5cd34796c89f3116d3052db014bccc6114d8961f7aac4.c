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

typedef i64 boolx8 __attribute__((vector_size(64)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u64 u64x8 __attribute__((vector_size(64)));

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 less_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE boolx8 first_lanes_boolx8(int64_t n) { return less_i64x8(iota_i64x8(), splat_i64x8(n < 0 ? 0 : n > 8 ? 8 : n)); }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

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

INLINE f64x8 to_f64_i64x8(i64x8 v) {
#if HAS_AVX512 || HAS_NEON
    return __builtin_convertvector(v, f64x8);
#else
    // Each half becomes the mantissa of a float, and only their sum rounds.
    f64x8 low = (f64x8)(((u64x8)v & 0xffffffff) | 0x4330000000000000);
    f64x8 high = (f64x8)(((u64x8)v >> 32) ^ 0x4530000080000000);
    return high - (0x1p84 + 0x1p63 + 0x1p52) + low;
#endif
}

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    f64 *const out0 = (f64 *)operands[0];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 4096;
        const int64_t stop = index_minimum(i + 4096, parameters[0]);
        for (; i + 8 <= stop; i += 8) {
            const i64x8 v0 = splat_i64x8(i) + iota_i64x8();
            const boolx8 v1 = ~first_lanes_boolx8(index_clamp(-i + 49, 9));
            // line 98: times = np.linspace(0, 10, 50)
            const f64x8 v2 = to_f64_i64x8(v0);
            const f64x8 v3 = v2 * splat_f64x8(2.0408163265306123e-1);
            const f64x8 v4 = v3 + splat_f64x8(0.0);
            const f64x8 v5 = where_f64x8(v1, splat_f64x8(1.0e+1), v4);
            store_f64x8(&out0[i], v5);
        }
        for (; i < stop; i += 8) {
            const int64_t live = index_minimum(stop - i, 8);
            const i64x8 v0 = splat_i64x8(i) + iota_i64x8();
            const boolx8 v1 = ~first_lanes_boolx8(index_clamp(-i + 49, 9));
            const f64x8 v2 = to_f64_i64x8(v0);
            const f64x8 v3 = v2 * splat_f64x8(2.0408163265306123e-1);
            const f64x8 v4 = v3 + splat_f64x8(0.0);
            const f64x8 v5 = where_f64x8(v1, splat_f64x8(1.0e+1), v4);
            store_part_f64x8(&out0[i], v5, live);
        }
    }
}
