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
typedef i64 boolx8 __attribute__((vector_size(64)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef i8 i8x64 __attribute__((vector_size(64)));
typedef u8 u8x64 __attribute__((vector_size(64)));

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

// The offsets go through memory, which is quicker than taking lanes out or AMD's gather instruction.
INLINE f64x8 gather_f64x8(const f64 *p, i64x8 offsets) {
    __asm__("" : "+m"(offsets));
    return (f64x8){p[offsets[0]], p[offsets[1]], p[offsets[2]], p[offsets[3]], p[offsets[4]], p[offsets[5]], p[offsets[6]], p[offsets[7]]};
}

INLINE i64x8 select_i64x8(i64x8 mask, i64x8 a, i64x8 b) { return (i64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 where_i64x8(boolx8 mask, i64x8 a, i64x8 b) { return select_i64x8(to_i64_i64x8(mask), a, b); }

// The other lanes read the array's first element.
INLINE f64x8 gather_where_f64x8(const f64 *p, i64x8 offsets, boolx8 mask) {
    return gather_f64x8(p, where_i64x8(mask, offsets, (i64x8){0}));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE f64x8 pad_f64x8(f64x8 v) {
    return v;
}

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 unpad_f64x8(f64x8 v) {
    union { f64x8 whole; f64x8 part; } u = {v};
    return u.part;
}

// Lanes whose bit is clear come from `others`, and their memory is not touched.
INLINE f64x8 load_masked_f64x8(const f64 *p, u64 lanes, f64x8 others) {
#if HAS_AVX512 && !SANITIZED
    f64x8 v = pad_f64x8(others);
    u16 live = lanes & first_bits_u64x8(8);
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+v"(v) : "m"(*(const f64 (*)[8])p), "Yk"(live));
    return unpad_f64x8(v);
#elif HAS_AVX512 && !SANITIZED
    f64x8 v;
    i64x8 live = (i64x8)((splat_i64x8(lanes) & (i64x8){1 << 0, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7}) != 0);
    __asm__("vmaskmovpd %1, %2, %0" : "=x"(v) : "m"(*(const f64 (*)[8])p), "x"(live));
    return select_f64x8(live, v, others);
#else
    for (int i = 0; i < 8; i++)
        if (lanes >> i & 1) others[i] = p[i];
    return others;
#endif
}

// The memory of the other lanes is not touched.
INLINE f64x8 load_where_f64x8(const f64 *p, boolx8 mask) {
#if !HAS_AVX2
    if (!any_boolx8(~mask)) return load_f64x8(p);
#endif
    return load_masked_f64x8(p, lane_bits_boolx8(mask), (f64x8){0});
}

INLINE boolx8 not_equal_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a != b));
}

// For offsets that are consecutive except where an index wraps around or is clamped.
INLINE f64x8 gather_run_f64x8(const f64 *p, i64x8 offsets, boolx8 mask) {
    const i64 first = offsets[0];
    if (RARELY(any_boolx8(mask & not_equal_i64x8(offsets, first + iota_i64x8()))))
        return gather_where_f64x8(p, offsets, mask);
    return load_where_f64x8(p + first, mask);
}

INLINE _Bool is_outside_i64(i64 index, u64 limit) {
    return __builtin_expect_with_probability((u64)index >= limit, 1, 0);
}

INLINE boolx8 less_equal_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a <= b));
}

INLINE boolx8 less_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a < b));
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

INLINE i64 maximum_i64(i64 a, i64 b) { return a > b ? a : b; }

INLINE i64 minimum_i64(i64 a, i64 b) { return a < b ? a : b; }

