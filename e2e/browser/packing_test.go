//go:build e2e

package browser

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"parlour/tools/dist/lzma"
	"parlour/tools/dist/wasm"
)

const (
	// keptProgram is the request under which the unpacked program is stored, if it is.
	keptProgram = `(await (await caches.open((await caches.keys())[0])).keys()).find(({ url }) => url.endsWith(".bin.wasm"))`
)

// crashingProgram is testdata/crash as tools/dist would shrink it, and also as it would pack it.
func crashingProgram(t *testing.T) (program, packed []byte) {
	path := filepath.Join(t.TempDir(), "crash")
	build := exec.Command("go", "build", "-o", path, "./testdata/crash")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	program, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	program, err = wasm.Shrink(program)
	if err != nil {
		t.Fatal(err)
	}
	folded, err := wasm.Fold(program)
	if err != nil {
		t.Fatal(err)
	}
	half := len(folded) / 2
	return program, append(lzma.Pack(folded[:half], lzma.Quick), lzma.Pack(folded[half:], lzma.Best)...)
}

func TestThePageUnpacksTheVerySameProgram(t *testing.T) {
	program, packed := crashingProgram(t)
	b := inChromium(t, plainSite, phone)
	b.host.answerProgram(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(packed) })
	b.visit("") // It does not start, since the program's size is not the one that it expects.
	b.until(`document.querySelector(".failure").textContent`)
	b.run(`
		const modules = ` + pageModules + `;
		const [{ Unpacker }, { Unfolder }, { site }] = await Promise.all([modules.lzma(), modules.unfold(), modules.site()]);
		window.packed = new Uint8Array(await (await fetch(site.program.path)).arrayBuffer());
		window.unpack = (bytes, step) => {
			const unpacker = new Unpacker(), unfolder = new Unfolder(), pieces = [];
			for (let at = 0; at < bytes.length; at += step) pieces.push(...unpacker.add(bytes.subarray(at, at + step)));
			return new Blob([...pieces, ...unpacker.end()].flatMap((piece) => [...unfolder.add(piece)])).arrayBuffer();
		};
		window.sumOf = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))
			.reduce((sum, byte) => sum + byte.toString(16).padStart(2, "0"), "");
		window.isRefused = async (bytes) => (async () => unpack(bytes, 5000))().then(() => false, () => true);`)
	sum := sha256.Sum256(program)
	for _, step := range []int{7, 1000, len(packed)} {
		b.expect(fmt.Sprintf(`await sumOf(await unpack(packed, %d)) === "%x"`, step, sum))
	}
	b.expect(`await isRefused(packed.subarray(0, -1)) && await isRefused(packed.subarray(0, 9))`)
	b.expect(`await isRefused(packed.map((byte, at) => (at === 50000 ? ~byte : byte)))`)
	b.expect(`await isRefused(new TextEncoder().encode("<!doctype html>".repeat(9)))`)

	b.run(`
		window.trace = "";
		fs.writeSync = (_, bytes) => { trace += new TextDecoder().decode(bytes); return bytes.length };
		const go = new Go();
		await go.run((await WebAssembly.instantiate(await unpack(packed, 5000), go.importObject)).instance)`)
	b.expect(`trace.includes("panic: the bottom") && trace.includes("main.descend") && !trace.includes("main.go")`)
}

func TestALaterVisitUnpacksNothing(t *testing.T) {
	b := inChromium(t, plainSite, phone)
	b.open("")
	b.until(keptProgram)
	b.inject(`const { match } = Cache.prototype;
		Cache.prototype.match = function (path) { window.readPacked ||= /\.bin$/.test(path); return match.call(this, path) }`)
	b.open("?seed=1")
	b.expect(`readPacked === false`)

	b.run(`await (await caches.open((await caches.keys())[0])).put(` + keptProgram + `, new Response("damaged"))`)
	b.host.answerProgram(http.NotFound)
	b.open("?seed=2")
	b.expect(`readPacked`)
}
