package alphabet

const aToZ = "abcdefghijklmnopqrstuvwxyz"

// languages are in the order that they are offered in. A letter of two
// characters, such as Czech ch or Somali dh, is played as its two.
var languages = []Alphabet{
	{Code: "af", Name: "Afrikaans", letters: aToZ, marked: "áéèêëíîïóôöúûü"},
	{Code: "az", Name: "Azərbaycanca", letters: "abcçdeəfgğhxıijkqlmnoöprsştuüvyz", telltale: "ə", dottedI: true},
	{Code: "id", Name: "Bahasa Indonesia", letters: aToZ},
	{Code: "bs", Name: "Bosanski", letters: "abcčćdđefghijklmnoprsštuvzž"},
	{Code: "ca", Name: "Català", letters: aToZ, marked: "àçéèíïóòúü"},
	{Code: "cs", Name: "Čeština", letters: "aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž", telltale: "ěřů"},
	{Code: "cy", Name: "Cymraeg", letters: "abcdefghijlmnoprstuwy", marked: "âêîôûŵŷáï", telltale: "ŵŷ"},
	{Code: "da", Name: "Dansk", letters: aToZ + "æøå", marked: "é"},
	{Code: "se", Name: "Davvisámegiella", letters: "aábcčdđefghijklmnŋoprsštŧuvzž", marked: "æøåäö", telltale: "ŋŧ"},
	{Code: "de", Name: "Deutsch", letters: aToZ + "äöüß"},
	{Code: "et", Name: "Eesti", letters: "abcdefghijklmnopqrsšzžtuvwõäöüxy"},
	{Code: "en", Name: "English", letters: aToZ, lenient: true},
	{Code: "es", Name: "Español", letters: "abcdefghijklmnñopqrstuvwxyz", marked: "áéíóúü"},
	{Code: "eo", Name: "Esperanto", letters: "abcĉdefgĝhĥijĵklmnoprsŝtuŭvz", telltale: "ĉĝĥĵŝŭ"},
	{Code: "eu", Name: "Euskara", letters: "abcdefghijklmnñopqrstuvwxyz"},
	{Code: "fo", Name: "Føroyskt", letters: "aábdðefghiíjklmnoóprstuúvyýæø"},
	{Code: "fr", Name: "Français", letters: aToZ, marked: "àâæçéèêëîïôœùûüÿ", telltale: "œ", splitsOE: true},
	{Code: "ga", Name: "Gaeilge", letters: aToZ, marked: "áéíóú"},
	{Code: "gl", Name: "Galego", letters: "abcdefghilmnñopqrstuvxz", marked: "áéíïóúü"},
	{Code: "hr", Name: "Hrvatski", letters: "abcčćdđefghijklmnoprsštuvzž"},
	{Code: "is", Name: "Íslenska", letters: "aábdðeéfghiíjklmnoóprstuúvxyýþæö", telltale: "þ"},
	{Code: "it", Name: "Italiano", letters: aToZ, marked: "àèéìòóù"},
	{Code: "sw", Name: "Kiswahili", letters: "abcdefghijklmnoprstuvwyz"},
	{Code: "ku", Name: "Kurdî", letters: "abcçdeêfghiîjklmnopqrsştuûvwxyz"},
	{Code: "la", Name: "Latina", letters: "abcdefghijklmnopqrstuvxyz"},
	{Code: "lv", Name: "Latviešu", letters: "aābcčdeēfgģhiījkķlļmnņoprsštuūvzž", telltale: "ģķļņ"},
	{Code: "lt", Name: "Lietuvių", letters: "aąbcčdeęėfghiįyjklmnoprsštuųūvzž", telltale: "ėįų"},
	{Code: "hu", Name: "Magyar", letters: "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz", telltale: "őű"},
	{Code: "mt", Name: "Malti", letters: "abċdefġghħijklmnopqrstuvwxżz", marked: "àèìòù", telltale: "ċġħ"},
	{Code: "nl", Name: "Nederlands", letters: aToZ, marked: "áéèêëíïóöúü"},
	{Code: "nb", Name: "Norsk bokmål", letters: aToZ + "æøå", marked: "àéèêóòô", lenient: true},
	{Code: "nn", Name: "Norsk nynorsk", letters: aToZ + "æøå", marked: "àéèêóòô", lenient: true},
	{Code: "nds", Name: "Plattdüütsch", letters: aToZ + "äöüß"},
	{Code: "pl", Name: "Polski", letters: "aąbcćdeęfghijklłmnńoóprsśtuwyzźż", telltale: "łśźż"},
	{Code: "pt", Name: "Português", letters: aToZ, marked: "áàâãçéêíóôõú"},
	{Code: "ro", Name: "Română", letters: "aăâbcdefghiîjklmnopqrsștțuvwxyz", same: "şșţț", telltale: "șțţ"},
	{Code: "sq", Name: "Shqip", letters: "abcçdeëfghijklmnopqrstuvxyz"},
	{Code: "sk", Name: "Slovenčina", letters: "aáäbcčdďeéfghiíjklĺľmnňoóôpqrŕsštťuúvwxyýzž", telltale: "ľŕ"},
	{Code: "sl", Name: "Slovenščina", letters: "abcčdefghijklmnoprsštuvzž"},
	{Code: "so", Name: "Soomaali", letters: "btjxdrscgfqklmnwhyaeiou"},
	{Code: "sr-Latn", Name: "Srpski", letters: "abcčćdđefghijklmnoprsštuvzž"},
	{Code: "fi", Name: "Suomi", letters: aToZ + "åäö", marked: "šž"},
	{Code: "sv", Name: "Svenska", letters: aToZ + "åäö", marked: "àéü", lenient: true},
	{Code: "tl", Name: "Tagalog", letters: "abcdefghijklmnñopqrstuvwxyz"},
	{
		Code:     "vi",
		Name:     "Tiếng Việt",
		letters:  "aăâbcdđeêghiklmnoôơpqrstuưvxy",
		marked:   "\u0300\u0309\u0303\u0301\u0323",
		telltale: "ơớờởỡợưứừửữựảạẻỉịỏủỷỵấầẩẫậắằẳẵặếềểễệốồổỗộ",
	},
	{
		Code:     "tr",
		Name:     "Türkçe",
		letters:  "abcçdefgğhıijklmnoöprsştuüvyz",
		marked:   "âîû",
		telltale: "ıİğ",
		dottedI:  true,
	},

	{Code: "el", Name: "Ελληνικά", letters: "αβγδεζηθικλμνξοπρστυφχψω", marked: "ςάέήίόύώϊϋΐΰ"},

	{Code: "be", Name: "Беларуская", letters: "абвгдеёжзійклмнопрстуўфхцчшыьэюя", telltale: "ў"},
	{Code: "bg", Name: "Български", letters: "абвгдежзийклмнопрстуфхцчшщъьюя"},
	{Code: "kk", Name: "Қазақша", letters: "аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя", telltale: "ұ"},
	{Code: "mk", Name: "Македонски", letters: "абвгдѓежзѕијклљмнњопрстќуфхцчџш", telltale: "ѓѕќ"},
	{Code: "ru", Name: "Русский", letters: "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", telltale: "ыэ"},
	{Code: "sr", Name: "Српски", letters: "абвгдђежзијклљмнњопрстћуфхцчџш", telltale: "ђћ"},
	{Code: "tg", Name: "Тоҷикӣ", letters: "абвгғдеёжзиӣйкқлмнопрстуӯфхҳчҷшъэюя", telltale: "ӣӯҷ"},
	{Code: "uk", Name: "Українська", letters: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", telltale: "ґєії"},

	{Code: "hy", Name: "Հայերեն", letters: "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքևօֆ"},
	{Code: "ka", Name: "ქართული", letters: "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"},

	{
		Code: "he", Name: "עברית",
		letters: "אבגדהוזחטיכלמנסעפצקרשת",
		marked:  "ךםןףץ",
		same:    "ךכםמןנףפץצ",
	},
	{
		Code: "ar", Name: "العربية",
		letters: "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
		marked:  "ةىءأإآؤئ",
		same:    "ٱا",
	},
	{
		Code: "ur", Name: "اردو",
		letters:  "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھءیے",
		marked:   "آؤئ",
		same:     "يیكکهہ",
		telltale: "ٹڈڑںہے",
	},
	{
		Code: "ps", Name: "پښتو",
		letters:  "ابپتټثجځچڅحخدډذرړزژږسشښصضطظعغفقکګلمنڼوهيېیۍئ",
		marked:   "آ",
		same:     "كکگګ",
		telltale: "ټځڅډړږښګڼۍ",
	},
	{
		Code: "fa", Name: "فارسی",
		letters:  "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی",
		marked:   "آءأؤئ",
		same:     "يیكکۀه",
		telltale: "پچژگکی",
	},
	{
		Code: "ckb", Name: "کوردی",
		letters:  "ئابپتجچحخدرڕزژسشعغفڤقکگلڵمنهەوۆیێ",
		same:     "يیكکھه",
		telltale: "ڕڵێ",
	},

	{Code: "hi", Name: "हिन्दी", letters: devanagari, marked: devanagariMarks},
	{Code: "ne", Name: "नेपाली", letters: devanagari, marked: devanagariMarks},
	{Code: "bn", Name: "বাংলা", letters: "অআইঈউঊঋএঐওঔকখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহৎ", marked: "ািীুূৃেৈোৌংঃঁ়্"},
	{
		Code:    "pa",
		Name:    "ਪੰਜਾਬੀ",
		letters: "ੳਅੲਸਹਕਖਗਘਙਚਛਜਝਞਟਠਡਢਣਤਥਦਧਨਪਫਬਭਮਯਰਲਵੜ",
		marked:  "ਆਇਈਉਊਏਐਓਔਾਿੀੁੂੇੈੋੌਂੰੱ਼੍",
		same:    "ਆਅਐਅਔਅਇੲਈੲਏੲਉੳਊੳਓੳ",
	},
	{Code: "ta", Name: "தமிழ்", letters: "அஆஇஈஉஊஎஏஐஒஓஔஃகஙசஞடணதநபமயரலவழளறனஜஷஸஹ", marked: "ாிீுூெேைொோௌ்"},
	{
		Code:    "th",
		Name:    "ไทย",
		letters: "กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลวศษสหฬอฮะาเแโใไ",
		marked:  "ำัิีึืุู็่้๊๋์",
	},

	// A key stands for a consonant with any of its vowels.
	{Code: "am", Name: "አማርኛ", letters: "ሀለሐመሠረሰሸቀበቨተቸኀነኘአከኸወዐዘዠየደጀገጠጨጰጸፀፈፐ"},
	{Code: "ti", Name: "ትግርኛ", letters: "ሀለሐመረሰሸቀቐበቨተቸነኘአከኸወዐዘዠየደጀገጠጨጰጸፀፈፐ"},

	{Code: "zh", Name: "中文"},
	{Code: "ja", Name: "日本語"},
	{Code: "ko", Name: "한국어"},
}

const (
	devanagari      = "अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह"
	devanagariMarks = "ािीुूृेैोौॉंःँ़्"
)

// otherScripts are the languages with a second alphabet, and the part of a tag that asks for it.
var otherScripts = []struct{ of, variant, code string }{
	{"sr", "lat", "sr-Latn"},
	{"ku", "arab", "ckb"},
}

// modernCode is the code that a language has here, where it is known by several.
func modernCode(code string) string {
	switch code {
	case "no":
		return "nb"
	case "iw":
		return "he"
	case "sme":
		return "se"
	case "kmr":
		return "ku"
	case "prs":
		return "fa"
	case "fil":
		return "tl"
	}
	return code
}
