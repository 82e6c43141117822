package words

import (
	"slices"
	"strings"
	"testing"
)

type example struct{ text, want string }

const (
	pets = "cat (meows) / dog (barks)"
	farm = pets + " / cow (moos)"
)

// textExamples are .txt files, by what they show.
var textExamples = map[string][]example{
	"plain lists are left alone": {
		{"ærfugl\n  sjøorre \n\n\tmåke", "ærfugl / sjøorre / måke"},
		{"cat\ndog", "cat / dog"},
		{"word\nhint", "word / hint"},
		{"word\nhouse\ncar", "word / house / car"},
		{"Word\nHouse\nCar", "Word / House / Car"},
		{"Oslo\nhund\nkatt\nhest", "Oslo / hund / katt / hest"},
		{"Paris\n\nLondon\nOslo\nRome", "Paris / London / Oslo / Rome"},
		{"Word of mouth\nbreak a leg\npiece of cake", "Word of mouth / break a leg / piece of cake"},
		{"mother-in-law\nwell-known\n-ing", "mother-in-law / well-known / -ing"},
		{"Hello, world\nGood morning", "Hello, world / Good morning"},
		{"Good morning\nReady, steady, go", "Good morning / Ready, steady, go"},
		{"Yes, please\nNo, thanks\nGood morning", "Yes, please / No, thanks / Good morning"},
		{"Easy come, easy go\nI came, I saw", "Easy come, easy go / I came, I saw"},
		{"Mission: Impossible\nJaws\nUp", "Mission: Impossible / Jaws / Up"},
		{"10,000 Maniacs\nE=mc2\nC#", "10,000 Maniacs / E=mc2 / C#"},
		{"7 dwarfs\n3 bears\n17. mai\nE. coli", "7 dwarfs / 3 bears / 17. mai / E. coli"},
		{"rock 'n' roll\n'tis", "rock 'n' roll / 'tis"},
	},
	"separators": {
		{"cat\tmeows\ndog\tbarks", pets},
		{"cat\t\t\tmeows\ndog\tbarks", pets},
		{"cat;meows\ndog;barks", pets},
		{"cat,meows\ndog,barks", pets},
		{"cat, meows\ndog, barks", pets},
		{"cat | meows\ndog|barks", pets},
		{"cat = meows\ndog=barks", pets},
		{"cat - meows\ndog – barks", pets},
		{"cat: meows\ndog:barks", pets},
		{"cat,meows;dog,barks", pets},
		{"sep=;\ncat;meows\ndog;barks", pets},
		{"| Word | Hint |\n|---|---|\n| cat | meows |\n| dog | barks |", pets},
		{"cat,meows" + strings.Repeat(",", 400) + "\ndog" + strings.Repeat(",", 401), "cat (meows) / dog"},
		{"cat,meows, purrs\ndog,barks", "cat (meows, purrs) / dog (barks)"},
		{"cat - meows, purrs; naps - a lot\ndog", "cat (meows, purrs; naps - a lot) / dog"},
		{"Yes, please;ja takk\nNo, thanks;nei takk", "Yes, please (ja takk) / No, thanks (nei takk)"},
		{"cat,a small pet that meows, purrs, and naps", "cat (a small pet that meows, purrs, and naps)"},
	},
	"any mark that is on nearly every line": {
		{"cat*meows\ndog*barks\ncow*moos", farm},
		{"cat/meows\ndog/barks\ncow/moos", farm},
		{"Pets\n\ncat // meows\ndog // barks\ncow//moos", farm},
		{"cat/////meows\ndog/////barks\ncow/////moos", farm},
		{"cat ..... meows\ndog ... barks\ncow .. moos", farm},
		{"cat    meows\ndog  barks\ncow   moos", farm},
		{"cat::meows\ndog::barks\ncow::moos", farm},
		{"cat==meows\ndog==barks\ncow==moos", farm},
		{"cat <-> meows\ndog <-> barks\ncow <-> moos", farm},
		{"1. cat ~ meows\n2. dog ~ barks\n3. cow ~ moos", farm},
		{"Word#Hint\ncat#meows\ndog#barks", pets},
		{"猫，cat\n狗，dog\n牛，cow", "猫 (cat) / 狗 (dog) / 牛 (cow)"},
		{"Who?*Vem?\nNo.*Nej.\nYes, sir*Ja", "Who? (Vem?) / No. (Nej.) / Yes, sir (Ja)"},
		{"cat*katt*Katze\ndog*hund*Hund\ncow*ko*Kuh", "cat (katt | Katze) / dog (hund | Hund) / cow (ko | Kuh)"},
		{"big/large / stor\nsmall / liten\nhe/she / hen", "big/large (stor) / small (liten) / he/she (hen)"},
		{"a/b;x\nc/d;y\ne/f;z", "a/b (x) / c/d (y) / e/f (z)"},
		{"gå,går,gick;walk\nfå,får,fick;get,receive", "gå,går,gick (walk) / få,får,fick (get,receive)"},
		{"gå,går,gick - walk\nse,ser,såg - see", "gå,går,gick (walk) / se,ser,såg (see)"},
		{"cat,\"a;b\"\ndog,\"c;d\"", "cat (a;b) / dog (c;d)"},
		{
			"cat - meows\nowl\nhen\nrat\npig\nemu\nyak\ndog - barks",
			"cat (meows) / owl / hen / rat / pig / emu / yak / dog (barks)",
		},
	},
	"marks that are part of the words": {
		{"Jaws\nThe Lake - Part Two\nUp", "Jaws / The Lake - Part Two / Up"},
		{"Old Mill\nStop; look\nRed Barn\nLove = War", "Old Mill / Stop; look / Red Barn / Love = War"},
		{"Old Mill\nIn;Out\nRed Barn\nSea Song", "Old Mill / In;Out / Red Barn / Sea Song"},
		{"A b\nC d - E\nF g\nH i\nJ k - L\nM n\nO p", "A b / C d - E / F g / H i / J k - L / M n / O p"},
		{"and/or\nkm/h", "and/or / km/h"},
		{"x-ray\nt-shirt\ne-mail", "x-ray / t-shirt / e-mail"},
		{"don't\ncan’t\nit's", "don't / can’t / it's"},
		{"salt & pepper\nrock & roll\nup & down", "salt & pepper / rock & roll / up & down"},
		{"Mr. Smith\nDr. Brown\nSt. Olav", "Mr. Smith / Dr. Brown / St. Olav"},
	},
	"headings in mid-list": {
		{"cat;meows\nLesson 2;\ndog;barks", pets + " / !2 words.heading"},
		{"cat\nLektion 2: Hunde\ndog", "cat / dog / !2 words.heading"},
		{"cat - meows\nUnit 3 - Farm\ndog - barks", pets + " / !2 words.heading"},
		{"cat;meows\nGreinar 2;\ndog;barks", pets + " / !2 words.heading"},
		{"cat;meows\ndog;barks\nFarm;\ncow;moos", farm + " / !3 words.heading"},
		{"1;cat;meows\n2;dog;barks\nWeek 2\n3;cow;moos", farm + " / !3 words.heading"},
		{"cat;meows\n;Week 2\ndog;barks", pets + " / !2 words.heading"},
		{"cat\n--- Birds ---\nowl", "cat / owl / !2 words.heading"},
		{"cat;meows\ndog;barks\nOslo", pets + " / Oslo"},
		{"cat\nApollo 13\ndog", "cat / Apollo 13 / dog"},
		{"cat;meows\nowl\ndog;barks", "cat (meows) / owl / dog (barks)"},
	},
	"quotes": {
		{"\"cat\",\"meows\"\n\"dog\", \"barks\"", pets},
		{"'cat','meows'\n“dog”,“barks”", pets},
		{"\"cat\",\n\"dog\",", "cat / dog"},
		{"cat;\"says \"\"mew\"\";\nand naps\"\n42;7", `cat (says "mew"; and naps) / !3 words.no-letters`},
		{"\"cat;meows\ndog;barks", `"cat (meows) / dog (barks)`},
		{"\"cat = meows, purrs\"\ndog = barks", "cat (meows, purrs) / dog (barks)"},
		{"word,hint\n\"cat,\"\"meows, purrs\"\"\"\ndog,barks", "cat (meows, purrs) / dog (barks)"},
	},
	"markers and comments": {
		{"1. cat\n2) dog\n3.cow", "cat / dog / cow"},
		{"1 cat\n2 dog", "cat / dog"},
		{"a. cat\nb. dog", "cat / dog"},
		{"- cat\n* dog\n•cow\n- [x] pig", "cat / dog / cow / pig"},
		{"-cat\n-dog", "cat / dog"},
		{"o\tcat\no\tdog", "cat / dog"},
		{"1. cat - meows\n2. dog - barks", pets},
		{"•\tcat\tmeows\n•\tdog\tbarks", pets},
		{"# pets, mostly\ncat\n#more\ndog # ours, too", "cat / dog"},
	},
	"one line": {
		{"cat, dog", "cat / dog"},
		{"cat,dog,cow,", "cat / dog / cow"},
		{"cat; dog; cow", "cat / dog / cow"},
		{`"cat, dog, cow"`, "cat / dog / cow"},
		{"Pets: cat, dog, guinea pig.", "cat / dog / guinea pig"},
		{"Pets\ncat, dog, cow", "cat / dog / cow / !1 words.heading"},
		{"cat, dog, cow,\npig, hen", "cat / dog / cow / pig / hen"},
		{
			"great white shark, big bad wolf, cat, little red hen",
			"great white shark / big bad wolf / cat / little red hen",
		},
	},
	"titles": {
		{"Pets:\ncat\ndog", "cat / dog"},
		{"Title: Pets\ncat\ndog", "cat / dog"},
		{"Øveord, uke 12\nkatt\nhund", "katt / hund"},
		{"Spelling list\n\nCat\nDog", "Cat / Dog"},
		{"Pets\n1. cat\n2. dog", "cat / dog"},
		{"Vocabulary - Unit 3\ncat - meows\ndog - barks", pets},
		{"Pets;\n;\ncat;meows\ndog;barks", pets},
		{"Name: Anna\nClass: 3B\n\nword,hint\ncat,meows\ndog,barks", pets},
	},
	"doubtful headings are reported": {
		{"Pets\n\ncat\ndog", "cat / dog / !1 words.heading"},
		{"Word\ncat\ndog", "cat / dog / !1 words.heading"},
		{"Pets - week 3\ncat - meows\ndog - barks", pets + " / !1 words.heading"},
		{"Farm animals;\nCow;Moos\nPig;Oinks", "Cow (Moos) / Pig (Oinks) / !1 words.heading"},
		{"Animal,Sound\ncat,meows\ndog,barks\ncow,moos", pets + " / cow (moos) / !1 words.heading"},
		{"cat\nBirds:\nowl", "cat / owl / !2 words.heading"},
	},
	"headers": {
		{"Ord;Ledetråd\ncat;meows\nOrd;Ledetråd\ndog;barks", pets},
		{"Hint,Word\nmeows,cat\nbarks,dog", pets},
		{"Question,Answer\nmeows,cat\nbarks,dog", pets},
		{"id,level,term,definition\n7,easy,cat,meows\n3,hard,dog,barks", pets},
		{"Word to guess,Hint text\ncat,meows\ndog,barks", pets},
		{"Column1,Column2\ncat,meows\ndog,barks", pets},
		{";;\n;Word;Hint\n;cat;meows\n;dog;barks", pets},
		{"#\tword\thint\n1\tcat\tmeows\n2\tdog\tbarks", pets},
		{"Svenskt ord;Engelskt ord\nkatt;cat", "katt (cat)"},
		{"EN;NO\ncat;katt", "cat (katt)"},
		{"Country,Capital\nNorway,Oslo", "Norway (Oslo)"},
		{"word,length\ncat,3", "cat"},
	},
	"pairs that only look like headers": {
		{"word;ord\ncat;katt", "word (ord) / cat (katt)"},
		{"word;a unit of language\ncat;meows", "word (a unit of language) / cat (meows)"},
		{"question;fråga\nanswer;svar", "question (fråga) / answer (svar)"},
		{"Norway;Oslo\nSweden;Stockholm", "Norway (Oslo) / Sweden (Stockholm)"},
		{"cat\ndog;barks\ncow;moos", "cat / dog (barks) / cow (moos)"},
	},
	"index and category columns": {
		{"1,cat,meows\n2,dog,barks", pets},
		{"1 = cat = meows\n2 = dog = barks", pets},
		{"Nr\tOrd\n#N/A\tcat\n2\tdog", "cat / dog"},
		{"Pet;cat\nFood;pie\nPet;dog\nFood;bun", "cat (Pet) / pie (Food) / dog (Pet) / bun (Food)"},
		{"Pet - cat - meows\nPet - dog - barks\nPet - rat - gnaws", pets + " / rat (gnaws)"},
		{"cat;Pet\ndog;Pet\nrat;Pet", "cat (Pet) / dog (Pet) / rat (Pet)"},
		{"cat;meows\ncat;purrs\ndog;barks", "cat (meows) / cat (purrs) / dog (barks)"},
		{"🐈;cat\n🐕;dog", "cat (🐈) / dog (🐕)"},
		{"x;cat;meows\n;dog;barks\n;cow;moos\n;pig;oinks", pets + " / cow (moos) / pig (oinks)"},
		{"cat;;meows\ndog;;barks\ncow;ko;moos\npig;;oinks", pets + " / cow (moos) / pig (oinks)"},
	},
	"every column of text is kept": {
		{
			"cat;katt;Katze;chat;gato\ndog;hund;Hund;;perro",
			"cat (katt | Katze | chat | gato) / dog (hund | Hund |  | perro)",
		},
		{
			"1;cat;katt;pet;3;Katze\n2;cow;ko;farm;5;Kuh\n3;dog;hund;pet;2;Hund",
			"cat (katt | Katze) / cow (ko | Kuh) / dog (hund | Hund)",
		},
		{"Tags;Word;Level;Example;Hint\nx;cat;A;Pat the cat;meows", "cat (meows | Pat the cat)"},
		{"cat;meows;easy\ndog;barks;hard", pets},
	},
	"Anki": {
		{"#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n" +
			"#x(\tPets\t<b>cat</b>[sound:cat.mp3]\tmeows\tweek1\n\"a\"\"b\"\tPets\tdog\t\"<img src=\"\"d.jpg\"\">barks\"\t", pets},
		{"#separator:Semicolon\n#columns:Hint;Word\nmeows;cat\nbarks;dog", pets},
		{"#separator:tab;;\n#html:true;;\n#deck column:1;;\nPets;<i>cat</i>;meows\nPets;dog;barks", pets},
		{"#separator:tab\n#html:false\nword\t1 <b> 2", "word (1 <b> 2)"},
		{"cat\tmeows<br>&amp;&nbsp;p&#117;rrs\ndog\tbarks", "cat (meows & purrs) / dog (barks)"},
		{"cat\t<img src=x>\ndog\t<script>", "cat (<img src=x>) / dog (<script>)"},
		{"#separator:tab\n#html:true\ncat\t\"cat\n\n<hr id=\"\"answer\"\">\n\nmeows\"\ndog\tdog<br>barks", pets},
		{"#separator:tab\n#html:false\ncat\tcat  meows\nice\tice cream", "cat (meows) / ice (ice cream)"},
		{
			"#separator:tab\n#html:true\n<img src=\"a.jpg\">\tcat\n[sound:b.mp3]\tdog\ncow\tmoos",
			"cat / dog / cow (moos) / !0 words.picture-fronts",
		},
		{"#separator:tab\n#html:false\n a.jpg \tcat", "cat / !0 words.picture-fronts"},
		{"#separator:tab\nA {{c1::cat::pet}} chases a {{c2::rat}}\t", "cat (A … chases a rat)"},
	},
	"what is left out": {
		{
			"ılık\nilik\nışık\nIŞIK\nILIK\nİLİK",
			"ılık / ilik / ışık / !4 words.repeat / !5 words.repeat / !6 words.repeat",
		},
		{"# language: tr\nILIK\nilik", "ILIK / ilik"},
		{"IRON\niron", "IRON / !2 words.repeat"},
		{"Älg\nräv\nÄLG\na\u0308lg", "Älg / räv / !3 words.repeat / !4 words.repeat"},
		{"cat\n\n2024\n猫\n" + strings.Repeat("å", 61), "cat / 猫 / !3 words.no-letters / !5 words.too-long"},
		{"cat\ndog;barks\ncat;meows\nDog;Barks\ndog", pets + " / !3 words.repeat / !4 words.repeat / !5 words.repeat"},
		{"3+4;7\ncat;meows\n12;twelve\ndog;barks", "cat (meows) / 12 (twelve) / dog (barks) / !1 words.no-letters"},
		{"می\u200cروم;👩\u200d🌾\nAuf\u200clage;❤\ufe0f", "می\u200cروم (👩\u200d🌾) / Auflage (❤\ufe0f)"},
		{strings.Repeat("å", 60) + "\nкот\nγάτα", strings.Repeat("å", 60) + " / кот / γάτα"},
		{"cat;meows\n;barks\nbl\ufffdb;x", "cat (meows) / !2 words.missing / !3 words.lost-letter"},
		{"\x1b[1;32mcat\x1b[0m;meows\ndog;barks", pets},
		{"cat;#N/A\ndog;barks", "cat / dog (barks)"},
		{"ca\u00adt\nﬁsh\nsea\u00a0 lion\u200b", "cat / fish / sea lion"},
	},
}

