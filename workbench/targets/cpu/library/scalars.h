// Operations on plain numbers, for nests. They give the bits of their vector namesakes.

//@ where: number, scalar
INLINE $E where_$E(_Bool condition, $E a, $E b) { return condition ? a : b; }

//@ maximum minimum: integer, scalar
INLINE $E ${NAME}_$E($E a, $E b) { return a ${">" if NAME == "maximum" else "<"} b ? a : b; }

//@ maximum minimum: float, scalar
INLINE $E ${NAME}_$E($E a, $E b) { return RARELY(a != a) ? a : a ${">" if NAME == "maximum" else "<"} b ? a : b; }

//@ fmax fmin: float, scalar
INLINE $E ${NAME}_$E($E a, $E b) { return RARELY(b != b) ? a : a ${">" if NAME == "fmax" else "<"} b ? a : b; }

//@ absolute: signed, scalar
INLINE $E absolute_$E($E x) { return x < 0 ? -x : x; }

//@ absolute sqrt floor ceil trunc rint: float, scalar
INLINE $E ${NAME}_$E($E x) { return __builtin_${"fabs" if NAME == "absolute" else NAME}$F(x); }

//@ copysign: float, scalar
INLINE $E copysign_$E($E a, $E b) { return __builtin_copysign$F(a, b); }

//@ fmod remainder floor_divide: unsigned, scalar
INLINE $E ${NAME}_$E($E a, $E b) { return RARELY(b == 0) ? 0 : a ${"/" if NAME == "floor_divide" else "%"} b; }

//@ fmod: signed, scalar
INLINE $E fmod_$E($E a, $E b) { return RARELY(b == 0 || b == -1) ? 0 : a % b; }

//@ remainder: signed, scalar
INLINE $E remainder_$E($E a, $E b) {
    if (RARELY(b <= 0)) {
        const $E r = b < -1 ? a % b : 0;
        return r > 0 ? r + b : r;
    }
    const $E r = a % b;
    return r + (b & r >> ${BITS - 1});
}

//@ floor_divide: signed, scalar
INLINE $E floor_divide_$E($E a, $E b) {
    if (RARELY(b <= 0)) return b < -1 ? a / b - (a % b > 0) : a * b;
    const $E negative = a >> ${BITS - 1};
    return (u$BITS)(a ^ negative) / (u$BITS)b ^ negative;
}

//@ left_shift right_shift: integer, scalar
INLINE $E ${NAME}_$E($E a, $E count) {
$if NAME == "left_shift"
    return (u$BITS)count < $BITS ? (u64)a << count : 0;
$elif KIND == "u"
    return count < $BITS ? a >> count : 0;
$else
    return a >> ((u$BITS)count < $BITS ? count : ${BITS - 1});
$end
}

//@ to_i32 to_i64: float, scalar
// C leaves a value out of range undefined. This gives the least integer, as x86 does.
INLINE ${NAME[3:]} ${NAME}_$E($E x) {
    return RARELY(!(__builtin_fabs$F(x) < 0x1p${int(NAME[4:]) - 1}f)) ? -__INT${NAME[4:]}_MAX__ - 1 : (${NAME[3:]})x;
}

//@ add_overflows subtract_overflows multiply_overflows: i64, scalar
INLINE _Bool ${NAME}_i64(i64 a, i64 b) { return __builtin_${NAME[:3]}_overflow(a, b, &a); }

//@ is_outside: i64, scalar
INLINE _Bool is_outside_i64(i64 index, u64 limit) {
    return __builtin_expect_with_probability((u64)index >= limit, 1, 0);
}

//@ steps_between: i64, scalar
// The length of range(start, stop, step), for a positive step.
INLINE u64 steps_between_i64(i64 start, i64 stop, u64 step) {
    return start < stop ? ((u64)stop - (u64)start - 1) / step + 1 : 0;
}
