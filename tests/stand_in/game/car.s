; The player's car. It is kept as a place on the road and a yaw, from which the camera follows.

idle_revs   = 40
highest_revs = 110
middle      = 2048
verge       = 400               ; of the 4096 across the road: the kerb, before the grass
run_off     = 3072              ; to the fence

put_on_road
        lda #0
        ldx #size(_cleared) - 1
-       ldy _cleared,x
        sta 0,y
        dex
        bpl -
        sta config_stop
        sta crashed
        sta note
        sta across + 1
        lda #1
        sta gear
        ldx current_player
        ldy car_segment,x
        lda track_heading,y
        sta player_yaw + 1
        lda car_racing_line,x
        ldy #4
-       asl a
        rol across + 1
        dey
        bne -
        sta across
        rts
_cleared .byte speed, speed_low, player_moving, player_yaw, engine_status, rev_count, grass_bump
        .byte height_above_track, process_contact

move_player
        jsr run_engine
        jsr slow_down
        jsr turn
        jsr measure_yaw
        jsr travel
        jsr measure_yaw
        jsr feel_surface
        jmp place_camera

run_engine
        lda engine_status
        bne _running
        #test key_starter
        bne _done
        dec engine_status
        lda #idle_revs - 10
        sta rev_count
_done   rts

_running
        lda gear_change_key
        bne _free
        ldx gear
        cpx #1
        beq _free
        lda speed_low
        sta factor
        lda speed
        sta factor + 1
        lda track_gear_ratio,x
        jsr scale
        #move result, factor
        lda #8
        jsr scale               ; speed x ratio / 8192
        lda result + 1
        beq +
        lda #255
        sta result
+       lda result
        sta wheel_revs
        cmp #idle_revs
        bcs _home
        ldy pedal_state         ; below that, the clutch goes on slipping under power
        dey
        bne _home
        bit clutch_slipping
        bmi _pull
_home   sta rev_count
        lsr clutch_slipping
        cmp #8
        bcs _pull
        jmp stall

_free   lda #0
        ldy pedal_state
        dey
        bne +
        lda pedal
        lsr a
        lsr a
+       clc
        adc #idle_revs
        adc rev_count           ; half way there
        adc #1
        lsr a
        sta rev_count
        lda #$80
        jmp slip_clutch

_pull   ldy pedal_state
        dey
        bne _done
        bit race_starting
        bmi _done
        lda wheel_revs
        cmp #highest_revs
        bcs _done
        lda track_gear_ratio,x
        sta factor
        sty factor + 1
        .rept 2
        asl factor
        rol factor + 1
        .next
        lda pedal
        jsr scale
        clc
        lda speed_low
        adc result
        sta speed_low
        lda speed
        adc result + 1
        sta speed
        rts

slow_down
        lda front_wing
        clc
        adc rear_wing
        lsr a
        lsr a
        adc #4
        adc speed
        jsr _lose
        lda grass_bump
        beq +
        lda speed
        asl a
        jsr _lose
+       lda pedal_state
        bne +
        .rept 3
        lda pedal
        jsr _lose
        .next
+       lda speed
        ora speed_low
        sta player_moving
        rts
_lose   eor #$FF                ; 256ths
        sec
        adc speed_low
        sta speed_low
        bcs +
        dec speed
        bpl +
        lda #0
        sta speed
        sta speed_low
+       rts

turn    lda steering_high
        lsr a
        sta factor + 1
        lda steering_low
        ror a
        sta factor
        lda speed
        jsr scale
        lda result + 1          ; the front tyres slide first
        cmp #7
        ror tyre_squeal
        cmp #11
        ror tyre_squeal + 1
        lda steering_low
        lsr a
        bcc +
        jsr negate_result
+       clc
        lda player_yaw
        adc result
        sta player_yaw
        lda player_yaw + 1
        adc result + 1
        sta player_yaw + 1
        bit tyre_squeal
        bpl +
        ldx #squeal_sound - sounds
        jmp play
