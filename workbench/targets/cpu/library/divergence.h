// For nests, whose lanes are steps of a loop and may each take their own way through its body.

//@ lane_bits: bool
// One bit for each lane, the first lowest.
INLINE u64 lane_bits_$T($T mask) {
$if BYTES >= 16
#if $AVX512
    u${max(16, L)} lanes;
    __asm__("vpmov${LETTER[BITS]}2m %1, %0" : "=k"(lanes) : "v"(mask));
    return lanes;
    $if BITS != 16 and BYTES <= 32
#elif HAS_AVX2
    u32 lanes;
    __asm__("${"vpmovmskb" if BITS == 8 else "vmovmsk" + P} %1, %0" : "=r"(lanes) : "x"(mask));
    return lanes;
    $end
#else
$else
#if 1
$end
    u64 lanes = 0;
    for (int i = 0; i < $L; i++) lanes |= (u64)(mask[i] & 1) << i;
    return lanes;
#endif
}

//@ any: bool
INLINE int any_$T($T mask) {
#if HAS_AVX2
    return lane_bits_$T(mask) != 0;
#else
    return any_$I(mask);
#endif
}

//@ load_where: number
// The memory of the other lanes is not touched.
INLINE $T load_where_$T(const $E *p, $M mask) {
#if !HAS_AVX2
    if (!any_$M(~mask)) return load_$T(p);
#endif
    return load_masked_$T(p, lane_bits_$M(mask), ($T){0});
}

//@ store_where: number
INLINE void store_where_$T($E *p, $T v, $M mask) {
#if !HAS_AVX512
    if (!any_$M(~mask)) return store_$T(p, v);
#endif
    store_masked_$T(p, v, lane_bits_$M(mask));
}

//@ load_spaced: number
INLINE $T load_spaced_$T(const $E *p, i64 spacing) { return ($T){${each("p[# * spacing]")}}; }

//@ store_spaced: number
INLINE void store_spaced_$T($E *p, $T v, i64 spacing) {
    _Pragma("GCC unroll $L") for (int i = 0; i < $L; i++) p[i * spacing] = v[i];
}

//@ gather_where: number
// The other lanes read the array's first element.
INLINE $T gather_where_$T(const $E *p, i64x$L offsets, $M mask) {
    return gather_$T(p, where_i64x$L(mask, offsets, (i64x$L){0}));
}

//@ gather_run: number
// For offsets that are consecutive except where an index wraps around or is clamped.
INLINE $T gather_run_$T(const $E *p, i64x$L offsets, $M mask) {
    const i64 first = offsets[0];
    if (RARELY(any_$M(mask & not_equal_i64x$L(offsets, first + iota_i64x$L()))))
        return gather_where_$T(p, offsets, mask);
    return load_where_$T(p + first, mask);
}

//@ scatter_where: number
INLINE void scatter_where_$T($E *p, $T v, i64x$L offsets, $M mask) {
    for (u64 left = lane_bits_$M(mask); left; left &= left - 1) {
        const int i = __builtin_ctzll(left);
        p[offsets[i]] = v[i];
    }
}

//@ add_overflows subtract_overflows: i64
INLINE $M ${NAME}_$T($T a, $T b) {
    const $T result = a ${"+" if NAME == "add_overflows" else "-"} b;
    return less_$T((a ^ result) & (b ^ ${"result" if NAME == "add_overflows" else "a"}), ($T){0});
}

//@ multiply_overflows: i64
INLINE $M ${NAME}_$T($T a, $T b) {
    $M overflows = not_equal_$U(((($U)a + 0x80000000) | (($U)b + 0x80000000)) >> 32, ($U){0});
    if (RARELY(any_$M(overflows)))
        for (int i = 0; i < $L; i++) overflows[i] = -__builtin_mul_overflow(a[i], b[i], &(i64){0});
    return overflows;
}
