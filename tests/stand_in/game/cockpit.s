; The split screen: two lines of mode 4 text, then the sky, the road and the dashboard in mode 5.

black_byte  = $00
red_byte    = $0F
white_byte  = $F0
green_byte  = $FF               ; cyan, on the dashboard
horizon_row = 100

show_cockpit
        #say 12                 ; so that no test finds the last page still there
        ldx #size(_registers) - 1
-       stx crtc
        lda _registers,x
        sta crtc + 1
        dex
        bpl -
        ldx #79
-       lda _caption,x
        sta caption,x
        lda #0
        sta shown,x
        dex
        bpl -

        lda #16
        sta row
_row    jsr point_at_row        ; rows 24 to 79 hold code and variables
        ldx #39
-       jsr cockpit_byte
        jsr put_byte
        dex
        bpl -
        inc row
        lda row
        cmp #24
        bne +
        lda #80
        sta row
+       cmp #208
        bne _row

        sei
        #move irq1v, old_irq
        #set irq1v, next_band
        lda #0
        sta band
        lda #$40                ; timer 1 runs free
        sta user_via + acr
        lda #<first_band
        sta user_via + t1cl
        ldx #>first_band
        ldy #2                  ; the first vertical sync may be mode 7's
-       lda #$02
        sta system_via + ifr
_sync   bit system_via + ifr
        beq _sync
        dey
        bne -
        stx user_via + t1ch
        #set user_via + t1ll, band_lengths[0]
        lda #$C0
        sta user_via + ier
        cli
        rts
_registers  .byte 63, 40, 49, $24, 38, 0, 26, 32, $01, 7, $20, 8, >screen / 8, <screen / 8
_caption    .text " LAP 00   PLACE 00    CLOCK 00:00.00    "
            .text " GEAR N   SPEED 00    BEST  00:00.00    "

hide_cockpit
        sei
        lda #$40
        sta user_via + ier
        #move old_irq, irq1v
        cli
        jmp new_page

cockpit_byte                    ; for column X of `row`
        lda row
        cmp #24
        bcc _black
        cmp #horizon_row + 1
        bcc _green
        cmp #196
        bcs _green
        cmp #168
        bcs _black
        ldy insets,x
        cpy #tyre_bytes
        bcc _black
        cmp #dash_row + 2
        bcc _white
        lda #red_byte
        rts
_green  lda #green_byte
        rts
_white  lda #white_byte
        rts
_black  lda #black_byte
        rts

insets  .byte range(20), range(19, -1, -1)      ; from the nearer side
eighths .byte <range(0, 320, 8)

point_at_row
        lda row
        lsr a
        lsr a
        lsr a
        tay
        lda row
        and #7
        ora _low,y
        sta pointer
        sta pointer_2
        ldx _high,y
        stx pointer + 1
        inx
        stx pointer_2 + 1
        rts
_low    .byte <(screen + 320 * range(26))
_high   .byte >(screen + 320 * range(26))

put_byte                        ; A, in column X
        ldy eighths,x
        cpx #32
        bcs +
        sta (pointer),y
        rts
+       sta (pointer_2),y
        rts

; The timer has just reloaded with this band's length, so the latch takes the next band's.
next_band
        bit user_via + ifr
        bvs +
        jmp (old_irq)
+       txa
        pha
        tya
        pha
        cld
        bit user_via + t1cl
        ldx band
        lda _modes,x
        sta ula_control
        ldy _palette_ends,x
        .rept 16
        lda _palettes,y
        sta ula_palette
        dey
        .next
        inx
        cpx #len(band_lengths)
        bne +
        ldx #0
        inc irq_counter
+       stx band
        lda _low,x
        sta user_via + t1ll
        lda _high,x
        sta user_via + t1lh
        pla
        tay
        pla
        tax
        lda irq_a
        rti
_low            .byte <band_lengths
_high           .byte >band_lengths
_modes          .byte $04, $04, $04, $08
_palette_ends   .byte range(15, 64, 16)
; The ULA's entries are chosen by bits 3 and 1 in mode 5, and by bit 3 in mode 4.
_palettes       .for colours in [[4, 4, 4, 4], [0, 1, 7, 2], [0, 1, 7, 6], [4, 4, 3, 3]]
                .for entry in range(16)
                .byte entry << 4 | colours[entry >> 2 & 2 | entry >> 1 & 1] ^ 7
                .next
                .next

; In microseconds: the sky begins at row 17, the road at the horizon, the dashboard's cyan at row
; 176 and the text below the picture. A timer loaded with N has a period of N + 2.
first_band   = (54 + 17) * 64
band_lengths = [83 * 64, 76 * 64, 40 * 64, 20000 - 199 * 64] - 2

ask_to_wait
        jsr silence
        ldx #size(_text) - 1
-       lda _text,x
        sta caption + 40,x
        dex
        bpl -
        jmp draw_caption
_text   .text " PLEASE WAIT        "

field   .macro                  ; A, in BCD, at this place in the caption
        jsr bcd_digits
        sta caption + \1
        sty caption + \1 + 1
        .endm

show_caption
        ldx current_player
        lda driver_lap,x
        jsr to_bcd
        #field 5
        lda current_position
        #field 16
        .for i in range(3)
        lda 0 + [clock_minutes, clock_seconds, clock_hundredths][i]
        #field 28 + 3 * i
        lda 0 + [best_minutes, best_seconds, best_hundredths][i],x
        #field 68 + 3 * i
        .next
        lda speed
        jsr to_bcd
        #field 56
        ldx gear
        lda gear_names,x
        sta caption + 46

draw_caption                    ; the cells that have changed
        #set pointer, screen
        ldx #0
_cell   lda caption,x
        cmp shown,x
        beq _next
        sta shown,x
        sta block
        stx counter
        lda #10
        ldx #<block
        ldy #>block
        jsr osword
        ldy #7
-       lda block + 1,y
        sta (pointer),y
        dey
        bpl -
        ldx counter
_next   lda pointer
        clc
        adc #8
        sta pointer
        bcc +
        inc pointer + 1
+       inx
        cpx #80
        bne _cell
        rts
gear_names .text "RN12345"

; A bar for the revs, which is rubbed out first as Revs's needle is; the lights; the tyres' tread.
draw_dials
        lda #black_byte
        ldx #36
        jsr _bar
        lda rev_count
        lsr a
        lsr a
        and #31
        clc
        adc #4
        tax
        lda #white_byte
        jsr _bar

        ldx #9
-       stx counter
        txa
        clc
        adc #132
        sta row
        jsr point_at_row
        ldx counter
        lda lights,x
        ldy lights
        bne +
        lda #red_byte
+       ldx #19
        jsr put_byte
        inx
        jsr put_byte
        ldx counter
        dex
        bpl -

        lda player_moving
        beq +
        lda _tread
        eor #$A0
        sta _tread
+       rts
_tread  = screen + tyre_row / 8 * 320 + tyre_row % 8

_bar    sta scratch             ; from column 4 to X
        stx span_end
        lda #180
        sta row
-       jsr point_at_row
        ldx span_end
        lda scratch
_column jsr put_byte
        dex
        cpx #4
        bcs _column
        inc row
        lda row
        cmp #184
        bne -
        rts
