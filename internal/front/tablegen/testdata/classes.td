deftype Names = list<string>;

class Late;
class Shape<int sides, string label = "shape" # sides> {
  int corners = sides;
  int twice = !mul(corners, 2);
  string name = NAME;
  string text = label;
  Names aliases = [];
  Late late = ?;
  assert !ge(sides, 3), "too few sides";
}
class Late { code body = [{ return "}"; }]; }
class Colour { string text = "red"; }

def triangle : Shape<3>;
def square : Shape<4, "box">, Colour {
  defvar more = 1;
  let corners = !add(4, more);
  Shape self = square;
  bit known = !exists<Shape>("nothing");
}
let aliases = ["five"] in def : Shape<label = "p", sides = 5>;

// Equal arguments share an instance, unless they are given in another way.
class Box<int size> { int volume = size; }
def boxes { list<Box> all = [Box<1>, Box<2>, Box<1>, Box<size = 1>]; }

class Word<bits<2> low> {
  bits<2> high;
  bits<4> word;
  let word{1-0} = low;
  let word{3...2} = high;
}
def open : Word<2>;
let high<0, 1> = 0b01 in def closed : Word<1>;
def loose { field int a = ?; field int b = a; }
def tree { dag d = (triangle:$root "<a>":$x, $y, (square 0, [1], {1, 0})); }
