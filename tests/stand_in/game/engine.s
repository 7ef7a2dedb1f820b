; The stand-in game's skeleton: every address at which the core steps in, or which it reads or jumps
; to, in order. The work is done by the included files, which fill the gaps. See docs/testing.md.

        .include "../../programs/bbc.inc"
        .include "variables.inc"

; Goes on at this address. Code may run into it.
at      .macro
        .cerror * > \1, "overlaps what must be at ", \1
        .fill \1 - *, $EA
        .endm

; Sets Z if the key is down.
test    .macro
        ldx #\1
        jsr scan_keyboard
        .endm

say     .macro
        jsr print_following
        .text \@, $FF
        .endm

move    .macro                  ; a word
        lda \1
        sta \2
        lda \1 + 1
        sta \2 + 1
        .endm

set     .macro                  ; a word
        lda #<(\2)
        sta \1
        lda #>(\2)
        sta \1 + 1
        .endm

* = $1200
        ldy #0                  ; the core looks for this opcode
-       .for page := 0, page < 8, page += 1
        lda track_file + page * 256,y
        sta track + page * 256,y
        .next
        iny
        bne -
        ldy #31
-       lda keyboard_code,y
        sta scan_keyboard,y
        lda finish_code,y
        sta finish_session,y
        dey
        bpl -
        ldx #64                 ; like Revs, take over a frame to unpack: the core fetches the
-       dey                     ; track's saved wings meanwhile
        bne -
        dex
        bne -
        jsr define_envelope
        jmp restart

keyboard_code
        .logical $0E50
scan_keyboard
        ldy #$FF
        lda #129
        jsr osbyte
        #at $0E57
        inx
        rts
        .here

finish_code
        .logical $1163
finish_session
        jsr ask_to_wait
        #at $1171
-       jsr drive_rivals_on
        bcc -
        rts
        .here

        #at $12F7
get_track_segment
        jmp extend_ring
        #at $12FC
        .dword 0                ; forged, for the CRC-32 of the first 256 bytes

        .include "arithmetic.s"

; ---- Controls

        #at $1579
read_controls
        jmp steer_by_hand
        #at $162D
set_steering                    ; from (A arg_t)
        sta steering_high
        lda arg_t
        sta steering_low
        jsr read_pedals
        #at $1685
        #test key_up
        beq gear_up
        #test key_down
        bne no_gear_key
        ldx #-1
        jmp change_gear
        #at $16B1
no_gear_key
        lda #0
        sta gear_change
        rts
        #at $16BB
gear_up ldx #1
        jmp change_gear

; ---- A session on the track

        #at $16DC
drive   jsr show_cockpit
        bit config_stop
        bvs place_car           ; back from the pits
start_again
        jsr reset_session
        #at $16F6
place_car
        jsr put_on_road
        #at $1701
tick    jsr run_clock
        jsr note_position
        jsr read_controls
        jsr move_player
        #at $170D
        jsr look_ahead
        #at $1710
        jsr run_lights
        #at $1716
        jsr show_caption
        #at $1719
        jsr engine_sound
        #at $1722
        jsr engine_sound
        jsr move_cars
        jsr draw_road
        #at $173C
        jsr engine_sound
        #at $1742
        jsr feel_contact
        jsr check_fence
        #at $1748
        jsr read_shifted_keys
        lda crashed
        beq still_going
        lda #-40                ; fields
        sta irq_counter
        #at $1760
-       bit irq_counter
        bmi -
        #at $1765
recover
        bit race_started
        bmi place_car
        jmp start_again

still_going
        lda leave_track_timer
        beq +
        dec leave_track_timer
        beq retire
+       lda config_stop
        beq end_tick
        bmi leave
retire  bit qualifying_time
        bmi recover
        jsr finish_session
        jmp leave
        #at $17B1
end_tick
        jsr engine_sound
        #at $17B4
        jsr draw_dials
        jmp tick
        #at $17BA
leave   jsr silence
        jmp hide_cockpit

        #at $1835
reset_session
        jsr clear_session
        #at $1838
        jsr choose_spacing
        #at $184C
        jmp place_cars

        .include "rivals.s"

        #at $1BBD
contact jsr deflect
        jmp knock
        #at $1C0B
knock   ldx #knock_sound - sounds
        jmp play

        .include "controls.s"
        .include "sound.s"

        #at $1EE9
assist_steering
        .if SUPERIOR
        bit config_assist
        bpl +
        jsr steer_for_player
        .endif
+       jmp set_steering

        .include "car.s"

        #at $2636
-       rts
move_cars                       ; $2637
        bit qualifying_time
        bmi -
        #at $263C
        jsr move_rivals
        jmp build_cars

        .include "track.s"

        #at $29F4
car_built
        jmp look_for_contact

        .include "pages.s"

