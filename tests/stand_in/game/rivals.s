; The session: its clock and lights, the other cars, laps and places.

clear_session
        ldx race_class
        jsr set_base_speed
        ldx #cars - 1
-       lda ranking,x
        sta drivers_in_order,x
        lda #0
        sta driver_lap,x
        sta car_speed,x
        sta car_progress,x
        cpx first_human         ; an earlier driver's result stands
        bcc +
        cpx current_player
        bne _pace
+       sta total_minutes,x
        sta total_seconds,x
        sta total_hundredths,x
_pace   lda base_speed          ; the lower its number, the faster a rival
        stx counter
        sec
        sbc counter
        sta driver_speed,x
        dex
        bpl -
        lda #0
        sta clock_minutes
        sta clock_seconds
        sta clock_hundredths
        sta timer_adjust
        sta leave_track_timer
        sta ignore_crossing
        sta position_change
        lda race_started
        sta race_starting
        rts

; Returns the segments between cars. Outside a race the player has a set place, and more room.
choose_spacing
        lda #1
        bit race_started
        bmi _done
        ldx #cars
-       dex
        lda drivers_in_order,x
        cmp current_player
        bne -
        ldy #0
        bit qualifying_time
        bmi +
        ldy track_start_place
+       lda drivers_in_order,y
        sta drivers_in_order,x
        lda current_player
        sta drivers_in_order,y
        lda track_car_spacing
_done   rts

; Back from the line, A segments apart, on alternate sides.
place_cars
        sta counter
        lda track_length
        sec
        sbc #3
        sta segment
        ldy #0
-       ldx drivers_in_order,y
        lda segment
        sta car_segment,x
        sec
        sbc counter
        sta segment
        tya
        lsr a
        lda #$40
        bcc +
        lda #$C0
+       sta car_racing_line,x
        iny
        cpy #cars
        bne -
        jsr count_place
        sta current_position
        rts

; A tick is 0.09 s, and twice that once in every track_timer_adjust + 1.
run_clock
        inc loop_counter
        bit race_starting
        bmi _done
        lda #$09
        dec timer_adjust
        bpl +
        ldx track_timer_adjust
        stx timer_adjust
        lda #$18
+       sed
        clc
        adc clock_hundredths
        sta clock_hundredths
        lda clock_seconds
        adc #0
        cmp #$60
        bcc +
        lda #0
+       sta clock_seconds
        lda clock_minutes
        adc #0
        sta clock_minutes
        cld
        bit race_started
        bmi _done
        cmp qualifying_time
        bcs end_soon
_done   rts

end_soon
        lda leave_track_timer
        bne +
        lda #20
        sta leave_track_timer
+       rts

; race_starting is $80 until the engine runs, counts down through red to $81, then through green.
run_lights
        ldx race_starting
        beq _show
        cpx #$80
        bne +
        lda engine_status
        beq _show
        ldx #$A0
+       dex
        cpx #$80
        bne _show
        ldx #$10
_show   stx race_starting
        lda #0
        cpx #0
        beq +
        lda #$F0
+       sta lights
        sta lights + 9
        lda #$66                ; green
        cpx #$80
        bcc +
        lda #$60                ; white
+       ldy #8
-       sta lights,y
        dey
        bne -
        rts

move_rivals
        bit race_starting
        bmi _done
        ldx #cars - 1
-       cpx current_player
        beq _next
        lda car_speed,x
        ldy car_status,x        ; as in Revs, bit 7 brakes by 4
        bpl _free
        lsr car_status,x
        sec
        sbc #4
        jmp _store
_free   cmp driver_speed,x
        bcs +
        adc #3
_store  sta car_speed,x
+       ldy #0
        asl a
        bcc +
        iny
        clc
+       adc car_progress,x
        sta car_progress,x
        tya
        adc #0
        jsr advance_car
_next   dex
        bpl -
_done   rts

; Moves car X on by A segments. Keeps X.
advance_car
        clc
        adc car_segment,x
        jsr wrap_segment
        sta car_segment,x
        bcc _done
        cpx current_player
        beq _player
        cpx first_human
        bcc _count
