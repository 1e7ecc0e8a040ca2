inline Attribute ParseAttr(Attribute text) {
  Quiet quiet(text.getContext());
  return parseAttribute(nameIn(text), text.getContext());
}

inline Type ParseType(Attribute text) {
  Quiet quiet(text.getContext());
  return parseType(nameIn(text), text.getContext());
}
