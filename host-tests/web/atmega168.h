// Makes optiboot give the signature of a chip that is too small.
#include <avr/io.h>

#undef SIGNATURE_1
#undef SIGNATURE_2
#define SIGNATURE_1 0x94
#define SIGNATURE_2 0x06
