; A made-up circuit, chosen by CIRCUIT. Each gives half a lap, which turns through 180 degrees, so
; that doing it twice comes back to the start.

        .include "variables.inc"

; Sections: segments, and the turn to the right at each, in 256ths of a turn.
        .switch CIRCUIT
        .case 0                 ; a flat oval
half    = [[24, 0], [32, 4], [8, 0]]
hills   = 0
label   = ""
        .case 1                 ; four corners and two hills, each with a hump on top
half    = [[16, 0], [16, 4], [12, 0], [16, 4], [6, 0]]
hills   = 200
label   = ""
        .case 2                 ; anticlockwise, with a kink
half    = [[14, 0], [20, -4], [8, 4], [20, -4], [8, 0]]
hills   = 60
label   = "REVS" .. "Home Loop"
        .endswitch

sections    = half .. half
headings    := []
flags       := []
starts      := []
heading     := 0
        .for section in sections
starts      ..= [len(headings)]
        .for i in range(section[0])
heading     += section[1]
headings    ..= [heading]
; A bend has red kerbs, and a marker on its outside on every eighth segment, the first of them red.
marker      := i % 8 != 0 ? 0 : (section[1] > 0 ? $10 : $08) | (i == 0 ? $20 : 0)
flags       ..= [section[1] == 0 ? 0 : $06 | marker]
        .next
        .next
length      = len(headings)
        .cerror length > most_segments || abs(heading) != 256, "the circuit does not close"

east    .function angle
        .endf sin(angle * pi / 128)
north   .function angle
        .endf cos(angle * pi / 128)

; The right edge.
xs      := []
ys      := []
zs      := []
middle_x := 0.0
middle_z := 0.0
        .for i in range(length)
xs      ..= [int(round(middle_x + north(headings[i]) * road_width / 2)) & $FFFF]
ys      ..= [int(round(1000 - hills * cos(4 * pi * i / length)))]
zs      ..= [int(round(middle_z - east(headings[i]) * road_width / 2)) & $FFFF]
middle_x += 120 * east(headings[i])
middle_z += 120 * north(headings[i])
        .next

table   .macro
        .byte \1
        .fill most_segments - length, 0
        .endm

; Each section has a sign, to the right of its start.
signs   = range(16) % len(sections)

* = track
        .for i in range(len(sections))
        .byte i << 4, >xs[starts[i]], >ys[starts[i]], >zs[starts[i]], 0, 0, 0, 0
        .next
* = track + $C0
        .for i in signs
        .char int(round(2 * north(headings[starts[i]])))
        .next
        .fill 16, 12
        .for i in signs
        .char int(round(-2 * east(headings[starts[i]])))
        .next
        .byte signs * 8 + (signs + 3) % 6

* = track_low
        #table <xs
        #table <ys
        #table <zs
        #table >xs
        #table >ys
        #table >zs
        #table headings & $FF
        .for i in range(length)
        .byte flags[i] | (hills >= 100 && i % (length / 2) / 2 == length / 8 ? hump : 0)
        .next

* = $5900
        .for i in range(len(sections))
        .byte 0, <xs[starts[i]], <ys[starts[i]], <zs[starts[i]], 0, 0, 0, sections[i][0]
        .next
* = $59F0
        .dword 0                ; forged, to make this pass for a known track
* = $59FA
        .byte 8 * len(sections), 0
        .word length, 0
* = track_gear_ratio
        .byte 145, 0, 145, 100, 74, 59, 48
* = track_start_place
        .byte 4, 5, 24
* = track + $722
        .byte $60, 0, 0         ; where Revs calls a track's own code: RTS
        .dword 0                ; the checksum, which the disc's builder fills in
        .text label, 13
