package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
)

// storeSchool puts the files that the host has at /school into the site's database.
const storeSchool = `(async () => {
	const files = await (await fetch("/school")).json();
	const request = indexedDB.open("parlour /", 1);
	request.onupgradeneeded = () => request.result.createObjectStore("files");
	await new Promise((resolve) => (request.onsuccess = resolve));
	const transaction = request.result.transaction("files", "readwrite");
	for (const [name, data] of Object.entries(files)) transaction.objectStore("files").put(Uint8Array.fromBase64(data), name);
	await new Promise((resolve) => (transaction.oncomplete = resolve));
	return 0;
})()`

// countWrites adds up the bytes that go to IndexedDB and to localStorage.
const countWrites = `window.written = 0;
for (const [owner, method, place] of [[IDBObjectStore.prototype, "put", 0], [Storage.prototype, "setItem", 1]]) {
	const original = owner[method];
	owner[method] = function (...args) {
		written += args[place].length;
		return original.apply(this, args);
	};
}
0`

func measureProgress(env *setup) ([]row, error) {
	site, _, err := env.sites()
	if err != nil {
		return nil, err
	}
	var rows []row
	for _, each := range []struct {
		what, format string
		most         float64
		school       school
		trial        func(page *browser, address string) float64
	}{
		{"Written for one Practice answer, with 10,000 cards of progress", "%.1f kB", 32, school{1, 10, 1000}, answerOnce},
		{"Opening Players in a browser, with a school year: CPU time", milliseconds, 300, school{30, 40, 15}, openPlayers},
		{"Opening Players with ten school years: CPU time", milliseconds, 1000, school{30, 400, 15}, openPlayers},
	} {
		figure, err := inSchool(site, each.school, env.runs, each.trial)
		if err != nil {
			return rows, err
		}
		rows = append(rows, compared(each.what, each.format, figure, "the limit", each.most, 1))
	}
	return rows, nil
}

// inSchool gives the median of some trials in one browser that holds a school's data.
func inSchool(site string, s school, runs int, trial func(*browser, string) float64) (float64, error) {
	files, err := s.files()
	if err != nil {
		return 0, err
	}
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir(site)))
	routes.HandleFunc(
		"/blank",
		func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, "<!doctype html>") },
	)
	routes.HandleFunc("/school", func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(files) })
	host := httptest.NewServer(routes)
	defer host.Close()
	page, quit := newBrowser()
	defer quit()

	page.call("Performance.enable", params{"timeDomain": "threadTicks"})
	var figures []float64
	for range runs {
		// Each trial gets the data afresh, since an answer changes how the next round begins.
		page.call("Page.navigate", params{"url": host.URL + "/blank"})
		page.number(storeSchool)
		figures = append(figures, trial(page, host.URL))
	}
	return median(figures), page.err
}

// answerOnce returns the kilobytes that an answer writes.
func answerOnce(page *browser, address string) float64 {
	page.call("Page.navigate", params{"url": address + "/?scene=menu"})
	page.pressAtRest("players")
	page.pressAtRest("player-1")
	page.pressAtRest("due")
	page.waitFor(`document.getElementById("choice-1")`)
	page.waitForRest()
	page.number(countWrites)
	page.pressAtRest("choice-1")
	page.waitFor("written > 0")
	page.waitForRest()
	return page.number("written") / 1000
}

// openPlayers returns the milliseconds of CPU time from the press until the first player's tile has its counts.
func openPlayers(page *browser, address string) float64 {
	page.call("Page.navigate", params{"url": address + "/?scene=menu"})
	before := page.pressAtRest("players")
	page.waitFor(
		`((tile) => tile && /[1-9]/.test(tile.ariaLabel ?? tile.textContent))(document.getElementById("player-1"))`,
	)
	return 1000 * (page.busySeconds() - before)
}
