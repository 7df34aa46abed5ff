// Credentials that look like anything, and are known only by what stands before them.
import type { Range } from "../../../protocol/facts/session.ts";

const { raw } = String;
const PASSWORD = raw`(?:pass(?:word|wd|phrase|code)|(?<![a-z])(?:pwd|pin)|_pass|密码|口令)`;
const KEY = raw`(?:secret|token|(?:api|access|secret|private|auth|license|signing)[ _-]?key|密钥)`;
/** As a `.env` file has it. */
const VARIABLE = raw`(?:PASSWORD|PASSWD|PASSPHRASE|_PASS|_PWD|SECRET|TOKEN|_AUTH|(?:API|SECRET|PRIVATE|ACCESS)_KEY) ?= ?["']?`;
const SIGN = raw`["'*]{0,2}[ \t]{0,8}(?:=>|[:=：])[ \t*]{0,8}`;
const SAID = raw`(?:(?: for \w{1,20})? is:? |是 ?|为 ?|改[成为]了? ?)["'\x60“]?`;
const IN_QUOTES = raw`["'\x60“](?! )([^"'\x60”\n]{4,200})["'\x60”]`;
/** Without the stop that ends its sentence, or an address's next parameter. */
const WORD = raw`((?:(?!&\w+=)[!#-&(-_a-~]){3,200}(?<![.,;:)\]}*]))`;
const STANDS_FOR_ONE =
  /^\$\{?[A-Z_a-z]+\}?$|^\$[({]|^[<{%[(].*[>}%\])]$|^your[_ -]|^(?:x{3}|\*{3}|\.{3})|^(?:true|false|null|none|undefined|str|string|text|number|required|optional|password|hashed|secret)$|[█•]/i;
const CODE =
  /^[\w.]+[([<](?:[\w\s.,"']*[)\]>]?)$|^(?:[a-z_]\w*\.)+\w*(?:pass|pwd|secret|token|key)\w*$|^[~.]*\/[a-z]+\/|:\/\//i;

const any = (): boolean => true;
const isNoWord = (value: string): boolean => value.length >= 6 && /\d|[a-z][!@#$%^&]/i.test(value);
/** "The token is base64" names a kind of token. */
const isLongAndMixed = (value: string): boolean =>
  value.length >= 10 && /\d.*[a-z].*\d|[a-z]\d{4}|^\w{20,}$/i.test(value) && /\d/.test(value);

/** The first group of each pattern is the secret, if it passes the test. */
const PATTERNS: [RegExp, (value: string) => boolean][] = [
  // A passphrase runs to the end of its line. Any other value ends at a space, since a sentence may follow.
  [new RegExp(raw`${VARIABLE}([a-z]+(?: [a-z]+){1,12})["']?[ \t]*\r?$`, "dgm"), any],
  [
    new RegExp(raw`${VARIABLE}([^\s"'\x60]{4,200})`, "dg"),
    (value) => !/^0x[\dA-F]{1,8}$/.test(value),
  ],
  [new RegExp(PASSWORD + SIGN + IN_QUOTES, "dgi"), any],
  [
    new RegExp(raw`${PASSWORD}${SIGN}${WORD}(?=[.。，]?[ \t]*\r?$|[。，&])`, "dgim"),
    (value) => value.length >= 4,
  ],
  [new RegExp(`${PASSWORD}(?:${SIGN}|${SAID}|(?<=密码))${WORD}`, "dgi"), isNoWord],
  [new RegExp(raw`(?:${KEY}(?:${SIGN}["'\x60]?|${SAID})|\bbearer )${WORD}`, "dgi"), isLongAndMixed],
  [/:\/\/[^\s:/@]{0,100}:([^\s/]{3,200})@[\w.-]/dg, any],
  [/\s(?:-u|--user) [\w.@-]{1,100}:(\S{4,200})/dg, isNoWord],
  [/\bmysql\w* .{0,200}?-p(\S{4,200})/dg, isNoWord],
  [/\b(?:bot)?(\d{8,10}:AA[\w-]{30,40})/dg, any],
  [/\b(eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8,2000})/dg, any],
];

export function namedSecretsIn(text: string): Range[] {
  // `matchAll` copies its pattern, which takes longer than the search.
  return PATTERNS.filter(([pattern]) => text.search(pattern) >= 0).flatMap(([pattern, passes]) =>
    [...text.matchAll(pattern)].flatMap(({ 1: value = "", indices }): Range[] =>
      indices?.[1] && passes(value) && !STANDS_FOR_ONE.test(value) && !CODE.test(value)
        ? [indices[1]]
        : [],
    ),
  );
}
