//go:build e2e

package browser

// noteLanguages lists the languages that are fetched before the first screen, and all that are.
const noteLanguages = `
	const fetchOriginal = fetch;
	Object.assign(window, {early: [], all: new Set()});
	window.fetch = (path, ...rest) => {
		const code = /^language-([a-z]+)-/.exec(path)?.[1];
		if (code) all.add(code);
		if (code && !document.querySelector(".node")) early.push(code);
		return fetchOriginal(path, ...rest);
	}`

// untilLanguagesAreStored waits for the last of what a first visit fetches.
func (b *tab) untilLanguagesAreStored() {
	b.t.Helper()
	b.run(
		`const {languages, drawings} = JSON.parse(document.body.dataset.site); window.late = [drawings, ...Object.values(languages)]`,
	)
	b.until(`(await Promise.all(late.map(({path}) => caches.match(path)))).every(Boolean)`)
}
