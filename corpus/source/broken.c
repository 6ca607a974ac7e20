int f( { if (a) else ; "
#define A(