func TestTextsHoweverTheyAreSaved(t *testing.T) {
	for name, examples := range textExamples {
		t.Run(name, func(t *testing.T) {
			for _, e := range examples {
				for _, data := range inEveryEncoding(e.text) {
					wantList(t, "list.txt", data, e.want)
					if t.Failed() {
						break
					}
				}
			}
		})
	}
}

func TestSpreadsheetOfOneColumn(t *testing.T) {
	wantList(t, "list.csv", []byte("Word\ncat\ndog\n"), "cat / dog")
	wantList(t, "list.csv", []byte("word\ncat\ndog\n"), "cat / dog / !1 words.heading")
	wantList(t, "list.csv", []byte("\"Yes, please\"\n\"No, thanks\"\n"), "Yes, please / No, thanks")
}

func TestColumnsAreDescribedAndCanBeChanged(t *testing.T) {
	data := []byte("Nr;English;Norsk;Svenska\n1;hedgehog;pinnsvin;igelkott\n")
	for _, c := range []struct {
		wanted, word, hint int
		want               string
	}{
		{0, 2, 3, "hedgehog (pinnsvin | igelkott)"},
		{3, 3, 2, "pinnsvin (hedgehog | igelkott)"},
		{4, 4, 2, "igelkott (hedgehog | pinnsvin)"},
	} {
		list, err := readWith("list.csv", data, Options{WordColumn: c.wanted})
		if err != nil || summary(list) != c.want || list.WordColumn != c.word || list.HintColumn != c.hint {
			t.Errorf("column %d: %+v, %v", c.wanted, list, err)
		}
		if len(list.Columns) != 4 || list.Columns[2] != (Column{"Norsk", "pinnsvin"}) {
			t.Errorf("columns are %v", list.Columns)
		}
	}
	if _, err := readWith("list.csv", data, Options{WordColumn: 5}); messageKey(err) != "words.no-column" {
		t.Errorf("column 5: %v", err)
	}
}

