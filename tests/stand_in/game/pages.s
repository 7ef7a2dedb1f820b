; The teletext pages.

red     = 129
yellow  = 131
cyan    = 134
first_option_row = 10

print_following                 ; up to $FF; keeps X
        pla
        sta pointer
        pla
        sta pointer + 1
-       inc pointer
        bne +
        inc pointer + 1
+       ldy #0
        lda (pointer),y
        cmp #$FF
        beq +
        jsr oswrch
        jmp -
+       lda pointer + 1
        pha
        lda pointer
        pha
        rts

new_page
        #say 22, 7, 23, 0, 10, 32, 0, 0, 0, 0, 0, 0, 31, 11, 1, red, "THE STAND-IN", 31, 4, 6
        rts

options .macro
        jsr new_page
        #say cyan, \1
        .for i := 0, i < len(\2), i += 1
        #say 31, 8, first_option_row + 2 * i, yellow, '1' + i, " ", \2[i]
        .next
        ldx #len(\2)
        rts
        .endm

mode_page
        lda #0
        sta current_player      ; in practice
        sta qualifying_time
        sta competition_started
        sta config_stop
        ldx #cars
        stx first_human
-       dex
        txa
        sta ranking,x
        bne -
        jsr forget_best_laps
        #options "WHAT NOW?", ["PRACTICE", "COMPETITION"]
class_page
        #options "WHICH CLASS?", ["SLOW", "BRISK", "FAST"]
qualifying_page
        #options "QUALIFY FOR HOW LONG?", ["1 MINUTE", "2 MINUTES", "3 MINUTES"]
another_driver_page
        #options "WHO IS NEXT?", ["ANOTHER DRIVER", "NOBODY"]
laps_page
        #options "HOW MANY LAPS?", ["5", "10", "20"]

forget_best_laps
        ldx #cars - 1
-       lda #0
        sta best_hundredths,x
        sta best_seconds,x
        lda #$10
        sta best_minutes,x
        dex
        bpl -
        rts

; Sets Z if a key is down, with its option in arg_v, or 0 for SPACE.
read_menu_key
        lda arg_u
        sta arg_v
-       ldy arg_v
        ldx _keys,y
        jsr scan_keyboard
        beq +
        dec arg_v
        bpl -
+       rts
_keys   .byte key_space, key_1, key_2, key_3

; arg_g is the marked option, and arg_w is 0 until there is one.
take_menu_key
        lda arg_v
        bne _mark
        lda arg_w
        beq _again
        ldx arg_g
        dex
        rts
_mark   sta arg_g
        sta arg_w
        ldx arg_u
-       #say 31, 7
        txa
        asl a
        adc #first_option_row - 2
        jsr oswrch
        lda #' '
        cpx arg_g
        bne +
        lda #'>'
+       jsr oswrch
        dex
        bne -
_again  jmp menu_loop

take_character
        cmp #13
        beq _done
        cmp #127
        bne _add
        dey
        bpl _echo
        iny
        beq _again
_add    cpy arg_w
        bcs _again
        sta (arg_p),y
        iny
_echo   jsr oswrch
_again  jmp text_loop
_done   rts

name_page
        jsr new_page
        #say cyan, "YOUR NAME?", 31, 8, 12
        lda current_player
        jsr point_at_name
        lda #12
        sta arg_w
        rts

pad_name
        lda #' '
-       cpy #12
        bcs +
        sta (arg_p),y
        iny
        bne -
+       rts

point_at_name                   ; of driver A; keeps X
        pha
        lsr a
        lsr a
        ora #$40
        sta arg_p + 1
        pla
        and #3
        tay
        lda _offsets,y
        sta arg_p
        rts
_offsets .byte $50 + 12 * range(4)

ask_rear_wing
        jsr new_page
        #say cyan, "IN THE PITS", 31, 8, 12, "REAR WING? "
        rts
ask_front_wing
        #say 31, 8, 15, "FRONT WING? "
        rts

get_number                      ; 0 to 40
        #set arg_p, digits
        lda #2
        sta arg_w
        jsr get_text
        tya
        beq _done
        lda digits
        and #$0F
        dey
        beq _done
        asl a
        sta counter
        asl a
        asl a
        adc counter
        sta counter
        lda digits + 1
        and #$0F
        adc counter
        cmp #40
        bcc _done
        lda #40
_done   rts

; Sets N if the game is to restart.
visit_pits_and_drive
        lda #0
        sta config_stop
-       jsr get_wings
        jsr drive
        bit config_stop
        bvs -
        rts

grid_page
        jsr rank_by_best_lap
        jsr new_page
        #say 31, 15, 2, "THE GRID"
        lda #0
        jmp show_table

result_pages
        ldx #cars - 1
-       jsr has_finished
        lda total_minutes,x
        bcs +
        lda #$10
+       sta key_minutes,x
        lda total_seconds,x
        sta key_seconds,x
        lda total_hundredths,x
        sta key_hundredths,x
        dex
        bpl -
        jsr rank
        jsr new_page
        #say 31, 15, 2, "RESULTS"
        lda #0
        jsr show_table
        jsr rank_by_best_lap
        jsr new_page
        #say 31, 13, 2, "FASTEST LAPS"
        lda #$80
        jsr show_table
        bit arg_g
        bpl result_pages
        rts

rank_by_best_lap
        ldx #cars - 1
-       lda best_minutes,x
        sta key_minutes,x
        lda best_seconds,x
        sta key_seconds,x
        lda best_hundredths,x
        sta key_hundredths,x
        dex
        bpl -

rank    lda #0                  ; a bubble sort, least key first
        sta counter
_pair   ldx counter
        ldy ranking,x
        lda ranking + 1,x
        tax
        lda key_hundredths,x
        cmp key_hundredths,y
        lda key_seconds,x
        sbc key_seconds,y
        lda key_minutes,x
        sbc key_minutes,y
        bcs _next
        txa
        ldx counter
        sta ranking,x
        tya
        sta ranking + 1,x
        txa
        beq _next
        dec counter
        bpl _pair
_next   inc counter
        lda counter
        cmp #cars - 1
        bne _pair
        rts

; The ranking and its times, then a wait with A.
print_table
        pha
        lda #0
        sta row
_row    #say 31, 6
        lda row
        clc
        adc #3
        jsr oswrch
        ldx row
        inx
        txa
        jsr to_bcd
        jsr _two_digits
        lda #yellow
        jsr oswrch
        lda ranking - 1,x
        tax
        jsr point_at_name
        ldy #0
-       lda (arg_p),y
        jsr oswrch
        iny
        cpy #12
        bne -
        #say cyan
        lda key_minutes,x
        cmp #$10
        bcc +
        #say "NO TIME"
        jmp _next
+       jsr _two_digits
        #say ":"
        lda key_seconds,x
        jsr _two_digits
        #say "."
        lda key_hundredths,x
        jsr _two_digits
_next   inc row
        lda row
        cmp #cars
        bne _row
        pla
        jmp wait_for_space
_two_digits
        jsr bcd_digits
        jsr oswrch
        tya
        jmp oswrch
