; Places in the world, and the ring of segments around the player.

; built = where car X is, if it is `sideways` across the road.
locate_car
        lda car_progress,x
        sta onwards
        lda car_segment,x
        sta segment
        jsr locate_on_line
        ldx #2
-       lda built_low,x
        sta near_low,x
        lda built_high,x
        sta near_high,x
        dex
        bpl -
        ldx segment
        inx
        txa
        jsr wrap_segment
        sta segment
        jsr locate_on_line
        ldx #2
-       sec
        lda built_low,x
        sbc near_low,x
        sta factor
        lda built_high,x
        sbc near_high,x
        sta factor + 1
        lda onwards
        jsr scale
        clc
        lda near_low,x
        adc result
        sta built_low,x
        lda near_high,x
        adc result + 1
        sta built_high,x
        dex
        bpl -
        rts

; built = the point `sideways` along the line at which `segment` begins.
locate_on_line
        ldy segment
        .for axis := 0, axis < 3, axis += 1
        lda track_low + axis * most_segments,y
        sta built_low + axis
        lda track_high + axis * most_segments,y
        sta built_high + axis
        .next
        ldx #0
        lda #-$40               ; left is a quarter turn back
        jsr _shift
        ldx #2
        lda #0
_shift  ldy segment
        clc
        adc track_heading,y
        ldy #0
        jsr sine_factor
        #move sideways, multiplier
        jsr multiply
        ldy #4
        jsr shrink_result
        clc
        lda built_low,x
        adc result
        sta built_low,x
        lda built_high,x
        adc result + 1
        sta built_high,x
        rts

; Adds the next segment to the ring. The core calls this for a whole lap, and allows 2,500 cycles.
extend_ring
        lda front_index
        clc
        adc #3
        cmp #120
        bcc +
        lda #0
+       sta front_index
        tax
        ldy car_segment + front_object
        iny
        tya
        jsr wrap_segment
        sta car_segment + front_object
        tay
        lda track_flags,y
        sta segment_flags,x
        .for axis := 0, axis < 3, axis += 1
        lda track_low + axis * most_segments,y
        sta ring_low + axis,x
        sta ring_low + 120 + axis,x
        lda track_high + axis * most_segments,y
        sta ring_high + axis,x
        sta ring_high + 120 + axis,x
        .next
        lda track_heading,y
        pha
        sec
        sbc #$40
        jsr _widen
        inx
        inx
        pla
_widen  tay
        clc
        lda ring_low + 120,x
        adc sine_low,y
        sta ring_low + 120,x
        lda ring_high + 120,x
        adc sine_high,y
        sta ring_high + 120,x
        rts

; Keeps the front of the ring 32 segments ahead, and finds the horizon.
look_ahead
        ldx current_player
        lda car_segment,x
        clc
        adc #32
        jsr wrap_segment
        cmp car_segment + front_object
        beq +
        jsr get_track_segment
        jmp look_ahead
+       lda #61
        bit player_pitch
        bpl +
        sec
        sbc player_pitch
+       sta horizon_line
        rts
