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
typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x2 __attribute__((vector_size(16)));
typedef f64 f64x4 __attribute__((vector_size(32)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE f64x2 select_f64x2(i64x2 mask, f64x2 a, f64x2 b) { return (f64x2)((mask & (i64x2)a) | (~mask & (i64x2)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f64x2 larger_f64x2(f64x2 a, f64x2 b) {
#if HAS_AVX2
    f64x2 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x2((i64x2)(a > b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f64x2 maximum_f64x2(f64x2 a, f64x2 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordpd %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxpd %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f64x2((i64x2)(a == a), larger_f64x2(a, b), a);
#endif
}

#if defined(__clang__)
#define shuffle_f64x2(a, b, ...) __builtin_shufflevector((f64x2)(a), (f64x2)(b), __VA_ARGS__)
#else
#define shuffle_f64x2(a, b, ...) __builtin_shuffle((f64x2)(a), (f64x2)(b), (i64x2){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_maximum_f64x2(f64x2 v) {
    return (f64x1){maximum_f64x2(v, shuffle_f64x2(v, v, 0 ^ 1, 1 ^ 1))[0]};
}

INLINE f64x2 high_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x2 low_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_maximum_f64x4(f64x4 v) {
    return across_maximum_f64x2(maximum_f64x2(low_half_f64x4(v), high_half_f64x4(v)));
}

INLINE f64x4 high_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x4 low_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

INLINE f64x4 select_f64x4(i64x4 mask, f64x4 a, f64x4 b) { return (f64x4)((mask & (i64x4)a) | (~mask & (i64x4)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f64x4 larger_f64x4(f64x4 a, f64x4 b) {
#if HAS_AVX2
    f64x4 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x4((i64x4)(a > b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f64x4 maximum_f64x4(f64x4 a, f64x4 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordpd %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxpd %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f64x4((i64x4)(a == a), larger_f64x4(a, b), a);
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_maximum_f64x8(f64x8 v) {
    return across_maximum_f64x4(maximum_f64x4(low_half_f64x8(v), high_half_f64x8(v)));
}

INLINE i64x1 select_i64x1(i64x1 mask, i64x1 a, i64x1 b) { return (i64x1)((mask & (i64x1)a) | (~mask & (i64x1)b)); }

INLINE i64x1 minimum_i64x1(i64x1 a, i64x1 b) { return select_i64x1((i64x1)(a < b), a, b); }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_minimum_i64x2(i64x2 v) {
    return minimum_i64x1((i64x1){v[0]}, (i64x1){v[1]});
}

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

INLINE i64x2 select_i64x2(i64x2 mask, i64x2 a, i64x2 b) { return (i64x2)((mask & (i64x2)a) | (~mask & (i64x2)b)); }

INLINE i64x2 minimum_i64x2(i64x2 a, i64x2 b) { return select_i64x2((i64x2)(a < b), a, b); }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_minimum_i64x4(i64x4 v) {
    return across_minimum_i64x2(minimum_i64x2(low_half_i64x4(v), high_half_i64x4(v)));
}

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

INLINE i64x4 select_i64x4(i64x4 mask, i64x4 a, i64x4 b) { return (i64x4)((mask & (i64x4)a) | (~mask & (i64x4)b)); }

INLINE i64x4 minimum_i64x4(i64x4 a, i64x4 b) { return select_i64x4((i64x4)(a < b), a, b); }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_minimum_i64x8(i64x8 v) {
    return across_minimum_i64x4(minimum_i64x4(low_half_i64x8(v), high_half_i64x8(v)));
}

INLINE i64x1 bitwise_or_i64x1(i64x1 a, i64x1 b) { return a | b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x2(i64x2 v) {
    return bitwise_or_i64x1((i64x1){v[0]}, (i64x1){v[1]});
}

INLINE i64x2 bitwise_or_i64x2(i64x2 a, i64x2 b) { return a | b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x4(i64x4 v) {
    return across_bitwise_or_i64x2(bitwise_or_i64x2(low_half_i64x4(v), high_half_i64x4(v)));
}

INLINE i64x4 bitwise_or_i64x4(i64x4 a, i64x4 b) { return a | b; }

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

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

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

INLINE _Bool is_outside_i64(i64 index, u64 limit) {
    return __builtin_expect_with_probability((u64)index >= limit, 1, 0);
}

INLINE boolx8 less_equal_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a <= b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x8 load_spaced_f64x8(const f64 *p, i64 spacing) { return (f64x8){p[0 * spacing], p[1 * spacing], p[2 * spacing], p[3 * spacing], p[4 * spacing], p[5 * spacing], p[6 * spacing], p[7 * spacing]}; }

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

INLINE f64 maximum_f64(f64 a, f64 b) { return RARELY(a != a) ? a : a > b ? a : b; }

// Gives b when the two are equal or either is NaN.
INLINE f64x8 larger_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    f64x8 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x8((i64x8)(a > b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f64x8 maximum_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordpd %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxpd %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f64x8((i64x8)(a == a), larger_f64x8(a, b), a);
#endif
}

INLINE i64 minimum_i64(i64 a, i64 b) { return a < b ? a : b; }

INLINE i64x8 minimum_i64x8(i64x8 a, i64x8 b) { return select_i64x8((i64x8)(a < b), a, b); }

INLINE boolx8 not_equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a != b));
}

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE void store_i64x8(i64 *p, i64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE i64x8 pad_i64x8(i64x8 v) {
    return v;
}

INLINE void store_part_i64x8(i64 *p, i64x8 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+m"(*(i64 (*)[8])p) : "v"(pad_i64x8(v)), "Yk"(first_bits_u64x8(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const i64 *from = (const i64 *)&v;
    _Pragma("GCC unroll 7") for (int count = 8; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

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

INLINE void store_masked_i64x8(i64 *p, i64x8 v, u64 lanes) {
#if HAS_AVX512 && !SANITIZED
    u16 live = lanes & first_bits_u64x8(8);
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+m"(*(i64 (*)[8])p) : "v"(pad_i64x8(v)), "Yk"(live));
#else
    for (int i = 0; i < 8; i++)
        if (lanes >> i & 1) p[i] = v[i];
#endif
}

INLINE void store_where_i64x8(i64 *p, i64x8 v, boolx8 mask) {
#if !HAS_AVX512
    if (!any_boolx8(~mask)) return store_i64x8(p, v);
#endif
    store_masked_i64x8(p, v, lane_bits_boolx8(mask));
}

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

static void run_nest(
    const i64 *restrict in0,
    i64 *restrict out0,
    const f64 *restrict in1,
    const f64 *restrict in2,
    f64 *restrict own0,
    const f64 *restrict in3,
    f64 *restrict own2,
    i64 *restrict out1,
    f64 *restrict out2,
    Monitor *monitor) {
    f64 own1[192];
    // line 183: score = start + emission[:, seen[0]]
    i64 v0 = in0[0];
    if (RARELY(is_outside_i64(v0, 10) && ((v0 < (-10L)) | (10L <= v0)))) {
        return monitor->fail(monitor, 0, 1);
    }
    i64 v1 = is_outside_i64(v0, 0x8000000000000000) ? where_i64(v0 < 0L, v0 + 10L, v0) : v0;
    // line 185: for t in range(1, steps):
    for (i64 i = 0L; i < 1500L; i++) {
        {
            {
                u64 j_left = 24UL;
                i64 j = 0L;
                #pragma GCC unroll 3
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    store_i64x8(&out0[i * 24L + j], splat_i64x8(0L));
                }
            }
        }
    }
    {
        {
            u64 i_left = 24UL;
            i64 i = 0L;
            #pragma GCC unroll 3
            for (; i_left >= 8; i_left -= 8, i += 8) {
                store_f64x8(&own0[i], load_f64x8(&in1[i]) + load_spaced_f64x8(&in2[i * 10L + v1], 10));
            }
        }
    }
    for (i64 i = 1L; i < 1500L; i++) {
        // line 190: following[state] = candidates[back[t, state]] + emission[state, seen[t]]
        i64 v2 = in0[i];
        // line 187: for state in range(states):
        {
            {
                u64 j_left = 24UL;
                i64 j = 0L;
                for (; j_left; j_left -= (j_left < 8 ? j_left : 8), j += 8) {
                    boolx8 live3 = first_lanes_boolx8(j_left < 8 ? j_left : 8);
                    int failure4 = 0;
                    // line 189: back[t, state] = np.argmax(candidates)
                    f64x8 v5 = splat_f64x8(-__builtin_inf());
                    // line 188: candidates = score + transition[:, state]
                    for (i64 k = 0L; k < 24L; k++) {
                        f64x8 v6 = splat_f64x8(own0[k]) + load_where_f64x8(&in3[k * 24L + j], live3);
                        store_f64x8(&own1[k * 8L], v6);
                        // line 189: back[t, state] = np.argmax(candidates)
                        v5 = maximum_f64x8(v6, v5);
                    }
                    i64x8 v7 = splat_i64x8(9223372036854775807L);
                    for (i64 k = 0L; k < 24L; k++) {
                        f64x8 v8 = load_f64x8(&own1[k * 8L]);
                        v7 = minimum_i64x8(where_i64x8(((equal_f64x8(v8, v5)) | (not_equal_f64x8(v8, v8))), splat_i64x8(k), splat_i64x8(23L)), v7);
                    }
                    i64x8 v9 = v7;
                    store_where_i64x8(&out0[i * 24L + j], v9, live3);
                    // line 190: following[state] = candidates[back[t, state]] + emission[state, seen[t]]
                    i64x8 v10 = v9;
                    boolx8 live11 = live3 & ((less_i64x8(v10, splat_i64x8(-24L))) | (less_equal_i64x8(splat_i64x8(24L), v10)));
                    if (RARELY(any_boolx8(live11))) {
                        failure4 = 2;
                        const int lane12 = __builtin_ctzll(lane_bits_boolx8(live11));
                        if (lane12 == 0) return monitor->fail(monitor, 0, failure4);
                        live3 &= first_lanes_boolx8(lane12), live11 &= first_lanes_boolx8(lane12);
                    }
                    if (RARELY(is_outside_i64(v2, 10) && ((v2 < (-10L)) | (10L <= v2)))) {
                        return monitor->fail(monitor, 0, 1);
                    }
                    store_where_f64x8(&own2[j], gather_where_f64x8(own1, where_i64x8((less_i64x8(v10, splat_i64x8(0L))), (v10 + splat_i64x8(24L)), v10) * 8L + iota_i64x8(), live3) + gather_where_f64x8(in2, iota_i64x8() * 10L + j * 10L + (is_outside_i64(v2, 0x8000000000000000) ? where_i64(v2 < 0L, v2 + 10L, v2) : v2), live3), live3);
                    if (RARELY(failure4)) return monitor->fail(monitor, 0, failure4);
                }
            }
        }
        // line 187: for state in range(states):
        {
            {
                u64 j_left = 24UL;
                i64 j = 0L;
                #pragma GCC unroll 3
                for (; j_left >= 8; j_left -= 8, j += 8) {
                    store_f64x8(&own0[j], load_f64x8(&own2[j]));
                }
            }
        }
    }
    // line 193: path[-1] = np.argmax(score)
    f64 v13 = -__builtin_inf();
    {
        f64x8 v14 = splat_f64x8(-__builtin_inf());
        {
            u64 i_left = 24UL;
            i64 i = 0L;
            #pragma GCC unroll 3
            for (; i_left >= 8; i_left -= 8, i += 8) {
                v14 = maximum_f64x8(load_f64x8(&own0[i]), v14);
            }
        }
        v13 = maximum_f64(across_maximum_f64x8(v14)[0], v13);
    }
    i64 v15 = 9223372036854775807L;
    {
        i64x8 v16 = splat_i64x8(9223372036854775807);
        {
            u64 i_left = 24UL;
            i64 i = 0L;
            #pragma GCC unroll 3
            for (; i_left >= 8; i_left -= 8, i += 8) {
                f64x8 v17 = load_f64x8(&own0[i]);
                v16 = minimum_i64x8(where_i64x8(((equal_f64x8(v17, splat_f64x8(v13))) | (not_equal_f64x8(v17, v17))), (splat_i64x8(i) + iota_i64x8()), splat_i64x8(23L)), v16);
            }
        }
        v15 = minimum_i64(across_minimum_i64x8(v16)[0], v15);
    }
    {
        {
            u64 i_left = 1500UL;
            i64 i = 0L;
            for (; i_left >= 8; i_left -= 8, i += 8) {
                store_i64x8(&out1[i], splat_i64x8(0L));
            }
            {
                boolx8 live18 = first_lanes_boolx8(4);
                store_part_i64x8(&out1[i], splat_i64x8(0L), 4);
            }
        }
    }
    out1[1499] = v15;
    // line 194: for t in range(steps - 1, 0, -1):
    i64 v19 = out1[1499];
    for (i64 i = 1499L; i > 0L; i--) {
        // line 195: path[t - 1] = back[t, path[t]]
        i64 v20 = v19;
        if (RARELY(is_outside_i64(v20, 24) && ((v20 < (-24L)) | (24L <= v20)))) {
            return monitor->fail(monitor, 0, 3);
        }
        i64 v21 = out0[i * 24 + (is_outside_i64(v20, 0x8000000000000000) ? where_i64(v20 < 0L, v20 + 24L, v20) : v20)];
        out1[i - 1L] = v21;
        // line 194: for t in range(steps - 1, 0, -1):
        v19 = v21;
    }
    out2[0] = v13;
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (const i64 *)operands[0],
        (i64 *)operands[1],
        (const f64 *)operands[2],
        (const f64 *)operands[3],
        (f64 *)(scratch + 0),
        (const f64 *)operands[4],
        (f64 *)(scratch + 192),
        (i64 *)operands[5],
        (f64 *)operands[6],
        (Monitor *)operands[7]);
}
