// Makes a bootloader answer as it does on an ATmega328PB.
#include <avr/io.h>

#undef SIGNATURE_2
#define SIGNATURE_2 0x16
