; result = factor x multiplier / 256, all signed words. Keeps X and Y.
multiply
        lda factor + 1
        jsr sign_of
        sta factor + 2
        lda multiplier + 1
        jsr sign_of
        sta multiplier + 2
        lda #0
        sta product
        sta product + 1
        sta product + 2
_bit    lsr multiplier + 2
        ror multiplier + 1
        ror multiplier
        bcc +
        clc
        .for i := 0, i < 3, i += 1
        lda product + i
        adc factor + i
        sta product + i
        .next
+       asl factor
        rol factor + 1
        rol factor + 2
        lda multiplier
        ora multiplier + 1
        ora multiplier + 2
        bne _bit
        rts

; The same, with A for the multiplier.
scale   sta multiplier
        lda #0
        sta multiplier + 1
        jmp multiply

sign_of asl a
        lda #0
        bcc +
        lda #$FF
+       rts

negate_result
        sec
        lda #0
        sbc result
        sta result
        lda #0
        sbc result + 1
        sta result + 1
        rts

; Divides the result by 2 to the power of Y.
shrink_result
        lda result + 1
        asl a
        ror result + 1
        ror result
        dey
        bne shrink_result
        rts

; factor = road_width x the sine of A 256ths of a turn, times 2 to the power of Y. Keeps X.
sine_factor
        sty factor + 2
        tay
        lda sine_low,y
        sta factor
        lda sine_high,y
        ldy factor + 2
        beq +
-       asl factor
        rol a
        dey
        bne -
+       sta factor + 1
        rts

; Brings a segment number, less than two laps, within the lap.
wrap_segment
        cmp track_length
        bcc +
        sbc track_length
+       rts

; Two characters from a BCD byte, in A and Y.
bcd_digits
        pha
        and #$0F
        ora #'0'
        tay
        pla
        lsr a
        lsr a
        lsr a
        lsr a
        ora #'0'
        rts

to_bcd  tay                     ; keeps X
        lda #$99
        sed
-       clc
        adc #1
        dey
        cpy #$FF
        bne -
        cld
        rts
