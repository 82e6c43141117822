package cli

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"parlour/engine/cards"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/suggest"
	"strings"
)

// suggestion is an item in the output of suggest -json. Users' scripts rely on its names.
type suggestion struct {
	Word    string `json:"word"`
	Picture string `json:"picture"`
}

// Suggest runs "parlour suggest [-json] PATH".
func (c Console) Suggest(args []string) int {
	flags := flag.NewFlagSet("suggest", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "")
	paths, err := parseFlags(flags, args)
	if err != nil || len(paths) != 1 || paths[0] == "" {
		return c.misuse(err, c.Language.Translate("find.usage"))
	}
	suggestions, err := c.suggestions(context.Background(), paths[0])
	if err != nil {
		return c.fail(err)
	}
	if *asJSON {
		encoder := json.NewEncoder(c.exact())
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		err = encoder.Encode(suggestions)
	} else {
		var lines strings.Builder
		for _, each := range suggestions {
			fmt.Fprintf(&lines, "%s\t%s\n", locale.Printable(each.Word), each.Picture)
		}
		_, err = io.WriteString(c.Stdout, lines.String())
	}
	if err != nil {
		return c.fail(err)
	}
	return exitOK
}

func (c Console) suggestions(ctx context.Context, path string) (suggestions []suggestion, err error) {
	found, err := c.inspect(ctx, path)
	if err != nil {
		return nil, err
	}
	c.warnAll(found.Problems)
	for _, set := range found.Sets() {
		pictures, err := suggest.Pictures(ctx, set, c.Language)
		if err != nil {
			return nil, err
		}
		for i, card := range set.Cards {
			if card.Picture != nil && card.Picture.Drawing != "" {
				pictures[i] = card.Picture.Drawing
			}
			suggestions = append(suggestions, suggestion{card.Label(cards.WordSide), pictures[i]})
		}
	}
	if len(suggestions) == 0 {
		return nil, problem.New(path, "find.no-words")
	}
	return suggestions, nil
}
