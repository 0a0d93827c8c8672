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
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i32 i32x8 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE i32x16 iota_i32x16(void) { return (i32x16){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}; }

INLINE i32x16 to_i32_i32x16(i32x16 v) {
    return (i32x16)v;
}

INLINE boolx16 mask_i32x16(i32x16 mask) { return to_i32_i32x16(mask); }

INLINE boolx16 less_i32x16(i32x16 a, i32x16 b) {
    return mask_i32x16((i32x16)(a < b));
}

INLINE i32x16 splat_i32x16(i32 x) { return (i32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE boolx16 first_lanes_boolx16(int64_t n) { return less_i32x16(iota_i32x16(), splat_i32x16(n < 0 ? 0 : n > 16 ? 16 : n)); }

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE i32 minimum_i32(i32 a, i32 b) { return a < b ? a : b; }

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_i32x16(i32 *p, i32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE void store_i32x8(i32 *p, i32x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE u16 first_bits_u32x16(int64_t n) { return (1ull << n) - 1; }

INLINE i32x16 pad_i32x16(i32x16 v) {
    return v;
}

INLINE void store_part_i32x16(i32 *p, i32x16 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu32 %1, %0%{%2%}" : "+m"(*(i32 (*)[16])p) : "v"(pad_i32x16(v)), "Yk"(first_bits_u32x16(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const i32 *from = (const i32 *)&v;
    _Pragma("GCC unroll 7") for (int count = 16; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

INLINE i64x8 pad_i64x8(i64x8 v) {
    return v;
}

INLINE i32x8 unpad_i32x8(i32x8 v) {
    union { i32x8 whole; i32x8 part; } u = {v};
    return u.part;
}

INLINE i32x8 truncate_i32_i64x8(i64x8 v) {
#if HAS_AVX512
    i32x8 r;
    __asm__("vpmovqd %1, %0" : "=v"(r) : "v"(pad_i64x8(v)));
    return unpad_i32x8(r);
#else
    return __builtin_convertvector(v, i32x8);
#endif
}

INLINE i32x8 to_i32_i64x8(i64x8 v) {
    return truncate_i32_i64x8(v);
}

INLINE i64 where_i64(_Bool condition, i64 a, i64 b) { return condition ? a : b; }

static void run_nest(
    i32 *restrict out0,
    const i64 *restrict in0,
    const i64 *restrict in1,
    i32 *restrict out1) {
    // line 36: d[:, 0], d[0] = np.arange(len(s) + 1), np.arange(len(t) + 1)
    for (i64 i = 0L; i < 301L; i++) {
        {
            {
                u64 j_left = 312UL;
                i64 j = 0L;
                for (; j_left >= 16; j_left -= 16, j += 16) {
                    store_i32x16(&out0[i * 312L + j], splat_i32x16(0));
                }
                {
                    boolx16 live0 = first_lanes_boolx16(8);
                    store_part_i32x16(&out0[i * 312L + j], splat_i32x16(0), 8);
                }
            }
        }
    }
    for (i64 i = 0L; i < 301L; i++) {
        out0[i * 312] = (i32)i;
    }
    {
        {
            u64 i_left = 312UL;
            i64 i = 0L;
            for (; i_left >= 8; i_left -= 8, i += 8) {
                store_i32x8(&out0[0L * 312L + i], to_i32_i64x8((splat_i64x8(i) + iota_i64x8())));
            }
        }
    }
    // line 37: for i, x in enumerate(s, 1):
    for (i64 i = 0L, i_left = 100UL; i_left; i_left--, i += 3) {
        i64 v1 = i + 1L;
        i64 v2 = in0[i];
        i64 v3 = (i + 1L) + 1L;
        i64 v4 = in0[i + 1L];
        i64 v5 = (i + 2L) + 1L;
        i64 v6 = in0[i + 2L];
        // line 38: for j, y in enumerate(t, 1):
        i32 v7 = out0[(i + 1L) * 312];
        i32 v8 = out0[(i + 2L) * 312];
        i32 v9 = out0[(i + 3L) * 312];
        for (i64 j = 0L; j < 311L; j++) {
            i64 v10 = j + 1L;
            // line 39: d[i, j] = min(d[i - 1, j] + 1, d[i, j - 1] + 1, d[i - 1, j - 1] + (0 if x == y else 1))
            i32 v11 = minimum_i32(minimum_i32(out0[i * 312 + v10] + 1, v7 + 1), out0[i * 312 + j] + (i32)where_i64(v2 == in1[j], 0L, 1L));
            out0[v1 * 312 + v10] = v11;
            // line 38: for j, y in enumerate(t, 1):
            i64 v12 = j + 1L;
            // line 39: d[i, j] = min(d[i - 1, j] + 1, d[i, j - 1] + 1, d[i - 1, j - 1] + (0 if x == y else 1))
            i32 v13 = minimum_i32(minimum_i32(v11 + 1, v8 + 1), v7 + (i32)where_i64(v4 == in1[j], 0L, 1L));
            out0[v3 * 312 + v12] = v13;
            // line 38: for j, y in enumerate(t, 1):
            i64 v14 = j + 1L;
            // line 39: d[i, j] = min(d[i - 1, j] + 1, d[i, j - 1] + 1, d[i - 1, j - 1] + (0 if x == y else 1))
            i32 v15 = minimum_i32(minimum_i32(v13 + 1, v9 + 1), v8 + (i32)where_i64(v6 == in1[j], 0L, 1L));
            out0[v5 * 312 + v14] = v15;
            // line 38: for j, y in enumerate(t, 1):
            v7 = v11;
            v8 = v13;
            v9 = v15;
        }
    }
    // line 40: return d[-1, -1]
    out1[0] = out0[93911];
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (i32 *)operands[0],
        (const i64 *)operands[1],
        (const i64 *)operands[2],
        (i32 *)operands[3]);
}
