// Package front translates kernels from Go to the form of package ir, by running them on symbols
// instead of numbers: calls are inlined, loops unrolled, and both arms of an if computed and blended.
package front

import (
	"errors"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"sync"
)

const (
	marker          = "//scree:kernel"
	wideMarker      = "//scree:wide"
	pipelinedMarker = "//scree:pipelined"
)

// All targets lay memory out alike.
var sizes = types.SizesFor("gc", "amd64")

// Reading the imports takes most of the time, so all packages share them.
var (
	files   = token.NewFileSet()
	imports = sync.OnceValue(func() types.Importer { return importer.ForCompiler(files, "source", nil) })
)

// Package is a folder's Go files, with their types.
type Package struct {
	Types *types.Package
	// Kernels are the marked functions.
	Kernels   []*types.Func
	info      *types.Info
	functions map[types.Object]*ast.FuncDecl
	faults    []types.Error
}

// Load reads the package in a folder. It need not compile: it may call what is yet to be generated.
func Load(folder string) (*Package, error) {
	context := build.Default
	context.GOARCH = "amd64"
	listing, err := context.ImportDir(folder, 0)
	if err != nil {
		return nil, err
	}
	var sources []*ast.File
	for _, name := range listing.GoFiles {
		source, err := parser.ParseFile(files, filepath.Join(folder, name), nil, parser.ParseComments)
		if err != nil {
			return nil, err
		}
		sources = append(sources, source)
	}
	p := &Package{
		functions: map[types.Object]*ast.FuncDecl{},
		info: &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
			Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		},
	}
	config := types.Config{Importer: imports(), Error: func(err error) {
		if fault, ok := errors.AsType[types.Error](err); ok {
			p.faults = append(p.faults, fault)
		}
	}}
	p.Types, _ = config.Check(listing.Name, files, sources, p.info)
	for _, source := range sources {
		for _, decl := range source.Decls {
			if function, ok := decl.(*ast.FuncDecl); ok {
				p.add(function)
			}
		}
	}
	return p, nil
}

func (p *Package) add(decl *ast.FuncDecl) {
	function, ok := p.info.Defs[decl.Name].(*types.Func)
	if !ok || decl.Body == nil {
		return
	}
	p.functions[function] = decl
	if p.marked(function, marker) {
		p.Kernels = append(p.Kernels, function)
	}
}

func (p *Package) marked(function *types.Func, with string) bool {
	doc := p.functions[function].Doc
	return doc != nil && slices.ContainsFunc(doc.List, func(c *ast.Comment) bool { return c.Text == with })
}
