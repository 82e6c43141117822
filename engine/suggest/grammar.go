package suggest

// grammar is the little that has to be known of a language to look its words up. Each text is a list of words.
type grammar struct {
	articles  string // and other small words that stand before a word in a list
	verbMarks string // such as "to"
	endings   string // of the plural and the definite form
	headFirst bool   // "pomme rouge" is an apple, as "red apple" is
	// abstract is common words that no picture shows. They also tell the language of a list.
	abstract string
}

var grammars = map[string]grammar{
	"en": {
		articles: "a an the some my", verbMarks: "to", endings: "s es",
		abstract: "and or but because very not with is are was has does have be do can will may this that it he she " +
			"we you they who what why when where how kind nice good bad big small fast slow old new news long also " +
			"often always never today left right back well like mean time day way thing sign mark means go " +
			"get make take come give want die monday tuesday wednesday thursday friday saturday sunday",
	},
	"sv": {
		articles: "en ett den det de min mitt", verbMarks: "att", endings: "en et n t ar or er",
		abstract: "och eller men eftersom mycket inte med är har jag du han hon vi vad varför när hur bra stor liten " +
			"alltid aldrig idag tid dag sak måndag tisdag onsdag torsdag fredag lördag söndag",
	},
	"nb": {
		articles: "en ei et ett den det de min mitt", verbMarks: "å", endings: "en et n t er",
		abstract: "og eller men fordi veldig ikke med er har jeg du han hun vi hva hvorfor når hvordan bra stor " +
			"liten alltid aldri tid dag ting mandag tirsdag onsdag torsdag fredag lørdag søndag",
	},
	"da": {
		articles: "en et den det de min mit", verbMarks: "at", endings: "en et n t er",
		abstract: "og eller men fordi meget ikke med er har jeg du han hun vi hvad hvorfor hvornår hvordan god stor " +
			"lille altid aldrig tid dag ting mandag tirsdag onsdag torsdag fredag lørdag søndag",
	},
	"de": {
		articles: "der die das den dem ein eine einen mein meine r e s", verbMarks: "zu sich",
		abstract: "und oder aber weil sehr nicht mit ist sein haben ich du er sie wir was warum wann wie gut groß " +
			"klein immer nie heute zeit tag ding montag dienstag mittwoch donnerstag freitag samstag sonntag",
	},
	"fr": {
		articles: "le la les l un une des du de d mon ma mes", verbMarks: "se s", endings: "s x", headFirst: true,
		abstract: "et ou mais car très pas avec est être avoir je tu il elle nous quoi pourquoi quand comment bon " +
			"grand petit toujours jamais temps jour chose lundi mardi mercredi jeudi vendredi samedi dimanche",
	},
	"es": {
		articles: "el la los las un una unos unas mi mis", endings: "s es", headFirst: true,
		abstract: "y o pero porque muy no con es ser estar tener yo tú él ella qué cuándo cómo bueno grande pequeño " +
			"siempre nunca hoy tiempo día cosa lunes martes miércoles jueves viernes sábado domingo",
	},
	"fi": {
		endings: "t",
		abstract: "ja tai mutta koska hyvin ei olla minä sinä hän mikä miksi hyvä iso pieni aina tänään aika päivä " +
			"maanantai tiistai keskiviikko torstai perjantai lauantai sunnuntai",
	},
	"pl": {
		articles: "ten ta to",
		abstract: "i lub ale bo ponieważ bardzo nie być mieć ja ty on ona co dlaczego dobry duży mały zawsze czas " +
			"dzień poniedziałek wtorek środa czwartek piątek sobota niedziela",
	},
	"tr": {
		articles: "bir", endings: "lar ler",
		abstract: "ve veya ama çünkü çok değil ile ben sen biz ne neden iyi büyük küçük bugün zaman gün " +
			"pazartesi salı çarşamba perşembe cuma cumartesi pazar",
	},
	"uk": {
		abstract: "і або але бо дуже не бути я ти він вона що чому добрий великий малий завжди час день " +
			"понеділок вівторок середа четвер п'ятниця субота неділя",
	},
	"ar": {
		headFirst: true,
		abstract: "و أو لكن لأن جدا لا مع أنا أنت هو هي ماذا لماذا جيد كبير صغير دائما وقت يوم " +
			"الاثنين الثلاثاء الأربعاء الخميس الجمعة السبت الأحد",
	},
}
