// Stands in for the stream headers of C++ before 1998. They had no namespace, and none of the names
// such as `map` and `count` that programs of the time use for their own.
#include <fstream>
#include <iomanip>
#include <iostream>

using std::cerr;
using std::cin;
using std::cout;
using std::endl;
using std::flush;
using std::ifstream;
using std::ios;
using std::istream;
using std::ofstream;
using std::ostream;
using std::setw;
using std::ws;
