// The nn dialect is made up. Its ops are in the generic form, which needs no definitions.
//
// RUN: pdl-opt --allow-unregistered-dialect --patterns %S/rules.pdll %s | FileCheck %s

!logits = tensor<32x10xf32>
!labels = tensor<32xi32>

// CHECK-LABEL: func @training_step
// CHECK-NEXT:    %[[FUSED:.*]]:2 = "nn.cross_entropy_with_grad"(%arg0, %arg1)
// CHECK-NEXT:    "nn.report"(%[[FUSED]]#0)
// CHECK-NEXT:    return %[[FUSED]]#1
func.func @training_step(%logits: !logits, %labels: !labels) -> !logits {
  %loss = "nn.cross_entropy"(%logits, %labels) : (!logits, !labels) -> f32
  "nn.report"(%loss) : (f32) -> ()
  %gradient = "nn.cross_entropy_grad"(%logits, %labels) : (!logits, !labels) -> !logits
  return %gradient : !logits
}

// The gradient is of another loss.
// CHECK-LABEL: func @other_labels
// CHECK-NEXT:    "nn.cross_entropy"
// CHECK-NEXT:    "nn.cross_entropy_grad"
func.func @other_labels(%logits: !logits, %labels: !labels, %others: !labels) -> (f32, !logits) {
  %loss = "nn.cross_entropy"(%logits, %labels) : (!logits, !labels) -> f32
  %gradient = "nn.cross_entropy_grad"(%logits, %others) : (!logits, !labels) -> !logits
  return %loss, %gradient : f32, !logits
}

// The gradient is computed only while training.
// CHECK-LABEL: func @sometimes
// CHECK-NEXT:    "nn.cross_entropy"
// CHECK-NEXT:    scf.if
// CHECK-NEXT:      "nn.cross_entropy_grad"
func.func @sometimes(%logits: !logits, %labels: !labels, %training: i1) -> f32 {
  %loss = "nn.cross_entropy"(%logits, %labels) : (!logits, !labels) -> f32
  scf.if %training {
    %gradient = "nn.cross_entropy_grad"(%logits, %labels) : (!logits, !labels) -> !logits
    "nn.update"(%gradient) : (!logits) -> ()
  }
  return %loss : f32
}
