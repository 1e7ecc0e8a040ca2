include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/ParallelCombiningOpInterface.td"

def Crew_Dialect : Dialect { let name = "crew"; let cppNamespace = "::crew"; }

def Crew_AddOp : Op<Crew_Dialect, "add", [ParallelCombiningOpInterface]> { let arguments = (ins AnyTensor:$part, AnyTensor:$sum); }
def Crew_IdleOp : Op<Crew_Dialect, "idle">;
def Crew_JoinOp : Op<Crew_Dialect, "join", [InParallelOpInterface, NoTerminator]> { let regions = (region SizedRegion<1>:$body); }
def Crew_EndOp : Op<Crew_Dialect, "end", [Terminator]>;

class Crew_Body<string mnemonic, list<Trait> traits> : Op<Crew_Dialect, mnemonic, traits> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type);
  let regions = (region AnyRegion:$body);
}
def Crew_TaskOp : Crew_Body<"task", [FunctionOpInterface]>;
def Crew_StepOp : Crew_Body<"step", [SingleBlock]>;
