package physics_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// apiListing has a line for each thing that users' programs may rely on. Lines are only ever added.
const apiListing = "testdata/api.txt"

func TestTheAPIIsAsReleased(t *testing.T) {
	var lines []string
	for _, pkg := range publicPackages(t) {
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				lines = append(lines, describeObject(pkg.Name()+"."+name, pkg.Scope().Lookup(name))...)
			}
		}
	}
	content, err := os.ReadFile(apiListing)
	if err != nil {
		t.Fatal(err)
	}
	released := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range released {
		if !slices.Contains(lines, line) {
			t.Errorf("this is released, and must not go or change: %s", line)
		}
	}
	for _, line := range lines {
		if !slices.Contains(released, line) {
			t.Errorf("add this to %s, if it is to stay for ever: %s", apiListing, line)
		}
	}
}

// publicPackages returns the packages that others can import, as the compiler sees them.
func publicPackages(t *testing.T) (packages []*types.Package) {
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.ImportPath}} {{.Export}}", "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listed)) {
		path, compiled, _ := strings.Cut(strings.TrimSpace(line), " ")
		if strings.Contains(path, "/internal/") {
			continue
		}
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", func(string) (io.ReadCloser, error) { return os.Open(compiled) }).Import(path)
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

func describeObject(name string, object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", name, spell(object.Type()), object.Val().ExactString())}
	case *types.Func:
		return []string{"func " + name + strings.TrimPrefix(spell(object.Type()), "func")}
	case *types.TypeName:
		if object.IsAlias() {
			return []string{"type " + name + " = " + spell(types.Unalias(object.Type()))}
		}
		return describeType(name, object.Type())
	}
	return []string{"var " + name + " " + spell(object.Type())}
}

func describeType(name string, named types.Type) []string {
	// An interface can't gain a method, nor a struct that may be written without keys a field, so
	// each of those is one line.
	lines := []string{"type " + name + " " + spell(named.Underlying())}
	if fields, ok := named.Underlying().(*types.Struct); ok && slices.ContainsFunc(slices.Collect(fields.Fields()), func(f *types.Var) bool { return !f.Exported() }) {
		lines[0] = "type " + name + " struct"
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, "field "+name+"."+field.Name()+" "+spell(field.Type()))
			}
		}
	}
	if types.Comparable(named) {
		lines = append(lines, "type "+name+" is comparable")
	}
	for method := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		if object := method.Obj(); object.Exported() {
			receiver := name
			if types.NewMethodSet(named).Lookup(object.Pkg(), object.Name()) == nil {
				receiver = "(*" + name + ")"
			}
			lines = append(lines, describeObject(receiver+"."+object.Name(), object)...)
		}
	}
	return lines
}

// spell leaves out the names of a function's parameters, which no caller depends on.
func spell(of types.Type) string {
	if signature, ok := of.(*types.Signature); ok {
		unnamed := func(tuple *types.Tuple) *types.Tuple {
			var all []*types.Var
			for variable := range tuple.Variables() {
				all = append(all, types.NewParam(token.NoPos, nil, "", variable.Type()))
			}
			return types.NewTuple(all...)
		}
		of = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(of, (*types.Package).Name)
}
