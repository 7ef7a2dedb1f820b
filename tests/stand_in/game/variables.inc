; First the variables that the core reads or writes, which have Revs's addresses and meanings. They
; are written out here, not taken from the core, so that a wrong address there fails a test.

cars                = 20
front_object        = 23        ; in the arrays by car, the newest segment in the ring

player_moving       = $00
player_yaw          = $0A       ; a word
player_pitch        = $0D
leave_track_timer   = $0F
gear_change         = $19
horizon_line        = $1F
front_index         = $24
direction_facing    = $25
height_above_track  = $2D
speed_low           = $2E
position_change     = $2F
current_position    = $31
rev_count           = $3C
pedal_state         = $3E       ; 1 throttle, 0 brake, $80 neither
pedal               = $3F
gear                = $40       ; 0 reverse, 1 neutral, 2-6 first to fifth
this_driver         = $45
timer_adjust        = $46
gear_change_key     = $58
clutch_slipping     = $59
grass_bump          = $5D
engine_status       = $61
speed               = $63
collision_driver    = $67
process_contact     = $68
loop_counter        = $6A
race_started        = $6C
race_starting       = $6D
number_of_laps      = $6E
current_player      = $6F
arg_p               = $70       ; a word
arg_t               = $74
arg_u               = $75
arg_v               = $76
arg_w               = $77
arg_g               = $78

car_status          = $0100
car_steering        = $0114
driver_speed        = $0128
drivers_in_order    = $013C
car_speed           = $0150
car_progress        = $0164
car_racing_line     = $0178
object_status       = $018C
driver_lap          = $04B4
total_minutes       = $04DC
config_stop         = $05F4     ; $20 retire, $80 restart, $C0 pits
config_joystick     = $05F5
config_assist       = $05F8
best_hundredths     = $06A0
clock_hundredths    = $06B4
best_seconds        = $06B8
clock_seconds       = $06CC
best_minutes        = $06D0
clock_minutes       = $06E4
segment_flags       = $0702
total_hundredths    = $0898
total_seconds       = $08AC
car_segment         = $08D0     ; its high byte stays 0: laps here are short
ring_low            = $0900
ring_high           = $0A00
built_low           = $09FD     ; x, y, z of the car being built
built_high          = $0AFD
first_human         = $5F39
race_class          = $5F3A
base_speed          = $5F40
qualifying_time     = $5F3B     ; minutes; bit 7 for practice
competition_started = $5F3C
front_wing          = $5F3D
rear_wing           = $5F3E
camera_low          = $6280
camera_high         = $6283
steering_low        = $62A2     ; a magnitude, with bit 0 set for left
steering_high       = $62A5
tyre_squeal         = $62A6     ; front, then rear
irq_counter         = $62F7
ignore_crossing     = $62F8

screen              = $5A80
track_file          = $70DB     ; where it is loaded
track               = $5300     ; and where it is used
track_length        = $59FC
track_gear_ratio    = $5A06
track_start_place   = $5A17
track_car_spacing   = $5A18
track_timer_adjust  = $5A19

; The rest is the stand-in's own. A track is eight tables, by segment.

most_segments       = 160
track_low           = $5400                             ; x, y, z of the right edge
track_high          = track_low + 3 * most_segments
track_heading       = track_high + 3 * most_segments    ; in 256ths of a turn
track_flags         = track_heading + most_segments
hump                = $40                               ; a flag: fast cars take off here
road_width          = 273       ; so that four times a sine is a step in 256ths of a segment

pointer             = $80
pointer_2           = $82
factor              = $84       ; three bytes each
multiplier          = $87
product             = $8A
result              = product + 1
band                = $8D

        .virtual $0B00
aim         .word ?             ; the yaw that would bring the car to the middle of the road, less its own
across      .sint ?             ; 4096ths of the road, from its right edge
yaw_error   .sint ?             ; from the way that the road runs
            .fill 1
crashed     .byte ?             ; tests know its address
place       .byte ?             ; in BCD, as the tick began
wheel_revs  .byte ?
note        .byte ?
nearest_gap .byte ?
nearest_car .byte ?
counter     .byte ?
scratch     .word ?
sideways    .sint ?             ; the arguments of locate
onwards     .byte ?
segment     .byte ?
near_low    .fill 3
near_high   .fill 3
old_irq     .word ?
block       .fill 9             ; for OSWORD
digits      .fill 2
ranking     .fill cars
key_minutes .fill cars
key_seconds .fill cars
key_hundredths .fill cars
line        .fill 40
caption     .fill 80
shown       .fill 80
row         .byte ?
centre      .sint ?
slant       .sint ?
lean        .sint ?
span_end    .byte ?
car_column  .byte ?
car_rows    .byte ?
        .endv

; Arguments of OSBYTE 129.
key_1       = $CF
key_2       = $CE
key_3       = $EE
key_space   = $9D
key_return  = $B6
key_shift   = $FF
key_left    = $A9
key_right   = $A8
key_go      = $AE
key_brake   = $BE
key_up      = $EF
key_down    = $9F
key_starter = $DC
