package textgrid

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	endToken tokenKind = iota
	wordToken
	stringToken // text is what stands between the quotes
	openToken
	closeToken
	commaToken
	otherToken // one of = : ;
)

type token struct {
	kind tokenKind
	text string
	line int
}

// scanner splits the source of the languages with C's look into tokens, and drops its comments.
type scanner struct {
	rest string
	line int
}

func (s *scanner) take(n int) string {
	taken := s.rest[:n]
	s.rest, s.line = s.rest[n:], s.line+strings.Count(taken, "\n")
	return taken
}

// skip drops text up to and with the next end after from bytes, or all that is left.
func (s *scanner) skip(from int, end string) {
	_, after, _ := strings.Cut(s.rest[from:], end)
	s.take(len(s.rest) - len(after))
}

func (s *scanner) next() token {
	for s.rest != "" {
		r, size := utf8.DecodeRuneInString(s.rest)
		line := s.line
		switch {
		case unicode.IsSpace(r):
			s.take(size)
		case r == '\\':
			s.take(min(2, len(s.rest))) // what it escapes opens nothing
		case r == '#' || strings.HasPrefix(s.rest, "//") || strings.HasPrefix(s.rest, "-- "):
			s.skip(1, "\n")
		case strings.HasPrefix(s.rest, "/*"):
			s.skip(2, "*/")
		case strings.ContainsRune("\"'`", r):
			if text, ok := s.quoted(); ok {
				return token{stringToken, text, line}
			}
		case strings.ContainsRune("[{(", r):
			return token{openToken, s.take(1), line}
		case strings.ContainsRune("]})", r):
			return token{closeToken, s.take(1), line}
		case r == ',':
			return token{commaToken, s.take(1), line}
		case strings.ContainsRune("=:;", r):
			return token{otherToken, s.take(1), line}
		default:
			return token{wordToken, s.take(size + wordLength(s.rest[size:])), line}
		}
	}
	return token{line: s.line}
}

func wordLength(text string) int {
	if n := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("[]{}(),=:;\"'`/#\\", r) }); n >= 0 {
		return n
	}
	return len(text)
}

// quoted takes a string. A quote that is never closed, such as an apostrophe, is dropped.
func (s *scanner) quoted() (string, bool) {
	quote := s.rest[:1]
	if strings.HasPrefix(s.rest, `"""`) || strings.HasPrefix(s.rest, "'''") {
		quote = s.rest[:3]
	}
	for i := len(quote); i < len(s.rest); i++ {
		switch {
		case strings.HasPrefix(s.rest[i:], quote):
			return s.take(i + len(quote))[len(quote):i], true
		case s.rest[i] == '\\' && quote != "`":
			i++
		case s.rest[i] == '\n' && (quote == `"` || quote == "'"):
			s.take(1)
			return "", false
		}
	}
	s.take(1)
	return "", false
}
