; The cars, markers and signs of the enhanced view, as rectangles in 64ths of an object's size.

; Every edge is one of these lengths, or its negative. Each is 256 >> n, or the sum of two such.
lengths     = [2, 8, 16, 20, 24, 34, 40, 48]
scaffold    = [7, 5, 4, $80 | 4 << 3 | 6, $80 | 4 << 3 | 5, $80 | 3 << 3 | 7, $80 | 3 << 3 | 5, $80 | 3 << 3 | 4]

; Colours: a fill, and an edge down each side.
rubber      = 0 | 2 << 2
paint       = 1 | 1 << 2
white       = 2 | 2 << 2
ink         = 0
last        = $40
three_spans = $80               ; the next row has two more edges, in left and top, and their colours

; Left, right, bottom, top, colours.
tyres       = [[-48, -24, -34, -8, rubber], [24, 48, -34, -8, rubber | last]]
body        = [[-16, 16, -20, -2, paint], [-8, 8, -2, 8, white | last]]
wing        = [[-2, 2, -16, 2, white], [-34, 34, 2, 8, paint | last]]
distant_car = [[-34, 34, 2, 8, paint], [-48, -24, -34, -8, rubber | three_spans], [24, paint, 2, 48, rubber | last]]
marker      = [[-16, 16, -2, 24, white | last]]
post        = [-2, 2, -48, -8, ink]
board       = [post, [-48, 48, -8, 40, white | last]]
flag        = [post, [-48, 48, -8, 40, paint | last]]
left_bar    = [[-40, -8, 8, 24, paint | last]]
right_bar   = [[8, 40, 8, 24, paint | last]]
upright_bar = [[-8, 8, 2, 34, ink | last]]

shapes      = [tyres, body, tyres, wing, distant_car, marker, marker, flag, flag, board, left_bar, right_bar, upright_bar]

edge    .function length
_code   := 0
        .for _i := 0, _i < len(lengths), _i += 1
_code   := abs(length) == lengths[_i] ? _i : _code
        .next
        .endf length < 0 ? _code + 8 : _code

shape_starts  := []
shape_lefts   := []
shape_rights  := []
shape_bottoms := []
shape_tops    := []
shape_colours := []
        .for shape in shapes
shape_starts ..= [len(shape_lefts)]
continues   := false
        .for part in shape
shape_lefts   ..= [edge(part[0])]
shape_rights  ..= [continues ? part[1] : edge(part[1])]
shape_bottoms ..= [edge(part[2])]
shape_tops    ..= [edge(part[3])]
shape_colours ..= [part[4]]
continues   := (part[4] & three_spans) != 0
        .next
        .next
