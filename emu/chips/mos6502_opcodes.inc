// The 6502's 256 opcodes, each an operation on an addressing mode. These are members of
// Mos6502Executor, which includes this file.
EMU_OPCODE(61) { adc(read(indexed_indirect())); }                                  // ADC
EMU_OPCODE(65) { adc(read(zero_page())); }
EMU_OPCODE(69) { adc(fetch()); }
EMU_OPCODE(6D) { adc(read(absolute())); }
EMU_OPCODE(71) { adc(read_indexed(pointer(), y_)); }
EMU_OPCODE(75) { adc(read(zero_page(x_))); }
EMU_OPCODE(79) { adc(read_indexed(absolute(), y_)); }
EMU_OPCODE(7D) { adc(read_indexed(absolute(), x_)); }
EMU_OPCODE(21) { and_a(read(indexed_indirect())); }                                // AND
EMU_OPCODE(25) { and_a(read(zero_page())); }
EMU_OPCODE(29) { and_a(fetch()); }
EMU_OPCODE(2D) { and_a(read(absolute())); }
EMU_OPCODE(31) { and_a(read_indexed(pointer(), y_)); }
EMU_OPCODE(35) { and_a(read(zero_page(x_))); }
EMU_OPCODE(39) { and_a(read_indexed(absolute(), y_)); }
EMU_OPCODE(3D) { and_a(read_indexed(absolute(), x_)); }
EMU_OPCODE(06) { modify<&Alu::asl>(zero_page()); }                                 // ASL
EMU_OPCODE(0A) { idle(); a_ = alu_.asl(a_); }
EMU_OPCODE(0E) { modify<&Alu::asl>(absolute()); }
EMU_OPCODE(16) { modify<&Alu::asl>(zero_page(x_)); }
EMU_OPCODE(1E) { modify<&Alu::asl>(indexed(absolute(), x_)); }
EMU_OPCODE(90) { branch(!alu_.carry()); }                                          // BCC
EMU_OPCODE(B0) { branch(alu_.carry()); }                                           // BCS
EMU_OPCODE(F0) { branch(alu_.zero()); }                                            // BEQ
EMU_OPCODE(24) { alu_.bit_test(a_, read(zero_page())); }                           // BIT
EMU_OPCODE(2C) { alu_.bit_test(a_, read(absolute())); }
EMU_OPCODE(30) { branch(alu_.negative()); }                                        // BMI
EMU_OPCODE(D0) { branch(!alu_.zero()); }                                           // BNE
EMU_OPCODE(10) { branch(!alu_.negative()); }                                       // BPL
EMU_OPCODE(00) { brk(); }                                                          // BRK
EMU_OPCODE(50) { branch(!alu_.overflow()); }                                       // BVC
EMU_OPCODE(70) { branch(alu_.overflow()); }                                        // BVS
EMU_OPCODE(18) { idle(); alu_.set_carry(false); }                                  // CLC
EMU_OPCODE(D8) { idle(); alu_.set_mode(Mos6502::kDecimal, false); }                // CLD
EMU_OPCODE(58) { set_interrupt_disable(false); }                                   // CLI
EMU_OPCODE(B8) { idle(); alu_.clear_overflow(); }                                  // CLV
EMU_OPCODE(C1) { cmp(read(indexed_indirect())); }                                  // CMP
EMU_OPCODE(C5) { cmp(read(zero_page())); }
EMU_OPCODE(C9) { cmp(fetch()); }
EMU_OPCODE(CD) { cmp(read(absolute())); }
EMU_OPCODE(D1) { cmp(read_indexed(pointer(), y_)); }
EMU_OPCODE(D5) { cmp(read(zero_page(x_))); }
EMU_OPCODE(D9) { cmp(read_indexed(absolute(), y_)); }
EMU_OPCODE(DD) { cmp(read_indexed(absolute(), x_)); }
EMU_OPCODE(E0) { alu_.compare(x_, fetch()); }                                      // CPX
EMU_OPCODE(E4) { alu_.compare(x_, read(zero_page())); }
EMU_OPCODE(EC) { alu_.compare(x_, read(absolute())); }
EMU_OPCODE(C0) { alu_.compare(y_, fetch()); }                                      // CPY
EMU_OPCODE(C4) { alu_.compare(y_, read(zero_page())); }
EMU_OPCODE(CC) { alu_.compare(y_, read(absolute())); }
EMU_OPCODE(C6) { modify<&Alu::dec>(zero_page()); }                                 // DEC
EMU_OPCODE(CE) { modify<&Alu::dec>(absolute()); }
EMU_OPCODE(D6) { modify<&Alu::dec>(zero_page(x_)); }
EMU_OPCODE(DE) { modify<&Alu::dec>(indexed(absolute(), x_)); }
EMU_OPCODE(CA) { idle(); ldx(x_ - 1); }                                            // DEX
EMU_OPCODE(88) { idle(); ldy(y_ - 1); }                                            // DEY
EMU_OPCODE(41) { eor(read(indexed_indirect())); }                                  // EOR
EMU_OPCODE(45) { eor(read(zero_page())); }
EMU_OPCODE(49) { eor(fetch()); }
EMU_OPCODE(4D) { eor(read(absolute())); }
EMU_OPCODE(51) { eor(read_indexed(pointer(), y_)); }
EMU_OPCODE(55) { eor(read(zero_page(x_))); }
EMU_OPCODE(59) { eor(read_indexed(absolute(), y_)); }
EMU_OPCODE(5D) { eor(read_indexed(absolute(), x_)); }
EMU_OPCODE(E6) { modify<&Alu::inc>(zero_page()); }                                 // INC
EMU_OPCODE(EE) { modify<&Alu::inc>(absolute()); }
EMU_OPCODE(F6) { modify<&Alu::inc>(zero_page(x_)); }
EMU_OPCODE(FE) { modify<&Alu::inc>(indexed(absolute(), x_)); }
EMU_OPCODE(E8) { idle(); ldx(x_ + 1); }                                            // INX
EMU_OPCODE(C8) { idle(); ldy(y_ + 1); }                                            // INY
EMU_OPCODE(4C) { pc_ = absolute(); }                                               // JMP
EMU_OPCODE(6C) { jmp_indirect(); }
EMU_OPCODE(20) { jsr(); }                                                          // JSR
EMU_OPCODE(A1) { lda(read(indexed_indirect())); }                                  // LDA
EMU_OPCODE(A5) { lda(read(zero_page())); }
EMU_OPCODE(A9) { lda(fetch()); }
EMU_OPCODE(AD) { lda(read(absolute())); }
EMU_OPCODE(B1) { lda(read_indexed(pointer(), y_)); }
EMU_OPCODE(B5) { lda(read(zero_page(x_))); }
EMU_OPCODE(B9) { lda(read_indexed(absolute(), y_)); }
EMU_OPCODE(BD) { lda(read_indexed(absolute(), x_)); }
EMU_OPCODE(A2) { ldx(fetch()); }                                                   // LDX
EMU_OPCODE(A6) { ldx(read(zero_page())); }
EMU_OPCODE(AE) { ldx(read(absolute())); }
EMU_OPCODE(B6) { ldx(read(zero_page(y_))); }
EMU_OPCODE(BE) { ldx(read_indexed(absolute(), y_)); }
EMU_OPCODE(A0) { ldy(fetch()); }                                                   // LDY
EMU_OPCODE(A4) { ldy(read(zero_page())); }
EMU_OPCODE(AC) { ldy(read(absolute())); }
EMU_OPCODE(B4) { ldy(read(zero_page(x_))); }
EMU_OPCODE(BC) { ldy(read_indexed(absolute(), x_)); }
EMU_OPCODE(46) { modify<&Alu::lsr>(zero_page()); }                                 // LSR
EMU_OPCODE(4A) { idle(); a_ = alu_.lsr(a_); }
EMU_OPCODE(4E) { modify<&Alu::lsr>(absolute()); }
EMU_OPCODE(56) { modify<&Alu::lsr>(zero_page(x_)); }
EMU_OPCODE(5E) { modify<&Alu::lsr>(indexed(absolute(), x_)); }
EMU_OPCODE(1A) { idle(); }                                                         // NOP
EMU_OPCODE(3A) { idle(); }
EMU_OPCODE(5A) { idle(); }
EMU_OPCODE(7A) { idle(); }
EMU_OPCODE(DA) { idle(); }
EMU_OPCODE(EA) { idle(); }
EMU_OPCODE(FA) { idle(); }
EMU_OPCODE(01) { ora(read(indexed_indirect())); }                                  // ORA
EMU_OPCODE(05) { ora(read(zero_page())); }
EMU_OPCODE(09) { ora(fetch()); }
EMU_OPCODE(0D) { ora(read(absolute())); }
EMU_OPCODE(11) { ora(read_indexed(pointer(), y_)); }
EMU_OPCODE(15) { ora(read(zero_page(x_))); }
EMU_OPCODE(19) { ora(read_indexed(absolute(), y_)); }
EMU_OPCODE(1D) { ora(read_indexed(absolute(), x_)); }
EMU_OPCODE(48) { idle(); push(a_); }                                               // PHA
EMU_OPCODE(08) { idle(); push(alu_.status() | Mos6502::kBreak); }                  // PHP
EMU_OPCODE(68) { lda(first_pull()); }                                              // PLA
EMU_OPCODE(28) { plp(); }                                                          // PLP
EMU_OPCODE(26) { modify<&Alu::rol>(zero_page()); }                                 // ROL
EMU_OPCODE(2A) { idle(); a_ = alu_.rol(a_); }
EMU_OPCODE(2E) { modify<&Alu::rol>(absolute()); }
EMU_OPCODE(36) { modify<&Alu::rol>(zero_page(x_)); }
EMU_OPCODE(3E) { modify<&Alu::rol>(indexed(absolute(), x_)); }
EMU_OPCODE(66) { modify<&Alu::ror>(zero_page()); }                                 // ROR
EMU_OPCODE(6A) { idle(); a_ = alu_.ror(a_); }
EMU_OPCODE(6E) { modify<&Alu::ror>(absolute()); }
EMU_OPCODE(76) { modify<&Alu::ror>(zero_page(x_)); }
EMU_OPCODE(7E) { modify<&Alu::ror>(indexed(absolute(), x_)); }
EMU_OPCODE(40) { rti(); }                                                          // RTI
EMU_OPCODE(60) { rts(); }                                                          // RTS
EMU_OPCODE(E1) { sbc(read(indexed_indirect())); }                                  // SBC
EMU_OPCODE(E5) { sbc(read(zero_page())); }
EMU_OPCODE(E9) { sbc(fetch()); }
EMU_OPCODE(EB) { sbc(fetch()); }
EMU_OPCODE(ED) { sbc(read(absolute())); }
EMU_OPCODE(F1) { sbc(read_indexed(pointer(), y_)); }
EMU_OPCODE(F5) { sbc(read(zero_page(x_))); }
EMU_OPCODE(F9) { sbc(read_indexed(absolute(), y_)); }
EMU_OPCODE(FD) { sbc(read_indexed(absolute(), x_)); }
EMU_OPCODE(38) { idle(); alu_.set_carry(true); }                                   // SEC
EMU_OPCODE(F8) { idle(); alu_.set_mode(Mos6502::kDecimal, true); }                 // SED
EMU_OPCODE(78) { set_interrupt_disable(true); }                                    // SEI
EMU_OPCODE(81) { write(indexed_indirect(), a_); }                                  // STA
EMU_OPCODE(85) { write(zero_page(), a_); }
EMU_OPCODE(8D) { write(absolute(), a_); }
EMU_OPCODE(91) { write(indexed(pointer(), y_), a_); }
EMU_OPCODE(95) { write(zero_page(x_), a_); }
EMU_OPCODE(99) { write(indexed(absolute(), y_), a_); }
EMU_OPCODE(9D) { write(indexed(absolute(), x_), a_); }
EMU_OPCODE(86) { write(zero_page(), x_); }                                         // STX
EMU_OPCODE(8E) { write(absolute(), x_); }
EMU_OPCODE(96) { write(zero_page(y_), x_); }
EMU_OPCODE(84) { write(zero_page(), y_); }                                         // STY
EMU_OPCODE(8C) { write(absolute(), y_); }
EMU_OPCODE(94) { write(zero_page(x_), y_); }
EMU_OPCODE(AA) { idle(); ldx(a_); }                                                // TAX
EMU_OPCODE(A8) { idle(); ldy(a_); }                                                // TAY
EMU_OPCODE(BA) { idle(); ldx(s_); }                                                // TSX
EMU_OPCODE(8A) { idle(); lda(x_); }                                                // TXA
EMU_OPCODE(9A) { idle(); s_ = x_; }                                                // TXS
EMU_OPCODE(98) { idle(); lda(y_); }                                                // TYA

