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
typedef i64 boolx8 __attribute__((vector_size(64)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i32 i32x8 __attribute__((vector_size(32)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE i64x1 bitwise_or_i64x1(i64x1 a, i64x1 b) { return a | b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x2(i64x2 v) {
    return bitwise_or_i64x1((i64x1){v[0]}, (i64x1){v[1]});
}

INLINE i64x2 bitwise_or_i64x2(i64x2 a, i64x2 b) { return a | b; }

INLINE i64x2 high_half_i64x4(i64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { i64x4 whole; i64x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i64x2 low_half_i64x4(i64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { i64x4 whole; i64x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x4(i64x4 v) {
    return across_bitwise_or_i64x2(bitwise_or_i64x2(low_half_i64x4(v), high_half_i64x4(v)));
}

INLINE i64x4 bitwise_or_i64x4(i64x4 a, i64x4 b) { return a | b; }

INLINE i64x4 high_half_i64x8(i64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { i64x8 whole; i64x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i64x4 low_half_i64x8(i64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { i64x8 whole; i64x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x8(i64x8 v) {
    return across_bitwise_or_i64x4(bitwise_or_i64x4(low_half_i64x8(v), high_half_i64x8(v)));
}

// Whether any lane of a mask is set.
INLINE int any_i64x8(i64x8 mask) {
#if HAS_AVX512
    u64 lanes;
    __asm__("vpmovb2m %1, %0" : "=k"(lanes) : "v"(mask));
    return lanes != 0;
#else
    return across_bitwise_or_i64x8(mask)[0] != 0;
#endif
}

// One bit for each lane, the first lowest.
INLINE u64 lane_bits_boolx8(boolx8 mask) {
#if HAS_AVX512
    u16 lanes;
    __asm__("vpmovq2m %1, %0" : "=k"(lanes) : "v"(mask));
    return lanes;
#else
    u64 lanes = 0;
    for (int i = 0; i < 8; i++) lanes |= (u64)(mask[i] & 1) << i;
    return lanes;
#endif
}

INLINE int any_boolx8(boolx8 mask) {
#if HAS_AVX2
    return lane_bits_boolx8(mask) != 0;
#else
    return any_i64x8(mask);
#endif
}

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

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 less_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE boolx8 first_lanes_boolx8(int64_t n) { return less_i64x8(iota_i64x8(), splat_i64x8(n < 0 ? 0 : n > 8 ? 8 : n)); }

INLINE boolx8 less_equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a <= b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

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

INLINE boolx8 splat_boolx8(_Bool x) { return (boolx8){0} - (i64)x; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

// The length of range(start, stop, step), for a positive step.
INLINE u64 steps_between_i64(i64 start, i64 stop, u64 step) {
    return start < stop ? ((u64)stop - (u64)start - 1) / step + 1 : 0;
}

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

INLINE u16 first_bits_u32x8(int64_t n) { return (1ull << n) - 1; }

INLINE i32x8 pad_i32x8(i32x8 v) {
    return v;
}

INLINE void store_part_i32x8(i32 *p, i32x8 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu32 %1, %0%{%2%}" : "+m"(*(i32 (*)[8])p) : "v"(pad_i32x8(v)), "Yk"(first_bits_u32x8(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const i32 *from = (const i32 *)&v;
    _Pragma("GCC unroll 7") for (int count = 8; count > 0; count /= 2)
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

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

INLINE i64x8 select_i64x8(i64x8 mask, i64x8 a, i64x8 b) { return (i64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 where_i64x8(boolx8 mask, i64x8 a, i64x8 b) { return select_i64x8(to_i64_i64x8(mask), a, b); }

#ifndef MONITOR_DECLARED
#define MONITOR_DECLARED
typedef struct Monitor {
    void (*fail)(struct Monitor *, int64_t program, int failure);
    int (*poll)(struct Monitor *, int64_t program);
    int (*share)(struct Monitor *, void (*body)(char *const *, const int64_t *, int64_t, int64_t, char *),
                 char *const *operands, const int64_t *parameters, int64_t programs);
} Monitor;
#endif

static void shared1_steps(
    const f64 *restrict in0,
    const f64 *restrict in1,
    i32 *restrict out0,
    Monitor *monitor,
    i64 start,
    i64 stop,
    i64 begin,
    i64 end) {
    i64 until_poll = 1048576;
    i64 first = start + begin * 1L, last = stop;
    if (steps_between_i64(first, last, 1) > (u64)(end - begin) * 1) last = start + end * 1L;
    for (i64 i = first, i_stop = last; i < i_stop; i++) {
        // line 79: for row, cy in enumerate(ys):
        f64 v2 = in0[i];
        // line 80: for column, cx in enumerate(xs):
        {
            {
                u64 j_left = 130UL;
                i64 j = 0L;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    f64x8 v3 = load_f64x8(&in1[j]);
                    // line 83: while n < limit and x * x + y * y <= 4.0:
                    i64x8 v4 = splat_i64x8(0L);
                    f64x8 v5 = splat_f64x8(0.0);
                    f64x8 v6 = splat_f64x8(0.0);
                    boolx8 live7 = splat_boolx8(1);
                    {
                        for (i64 k = 0L; k < 9223372036854775807L; k++) {
                            if (__builtin_expect_with_probability((until_poll -= 1) < 0, 1, 0)) {
                                if (monitor->poll(monitor, begin)) return;
                                until_poll = 1048576;
                            }
                            f64x8 v8 = v5 * v5;
                            f64x8 v9 = v6 * v6;
                            // line 84: x, y = x * x - y * y + cx, 2 * x * y + cy
                            f64x8 v10 = ((splat_f64x8(2.0) * v5) * v6) + splat_f64x8(v2);
                            // line 83: while n < limit and x * x + y * y <= 4.0:
                            boolx8 live11 = live7 & (~((less_i64x8(v4, splat_i64x8(100L))) & (less_equal_f64x8((v8 + v9), splat_f64x8(4.0)))));
                            {
                                live7 &= ~live11, live11 &= ~live11;
                                if (!any_boolx8(live7)) break;
                            }
                            v4 = where_i64x8(live7, v4 + splat_i64x8(1L), v4);
                            v5 = where_f64x8(live7, (v8 - v9) + v3, v5);
                            v6 = where_f64x8(live7, v10, v6);
                        }
                    }
                    // line 86: counts[row, column] = n
                    store_i32x8(&out0[i * 130L + j], to_i32_i64x8(v4));
                }
                {
                    boolx8 live12 = first_lanes_boolx8(2);
                    // line 80: for column, cx in enumerate(xs):
                    f64x8 v13 = load_part_f64x8(&in1[j], 2);
                    // line 83: while n < limit and x * x + y * y <= 4.0:
                    i64x8 v14 = splat_i64x8(0L);
                    f64x8 v15 = splat_f64x8(0.0);
                    f64x8 v16 = splat_f64x8(0.0);
                    boolx8 live17 = live12 & splat_boolx8(1);
                    {
                        for (i64 k = 0L; k < 9223372036854775807L; k++) {
                            if (__builtin_expect_with_probability((until_poll -= 1) < 0, 1, 0)) {
                                if (monitor->poll(monitor, begin)) return;
                                until_poll = 1048576;
                            }
                            f64x8 v18 = v15 * v15;
                            f64x8 v19 = v16 * v16;
                            // line 84: x, y = x * x - y * y + cx, 2 * x * y + cy
                            f64x8 v20 = ((splat_f64x8(2.0) * v15) * v16) + splat_f64x8(v2);
                            // line 83: while n < limit and x * x + y * y <= 4.0:
                            boolx8 live21 = live17 & (~((less_i64x8(v14, splat_i64x8(100L))) & (less_equal_f64x8((v18 + v19), splat_f64x8(4.0)))));
                            {
                                live17 &= ~live21, live21 &= ~live21;
                                if (!any_boolx8(live17)) break;
                            }
                            v14 = where_i64x8(live17, v14 + splat_i64x8(1L), v14);
                            v15 = where_f64x8(live17, (v18 - v19) + v13, v15);
                            v16 = where_f64x8(live17, v20, v16);
                        }
                    }
                    // line 86: counts[row, column] = n
                    store_part_i32x8(&out0[i * 130L + j], to_i32_i64x8(v14), 2);
                }
            }
        }
    }
}

struct shared1_values { i64 start; i64 stop; };

static void shared1(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const struct shared1_values *values = (const void *)parameters;
    shared1_steps(
        (const f64 *)operands[0],
        (const f64 *)operands[1],
        (i32 *)operands[2],
        (Monitor *)operands[3],
        values->start,
        values->stop,
        begin,
        end);
}

static void run_nest(
    i32 *restrict out0,
    const f64 *restrict in0,
    const f64 *restrict in1,
    Monitor *monitor) {
    // line 79: for row, cy in enumerate(ys):
    for (i64 i = 0L; i < 100L; i++) {
        {
            {
                u64 j_left = 130UL;
                i64 j = 0L;
                for (; j_left >= 16; j_left -= 16, j += 16) {
                    store_i32x16(&out0[i * 130L + j], splat_i32x16(0));
                }
                {
                    boolx16 live0 = first_lanes_boolx16(2);
                    store_part_i32x16(&out0[i * 130L + j], splat_i32x16(0), 2);
                }
            }
        }
    }
    {
        char *const pointers[] = {(char *)in0, (char *)in1, (char *)out0, (char *)monitor};
        const struct shared1_values values = {0L, 100L};
        const i64 programs = (100UL + 0) / 1;
        if (monitor->share(monitor, shared1, pointers, (const i64 *)&values, programs) || monitor->poll(monitor, 0)) return;
    }
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (i32 *)operands[0],
        (const f64 *)operands[1],
        (const f64 *)operands[2],
        (Monitor *)operands[3]);
}
