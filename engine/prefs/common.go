package prefs

import (
	"strconv"
	"strings"
	"unicode"

	"parlour/engine/locale"
)

// Auto is the language setting that follows the system.
const Auto = "auto"

// The limits of IdleSeconds.
const (
	MinIdle = 5
	MaxIdle = 3600
)

// The values of Theme besides its default.
const (
	DarkTheme     = "dark"
	ContrastTheme = "contrast"
)

// The values of Switches.
const (
	NoSwitches  = "off"
	OneSwitch   = "one"
	TwoSwitches = "two"
)

// colour is a setting that is "#RRGGBB", or "" for the theme's.
func colour(path string) Key[string] {
	return NewKey(path, "", locale.NewMessage("allowed.colour", `"#2F62D6"`), func(text string) bool {
		return text == "" || len(text) == 7 && text[0] == '#' && strings.Trim(text[1:], "0123456789abcdef") == ""
	}).normalized(lowerWithoutSpaces)
}

// The settings that belong to no game.
var (
	TextSize       = Whole("textSize", 100, 100, 200)
	Theme          = Choice("theme", "table", DarkTheme, ContrastTheme)
	TableColour    = colour("colours.table")
	CardBackColour = colour("colours.cardBack")
	AccentColour   = colour("colours.accent")
	Gentle         = Toggle("gentle", false)
	Switches       = Choice("switches", NoSwitches, OneSwitch, TwoSwitches)
	ScanSeconds    = Number("scanSeconds", 1.5, 0.5, 10)
	ScanGroups     = Toggle("scanGroups", false)

	Language      = Choice("language", append([]string{Auto}, locale.Codes()...)...)
	Sound         = Toggle("sound", true)
	Volume        = Whole("volume", 100, 0, 100)
	Speech        = Toggle("speech", false) // words are spoken unasked
	Fullscreen    = Toggle("fullscreen", false)
	ReducedMotion = Toggle("reducedMotion", false)

	IdleSeconds = Whole("kiosk.idleSeconds", 60, MinIdle, MaxIdle)
	// Pin may be a bare number too, since refusing that would lock the operator out.
	Pin = Text("kiosk.pin").normalized(func(raw string) string {
		if strings.Trim(raw, "0123456789") == "" {
			return strconv.Quote(raw)
		}
		return raw
	})
	Title  = Text("kiosk.title")
	Titles = NewKey[map[string]string](
		"kiosk.titles",
		nil,
		locale.NewMessage("allowed.titles", `{"en": "The Finds"}`),
		nil,
	)
	// KioskStart makes the program start as a kiosk, with no flag.
	KioskStart = Toggle("kiosk.start", false)
	// KioskSets is the sets that the owner has chosen for visitors, each as catalog.Ref.String writes it with no
	// sides. With none, all are on offer.
	KioskSets = NewKey[[]string]("kiosk.sets", nil, locale.NewMessage("allowed.list", `"animals", "pictures/"`), nil)

	KioskLanguages = Choices("kiosk.languages", locale.Codes()...)
	QuickStart     = Toggle("kiosk.quickStart", false)
	CardBack       = Text("cardBack")   // a picture in the game folder, or a stored one
	Logo           = Text("kiosk.logo") // a picture in the game folder, or a stored one

	// ShareSite is where links that are made on the desktop lead.
	ShareSite = NewKey("share.site", "", locale.NewMessage("allowed.site"), IsSite)
)

// IsSite reports whether a text is a web address, with or without its "https://", or else empty.
func IsSite(address string) bool {
	scheme, rest, hasScheme := strings.Cut(address, "://")
	if !hasScheme {
		scheme, rest = "https", address
	}
	host, _, _ := strings.Cut(rest, "/")
	name, port, _ := strings.Cut(host[strings.LastIndex(host, "]")+1:], ":")
	isHost := host != "" && strings.Trim(port, "0123456789") == "" && (hasScheme || strings.Contains(name, "."))
	isWeb := strings.EqualFold(scheme, "https") || strings.EqualFold(scheme, "http")
	return address == "" || isWeb && isHost && !strings.ContainsFunc(address, unicode.IsSpace)
}

// Schema is every setting that the program knows.
type Schema struct {
	settings []*Setting
	toText   func(file []byte) string
}

// NewSchema has the settings that belong to no game, and some more. ToText decodes a file, however it was saved.
func NewSchema(toText func(file []byte) string, more ...*Setting) Schema {
	common := []*Setting{
		Language.Setting,
		Sound.Setting,
		Volume.Setting,
		Speech.Setting,
		Fullscreen.Setting,
		ReducedMotion.Setting,
		TextSize.Setting,
		Theme.Setting,
		TableColour.Setting,
		CardBackColour.Setting,
		AccentColour.Setting,
		Gentle.Setting,
		ParentLock.Setting,
		Switches.Setting,
		ScanSeconds.Setting,
		ScanGroups.Setting,
		IdleSeconds.Setting,
		Pin.Setting,
		Title.Setting,
		Titles.Setting,
		Logo.Setting,
		CardBack.Setting,
		KioskStart.Setting,
		KioskSets.Setting,
		KioskLanguages.Setting,
		QuickStart.Setting,
		ShareSite.Setting,
	}
	return Schema{settings: append(common, more...), toText: toText}
}