+       rts

measure_yaw
        ldx current_player
        ldy car_segment,x
        lda player_yaw
        sta yaw_error
        lda player_yaw + 1
        sec
        sbc track_heading,y
        sta yaw_error + 1
        clc
        adc #$40
        and #$80
        sta direction_facing

        iny                     ; aim = the heading two segments on - yaw + 2 (across - middle)
        iny
        tya
        jsr wrap_segment
        tay
        lda across
        asl a
        sta aim
        lda across + 1
        rol a
        clc
        adc track_heading,y
        sec
        sbc #>2 * middle
        tay
        lda aim
        sec
        sbc player_yaw
        sta aim
        tya
        sbc player_yaw + 1
        sta aim + 1
        rts

travel  lda yaw_error           ; rounded, and turned about in reverse gear
        asl a
        lda yaw_error + 1
        adc #0
        ldy gear
        bne +
        eor #$80
+       pha
        ldy #5
        jsr sine_factor
        lda speed
        jsr scale
        sec
        lda across
        sbc result
        sta across
        lda across + 1
        sbc result + 1
        sta across + 1

        pla
        clc
        adc #$40
        ldy #2
        jsr sine_factor
        lda speed
        jsr scale
        ldx current_player
        lda speed
        asl a
        sta car_speed,x
        sta driver_speed,x
        clc
        lda car_progress,x
        adc result
        sta car_progress,x
        lda result + 1
        adc #0
        bmi _back
        jmp advance_car
_back   clc
        adc car_segment,x
        bcs +
        adc track_length        ; backwards over the line
        ldy #$80
        sty ignore_crossing
+       sta car_segment,x
        rts

feel_surface
        ldx current_player
        #move across, result
        ldy #4
        jsr shrink_result
        lda result + 1
        beq +
        jsr sign_of
        eor #$FF
        sta result
+       lda result
        sta car_racing_line,x

        ldy #0
        clc
        lda across
        adc #<verge
        sta scratch
        lda across + 1
        adc #>verge
        sta scratch + 1
        lda scratch
        cmp #<4096 + 2 * verge
        lda scratch + 1
        sbc #>4096 + 2 * verge
        bcc +
        lda loop_counter
        and #3
        tay
        iny
+       sty grass_bump

        lda height_above_track
        beq +
        dec height_above_track
        rts
+       ldy car_segment,x
        lda track_flags,y
        and #hump
        beq +
        lda speed
        cmp #40
        bcc +
        jmp bounce
+       rts

place_camera
        #move across, sideways
        ldx current_player
        jsr locate_car
        ldx #2
-       lda built_low,x
        sta camera_low,x
        lda built_high,x
        sta camera_high,x
        dex
        bpl -
        clc
        lda camera_low + 1
        adc #172                ; the eye's height
        sta camera_low + 1
        bcc +
        inc camera_high + 1
+       ldx current_player
        ldy car_segment,x
        iny
        tya
        jsr wrap_segment
        tay
        lda track_low + most_segments,y
        ldy car_segment,x
        sec
        sbc track_low + most_segments,y
        .rept 2                 ; a climb of 4 in a segment is about a line
        cmp #$80
        ror a
        .next
        sta player_pitch
        rts

check_fence
        lda across + 1
        clc
        adc #>run_off
        cmp #>4096 + 2 * run_off
        bcc +
        inc crashed
        ldx current_player
        lda #$80
        sta car_racing_line,x
        jsr silence
        jsr knock
        jmp crash
+       rts

feel_contact
        jsr note_overtaking
        lda process_contact
        beq +
        jmp contact
+       rts

; The car loses half its speed, and is pushed away from the other.
deflect lda #0
        sta process_contact
        lsr speed
        ldx current_player
        ldy collision_driver
        lda car_racing_line,x
        cmp car_racing_line,y
        bcs +
        dec across + 1
        rts
+       inc across + 1
        rts