func TestEveryGuessCanBeCorrected(t *testing.T) {
	for _, c := range []struct {
		text    string
		options Options
		want    string
	}{
		{"Solar system, the sun\nRed giant, a star", Options{}, "Solar system, the sun / Red giant, a star"},
		{"Solar system, the sun\nRed giant, a star", Options{Separator: ","}, "Solar system (the sun) / Red giant (a star)"},
		{"cat-meows\ndog-barks", Options{Separator: "-"}, pets},
		{"cat says meow\ndog says woof", Options{Separator: " "}, "cat (says meow) / dog (says woof)"},
		{"he/she\nand/or\nkm/h", Options{Separator: NoSeparator}, "he/she / and/or / km/h"},
		{"animal;sound\ncat;meows\ndog;barks", Options{Header: WithHeader}, pets},
		{"Word;Hint\ncat;meows", Options{Header: NoHeader}, "Word (Hint) / cat (meows)"},
		{"cat;katt;meows\ndog;hund;barks", Options{HintColumn: 3}, "cat (meows | katt) / dog (barks | hund)"},
		{"cat;katt\ndog;hund", Options{HintColumn: NoColumn}, "cat ( | katt) / dog ( | hund)"},
		{"s\xf8t", Options{Encoding: "Windows-1250"}, "sřt"},
	} {
		list, err := readWith("list.txt", []byte(c.text), c.options)
		if err != nil || summary(list) != c.want {
			t.Errorf("%q with %+v: %s, %v", c.text, c.options, summary(list), err)
		}
		guessed, _ := read("list.txt", []byte(c.text))
		if c.options.Separator != "" && !slices.Contains(guessed.Separators, c.options.Separator) {
			t.Errorf("%q offers only %q", c.text, guessed.Separators)
		}
	}
}

func TestDecode(t *testing.T) {
	for data, want := range map[string]string{
		"\xef\xbb\xbfså\r\nsø\rsæ":               "så\nsø\nsæ",
		"s\xe5 \x93it\x92s\x94 \x80":             "så “it’s” €",
		"CAF\xc9\x92S bl\xe5":                    "CAFÉ’S blå",
		"\x1b[32motter\x1b[0m":                   "otter",
		"gås\nh\xf8ne":                           "gås\nhøne",
		"bl\x8cb\xber":                           "blåbær", // Excel's Macintosh CSV
		"bl\x86b\x91r":                           "blåbær", // and its MS-DOS CSV
		"a\u00a0b\u2028":                         "a\u00a0b\u2028",
		string(inUTF16("\ufeffgås 🪿", true)):     "gås 🪿",
		string(inUTF16("without a mark", false)): "without a mark",
	} {
		if got := Decode([]byte(data)); got != want {
			t.Errorf("%q gives %q, want %q", data, got, want)
		}
	}
}
