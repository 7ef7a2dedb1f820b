sounds
engine_note     .sint $11, -10, 0, 255
no_note         .sint $11, 0, 0, 1
squeal_sound    .sint $13, 1, 150, 3
knock_sound     .sint $10, -12, 5, 5

envelope        .char 1, 1, 3, -3, 0, 2, 2, 0, 40, 0, 0, -30, 80, 80

define_envelope
        lda #8
        ldx #<envelope
        ldy #>envelope
        jmp osword

; The note takes one step towards the revs.
engine_sound
        lda engine_status
        beq silence
        lda rev_count
        sec
        sbc note
        beq +
        lda #2                  ; and the carry
        bcs _step
        lda #-1
_step   adc note
        sta note
+       lda note
        sta engine_note + 4
        ldx #engine_note - sounds
        jmp play

silence ldx #no_note - sounds

play    txa
        clc
        adc #<sounds
        tax
        lda #>sounds
        adc #0
        tay
        lda #7
        jmp osword
