package main

import (
	"go/ast"
	"go/token"
	"slices"
)

// harmless is the literals that may stand beside a translated text, since they make no sentence of it.
var harmless = []string{`" · "`, `"\n"`, `".txt"`}

// joinsTranslation reports whether node adds something to a translated text with + or +=.
// Languages order and inflect the parts of a sentence differently, so a sentence has to be one text.
func joinsTranslation(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.BinaryExpr:
		return node.Op == token.ADD && areJoined(lastTerm(node.X), node.Y)
	case *ast.AssignStmt:
		return node.Tok == token.ADD_ASSIGN && isTranslation(node.Rhs[0])
	}
	return false
}

func areJoined(left, right ast.Expr) bool {
	return isTranslation(left) && !isHarmless(right) || isTranslation(right) && !isHarmless(left)
}

// lastTerm is the c of a + b + c.
func lastTerm(expression ast.Expr) ast.Expr {
	if sum, isSum := expression.(*ast.BinaryExpr); isSum {
		return sum.Y
	}
	return expression
}

func isTranslation(expression ast.Expr) bool {
	call, isCall := expression.(*ast.CallExpr)
	if !isCall {
		return false
	}
	method, isMethod := call.Fun.(*ast.SelectorExpr)
	return isMethod && method.Sel.Name == "Translate"
}

func isHarmless(expression ast.Expr) bool {
	literal, isLiteral := expression.(*ast.BasicLit)
	return isLiteral && slices.Contains(harmless, literal.Value)
}
