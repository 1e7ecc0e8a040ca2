package ods

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdl-opt/pdl-opt/internal/front/tablegen"
	"github.com/pdl-opt/pdl-opt/internal/native/cxx/classes"
	"github.com/pdl-opt/pdl-opt/internal/ops/interfaces"
	"github.com/pdl-opt/pdl-opt/ir"
)

// TraitClass returns the C++ class of an interface or a native trait.
func TraitClass(r *tablegen.Record) string {
	if r.IsA("Interface") {
		return qualify(r.Text("cppNamespace"), r.Text("cppInterfaceName"))
	}
	return qualify(r.Text("cppNamespace"), strings.TrimSuffix(r.Text("trait"), "::Trait"))
}

// isAskable reports whether a trait is a C++ class with no parameters, as an interface is.
func isAskable(r *tablegen.Record) bool { return r.IsA("NativeTrait") && !r.IsA("ParamNativeTrait") }

// interfacesOf declares the interfaces and traits of a record, whose methods are in C++.
func interfacesOf(traits []*tablegen.Record) (list ir.Interfaces) {
	for _, r := range traits {
		if isAskable(r) {
			list = append(list, interfaces.Declare(TraitClass(r)))
		}
	}
	return list
}

// addTrait lets snippets ask for an interface or trait, unless the answer would be a guess.
func (l *Loader) addTrait(r *tablegen.Record) {
	class, forOps := TraitClass(r), sigilOf(r) == ""
	if !isAskable(r) || !l.interfaces.add(class, "", r) {
		return
	}
	if !forOps && r.IsA("Interface") && !isBuiltinClass(localName(class)) && !l.hasCode(r) {
		l.attachable = append(l.attachable, shortName(class))
	}
	if !forOps || !isStandard(r) || interfaces.IsTracked(interfaces.Declare(class)) || interfaces.TraitBit(shortName(class)) != 0 {
		i := classes.Interface{Class: class, Sigil: sigilOf(r), IsTrait: !r.IsA("Interface")}
		if i.IsMissing = i.IsTrait && forOps && !isInert(localName(class)) && interfaces.TraitBit(shortName(class)) == 0; l.hasCode(r) {
			i.Code = func() classes.InterfaceCode { return l.describeInterface(r) }
		}
		l.env.Classes.AddInterface(i)
	}
}

// hasCode reports whether a record is a project's, so that the C++ which goes with it is at hand.
func (l *Loader) hasCode(r *tablegen.Record) bool { return l.env.IsInProject(r.Position().Name) }

func (l *Loader) describeInterface(r *tablegen.Record) classes.InterfaceCode {
	return classes.InterfaceCode{
		Bases: interfaceClasses(r.Defs("baseInterfaces")), Methods: describeMethods(r),
		Own: r.Text("extraClassDeclaration"), Traits: r.Text("extraTraitClassDeclaration"), Shared: r.Text("extraSharedClassDeclaration"),
		ClassOf: r.Text("extraClassOf"), Verify: trimmed(r, "verify"), VerifiesRegions: r.Bool("verifyWithRegions"),
		Registrations: l.env.Project().Registrations(r.Text("cppInterfaceName")),
	}
}

func describeMethods(iface *tablegen.Record) (methods []classes.Method) {
	for _, r := range iface.Defs("methods") {
		methods = append(methods, classes.Method{
			Result: r.Text("returnType"), Name: r.Text("name"), Params: describeParams(r, "arguments"), IsStatic: r.IsA("StaticInterfaceMethod"),
			Body: trimmed(r, "body"), Default: trimmed(r, "defaultBody"),
		})
	}
	return methods
}

// declaredMethods returns what DeclareOpInterfaceMethods and its kin add to a class.
func declaredMethods(traits []*tablegen.Record, ofOp bool) (declarations []string) {
	for _, trait := range traits {
		if !trait.IsA("DeclareInterfaceMethods") {
			continue
		}
		for _, iface := range flatten(nil, []*tablegen.Record{trait}) {
			for _, m := range describeMethods(iface) {
				isNamed := slices.Contains(trait.Strings("alwaysOverriddenMethods"), m.Name)
				if text := m.Head(ofOp) + ";"; (m.Body == "" && m.Default == "" || isNamed) && !slices.Contains(declarations, text) {
					declarations = append(declarations, text)
				}
			}
		}
	}
	return declarations
}

// traitBit returns what stands for one of MLIR's traits in a definition, or 0.
func traitBit(r *tablegen.Record) ir.Trait {
	return interfaces.TraitBit(strings.TrimPrefix(localName(TraitClass(r)), "OpTrait::"))
}

// isStandard reports whether a record is from the folders that the built-in ops take their traits from.
func isStandard(r *tablegen.Record) bool {
	dir := filepath.ToSlash(filepath.Dir(r.Position().File.Name()))
	for include := range preludeSections() {
		if strings.HasSuffix(dir, path.Dir(include)) {
			return true
		}
	}
	return false
}
