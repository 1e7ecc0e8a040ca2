#ifndef WIDTH_TD
#define WIDTH_TD
class Width<int n> { int width = n; }
#endif
