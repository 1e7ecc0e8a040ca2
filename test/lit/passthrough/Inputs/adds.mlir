#shift = affine_map<(d0) -> (d0 + 1)>
pdl.pattern : benefit(1) {
  %old = operation "x.old"
  rewrite %old {
    %text = attribute = #x.text<dense_resource<key>, distinct[0]<>, #shift>
    %same = attribute = dense_resource<same> : tensor<1xi8>
    %open = attribute = dense_resource<open> : tensor<1xi8>
    %new = operation "x.new" {"a" = %text, "b" = %same, "c" = %open}
    erase %old
  }
}
{-# dialect_resources: { builtin: { key: "0x01000000AA", same: "0x01000000CC", open: "0x01000000DD" } } #-}