INLINE boolx64 splat_boolx64(_Bool x) { return (boolx64){0} - (i8)x; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

// The length of range(start, stop, step), for a positive step.
INLINE u64 steps_between_i64(i64 start, i64 stop, u64 step) {
    return start < stop ? ((u64)stop - (u64)start - 1) / step + 1 : 0;
}

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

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

INLINE void store_masked_f64x8(f64 *p, f64x8 v, u64 lanes) {
#if HAS_AVX512 && !SANITIZED
    u16 live = lanes & first_bits_u64x8(8);
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+m"(*(f64 (*)[8])p) : "v"(pad_f64x8(v)), "Yk"(live));
#else
    for (int i = 0; i < 8; i++)
        if (lanes >> i & 1) p[i] = v[i];
#endif
}

INLINE void store_where_f64x8(f64 *p, f64x8 v, boolx8 mask) {
#if !HAS_AVX512
    if (!any_boolx8(~mask)) return store_f64x8(p, v);
#endif
    store_masked_f64x8(p, v, lane_bits_boolx8(mask));
}

INLINE u8x64 splat_u8x64(u8 x) { return (u8x64){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE u8x64 to_u8_boolx64(boolx64 v) {
    return (u8x64)(to_i8_i8x64(v) & (i8x64)splat_u8x64(1));
}

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

INLINE i64 where_i64(_Bool condition, i64 a, i64 b) { return condition ? a : b; }

#ifndef MONITOR_DECLARED
#define MONITOR_DECLARED
typedef struct Monitor {
    void (*fail)(struct Monitor *, int64_t program, int failure);
    int (*poll)(struct Monitor *, int64_t program);
    int (*share)(struct Monitor *, void (*body)(char *const *, const int64_t *, int64_t, int64_t, char *),
                 char *const *operands, const int64_t *parameters, int64_t programs);
} Monitor;
#endif

static void shared0_steps(
    f64 *restrict out0,
    Monitor *monitor,
    i64 start,
    i64 stop,
    i64 begin,
    i64 end) {
    i64 first = start + begin * 1L, last = stop;
    if (steps_between_i64(first, last, 1) > (u64)(end - begin) * 1) last = start + end * 1L;
    for (i64 i = first, i_stop = last; i < i_stop; i++) {
        // line 63: for i in range(n):
        {
            {
                u64 j_left = 1001UL;
                i64 j = 0L;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    store_f64x8(&out0[i * 1001L + j], splat_f64x8(0.0));
                }
                {
                    boolx8 live1 = first_lanes_boolx8(1);
                    store_part_f64x8(&out0[i * 1001L + j], splat_f64x8(0.0), 1);
                }
            }
        }
    }
}

struct shared0_values { i64 start; i64 stop; };

static void shared0(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const struct shared0_values *values = (const void *)parameters;
    shared0_steps(
        (f64 *)operands[0],
        (Monitor *)operands[1],
        values->start,
        values->stop,
        begin,
        end);
}

static void run_nest(
    f64 *restrict out0,
    const i64 *restrict in0,
    const f64 *restrict in1,
    u8 *restrict out1,
    f64 *restrict out2,
    Monitor *monitor) {
    // line 63: for i in range(n):
    {
        char *const pointers[] = {(char *)out0, (char *)monitor};
        const struct shared0_values values = {0L, 121L};
        const i64 programs = (121UL + 0) / 1;
        if (monitor->share(monitor, shared0, pointers, (const i64 *)&values, programs) || monitor->poll(monitor, 0)) return;
    }
    for (i64 i = 0L; i < 120L; i++) {
        // line 65: best[i + 1, room] = best[i, room]
        i64 v2 = i + 1L;
        // line 66: if weights[i] <= room:
        i64 v3 = in0[i];
        // line 67: best[i + 1, room] = max(best[i, room], best[i, room - weights[i]] + values[i])
        f64 v4 = in1[i];
        // line 64: for room in range(capacity + 1):
        i64 v5 = minimum_i64(maximum_i64(0L, -maximum_i64(minimum_i64(v3 * (-1L), 1152921504606846976L), -1152921504606846976L)), 1001L);
        i64 v6 = maximum_i64(v5, minimum_i64(1001L, 1001L - maximum_i64(minimum_i64(v3 * (-1L), 1152921504606846976L), -1152921504606846976L)));
        {
            {
                u64 j_left = steps_between_i64(0L, v5, 1);
                i64 j = 0L;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    // line 65: best[i + 1, room] = best[i, room]
                    store_f64x8(&out0[v2 * 1001L + j], load_f64x8(&out0[i * 1001L + j]));
                    // line 66: if weights[i] <= room:
                    boolx8 live7 = less_equal_i64x8(splat_i64x8(v3), (splat_i64x8(j) + iota_i64x8()));
                    if (any_boolx8(live7)) {
                        // line 67: best[i + 1, room] = max(best[i, room], best[i, room - weights[i]] + values[i])
                        f64x8 v8 = load_where_f64x8(&out0[i * 1001L + j], live7);
                        i64 v9 = j - v3;
                        boolx8 live10 = live7 & ((less_i64x8((splat_i64x8(v9) + iota_i64x8()), splat_i64x8(-1001L))) | (less_equal_i64x8(splat_i64x8(1001L), (splat_i64x8(v9) + iota_i64x8()))));
                        if (RARELY(any_boolx8(live10))) {
                            return monitor->fail(monitor, 0, 1);
                        }
                        f64x8 v11 = gather_run_f64x8(out0, where_i64x8((less_i64x8((splat_i64x8(v9) + iota_i64x8()), splat_i64x8(0L))), (splat_i64x8(v9 + 1001L) + iota_i64x8()), (splat_i64x8(v9) + iota_i64x8())) + i * 1001L, live7) + splat_f64x8(v4);
                        store_where_f64x8(&out0[v2 * 1001L + j], where_f64x8((less_f64x8(v8, v11)), v11, v8), live7);
                    }
                }
                if (j_left) {
                    boolx8 live12 = first_lanes_boolx8(j_left);
                    // line 65: best[i + 1, room] = best[i, room]
                    store_part_f64x8(&out0[v2 * 1001L + j], load_part_f64x8(&out0[i * 1001L + j], j_left), j_left);
                    // line 66: if weights[i] <= room:
                    boolx8 live13 = live12 & (less_equal_i64x8(splat_i64x8(v3), (splat_i64x8(j) + iota_i64x8())));
                    if (any_boolx8(live13)) {
                        // line 67: best[i + 1, room] = max(best[i, room], best[i, room - weights[i]] + values[i])
                        f64x8 v14 = load_where_f64x8(&out0[i * 1001L + j], live13);
                        i64 v15 = j - v3;
                        boolx8 live16 = live13 & ((less_i64x8((splat_i64x8(v15) + iota_i64x8()), splat_i64x8(-1001L))) | (less_equal_i64x8(splat_i64x8(1001L), (splat_i64x8(v15) + iota_i64x8()))));
                        if (RARELY(any_boolx8(live16))) {
                            return monitor->fail(monitor, 0, 1);
                        }
                        f64x8 v17 = gather_run_f64x8(out0, where_i64x8((less_i64x8((splat_i64x8(v15) + iota_i64x8()), splat_i64x8(0L))), (splat_i64x8(v15 + 1001L) + iota_i64x8()), (splat_i64x8(v15) + iota_i64x8())) + i * 1001L, live13) + splat_f64x8(v4);
                        store_where_f64x8(&out0[v2 * 1001L + j], where_f64x8((less_f64x8(v14, v17)), v17, v14), live13);
                    }
                }
            }
        }
        // line 64: for room in range(capacity + 1):
        {
            {
                u64 j_left = steps_between_i64(v5, v6, 1);
                i64 j = v5;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    // line 65: best[i + 1, room] = best[i, room]
                    store_f64x8(&out0[v2 * 1001L + j], load_f64x8(&out0[i * 1001L + j]));
                    // line 66: if weights[i] <= room:
                    boolx8 live18 = less_equal_i64x8(splat_i64x8(v3), (splat_i64x8(j) + iota_i64x8()));
                    {
                        // line 67: best[i + 1, room] = max(best[i, room], best[i, room - weights[i]] + values[i])
                        f64x8 v19 = load_where_f64x8(&out0[i * 1001L + j], live18);
                        i64 v20 = j - v3;
                        f64x8 v21 = load_where_f64x8(&out0[i * 1001L + v20], live18) + splat_f64x8(v4);
                        store_where_f64x8(&out0[v2 * 1001L + j], where_f64x8((less_f64x8(v19, v21)), v21, v19), live18);
                    }
                }
                if (j_left) {
                    boolx8 live22 = first_lanes_boolx8(j_left);
                    // line 65: best[i + 1, room] = best[i, room]
                    store_part_f64x8(&out0[v2 * 1001L + j], load_part_f64x8(&out0[i * 1001L + j], j_left), j_left);
                    // line 66: if weights[i] <= room:
                    boolx8 live23 = live22 & (less_equal_i64x8(splat_i64x8(v3), (splat_i64x8(j) + iota_i64x8())));
                    {
                        // line 67: best[i + 1, room] = max(best[i, room], best[i, room - weights[i]] + values[i])
                        f64x8 v24 = load_where_f64x8(&out0[i * 1001L + j], live23);
                        i64 v25 = j - v3;
                        f64x8 v26 = load_where_f64x8(&out0[i * 1001L + v25], live23) + splat_f64x8(v4);
                        store_where_f64x8(&out0[v2 * 1001L + j], where_f64x8((less_f64x8(v24, v26)), v26, v24), live23);
                    }
                }
            }
        }
        // line 64: for room in range(capacity + 1):
        {
            {
                u64 j_left = steps_between_i64(v6, 1001L, 1);
                i64 j = v6;
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    // line 65: best[i + 1, room] = best[i, room]
                    store_f64x8(&out0[v2 * 1001L + j], load_f64x8(&out0[i * 1001L + j]));
                    // line 66: if weights[i] <= room:
                    boolx8 live27 = less_equal_i64x8(splat_i64x8(v3), (splat_i64x8(j) + iota_i64x8()));
                    if (any_boolx8(live27)) {
                        // line 67: best[i + 1, room] = max(best[i, room], best[i, room - weights[i]] + values[i])
                        f64x8 v28 = load_where_f64x8(&out0[i * 1001L + j], live27);
                        i64 v29 = j - v3;
                        boolx8 live30 = live27 & ((less_i64x8((splat_i64x8(v29) + iota_i64x8()), splat_i64x8(-1001L))) | (less_equal_i64x8(splat_i64x8(1001L), (splat_i64x8(v29) + iota_i64x8()))));
                        if (RARELY(any_boolx8(live30))) {
                            return monitor->fail(monitor, 0, 1);
                        }
                        f64x8 v31 = gather_run_f64x8(out0, where_i64x8((less_i64x8((splat_i64x8(v29) + iota_i64x8()), splat_i64x8(0L))), (splat_i64x8(v29 + 1001L) + iota_i64x8()), (splat_i64x8(v29) + iota_i64x8())) + i * 1001L, live27) + splat_f64x8(v4);
                        store_where_f64x8(&out0[v2 * 1001L + j], where_f64x8((less_f64x8(v28, v31)), v31, v28), live27);
                    }
                }
                if (j_left) {
                    boolx8 live32 = first_lanes_boolx8(j_left);
                    // line 65: best[i + 1, room] = best[i, room]
                    store_part_f64x8(&out0[v2 * 1001L + j], load_part_f64x8(&out0[i * 1001L + j], j_left), j_left);
                    // line 66: if weights[i] <= room:
                    boolx8 live33 = live32 & (less_equal_i64x8(splat_i64x8(v3), (splat_i64x8(j) + iota_i64x8())));
                    if (any_boolx8(live33)) {
                        // line 67: best[i + 1, room] = max(best[i, room], best[i, room - weights[i]] + values[i])
                        f64x8 v34 = load_where_f64x8(&out0[i * 1001L + j], live33);
                        i64 v35 = j - v3;
                        boolx8 live36 = live33 & ((less_i64x8((splat_i64x8(v35) + iota_i64x8()), splat_i64x8(-1001L))) | (less_equal_i64x8(splat_i64x8(1001L), (splat_i64x8(v35) + iota_i64x8()))));
                        if (RARELY(any_boolx8(live36))) {
                            return monitor->fail(monitor, 0, 1);
                        }
                        f64x8 v37 = gather_run_f64x8(out0, where_i64x8((less_i64x8((splat_i64x8(v35) + iota_i64x8()), splat_i64x8(0L))), (splat_i64x8(v35 + 1001L) + iota_i64x8()), (splat_i64x8(v35) + iota_i64x8())) + i * 1001L, live33) + splat_f64x8(v4);
                        store_where_f64x8(&out0[v2 * 1001L + j], where_f64x8((less_f64x8(v34, v37)), v37, v34), live33);
                    }
                }
            }
        }
    }
    // line 70: for i in range(n - 1, -1, -1):
    {
        {
            u64 i_left = 120UL;
            i64 i = 0L;
            for (; i_left >= 64; i_left -= 64, i += 64) {
                store_u8x64(&out1[i], to_u8_boolx64(splat_boolx64(0)));
            }
            {
                boolx64 live38 = first_lanes_boolx64(56);
                store_part_u8x64(&out1[i], to_u8_boolx64(splat_boolx64(0)), 56);
            }
        }
    }
    i64 v39 = 1000L;
    for (i64 i = 119L; i > -1L; i--) {
        // line 71: if best[i + 1, room] != best[i, room]:
        if (RARELY(is_outside_i64(v39, 1001) && ((v39 < (-1001L)) | (1001L <= v39)))) {
            return monitor->fail(monitor, 0, 1);
        }
        i64 v40 = is_outside_i64(v39, 0x8000000000000000) ? where_i64(v39 < 0L, v39 + 1001L, v39) : v39;
        if (out0[(i + 1L) * 1001 + v40] != out0[i * 1001 + v40]) {
            // line 72: taken[i] = True
            out1[i] = 1;
            // line 73: room -= weights[i]
            v39 = v39 - in0[i];
        }
    }
    // line 74: return best[n, capacity], taken
    out2[0] = out0[121120];
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (f64 *)operands[0],
        (const i64 *)operands[1],
        (const f64 *)operands[2],
        (u8 *)operands[3],
        (f64 *)operands[4],
        (Monitor *)operands[5]);
}
