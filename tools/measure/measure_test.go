package main

import (
	"bytes"
	"image/jpeg"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
)

func TestSubjectsTakeTurnsAndGiveMedians(t *testing.T) {
	order, figures := "", []float64{9, 20, 1, 40, 2, 30}
	medians, err := interleave(3, func(subject string) ([]float64, error) {
		order += subject
		return []float64{figures[len(order)-1], 7}, nil
	}, "a", "b")
	if want := [][]float64{{2, 7}, {30, 7}}; err != nil || order != "ababab" || !reflect.DeepEqual(medians, want) {
		t.Errorf("got %v in the order %s, and the error %v", medians, order, err)
	}
	if got := median([]float64{4, 1, 2, 100}); got != 3 {
		t.Errorf("the median of an even count is %v", got)
	}
}

func TestRowsTellAMissedTarget(t *testing.T) {
	for want, r := range map[string]row{
		"| Start | 300 ms | 250 ms, empty | 1.20× | ≤ 1.4× |":             compared("Start", milliseconds, 300, "empty", 250, 1.4),
		"| Idle | 1.50 % | 3.00 %, empty | 0.50× | ≤ 0.25×, **missed** |": compared("Idle", percent, 1.5, "empty", 3, 0.25),
		"| Reveal | a | b | 0.90× | ≥ 0.98×, **missed** |":                {what: "Reveal", ours: "a", theirs: "b", ratio: 0.9, least: 0.98},
	} {
		if r.String() != want {
			t.Errorf("got  %s\nwant %s", r, want)
		}
	}
}

func TestGrowthIgnoresAFixedCost(t *testing.T) {
	linear, quadratic := growth("", milliseconds, 0, 101, 102, 104), growth("", milliseconds, 0, 101, 104, 116)
	if linear.ratio != 1 || quadratic.ratio != 2 {
		t.Errorf("linear is %v, and quadratic %v", linear.ratio, quadratic.ratio)
	}
}

func TestStackedPhotosDecodeAndDiffer(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	bands, err := encodeBands(random)
	if err != nil {
		t.Fatal(err)
	}
	file := stackBands(bands, random)
	photo, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if size := photo.Bounds().Size(); size.X*size.Y < 12e6 {
		t.Errorf("the size is %v", size)
	}
	if bytes.Equal(file, stackBands(bands, random)) {
		t.Error("two photos are alike")
	}
}

func TestACompressedTwinCountsOnce(t *testing.T) {
	page := []byte(strings.Repeat("page ", 100))
	packed, _ := gzipped(page)
	got, err := gzippedSize(fstest.MapFS{
		"index.html":     {Data: page},
		"a/game.wasm":    {Data: page},
		"a/game.wasm.gz": {Data: []byte("12345")},
	})
	if want := len(packed) + 5; got != want || err != nil {
		t.Errorf("got %d, %v; want %d", got, err, want)
	}
}