; ---- The outline of the car, as the core reads it: 17 to a screen byte, by lines up from row 160

        #at $3050
        .fill 44, 0
        #at $3080
        .fill 44, 17 * (14 - tyre_bytes)
        #at $3150
        .byte 17 * dash_starts

        #at $3273
restart ldx #$FF
        txs
        jmp main_loop

        #at $34D2
wait_for_space                  ; with bit 7 of A set, RETURN will do too, and clears it in arg_g
        sta arg_g
-       #test key_space
        beq -
        #at $34E0
-       #test key_space
        beq space_pressed
        bit arg_g
        bpl -
        #test key_return
        bne -
        asl arg_g
        #at $34F7
space_pressed
        rts

        .include "shapes.s"

        #at $3550
        .byte shape_tops
        #at $35D0
        .byte shape_bottoms
        #at $3650
        .byte shape_lefts
        #at $3679
        .byte 0                 ; the mask at the tyre's edge
        #at $36D0
        .byte shape_rights
        #at $3750
        .byte shape_colours
        #at $3850
        .fill cars, 0           ; the link copies these with each car
        #at $38D0
        .fill 44, 0             ; the masks at the dashboard's edge

        .include "tables.s"

        #at $3C50
get_wings
        jsr ask_rear_wing
        #at $3C5D - 3
        jsr get_number
        sta rear_wing
        jsr ask_front_wing
        jsr get_number
        sta front_wing
        lda #0
        #at $3C6E - 3
        jsr wait_for_space
        rts

        #at $3CD0
        .byte shape_starts
        #at $3CDD
        .fill len(shape_starts), 0

        #at $3D5C
crash   jmp draw_fence
        #at $3D78
fence   .byte $F0, $BB, $BB, $BB, $F0, $4B, $4B, $4B

names   .macro                  ; four to a page
        #at $4050 + \1 * $100
        .for car := 4 * \1, car < 4 * \1 + 4, car += 1
        .text format("RIVAL %-6d", car + 1)
        .next
        .endm
        #names 0
        #names 1
        #names 2
        #at $42C0
lights  .fill 10, 0
        #names 3
        #names 4
        #at $4480
        .byte scaffold

base_speeds
        .byte 120, 128, 136
        #at $44C9 - 3
set_base_speed
        lda base_speeds,x
        sta base_speed
        rts

        .include "cockpit.s"

        #at $499D
slip_clutch
        sta clutch_slipping
        rts
        #at $4A43
stall   lda #0
        sta engine_status
        sta rev_count
        rts

        .include "road.s"

; The core takes the addresses of the tables of signs from the operands of four instructions.
        #at $4CC1
        .word track + $E0
        #at $4CC9
        .word track + $D0
        #at $4CD1
        .word track + $C0
        #at $4CD7
        .word track + $F0

        #at $4DCB
bounce  lda #3                  ; A was the speed of impact
        sta height_above_track
        rts

        #at $4FB7
lap_ends
        jmp time_lap

        #at track
        .fill $6300 - *, 0

; ---- Questions and menus. While driving these lie in the sky, where every colour is blue.

get_text                        ; to (arg_p), at most arg_w characters; returns their number in Y
        ldy #0
        #at $6316
text_loop
        jsr osrdch
        jmp take_character

        #at $63E0
main_loop
        jsr mode_page
        #at $63FA - 3
        jsr menu
        txa
        bne competition
        dec qualifying_time
        jsr practise_or_qualify
        jmp main_loop

competition
        jsr class_page
        #at $6419 - 3
        jsr menu
        stx race_class
        jsr qualifying_page
        #at $6429 - 3
        jsr menu
        inx
        stx qualifying_time
next_driver
        dec first_human
        lda first_human
        sta current_player
        jsr get_name
        jsr practise_or_qualify
        inc competition_started
        jsr another_driver_page
        #at $6470 - 3
        jsr menu
        txa
        beq next_driver
        jsr grid_page
        jsr laps_page
        #at $64EA - 3
        jsr menu
        lda race_lengths,x
        sta number_of_laps
        jsr forget_best_laps
        lda #cars
        sta current_player
-       dec current_player
        lda #$80
        jsr head_to_track
        lda current_player
        cmp first_human
        bne -
        jsr result_pages
        jmp main_loop
race_lengths
        .byte 5, 10, 20

        #at $655A
practise_or_qualify
        lda #0
        #at $655C
head_to_track
        sta race_started
        jsr visit_pits_and_drive
        bpl +
        jmp restart
+       #at $6570
        rts

        #at $6571
menu    stx arg_u               ; of X options; returns the choice in X, from 0
        ldx #0
        stx arg_w
        #at $6577
menu_loop
        jsr read_menu_key
        bne menu_loop
        #at $658D
        jmp take_menu_key

        #at $65D3
show_table
        jmp print_table

        #at $66DE - 6
get_name
        jsr name_page
        jsr get_text
        jmp pad_name

        .fill $6FFC - *, 0
        .dword 0                ; forged, for the CRC-32 of the whole