// Undocumented.
EMU_OPCODE(4B) { a_ = alu_.lsr(a_ & fetch()); }                                    // ALR
EMU_OPCODE(0B) { and_a(fetch()); alu_.set_carry(alu_.negative()); }                // ANC
EMU_OPCODE(2B) { and_a(fetch()); alu_.set_carry(alu_.negative()); }
EMU_OPCODE(8B) { lda((a_ | kBusNoise) & x_ & fetch()); }                           // ANE
EMU_OPCODE(6B) { a_ = alu_.arr(a_ & fetch()); }                                    // ARR
EMU_OPCODE(C3) { cmp(modify<&Alu::dec>(indexed_indirect())); }                     // DCP
EMU_OPCODE(C7) { cmp(modify<&Alu::dec>(zero_page())); }
EMU_OPCODE(CF) { cmp(modify<&Alu::dec>(absolute())); }
EMU_OPCODE(D3) { cmp(modify<&Alu::dec>(indexed(pointer(), y_))); }
EMU_OPCODE(D7) { cmp(modify<&Alu::dec>(zero_page(x_))); }
EMU_OPCODE(DB) { cmp(modify<&Alu::dec>(indexed(absolute(), y_))); }
EMU_OPCODE(DF) { cmp(modify<&Alu::dec>(indexed(absolute(), x_))); }
EMU_OPCODE(E3) { sbc(modify<&Alu::inc>(indexed_indirect())); }                     // ISC
EMU_OPCODE(E7) { sbc(modify<&Alu::inc>(zero_page())); }
EMU_OPCODE(EF) { sbc(modify<&Alu::inc>(absolute())); }
EMU_OPCODE(F3) { sbc(modify<&Alu::inc>(indexed(pointer(), y_))); }
EMU_OPCODE(F7) { sbc(modify<&Alu::inc>(zero_page(x_))); }
EMU_OPCODE(FB) { sbc(modify<&Alu::inc>(indexed(absolute(), y_))); }
EMU_OPCODE(FF) { sbc(modify<&Alu::inc>(indexed(absolute(), x_))); }
EMU_OPCODE(02) { halt(); }                                                         // JAM
EMU_OPCODE(12) { halt(); }
EMU_OPCODE(22) { halt(); }
EMU_OPCODE(32) { halt(); }
EMU_OPCODE(42) { halt(); }
EMU_OPCODE(52) { halt(); }
EMU_OPCODE(62) { halt(); }
EMU_OPCODE(72) { halt(); }
EMU_OPCODE(92) { halt(); }
EMU_OPCODE(B2) { halt(); }
EMU_OPCODE(D2) { halt(); }
EMU_OPCODE(F2) { halt(); }
EMU_OPCODE(BB) { lax(s_ & read_indexed(absolute(), y_)); s_ = a_; }                // LAS
EMU_OPCODE(A3) { lax(read(indexed_indirect())); }                                  // LAX
EMU_OPCODE(A7) { lax(read(zero_page())); }
EMU_OPCODE(AF) { lax(read(absolute())); }
EMU_OPCODE(B3) { lax(read_indexed(pointer(), y_)); }
EMU_OPCODE(B7) { lax(read(zero_page(y_))); }
EMU_OPCODE(BF) { lax(read_indexed(absolute(), y_)); }
EMU_OPCODE(AB) { lax((a_ | kBusNoise) & fetch()); }                                // LXA
EMU_OPCODE(04) { read(zero_page()); }                                              // NOP
EMU_OPCODE(44) { read(zero_page()); }
EMU_OPCODE(64) { read(zero_page()); }
EMU_OPCODE(0C) { read(absolute()); }
EMU_OPCODE(14) { read(zero_page(x_)); }
EMU_OPCODE(34) { read(zero_page(x_)); }
EMU_OPCODE(54) { read(zero_page(x_)); }
EMU_OPCODE(74) { read(zero_page(x_)); }
EMU_OPCODE(D4) { read(zero_page(x_)); }
EMU_OPCODE(F4) { read(zero_page(x_)); }
EMU_OPCODE(1C) { read_indexed(absolute(), x_); }
EMU_OPCODE(3C) { read_indexed(absolute(), x_); }
EMU_OPCODE(5C) { read_indexed(absolute(), x_); }
EMU_OPCODE(7C) { read_indexed(absolute(), x_); }
EMU_OPCODE(DC) { read_indexed(absolute(), x_); }
EMU_OPCODE(FC) { read_indexed(absolute(), x_); }
EMU_OPCODE(80) { fetch(); }
EMU_OPCODE(82) { fetch(); }
EMU_OPCODE(89) { fetch(); }
EMU_OPCODE(C2) { fetch(); }
EMU_OPCODE(E2) { fetch(); }
EMU_OPCODE(23) { and_a(modify<&Alu::rol>(indexed_indirect())); }                   // RLA
EMU_OPCODE(27) { and_a(modify<&Alu::rol>(zero_page())); }
EMU_OPCODE(2F) { and_a(modify<&Alu::rol>(absolute())); }
EMU_OPCODE(33) { and_a(modify<&Alu::rol>(indexed(pointer(), y_))); }
EMU_OPCODE(37) { and_a(modify<&Alu::rol>(zero_page(x_))); }
EMU_OPCODE(3B) { and_a(modify<&Alu::rol>(indexed(absolute(), y_))); }
EMU_OPCODE(3F) { and_a(modify<&Alu::rol>(indexed(absolute(), x_))); }
EMU_OPCODE(63) { adc(modify<&Alu::ror>(indexed_indirect())); }                     // RRA
EMU_OPCODE(67) { adc(modify<&Alu::ror>(zero_page())); }
EMU_OPCODE(6F) { adc(modify<&Alu::ror>(absolute())); }
EMU_OPCODE(73) { adc(modify<&Alu::ror>(indexed(pointer(), y_))); }
EMU_OPCODE(77) { adc(modify<&Alu::ror>(zero_page(x_))); }
EMU_OPCODE(7B) { adc(modify<&Alu::ror>(indexed(absolute(), y_))); }
EMU_OPCODE(7F) { adc(modify<&Alu::ror>(indexed(absolute(), x_))); }
EMU_OPCODE(83) { write(indexed_indirect(), a_ & x_); }                             // SAX
EMU_OPCODE(87) { write(zero_page(), a_ & x_); }
EMU_OPCODE(8F) { write(absolute(), a_ & x_); }
EMU_OPCODE(97) { write(zero_page(y_), a_ & x_); }
EMU_OPCODE(CB) { x_ = alu_.compare(a_ & x_, fetch()); }                            // SBX
EMU_OPCODE(93) { store_and_high(pointer(), y_, a_ & x_); }                         // SHA
EMU_OPCODE(9F) { store_and_high(absolute(), y_, a_ & x_); }
EMU_OPCODE(9E) { store_and_high(absolute(), y_, x_); }                             // SHX
EMU_OPCODE(9C) { store_and_high(absolute(), x_, y_); }                             // SHY
EMU_OPCODE(03) { ora(modify<&Alu::asl>(indexed_indirect())); }                     // SLO
EMU_OPCODE(07) { ora(modify<&Alu::asl>(zero_page())); }
EMU_OPCODE(0F) { ora(modify<&Alu::asl>(absolute())); }
EMU_OPCODE(13) { ora(modify<&Alu::asl>(indexed(pointer(), y_))); }
EMU_OPCODE(17) { ora(modify<&Alu::asl>(zero_page(x_))); }
EMU_OPCODE(1B) { ora(modify<&Alu::asl>(indexed(absolute(), y_))); }
EMU_OPCODE(1F) { ora(modify<&Alu::asl>(indexed(absolute(), x_))); }
EMU_OPCODE(43) { eor(modify<&Alu::lsr>(indexed_indirect())); }                     // SRE
EMU_OPCODE(47) { eor(modify<&Alu::lsr>(zero_page())); }
EMU_OPCODE(4F) { eor(modify<&Alu::lsr>(absolute())); }
EMU_OPCODE(53) { eor(modify<&Alu::lsr>(indexed(pointer(), y_))); }
EMU_OPCODE(57) { eor(modify<&Alu::lsr>(zero_page(x_))); }
EMU_OPCODE(5B) { eor(modify<&Alu::lsr>(indexed(absolute(), y_))); }
EMU_OPCODE(5F) { eor(modify<&Alu::lsr>(indexed(absolute(), x_))); }
EMU_OPCODE(9B) { s_ = a_ & x_; store_and_high(absolute(), y_, s_); }               // TAS