_done   rts
_player asl ignore_crossing
        bcs _done
_count  jsr has_finished
        bcs _done
        jmp lap_ends

has_finished                    ; car X, in the carry
        lda race_started
        asl a
        bcc +
        lda number_of_laps
        cmp driver_lap,x
        rol a
        eor #1
        lsr a
+       rts

time_lap
        sed
        sec
        lda clock_hundredths
        sbc total_hundredths,x
        sta block
        lda clock_seconds
        sbc total_seconds,x
        bcs +
        adc #$60
        clc
+       sta block + 1
        lda clock_minutes
        sbc total_minutes,x
        sta block + 2
        cld
        lda driver_lap,x
        beq _total              ; the first crossing only starts a lap
        lda block
        cmp best_hundredths,x
        lda block + 1
        sbc best_seconds,x
        lda block + 2
        sbc best_minutes,x
        bcs _total
        lda block
        sta best_hundredths,x
        lda block + 1
        sta best_seconds,x
        lda block + 2
        sta best_minutes,x
_total  lda clock_hundredths
        sta total_hundredths,x
        lda clock_seconds
        sta total_seconds,x
        lda clock_minutes
        sta total_minutes,x
        inc driver_lap,x
        cpx current_player
        bne +
        jsr has_finished
        bcc +
        jmp end_soon
+       rts

; As in Revs, the place on show follows each overtake, and so misses cars moved from outside.
note_position
        sed
        clc
        lda current_position
        adc position_change
        sta current_position
        cld
        jsr count_place
        sta place
        rts

note_overtaking
        jsr count_place
        sed
        sec
        sbc place
        sta position_change
        cld
        rts

count_place                     ; in BCD
        lda #1
        sta counter
        ldy current_player
        ldx #cars - 1
-       lda car_progress,y
        cmp car_progress,x
        lda car_segment,y
        sbc car_segment,x
        lda driver_lap,y
        sbc driver_lap,x
        bcs +
        inc counter
+       dex
        bpl -
        lda counter
        jmp to_bcd

; Finds the nearest car ahead, and builds those that are close enough to touch.
build_cars
        ldx #cars - 1
_car    stx this_driver
        lda #$80
        sta object_status,x
        cpx current_player
        beq _next
        ldy current_player
        lda car_segment,x       ; A = segments ahead, plus one
        sec
        sbc car_segment,y
        bcs +
        adc track_length
+       clc
        adc #1
        jsr wrap_segment
        cmp #12
        bcs _next
        asl object_status,x
        cmp #2
        bcc _build
        cmp nearest_gap
        bcs +
        sta nearest_gap
        stx nearest_car
+       cmp #3
        bcs _next
_build  lda car_racing_line,x
        jsr line_to_sideways
        jsr locate_car
        jsr car_built
_next   ldx this_driver
        dex
        bpl _car
        rts

line_to_sideways
        sta sideways
        lda #0
        .rept 4
        asl sideways
        rol a
        .next
        sta sideways + 1
        rts

look_for_contact
        reach = 36
        ldx #2
-       sec
        lda built_low,x
        sbc camera_low,x
        tay
        lda built_high,x
        sbc camera_high,x
        sta scratch
        tya
        clc
        adc #reach
        tay
        lda scratch
        adc #0
        bne +
        cpy #2 * reach
        bcs +
        dex
        dex
        bpl -
        stx process_contact
        lda this_driver
        sta collision_driver
+       rts

; One tick of the session without the player. Sets the carry once it is over.
drive_rivals_on
        lda #0
        sta race_starting
        jsr run_clock
        jsr move_rivals
        ldx #8                  ; Revs takes longer still
-       dey
        bne -
        dex
        bne -
        lda config_stop
        asl a
        bcs _done
        bit race_started
        bmi _race
        lda clock_minutes
        cmp qualifying_time
_done   rts
_race   ldx first_human
-       dex
        bmi _done
        jsr has_finished
        bcs -
        rts
