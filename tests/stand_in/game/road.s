; The original view, in whole screen bytes: a road that widens by a byte each side on every row
; below the horizon, and the nearest car ahead. The core feels kerbs in two of these bytes.

draw_road
        sec
        lda #0
        sbc yaw_error
        sta centre
        lda #20
        sbc yaw_error + 1
        sta centre + 1
        jsr place_nearest_car
        #set sideways, middle
        jsr find_slant
        #move result, slant

        ldx current_player      ; the far rows lean into the next bend
        lda car_segment,x
        tax
        clc
        adc #6
        jsr wrap_segment
        tay
        lda track_heading,y
        sec
        sbc track_heading,x
        sta lean

        lda #horizon_row + 1
        sta row
_row    lda lean
        cmp #$80
        bcc +
        adc #0                  ; rounds towards zero
        cmp #$80
+       ror a
        sta lean
        clc
        lda centre
        adc slant
        sta centre
        lda centre + 1
        adc slant + 1
        bvs +
        sta centre + 1
+       lda #green_byte
        jsr fill_line

        lda centre + 1
        clc
        adc lean
        sta scratch
        lda row
        sec
        sbc #horizon_row
        pha
        sta scratch + 1
        lsr a
        lsr a
        sec
        adc scratch + 1
        sta scratch + 1
        ldx current_player      ; kerbs are red and white, by segments
        lda car_segment,x
        ldy #red_byte
        lsr a
        bcc +
        ldy #white_byte
+       jsr fill_span
        pla
        pha
        sta scratch + 1
        ldy #black_byte
        jsr fill_span

        pla
        cmp car_rows
        bcs +
        asl a
        asl a
        cmp car_rows
        bcc +
        lda car_column
        sta scratch
        lda car_rows
        lsr a
        lsr a
        lsr a
        sta scratch + 1
        inc scratch + 1
        ldy #red_byte
        jsr fill_span
+       jsr show_line
        bne _row
        rts

; result = how far a line `sideways` across the road moves on each row, in 256ths of a byte.
find_slant
        sec
        lda across
        sbc sideways
        sta result
        lda across + 1
        sbc sideways + 1
        sta result + 1
        ldy #3
        jmp shrink_result

place_nearest_car
        ldx nearest_gap
        lda #12
        sta nearest_gap
        lda _rows,x
        sta car_rows
        ldx nearest_car
        lda car_racing_line,x
        jsr line_to_sideways
        jsr find_slant
        #move result, factor
        lda car_rows
        jsr scale
        lda result
        clc
        adc centre + 1
        sta car_column
        rts
_rows   .byte 0, 0, 46 / range(1, 11), 0

fill_line
        ldx #39
-       sta line,x
        dex
        bpl -
        rts

; With Y, from column `scratch` out to scratch + 1 columns each side.
fill_span
        lda scratch
        clc
        adc scratch + 1
        jsr _clip
        sta span_end
        lda scratch
        sec
        sbc scratch + 1
        jsr _clip
        tax
        tya
-       cpx span_end
        bcs +
        sta line,x
        inx
        bne -
+       rts
_clip   bvc +
        eor #$80
        ora #$7F
+       bmi _left
        cmp #40
        bcc +
        lda #40
+       rts
_left   lda #0
        rts

; Copies the line to `row`, between the tyres and the dashboard. Sets Z after the last row.
show_line
        jsr point_at_row
        lda #160
        sec
        sbc row
        tax
        lda #20
        cpx #161 - dash_row
        bcs +
        lda _dash,x
+       sta span_end
        ldx #0
        lda row
        cmp #tyre_row
        bcc _pair
        ldx #tyre_bytes
_pair   stx counter
        lda line,x
        ldy eighths,x
        sta (pointer),y
        lda #39
        sec
        sbc counter
        tax
        lda line,x
        jsr put_byte
        ldx counter
        inx
        cpx span_end
        bne _pair
        inc row
        lda row
        cmp #solid_row
        rts
_dash   .byte dash_starts

draw_fence
        lda #horizon_row + 1
        sta row
-       and #3
        tax
        lda fence,x
        jsr fill_line
        jsr show_line
        bne -
        rts
