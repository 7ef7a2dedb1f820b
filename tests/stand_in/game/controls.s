; The game's own keys and joystick. The core overrides what they give.

steer_by_hand
        lda #0
        sta gear_change_key
        sta arg_t
        bit config_joystick
        bmi _joystick
        #test key_right
        beq _turn
        #test key_left
        bne _straight
        inc arg_t
_turn   lda #$20
        jmp assist_steering
_straight
        lda #0
        jmp assist_steering
_joystick
        ldx #1
        jsr read_axis
        rol arg_t               ; high is left
        lsr a
        jmp assist_steering

; A is how far channel X is from its centre, and the carry is set on the high side.
read_axis
        lda #128
        jsr osbyte
        tya
        cmp #$80
        bcs +
        eor #$7F
+       and #$7F
        rts

read_pedals
        lda leave_track_timer
        bne _brake
        bit config_joystick
        bmi _joystick
        #test key_brake
        beq _brake
        #test key_go
        beq _go
_coast  ldx #$80
        lda #0
        beq _set
_joystick
        ldx #2
        jsr read_axis
        and #$60
        beq _coast
        bcs _go
_brake  ldx #0
        lda #250
        bne _set
_go     ldx #1
        lda #255
_set    stx pedal_state
        sta pedal
        rts

; By X, unless the key is still down from the last change. Either way the clutch is down.
change_gear
        dec gear_change_key
        lda gear_change
        bne +
        inc gear_change
        txa
        clc
        adc gear
        cmp #7
        bcs +
        sta gear
+       rts

; With the wheel in (A arg_t) centred, the assistance follows the road by itself.
steer_for_player
        cmp #0
        bne _done
        #move aim, result
        bpl +
        jsr negate_result
+       lda result + 1
        cmp #$20
        bcc +
        lda #$1F
+       asl result
        rol a
        asl result
        rol a
        ldx result
        bit aim + 1
        bpl +
        inx
+       stx arg_t
_done   rts

read_shifted_keys
        #test key_shift
        bne _done
        ldy #size(_keys) - 1
-       sty counter
        ldx _keys,y
        jsr scan_keyboard
        beq _found
        ldy counter
        dey
        bpl -
_done   rts
_found  ldy counter
        lda _values,y
        ldx _settings,y
        sta config_stop,x
        rts
_keys       .byte $DF, $E9, $86, $8E, $8D       ; f0, f7, right, f1, f2
_values     .byte $C0, $20, $80, $00, $80
_settings   .byte 0, 0, 0, 1, 1                 ; config_stop, or config_joystick
