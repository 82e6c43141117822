// Plain is the project's own linter. In all Go source below the folders that it is given, it reports
// an if or switch header that does more than declare and test, and a translated text that + joins to another.
//
//	go run ./tools/plain .
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	status := 0
	for _, root := range os.Args[1:] {
		findings, err := checkFolder(root)
		if err != nil {
			findings = append(findings, err.Error())
		}
		for _, finding := range findings {
			fmt.Println(finding)
			status = 1
		}
	}
	os.Exit(status)
}

func checkFolder(root string) ([]string, error) {
	var findings []string
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.Name() == "node_modules" {
			return filepath.SkipDir
		}
		if !strings.HasSuffix(path, ".go") {
			return nil
		}
		found, err := checkFile(path, nil)
		findings = append(findings, found...)
		return err
	})
	return findings, err
}

// checkFile reads the file if source is nil.
func checkFile(path string, source any) ([]string, error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	var findings []string
	for node := range ast.Preorder(file) {
		if header := headerOf(node); header != nil && !isDeclaration(header) {
			findings = append(
				findings,
				fmt.Sprint(positions.Position(header.Pos()), ": give this statement its own line"),
			)
		}
		if joinsTranslation(node) && !strings.HasSuffix(path, "_test.go") {
			findings = append(findings, fmt.Sprint(positions.Position(node.Pos()), ": make this one whole text"))
		}
	}
	return findings, nil
}

// headerOf returns the statement before the semicolon in an if or a switch, or nil.
func headerOf(node ast.Node) ast.Stmt {
	switch node := node.(type) {
	case *ast.IfStmt:
		return node.Init
	case *ast.SwitchStmt:
		return node.Init
	case *ast.TypeSwitchStmt:
		return node.Init
	}
	return nil
}

func isDeclaration(statement ast.Stmt) bool {
	assignment, isAssignment := statement.(*ast.AssignStmt)
	return isAssignment && assignment.Tok == token.DEFINE
}
