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
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u32 u32x8 __attribute__((vector_size(32)));
typedef u64 u64x2 __attribute__((vector_size(16)));
typedef u8 u8x16 __attribute__((vector_size(16)));
typedef u8 u8x8 __attribute__((vector_size(8)));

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
INLINE u8x8 gather_u8x8(const u8 *p, i64x8 offsets) {
    __asm__("" : "+m"(offsets));
    return (u8x8){p[offsets[0]], p[offsets[1]], p[offsets[2]], p[offsets[3]], p[offsets[4]], p[offsets[5]], p[offsets[6]], p[offsets[7]]};
}

INLINE i64x8 select_i64x8(i64x8 mask, i64x8 a, i64x8 b) { return (i64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 where_i64x8(boolx8 mask, i64x8 a, i64x8 b) { return select_i64x8(to_i64_i64x8(mask), a, b); }

// The other lanes read the array's first element.
INLINE u8x8 gather_where_u8x8(const u8 *p, i64x8 offsets, boolx8 mask) {
    return gather_u8x8(p, where_i64x8(mask, offsets, (i64x8){0}));
}

INLINE u8x8 load_spaced_u8x8(const u8 *p, i64 spacing) { return (u8x8){p[0 * spacing], p[1 * spacing], p[2 * spacing], p[3 * spacing], p[4 * spacing], p[5 * spacing], p[6 * spacing], p[7 * spacing]}; }

// The length of range(start, stop, step), for a positive step.
INLINE u64 steps_between_i64(i64 start, i64 stop, u64 step) {
    return start < stop ? ((u64)stop - (u64)start - 1) / step + 1 : 0;
}

INLINE u16 first_bits_u32x8(int64_t n) { return (1ull << n) - 1; }

INLINE u32x8 pad_u32x8(u32x8 v) {
    return v;
}

INLINE void store_part_u32x8(u32 *p, u32x8 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu32 %1, %0%{%2%}" : "+m"(*(u32 (*)[8])p) : "v"(pad_u32x8(v)), "Yk"(first_bits_u32x8(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const u32 *from = (const u32 *)&v;
    _Pragma("GCC unroll 7") for (int count = 8; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

INLINE void store_u32x8(u32 *p, u32x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE boolx8 not_equal_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a != b));
}

INLINE boolx8 to_bool_i64x8(i64x8 v) {
    return not_equal_i64x8(v, splat_i64x8(0));
}

INLINE u8x16 pad_u8x8(u8x8 v) {
    return (u8x16)(u64x2){(u64)v};
}

INLINE i64x8 unpad_i64x8(i64x8 v) {
    union { i64x8 whole; i64x8 part; } u = {v};
    return u.part;
}

INLINE i64x8 extend_i64_u8x8(u8x8 v) {
#if HAS_AVX512
    i64x8 r;
    __asm__("vpmovzxbq %1, %0" : "=v"(r) : "v"(pad_u8x8(v)));
    return unpad_i64x8(r);
#else
    return __builtin_convertvector(v, i64x8);
#endif
}

INLINE i64x8 to_i64_u8x8(u8x8 v) {
    return extend_i64_u8x8(v);
}

INLINE i64x8 pad_i64x8(i64x8 v) {
    return v;
}

INLINE u32x8 unpad_u32x8(u32x8 v) {
    union { u32x8 whole; u32x8 part; } u = {v};
    return u.part;
}

INLINE u32x8 truncate_u32_i64x8(i64x8 v) {
#if HAS_AVX512
    u32x8 r;
    __asm__("vpmovqd %1, %0" : "=v"(r) : "v"(pad_i64x8(v)));
    return unpad_u32x8(r);
#else
    return __builtin_convertvector(v, u32x8);
#endif
}

INLINE u32x8 to_u32_i64x8(i64x8 v) {
    return truncate_u32_i64x8(v);
}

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
    const u8 *restrict in0,
    u32 *restrict out0,
    Monitor *monitor,
    i64 start,
    i64 stop,
    i64 begin,
    i64 end) {
    i64 first = start + begin * 8L, last = stop;
    if (steps_between_i64(first, last, 1) > (u64)(end - begin) * 8) last = start + end * 8L;
    {
        {
            u64 i_left = steps_between_i64(first, last, 1);
            i64 i = first;
            for (; i_left >= 8; i_left -= 8, i += 8) {
                // line 204: for byte in packet:
                i64x8 v1 = splat_i64x8(4294967295L);
                for (i64 j = 0L; j < 250L; j++) {
                    // line 205: crc ^= int(byte)
                    i64x8 v2 = v1 ^ to_i64_u8x8(load_spaced_u8x8(&in0[i * 250L + j], 250));
                    // line 207: crc = (crc >> 1) ^ 0xEDB88320 if crc & 1 else crc >> 1
                    i64x8 v3 = v2 >> 1;
                    i64x8 v4 = where_i64x8(to_bool_i64x8((v2 & splat_i64x8(1L))), (v3 ^ splat_i64x8(3988292384L)), v3);
                    i64x8 v5 = v4 >> 1;
                    i64x8 v6 = where_i64x8(to_bool_i64x8((v4 & splat_i64x8(1L))), (v5 ^ splat_i64x8(3988292384L)), v5);
                    i64x8 v7 = v6 >> 1;
                    i64x8 v8 = where_i64x8(to_bool_i64x8((v6 & splat_i64x8(1L))), (v7 ^ splat_i64x8(3988292384L)), v7);
                    i64x8 v9 = v8 >> 1;
                    i64x8 v10 = where_i64x8(to_bool_i64x8((v8 & splat_i64x8(1L))), (v9 ^ splat_i64x8(3988292384L)), v9);
                    i64x8 v11 = v10 >> 1;
                    i64x8 v12 = where_i64x8(to_bool_i64x8((v10 & splat_i64x8(1L))), (v11 ^ splat_i64x8(3988292384L)), v11);
                    i64x8 v13 = v12 >> 1;
                    i64x8 v14 = where_i64x8(to_bool_i64x8((v12 & splat_i64x8(1L))), (v13 ^ splat_i64x8(3988292384L)), v13);
                    i64x8 v15 = v14 >> 1;
                    i64x8 v16 = where_i64x8(to_bool_i64x8((v14 & splat_i64x8(1L))), (v15 ^ splat_i64x8(3988292384L)), v15);
                    i64x8 v17 = v16 >> 1;
                    v1 = where_i64x8(to_bool_i64x8((v16 & splat_i64x8(1L))), (v17 ^ splat_i64x8(3988292384L)), v17);
                }
                // line 208: sums[number] = crc ^ 0xFFFFFFFF
                i64x8 v18 = v1 ^ splat_i64x8(4294967295L);
                boolx8 live19 = less_i64x8(splat_i64x8(4294967295L), v18);
                if (RARELY(any_boolx8(live19))) {
                    return monitor->fail(monitor, begin, 1);
                }
                store_u32x8(&out0[i], to_u32_i64x8(v18));
            }
            if (i_left) {
                boolx8 live20 = first_lanes_boolx8(i_left);
                // line 204: for byte in packet:
                i64x8 v21 = splat_i64x8(4294967295L);
                for (i64 j = 0L; j < 250L; j++) {
                    // line 205: crc ^= int(byte)
                    i64x8 v22 = v21 ^ to_i64_u8x8(gather_where_u8x8(in0, iota_i64x8() * 250L + i * 250L + j, live20));
                    // line 207: crc = (crc >> 1) ^ 0xEDB88320 if crc & 1 else crc >> 1
                    i64x8 v23 = v22 >> 1;
                    i64x8 v24 = where_i64x8(to_bool_i64x8((v22 & splat_i64x8(1L))), (v23 ^ splat_i64x8(3988292384L)), v23);
                    i64x8 v25 = v24 >> 1;
                    i64x8 v26 = where_i64x8(to_bool_i64x8((v24 & splat_i64x8(1L))), (v25 ^ splat_i64x8(3988292384L)), v25);
                    i64x8 v27 = v26 >> 1;
                    i64x8 v28 = where_i64x8(to_bool_i64x8((v26 & splat_i64x8(1L))), (v27 ^ splat_i64x8(3988292384L)), v27);
                    i64x8 v29 = v28 >> 1;
                    i64x8 v30 = where_i64x8(to_bool_i64x8((v28 & splat_i64x8(1L))), (v29 ^ splat_i64x8(3988292384L)), v29);
                    i64x8 v31 = v30 >> 1;
                    i64x8 v32 = where_i64x8(to_bool_i64x8((v30 & splat_i64x8(1L))), (v31 ^ splat_i64x8(3988292384L)), v31);
                    i64x8 v33 = v32 >> 1;
                    i64x8 v34 = where_i64x8(to_bool_i64x8((v32 & splat_i64x8(1L))), (v33 ^ splat_i64x8(3988292384L)), v33);
                    i64x8 v35 = v34 >> 1;
                    i64x8 v36 = where_i64x8(to_bool_i64x8((v34 & splat_i64x8(1L))), (v35 ^ splat_i64x8(3988292384L)), v35);
                    i64x8 v37 = v36 >> 1;
                    v21 = where_i64x8(to_bool_i64x8((v36 & splat_i64x8(1L))), (v37 ^ splat_i64x8(3988292384L)), v37);
                }
                // line 208: sums[number] = crc ^ 0xFFFFFFFF
                i64x8 v38 = v21 ^ splat_i64x8(4294967295L);
                boolx8 live39 = live20 & (less_i64x8(splat_i64x8(4294967295L), v38));
                if (RARELY(any_boolx8(live39))) {
                    return monitor->fail(monitor, begin, 1);
                }
                store_part_u32x8(&out0[i], to_u32_i64x8(v38), i_left);
            }
        }
    }
}

struct shared0_values { i64 start; i64 stop; };

static void shared0(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const struct shared0_values *values = (const void *)parameters;
    shared0_steps(
        (const u8 *)operands[0],
        (u32 *)operands[1],
        (Monitor *)operands[2],
        values->start,
        values->stop,
        begin,
        end);
}

static void run_nest(
    const u8 *restrict in0,
    u32 *restrict out0,
    Monitor *monitor) {
    // line 202: for number, packet in enumerate(packets):
    {
        char *const pointers[] = {(char *)in0, (char *)out0, (char *)monitor};
        const struct shared0_values values = {0L, 400L};
        const i64 programs = (400UL + 7) / 8;
        if (monitor->share(monitor, shared0, pointers, (const i64 *)&values, programs) || monitor->poll(monitor, 0)) return;
    }
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (const u8 *)operands[0],
        (u32 *)operands[1],
        (Monitor *)operands[2]);
}
