package share

import (
	"compress/zlib"
	"encoding/base64"
	"io"
	"reflect"
	"strings"
	"testing"
)

func TestALinkSaysWhenItWasMadeWhateverFollowsIt(t *testing.T) {
	for _, made := range []int64{0, sampleResult.Time + 5} {
		for _, name := range []string{"A", "Ab", "Abc"} { // Base64 ends in three ways.
			want := sampleResult
			want.Name, want.Made = name, made
			link, _ := EncodeResult(want)
			for _, after := range []string{"", "x", "xy", "xyz", "BestWishesFromAllOfUs", ".", " and more"} {
				if got, err := DecodeResult(link + after); err != nil || !reflect.DeepEqual(got, want) {
					t.Errorf("%s: %+v, %v", link+after, got, err)
				}
			}
		}
	}
}

func TestEarlierReleasesReadALinkThatSaysWhenItWasMade(t *testing.T) {
	readAsReleased := func(link string) string {
		payload := strings.NewReader(strings.TrimPrefix(link, "result=1."))
		unpacked, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, payload))
		if err != nil {
			t.Fatal(err)
		}
		data, err := io.ReadAll(unpacked)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	result := sampleResult
	result.Made = result.Time + 5
	link, _ := EncodeResult(result)
	if got, want := readAsReleased(link), readAsReleased(sampleResultLink(t)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
