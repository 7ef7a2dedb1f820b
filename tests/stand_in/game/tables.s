sines       = int(round(road_width * sin(range(256) * pi / 128))) & $FFFF
sine_low    .byte <sines
sine_high   .byte >sines

; The cockpit's outline: the screen bytes that the tyre and the dashboard take from each side.
tyre_row    = 133
tyre_bytes  = 4
dash_row    = 117
solid_row   = 158
dash_starts = 9 + range(44) / 7
