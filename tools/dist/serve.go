package main

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"mime"
	"net"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"parlour/engine/publish"
)

// usualAddress stays the same between runs, since a browser keeps scores by address.
const usualAddress = "127.0.0.1:8080"

func serve(args []string) error {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	address := flags.String(
		"addr",
		"",
		"the loopback `address` to listen on (default "+usualAddress+", or a free port)",
	)
	game := flags.String("game", "", gameUsage)
	if err := parseFlags(flags, args); err != nil {
		return err
	}
	listener, err := listenOnLoopback(cmp.Or(*address, usualAddress))
	if err != nil && *address == "" {
		listener, err = listenOnLoopback("127.0.0.1:0")
	}
	if err != nil {
		return err
	}
	defer listener.Close()
	read, err := console.ReadGame(context.Background(), *game, publish.Site, "")
	if err != nil {
		return err
	}
	files, err := compileSite(read, "")
	if err != nil {
		return err
	}
	server := http.Server{Handler: files.handler(), ReadHeaderTimeout: time.Minute}
	fmt.Printf("http://%s/\n", listener.Addr())
	return server.Serve(listener)
}

func listenOnLoopback(address string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	if host == "" || host == "localhost" {
		host = "127.0.0.1"
	}
	if !net.ParseIP(host).IsLoopback() {
		return nil, fmt.Errorf("%s is not a loopback address; to publish the site, use the web command", host)
	}
	return net.Listen("tcp", net.JoinHostPort(host, port))
}

// handler serves the site from memory, gzipped to those who accept that.
func (s site) handler() http.Handler {
	packed, tags := site{}, map[string]string{}
	for name, data := range s {
		packed[name], tags[name] = compressed(data), `W/"`+site{name: data}.hash()+`"`
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), homePage)
		data, ok := s[name]
		if !ok {
			http.NotFound(w, r)
			return
		}
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && r.Header.Get("Range") == "" {
			data = packed[name]
			w.Header().Set("Content-Encoding", "gzip")
			w.Header().Set("Content-Length", strconv.Itoa(len(data)))
		}
		w.Header().Set("Content-Type", contentType(name))
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", tags[name])
		w.Header().Set("Vary", "Accept-Encoding")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	})
}

func contentType(name string) string {
	return cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream")
}
